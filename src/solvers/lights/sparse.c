#include "solvers/lights/sparse.h"

#include "solvers/lights/residues.h"

#include <string.h>

/* How many seeds are chased side by side while the core is built. */
#define STRIP 64
#define STEPS_BETWEEN_CHECKS 256
#define FUTILE_PEELING_RATIO 4

/* A list of numbers for each of `size` owners. */
typedef struct {
    int *starts, *items;
} Lists;

/* There is an unknown and an equation for each cell; a hole's says that it is never pressed.
 *
 * Under `cross` there is one more of each for every row and column, its total of presses. A light
 * then advances by the two totals less its own presses, which keeps the equations short. So an
 * equation's own unknown has the coefficient -1 there, and every other coefficient is 1. */
struct TokeruLightsSparse {
    int states, cells, size;
    bool has_totals;
    Lists equations_of, unknowns_of;
    int steps, seeds;
    int *forcing, *forced; /* the equation and the unknown of each step; then the core's */
};

typedef TokeruLightsSparse Sparse;

static int reach_with_totals(const TokeruLightsGrid *shape, int unknown, int *reached)
{
    int width = shape->width, total = unknown - shape->size, count = 0;
    reached[count++] = unknown;
    if (total < 0) {
        reached[count++] = shape->size + unknown / width;
        reached[count++] = shape->size + shape->height + unknown % width;
        return count;
    }
    bool is_row = total < shape->height;
    for (int i = 0; i < (is_row ? width : shape->height); i++) {
        int cell = is_row ? total * width + i : i * width + total - shape->height;
        if (shape->cells[cell] != TOKERU_LIGHTS_HOLE)
            reached[count++] = cell;
    }
    return count;
}

static bool list_equations(Sparse *sparse, const TokeruLightsRules *rules,
                           const TokeruLightsGrid *shape, TokeruProgress *progress)
{
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(int));
    int *starts = sparse->equations_of.starts = g_new0(int, sparse->size + 1);
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    for (int i = 0; i < sparse->size; i++) {
        if (i % STEPS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(progress))
            return false;
        if (i < shape->size && shape->cells[i] == TOKERU_LIGHTS_HOLE)
            g_array_append_val(items, i);
        else if (sparse->has_totals)
            g_array_append_vals(items, reached, reach_with_totals(shape, i, reached));
        else
            g_array_append_vals(items, reached,
                                tokeru_lights_rules_reach(rules, shape, i, reached));
        starts[i + 1] = items->len;
    }
    sparse->equations_of.items = g_array_steal(items, NULL);
    return true;
}

static Lists transpose(const Lists *lists, int size)
{
    int total = lists->starts[size];
    Lists turned = {g_new0(int, size + 2), g_new(int, total)};
    for (int i = 0; i < total; i++)
        turned.starts[lists->items[i] + 2]++;
    for (int i = 2; i <= size; i++)
        turned.starts[i] += turned.starts[i - 1];
    for (int owner = 0; owner < size; owner++)
        for (int i = lists->starts[owner]; i < lists->starts[owner + 1]; i++)
            turned.items[turned.starts[lists->items[i] + 1]++] = owner;
    return turned;
}

typedef struct {
    Sparse *sparse;
    int *open; /* for each equation, how many of its unknowns are not settled */
    bool *settled, *used;
    int *ready, ready_count; /* equations that came down to one open unknown */
} Peeling;

static void settle(Peeling *peeling, int unknown)
{
    const Lists *equations = &peeling->sparse->equations_of;
    peeling->settled[unknown] = true;
    for (int i = equations->starts[unknown]; i < equations->starts[unknown + 1]; i++)
        if (--peeling->open[equations->items[i]] == 1)
            peeling->ready[peeling->ready_count++] = equations->items[i];
}

static void force_all_that_can_be(Peeling *peeling)
{
    Sparse *sparse = peeling->sparse;
    while (peeling->ready_count > 0) {
        int equation = peeling->ready[--peeling->ready_count];
        if (peeling->open[equation] != 1)
            continue;
        const int *unknown = sparse->unknowns_of.items + sparse->unknowns_of.starts[equation];
        while (peeling->settled[*unknown])
            unknown++;
        peeling->used[equation] = true;
        sparse->forcing[sparse->steps] = equation;
        sparse->forced[sparse->steps++] = *unknown;
        settle(peeling, *unknown);
    }
}

