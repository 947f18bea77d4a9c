#include "solvers/lights/dense.h"

#include "solvers/lights/residues.h"
#include "solvers/lights/rules.h"

#include <string.h>

/* How many pivots are applied to a row at once. One at a time, memory would set the pace. */
#define PANEL 8

struct TokeruLightsDense {
    int size, modulus;
    int units;        /* how many pivots can be divided by; they come first */
    uint8_t *entries; /* L below the diagonal, D on it, U above it */
    int *equations;   /* the original number of each row */
    int *unknowns;    /* and of each column */
};

typedef TokeruLightsDense Dense;

#define SWAP(type, a, b)                                                                           \
    do {                                                                                           \
        type kept = (a);                                                                           \
        (a) = (b);                                                                                 \
        (b) = kept;                                                                                \
    } while (0)

static uint8_t *row_at(const Dense *dense, int row)
{
    return dense->entries + (size_t)row * dense->size;
}

static void swap_rows(Dense *dense, int a, int b)
{
    uint8_t *first = row_at(dense, a), *second = row_at(dense, b);
    for (int i = 0, size = dense->size; i < size; i++)
        SWAP(uint8_t, first[i], second[i]);
    SWAP(int, dense->equations[a], dense->equations[b]);
}

static void swap_columns(Dense *dense, int a, int b)
{
    for (int i = 0; i < dense->size; i++)
        SWAP(uint8_t, row_at(dense, i)[a], row_at(dense, i)[b]);
    SWAP(int, dense->unknowns[a], dense->unknowns[b]);
}

/* The first row from `step` on whose entry in that column is no multiple of `divisor`, or -1. */
static int find_pivot(const Dense *dense, int step, int divisor)
{
    for (int row = step; row < dense->size; row++)
        if (row_at(dense, row)[step] % divisor)
            return row;
    return -1;
}

/* The pivots from `first` on have not yet been subtracted from the rows below them. */
typedef struct {
    Dense *dense;
    int first, count;
    uint8_t *multiples; /* of each one's row, by the entry of L that subtracts it */
} Panel;

static uint8_t *multiple_of(const Panel *panel, int pivot, int factor)
{
    return panel->multiples + (size_t)(pivot * panel->dense->modulus + factor) * panel->dense->size;
}

/* Brings a row up to date from `column` on. */
static void update_row(const Panel *panel, uint8_t *restrict row, int column)
{
    const uint8_t *terms[PANEL];
    for (int j = 0; j < PANEL; j++)
        terms[j] =
            j < panel->count ? multiple_of(panel, j, row[panel->first + j]) : panel->multiples;
    uint8_t modulus = panel->dense->modulus;
    for (int i = column, size = panel->dense->size; i < size; i++) {
        uint8_t sum = row[i];
        for (int j = 0; j < PANEL; j++)
            sum += terms[j][i];
        for (int times = PANEL; times > 0; times /= 2)
            sum = residue_add(sum, 0, times * modulus);
        row[i] = sum;
    }
}

/* Brings the next pivot's column up to date. */
static void update_column(const Panel *panel)
{
    const Dense *dense = panel->dense;
    int step = panel->first + panel->count;
    for (int i = step; i < dense->size && panel->count > 0; i++) {
        uint8_t *row = row_at(dense, i);
        unsigned sum = row[step];
        for (int j = 0; j < panel->count; j++)
            sum += multiple_of(panel, j, row[panel->first + j])[step];
        row[step] = sum % dense->modulus;
    }
}

static void flush(Panel *panel, int column)
{
    int step = panel->first + panel->count;
    for (int i = step; i < panel->dense->size && panel->count > 0; i++)
        update_row(panel, row_at(panel->dense, i), column);
    panel->first = step;
    panel->count = 0;
}

static void add_pivot(Panel *panel)
{
    Dense *dense = panel->dense;
    int modulus = dense->modulus, step = panel->first + panel->count, next = step + 1;
    uint8_t *row = row_at(dense, step);
    update_row(panel, row, next);
    for (int factor = modulus - 1; factor > 0; factor--) {
        uint8_t *multiple = multiple_of(panel, panel->count, factor) + next;
        memcpy(multiple, multiple_of(panel, panel->count, (factor + 1) % modulus) + next,
               dense->size - next);
        residues_add(multiple, row + next, dense->size - next, modulus);
    }
    uint8_t quotients[TOKERU_LIGHTS_MOST_STATES];
    for (int i = 0; i < modulus; i++)
        quotients[i] = residue_divide(i, row[step], modulus);
    for (int i = next; i < dense->size; i++) {
        row[i] = quotients[row[i]];
        row_at(dense, i)[step] = quotients[row_at(dense, i)[step]];
    }
    panel->count++;
}

/* Takes every pivot that is no multiple of `divisor`. A column without one cannot gain one
 * meanwhile, so it waits at the end. */
