#include "solvers/shiritori/inverse.h"

#include <math.h>

#define NONE TOKERU_INVERSE_NO_ROW
#define NEGLIGIBLE 1e-12
#define SMALLEST_PIVOT 1e-8

typedef struct {
    uint32_t row;
    uint32_t start, end; /* its other terms */
    double reciprocal;   /* of the pivot */
} Factor;

struct TokeruInverse {
    uint32_t size;
    size_t budget;
    GArray *factors, *terms;
};

/* The search for a triangular order. Rows and columns are open until they get their place. */
typedef struct {
    const TokeruSparse *columns;
    uint32_t size;
    uint32_t *row_of;
    uint32_t *first_in_row, *row_columns;
    uint32_t *open_in_row, *open_in_column;
    bool *row_closed, *column_closed;
    GArray *pending; /* columns, then rows, that may have one open term left */
    TokeruProgress *progress;
} Ordering;

bool tokeru_inverse_is_full(const TokeruInverse *inverse)
{
    /* A GArray takes up to twice what it holds. */
    return 2 * sizeof(TokeruTerm) * inverse->terms->len > inverse->budget;
}

static void add_factor(TokeruInverse *inverse, uint32_t row, uint32_t start, double pivot)
{
    Factor factor = {row, start, inverse->terms->len, 1 / pivot};
    if (factor.start < factor.end || pivot != 1)
        g_array_append_val(inverse->factors, factor);
}

/* For a column with no term in any row that was pivoted before. */
static void add_untouched_column(TokeruInverse *inverse, TokeruSparse column, uint32_t row)
{
    uint32_t start = inverse->terms->len, at = 0;
    while (column.terms[at].index != row)
        at++;
    g_array_append_vals(inverse->terms, column.terms, column.count);
    g_array_remove_index_fast(inverse->terms, start + at);
    add_factor(inverse, row, start, column.terms[at].value);
}

void tokeru_inverse_replace(TokeruInverse *inverse, uint32_t place, const double *solved)
{
    uint32_t start = inverse->terms->len;
    for (uint32_t i = 0; i < inverse->size; i++) {
        if (fabs(solved[i]) > NEGLIGIBLE && i != place) {
            TokeruTerm term = {i, solved[i]};
            g_array_append_val(inverse->terms, term);
        }
    }
    add_factor(inverse, place, start, solved[place]);
}

static void index_rows(Ordering *ordering)
{
    uint32_t total = 0;
    for (uint32_t j = 0; j < ordering->size; j++) {
        ordering->row_of[j] = NONE;
        ordering->open_in_column[j] = ordering->columns[j].count;
        for (uint32_t k = 0; k < ordering->columns[j].count; k++)
            ordering->open_in_row[ordering->columns[j].terms[k].index]++;
    }
    for (uint32_t i = 0; i < ordering->size; i++)
        ordering->first_in_row[i] = total += ordering->open_in_row[i];
    ordering->first_in_row[ordering->size] = total;
    ordering->row_columns = g_new(uint32_t, total);
    for (uint32_t j = 0; j < ordering->size; j++) {
        for (uint32_t k = 0; k < ordering->columns[j].count; k++) {
            uint32_t row = ordering->columns[j].terms[k].index;
            ordering->row_columns[--ordering->first_in_row[row]] = j;
        }
    }
}

static void queue_singletons(Ordering *ordering, const uint32_t *open, const bool *closed)
{
    g_array_set_size(ordering->pending, 0);
    for (uint32_t i = 0; i < ordering->size; i++)
        if (open[i] == 1 && !closed[i])
            g_array_append_val(ordering->pending, i);
}

static void close_column(Ordering *ordering, uint32_t column, bool queue_rows)
{
    ordering->column_closed[column] = true;
    for (uint32_t k = 0; k < ordering->columns[column].count; k++) {
        uint32_t row = ordering->columns[column].terms[k].index;
        if (--ordering->open_in_row[row] == 1 && queue_rows)
            g_array_append_val(ordering->pending, row);
    }
}

/* Columns with one open row can come last. Returns them, the very last first. */
static GArray *order_last_columns(Ordering *ordering)
{
    GArray *last = g_array_new(false, false, sizeof(uint32_t));
    queue_singletons(ordering, ordering->open_in_column, ordering->column_closed);
    for (guint i = 0; i < ordering->pending->len; i++) {
        uint32_t column = g_array_index(ordering->pending, uint32_t, i);
        if (ordering->open_in_column[column] != 1)
            continue;
        const TokeruTerm *term = ordering->columns[column].terms;
        while (ordering->row_closed[term->index])
            term++;
        uint32_t row = ordering->row_of[column] = term->index;
        ordering->row_closed[row] = true;
        close_column(ordering, column, false);
        g_array_append_val(last, column);
        for (uint32_t k = ordering->first_in_row[row]; k < ordering->first_in_row[row + 1]; k++)
            if (--ordering->open_in_column[ordering->row_columns[k]] == 1)
                g_array_append_val(ordering->pending, ordering->row_columns[k]);
    }
    return last;
}

/* The open column of a row that has most terms. */
static uint32_t open_column_of(const Ordering *ordering, uint32_t row)
{
    uint32_t best = NONE;
    for (uint32_t k = ordering->first_in_row[row]; k < ordering->first_in_row[row + 1]; k++) {
        uint32_t column = ordering->row_columns[k];
        if (!ordering->column_closed[column] &&
            (best == NONE || ordering->open_in_column[column] > ordering->open_in_column[best]))
            best = column;
    }
    return best;
}