/* The totals come first, and then the cells along the shorter side, which takes fewer seeds. */
static int seed_candidate(const Sparse *sparse, const TokeruLightsGrid *shape, int turn)
{
    int cell = turn - (sparse->size - sparse->cells);
    if (cell < 0)
        return sparse->cells + turn;
    if (shape->width <= shape->height)
        return cell;
    return cell % shape->height * shape->width + cell / shape->height;
}

static void peel(Sparse *sparse, const TokeruLightsGrid *shape)
{
    int size = sparse->size;
    g_autofree int *open = g_new(int, size);
    g_autofree int *ready = g_new(int, size);
    g_autofree bool *settled = g_new0(bool, size);
    g_autofree bool *used = g_new0(bool, size);
    Peeling peeling = {sparse, open, settled, used, ready, 0};
    for (int i = 0; i < size; i++) {
        open[i] = sparse->unknowns_of.starts[i + 1] - sparse->unknowns_of.starts[i];
        if (open[i] == 1)
            ready[peeling.ready_count++] = i;
    }
    for (int turn = 0; turn < size; turn++) {
        force_all_that_can_be(&peeling);
        int unknown = seed_candidate(sparse, shape, turn);
        if (!settled[unknown]) {
            sparse->forced[size - ++sparse->seeds] = unknown;
            settle(&peeling, unknown);
        }
    }
    for (int i = 0, place = sparse->steps; i < size; i++)
        if (!used[i])
            sparse->forcing[place++] = i;
}

/* Dense wiring forces almost nothing, and then its own matrix is the quicker core. */
static void undo_futile_peeling(Sparse *sparse)
{
    if (sparse->steps > sparse->size / FUTILE_PEELING_RATIO || sparse->has_totals)
        return;
    sparse->steps = 0;
    sparse->seeds = sparse->size;
    for (int i = 0; i < sparse->size; i++)
        sparse->forcing[i] = sparse->forced[i] = i;
}

Sparse *tokeru_lights_sparse_new(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                                 TokeruProgress *progress)
{
    Sparse *sparse = g_new0(Sparse, 1);
    sparse->states = rules->states;
    sparse->cells = shape->size;
    sparse->has_totals = !rules->wiring && rules->pattern == TOKERU_LIGHTS_CROSS;
    sparse->size = shape->size + (sparse->has_totals ? shape->width + shape->height : 0);
    if (!list_equations(sparse, rules, shape, progress)) {
        tokeru_lights_sparse_free(sparse);
        return NULL;
    }
    sparse->unknowns_of = transpose(&sparse->equations_of, sparse->size);
    sparse->forcing = g_new(int, sparse->size);
    sparse->forced = g_new(int, sparse->size);
    peel(sparse, shape);
    undo_futile_peeling(sparse);
    return sparse;
}

void tokeru_lights_sparse_free(Sparse *sparse)
{
    g_free(sparse->equations_of.starts);
    g_free(sparse->equations_of.items);
    g_free(sparse->unknowns_of.starts);
    g_free(sparse->unknowns_of.items);
    g_free(sparse->forcing);
    g_free(sparse->forced);
    g_free(sparse);
}

int tokeru_lights_sparse_count_seeds(const Sparse *sparse)
{
    return sparse->seeds;
}

/* Adds to `sum` the terms in the list of `owner`. Each value is `lanes` bytes wide. */
G_ALWAYS_INLINE static inline void add_terms(const Sparse *sparse, const Lists *lists, int owner,
                                             const uint8_t *values, int lanes, uint8_t *sum)
{
    for (int i = lists->starts[owner]; i < lists->starts[owner + 1]; i++) {
        int item = lists->items[i];
        int times = sparse->has_totals && item == owner ? sparse->states - 1 : 1;
        residues_add_times(sum, values + (size_t)item * lanes, times, lanes, sparse->states);
    }
}

/* Sets the value of `item`, so far zero, so that the list of `owner` and `offset` add up to 0. */
G_ALWAYS_INLINE static inline void force(const Sparse *sparse, const Lists *lists, int owner,
                                         int item, uint8_t offset, uint8_t *values, int lanes)
{
    uint8_t sum[STRIP];
    memset(sum, offset, lanes);
    add_terms(sparse, lists, owner, values, lanes, sum);
    if (!sparse->has_totals || item != owner)
        for (int i = 0; i < lanes; i++)
            sum[i] = residue_negate(sum[i], sparse->states);
    memcpy(values + (size_t)item * lanes, sum, lanes);
}

