/* A linear program: maximise the total worth of variables that each lie between two bounds, subject
 * to rows of the form "terms + slack = target". Variables are the given columns, then one slack for
 * each row. The program also holds a basis, so that solving can resume after any change. */
#pragma once

#include "solvers/shiritori/inverse.h"

typedef enum {
    TOKERU_AT_UPPER = -1,
    TOKERU_BASIC = 0,
    TOKERU_AT_LOWER = +1,
} TokeruPosition;

typedef struct {
    double lower, upper;
    double worth;
    double nudge; /* a tiny addition to the worth, which breaks ties for the solver */
    double value;
    double reduced_worth;
    double edge_weight; /* the solver's estimate of how long its row of the inverse is, squared */
    TokeruPosition position;
} TokeruVariable;

typedef struct {
    TokeruTerm *terms;
    uint32_t count;
    double target;
    double price; /* the solver's dual value */
} TokeruConstraint;

typedef struct {
    uint32_t column_count, row_count;
    TokeruVariable *variables;
    TokeruConstraint *rows;
    size_t term_count;
    uint32_t row_capacity;
    /* The terms again by variable, slacks included; NULL after a change to the rows. */
    TokeruTerm *column_terms;
    uint32_t *first_term;
} TokeruProgram;

/* About what a program of this size takes, with the working space for solving it. */
size_t tokeru_program_bytes(size_t columns, size_t rows, size_t terms);

/* The caller fills in the columns, which start as zeros. */
TokeruProgram *tokeru_program_new(uint32_t column_count);
void tokeru_program_free(TokeruProgram *program);

/* The slack lies between 0 and `largest_slack`, and starts in the basis. */
void tokeru_program_add_row(TokeruProgram *program, TokeruSparse terms, double target,
                            double largest_slack);

/* Removes the rows from `first` on whose slack is basic, since they do not shape the optimum. */
void tokeru_program_drop_loose_rows(TokeruProgram *program, uint32_t first);

static inline size_t tokeru_program_bytes_in_use(const TokeruProgram *program)
{
    return tokeru_program_bytes(program->column_count, program->row_count, program->term_count);
}

/* Must come between a change to the rows and the next use of a column. */
void tokeru_program_index_columns(TokeruProgram *program);

static inline TokeruSparse tokeru_program_column(const TokeruProgram *program, uint32_t variable)
{
    const uint32_t *first = &program->first_term[variable];
    return (TokeruSparse){program->column_terms + first[0], first[1] - first[0]};
}

/* No solution is worth more than this. It holds for any prices whatever, by weak duality, and
 * allows for its own rounding, so no error of the solver can make it wrong. Without `with_worth`
 * all solutions count as 0, so a negative result proves that there is none. */
double tokeru_program_bound(const TokeruProgram *program, bool with_worth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruProgram, tokeru_program_free)