static uint32_t sparsest_open_row(const Ordering *ordering)
{
    uint32_t best = NONE;
    for (uint32_t i = 0; i < ordering->size; i++)
        if (ordering->open_in_row[i] > 0 &&
            (best == NONE || ordering->open_in_row[i] < ordering->open_in_row[best]))
            best = i;
    return best;
}

/* Rows with one open column can come first. When there is none, a column is put aside.
 * False when stopped. */
static bool factor_first_columns(TokeruInverse *inverse, Ordering *ordering)
{
    queue_singletons(ordering, ordering->open_in_row, ordering->row_closed);
    for (guint next = 0;;) {
        if (next == ordering->pending->len) {
            uint32_t row = sparsest_open_row(ordering);
            if (row == NONE)
                return true;
            if (tokeru_progress_should_stop(ordering->progress))
                return false;
            close_column(ordering, open_column_of(ordering, row), true);
            continue;
        }
        uint32_t row = g_array_index(ordering->pending, uint32_t, next++);
        if (ordering->open_in_row[row] != 1 || ordering->row_closed[row])
            continue;
        uint32_t column = open_column_of(ordering, row);
        ordering->row_of[column] = row;
        ordering->row_closed[row] = true;
        close_column(ordering, column, true);
        add_untouched_column(inverse, ordering->columns[column], row);
    }
}

/* False when stopped or full. */
static bool factor_other_columns(TokeruInverse *inverse, Ordering *ordering)
{
    g_autofree double *solved = g_new(double, ordering->size);
    for (uint32_t j = 0; j < ordering->size; j++) {
        if (ordering->row_of[j] != NONE)
            continue;
        if (tokeru_inverse_is_full(inverse) || tokeru_progress_should_stop(ordering->progress))
            return false;
        memset(solved, 0, ordering->size * sizeof *solved);
        for (uint32_t k = 0; k < ordering->columns[j].count; k++)
            solved[ordering->columns[j].terms[k].index] = ordering->columns[j].terms[k].value;
        tokeru_inverse_times_column(inverse, solved);
        double largest = SMALLEST_PIVOT;
        for (uint32_t i = 0; i < ordering->size; i++) {
            if (fabs(solved[i]) > largest && !ordering->row_closed[i]) {
                largest = fabs(solved[i]);
                ordering->row_of[j] = i;
            }
        }
        if (ordering->row_of[j] != NONE) {
            ordering->row_closed[ordering->row_of[j]] = true;
            tokeru_inverse_replace(inverse, ordering->row_of[j], solved);
        }
    }
    return true;
}

TokeruInverse *tokeru_inverse_new(const TokeruSparse *columns, uint32_t size, uint32_t *row_of,
                                  size_t budget, TokeruProgress *progress)
{
    g_autoptr(TokeruInverse) inverse = g_new(TokeruInverse, 1);
    inverse->size = size;
    inverse->budget = budget;
    inverse->factors = g_array_sized_new(false, false, sizeof(Factor), size);
    inverse->terms = g_array_sized_new(false, false, sizeof(TokeruTerm), size);

    g_autofree uint32_t *first_in_row = g_new(uint32_t, size + 1);
    g_autofree uint32_t *open = g_new0(uint32_t, 2 * size);
    g_autofree bool *closed = g_new0(bool, 2 * size);
    g_autoptr(GArray) pending = g_array_sized_new(false, false, sizeof(uint32_t), size);
    Ordering ordering = {
        .columns = columns,
        .size = size,
        .row_of = row_of,
        .first_in_row = first_in_row,
        .open_in_row = open,
        .open_in_column = open + size,
        .row_closed = closed,
        .column_closed = closed + size,
        .pending = pending,
        .progress = progress,
    };
    index_rows(&ordering);
    g_autoptr(GArray) last = order_last_columns(&ordering);
    bool whole =
        factor_first_columns(inverse, &ordering) && factor_other_columns(inverse, &ordering);
    g_free(ordering.row_columns);
    if (!whole)
        return NULL;
    for (guint i = last->len; i-- > 0;) {
        uint32_t column = g_array_index(last, uint32_t, i);
        add_untouched_column(inverse, columns[column], row_of[column]);
    }
    return tokeru_inverse_is_full(inverse) ? NULL : g_steal_pointer(&inverse);
}

void tokeru_inverse_free(TokeruInverse *inverse)
{
    g_array_unref(inverse->factors);
    g_array_unref(inverse->terms);
    g_free(inverse);
}

void tokeru_inverse_times_column(const TokeruInverse *inverse, double *column)
{
    const TokeruTerm *terms = (const TokeruTerm *)inverse->terms->data;
    for (guint i = 0; i < inverse->factors->len; i++) {
        const Factor *factor = &g_array_index(inverse->factors, Factor, i);
        if (fabs(column[factor->row]) <= NEGLIGIBLE)
            continue;
        double value = column[factor->row] *= factor->reciprocal;
        for (uint32_t k = factor->start; k < factor->end; k++)
            column[terms[k].index] -= terms[k].value * value;
    }
}

void tokeru_inverse_times_row(const TokeruInverse *inverse, double *row)
{
    const TokeruTerm *terms = (const TokeruTerm *)inverse->terms->data;
    for (guint i = inverse->factors->len; i-- > 0;) {
        const Factor *factor = &g_array_index(inverse->factors, Factor, i);
        double value = row[factor->row];
        for (uint32_t k = factor->start; k < factor->end; k++)
            value -= terms[k].value * row[terms[k].index];
        row[factor->row] = fabs(value) > NEGLIGIBLE ? value * factor->reciprocal : 0;
    }
}
