/* The inverse of a sparse square matrix, as a product of elementary column transformations.
 *
 * The bases met here are a spanning tree with a few rows more, so nearly all columns can be put in
 * triangular order, and only the others fill in. */
#pragma once

#include "solvers/progress.h"

#define TOKERU_INVERSE_NO_ROW UINT32_MAX

typedef struct {
    uint32_t index;
    double value;
} TokeruTerm;

typedef struct {
    const TokeruTerm *terms;
    uint32_t count;
} TokeruSparse;

typedef struct TokeruInverse TokeruInverse;

/* Inverts the matrix with column j moved to place `row_of[j]`, which it chooses. A column that
 * depends on the others gets TOKERU_INVERSE_NO_ROW, and a place left over holds its unit column.
 * NULL when stopped, and when it fills in past `budget` bytes. */
TokeruInverse *tokeru_inverse_new(const TokeruSparse *columns, uint32_t size, uint32_t *row_of,
                                  size_t budget, TokeruProgress *progress);
void tokeru_inverse_free(TokeruInverse *inverse);

/* Whether replaced columns have taken it past its budget, so that it must be made afresh. */
bool tokeru_inverse_is_full(const TokeruInverse *inverse);

/* Multiply in place, with the vector on the right or on the left of the inverse. */
void tokeru_inverse_times_column(const TokeruInverse *inverse, double *column);
void tokeru_inverse_times_row(const TokeruInverse *inverse, double *row);

/* Puts a new column at a place of the matrix. `solved` is the inverse times that column. */
void tokeru_inverse_replace(TokeruInverse *inverse, uint32_t place, const double *solved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruInverse, tokeru_inverse_free)