static bool take_pivots(Panel *panel, int divisor, TokeruProgress *progress)
{
    Dense *dense = panel->dense;
    for (int step = panel->first, end = dense->size; step < end;) {
        if (tokeru_progress_should_stop(progress))
            return false;
        update_column(panel);
        int row = find_pivot(dense, step, divisor);
        if (row < 0) {
            flush(panel, step + 1);
            swap_columns(dense, step, --end);
            continue;
        }
        swap_rows(dense, step, row);
        add_pivot(panel);
        if (++step == end || panel->count == PANEL)
            flush(panel, step);
        double left = 1 - (double)step / dense->size;
        tokeru_progress_set_fraction(progress, 1 - left * left * left);
    }
    return true;
}

static bool factorise(Dense *dense, int prime, TokeruProgress *progress)
{
    g_autofree uint8_t *multiples = g_malloc0((size_t)PANEL * dense->modulus * dense->size);
    Panel panel = {.dense = dense, .multiples = multiples};
    for (int divisor = prime; divisor <= dense->modulus; divisor *= prime) {
        if (!take_pivots(&panel, divisor, progress))
            return false;
        if (divisor == prime)
            dense->units = panel.first;
    }
    return true;
}

Dense *tokeru_lights_dense_new(const uint8_t *matrix, int size, int prime, int modulus,
                               TokeruProgress *progress)
{
    Dense *dense = g_new0(Dense, 1);
    dense->size = size;
    dense->modulus = modulus;
    dense->entries = g_malloc((size_t)size * size);
    dense->equations = g_new(int, size);
    dense->unknowns = g_new(int, size);
    uint8_t reduced[TOKERU_LIGHTS_MOST_STATES];
    for (int i = 0; i < TOKERU_LIGHTS_MOST_STATES; i++)
        reduced[i] = i % modulus;
    for (int i = 0; i < size * size; i++)
        dense->entries[i] = reduced[matrix[i]];
    for (int i = 0; i < size; i++)
        dense->equations[i] = dense->unknowns[i] = i;
    if (!factorise(dense, prime, progress))
        g_clear_pointer(&dense, tokeru_lights_dense_free);
    return dense;
}

void tokeru_lights_dense_free(Dense *dense)
{
    g_free(dense->entries);
    g_free(dense->equations);
    g_free(dense->unknowns);
    g_free(dense);
}

static int pivot_divisor(const Dense *dense, int step)
{
    return residue_gcd(row_at(dense, step)[step], dense->modulus);
}

/* Divides `values`, which are zero from `length` on, by U, and puts them in their first order. */
static void substitute_back(const Dense *dense, uint8_t *values, int length, uint8_t *answer)
{
    int modulus = dense->modulus;
    for (int i = length - 1; i >= 0; i--) {
        int known = residues_dot(row_at(dense, i) + i + 1, values + i + 1, length - i - 1, modulus);
        values[i] = (values[i] + modulus - known) % modulus;
    }
    for (int i = 0; i < dense->size; i++)
        answer[dense->unknowns[i]] = values[i];
}

/* The multiple of row `step` of L's inverse that makes its pivot vanish. */
static void find_certificate(const Dense *dense, int step, uint8_t *answer)
{
    int modulus = dense->modulus;
    g_autofree uint8_t *weights = g_malloc0(dense->size);
    weights[step] = modulus / pivot_divisor(dense, step);
    for (int i = step; i > 0; i--)
        residues_add_times(weights, row_at(dense, i), residue_negate(weights[i], modulus), i,
                           modulus);
    for (int i = 0; i < dense->size; i++)
        answer[dense->equations[i]] = weights[i];
}

bool tokeru_lights_dense_solve(const Dense *dense, const uint8_t *right, uint8_t *answer)
{
    int modulus = dense->modulus;
    g_autofree uint8_t *values = g_malloc0(dense->size);
    for (int i = 0; i < dense->size; i++) {
        int known = residues_dot(row_at(dense, i), values, i, modulus);
        values[i] = (right[dense->equations[i]] + modulus - known) % modulus;
        if (values[i] % pivot_divisor(dense, i)) {
            find_certificate(dense, i, answer);
            return false;
        }
    }
    for (int i = 0; i < dense->size; i++)
        values[i] = residue_divide(values[i], row_at(dense, i)[i], modulus);
    substitute_back(dense, values, dense->size, answer);
    return true;
}

int tokeru_lights_dense_count_generators(const Dense *dense)
{
    return dense->size - dense->units;
}

int tokeru_lights_dense_order(const Dense *dense, int index)
{
    return pivot_divisor(dense, dense->units + index);
}

void tokeru_lights_dense_generator(const Dense *dense, int index, uint8_t *vector)
{
    int step = dense->units + index;
    g_autofree uint8_t *values = g_malloc0(dense->size);
    values[step] = dense->modulus / pivot_divisor(dense, step);
    substitute_back(dense, values, step + 1, vector);
}