static uint8_t *whole_matrix(const Sparse *sparse)
{
    const Lists *terms = &sparse->unknowns_of;
    uint8_t *matrix = g_malloc0((size_t)sparse->size * sparse->size);
    for (int row = 0; row < sparse->size; row++)
        for (int i = terms->starts[row]; i < terms->starts[row + 1]; i++)
            matrix[(size_t)row * sparse->size + terms->items[i]] = 1;
    return matrix;
}

uint8_t *tokeru_lights_sparse_core(const Sparse *sparse, TokeruProgress *progress)
{
    if (sparse->steps == 0)
        return whole_matrix(sparse);
    int seeds = sparse->seeds;
    const Lists *terms = &sparse->unknowns_of;
    g_autofree uint8_t *core = g_malloc((size_t)seeds * seeds + 1);
    g_autofree uint8_t *values = g_malloc((size_t)sparse->size * STRIP);
    for (int first = 0; first < seeds; first += STRIP) {
        int lanes = MIN(STRIP, seeds - first);
        memset(values, 0, (size_t)sparse->size * STRIP);
        for (int i = 0; i < lanes; i++)
            values[(size_t)sparse->forced[sparse->steps + first + i] * STRIP + i] = 1;
        for (int i = 0; i < sparse->size; i++) {
            if (i % STEPS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(progress))
                return NULL;
            if (i < sparse->steps) {
                force(sparse, terms, sparse->forcing[i], sparse->forced[i], 0, values, STRIP);
                continue;
            }
            uint8_t sum[STRIP] = {0};
            add_terms(sparse, terms, sparse->forcing[i], values, STRIP, sum);
            memcpy(core + (size_t)(i - sparse->steps) * seeds + first, sum, lanes);
        }
        tokeru_progress_set_fraction(progress, (double)(first + lanes) / seeds);
    }
    return g_steal_pointer(&core);
}

/* An equation's right side, moved to the left. */
static uint8_t offset_of(const Sparse *sparse, const TokeruLightsGrid *need, int equation)
{
    if (!need || equation >= sparse->cells)
        return 0;
    return residue_negate(tokeru_lights_grid_value(need, equation), sparse->states);
}

static uint8_t *chase_from(const Sparse *sparse, const TokeruLightsGrid *need, const uint8_t *seeds)
{
    uint8_t *values = g_malloc0(sparse->size);
    for (int i = 0; seeds && i < sparse->seeds; i++)
        values[sparse->forced[sparse->steps + i]] = seeds[i];
    for (int i = 0; i < sparse->steps; i++)
        force(sparse, &sparse->unknowns_of, sparse->forcing[i], sparse->forced[i],
              offset_of(sparse, need, sparse->forcing[i]), values, 1);
    return values;
}

void tokeru_lights_sparse_right_side(const Sparse *sparse, const TokeruLightsGrid *need,
                                     uint8_t *right)
{
    g_autofree uint8_t *values = chase_from(sparse, need, NULL);
    for (int i = 0; i < sparse->seeds; i++) {
        int equation = sparse->forcing[sparse->steps + i];
        uint8_t excess = offset_of(sparse, need, equation);
        add_terms(sparse, &sparse->unknowns_of, equation, values, 1, &excess);
        right[i] = residue_negate(excess, sparse->states);
    }
}

void tokeru_lights_sparse_presses(const Sparse *sparse, const TokeruLightsGrid *need,
                                  const uint8_t *seeds, uint8_t *presses)
{
    g_autofree uint8_t *values = chase_from(sparse, need, seeds);
    memcpy(presses, values, sparse->cells);
}

/* The same chase, backwards and with the roles swapped: each forced unknown gives its equation the
 * weight that cancels it. */
void tokeru_lights_sparse_weights(const Sparse *sparse, const uint8_t *core_weights,
                                  uint8_t *weights)
{
    g_autofree uint8_t *values = g_malloc0(sparse->size);
    for (int i = 0; i < sparse->seeds; i++)
        values[sparse->forcing[sparse->steps + i]] = core_weights[i];
    for (int i = sparse->steps - 1; i >= 0; i--)
        force(sparse, &sparse->equations_of, sparse->forced[i], sparse->forcing[i], 0, values, 1);
    memcpy(weights, values, sparse->cells);
}
