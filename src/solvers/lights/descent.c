#include "solvers/lights/descent.h"

#include "solvers/lights/residues.h"
#include "solvers/lights/sweep.h"

#include <string.h>

#define SEED 1

/* Work is counted in bytes added. */
#define PROBE_WORK 4e9
#define DESCENT_WORK 2e11
#define MOST_ROUNDS 20000

#define FAST_BLOCK (1 << 20)
#define SLOW_BLOCK (1 << 14)
#define WORK_PER_ROUND 8e6
#define WORK_PER_CELL 512
#define PIVOTS_PER_ROUND 4
#define PATIENCE 40

typedef struct {
    TokeruLightsCoset *best;
    int best_cost;
    TokeruLightsCoset roaming; /* shares the generators, and has presses of its own */
    int *free_cells, free_count;
    GRand *random;
    TokeruProgress *progress;
} Search;

static void search_init(Search *search, TokeruLightsCoset *coset, TokeruProgress *progress)
{
    *search = (Search){
        .best = coset,
        .best_cost = residues_sum(coset->presses, coset->cells),
        .roaming = *coset,
        .free_cells = g_new(int, coset->cells),
        .free_count = coset->cells,
        .random = g_rand_new_with_seed(SEED),
        .progress = progress,
    };
    search->roaming.presses = g_memdup2(coset->presses, coset->cells);
    for (int i = 0; i < coset->cells; i++)
        search->free_cells[i] = i;
}

static void search_clear(Search *search)
{
    g_free(search->roaming.presses);
    g_free(search->free_cells);
    g_rand_free(search->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

/* Keeps the roaming solution if it is the best so far, and returns its cost. */
static int consider(Search *search)
{
    int cost = residues_sum(search->roaming.presses, search->roaming.cells);
    if (cost < search->best_cost) {
        search->best_cost = cost;
        memcpy(search->best->presses, search->roaming.presses, search->roaming.cells);
    }
    return cost;
}

/* Pivots a generator on a random free cell, which stops being free. Returns it, or -1. */
static int pivot_at_random(Search *search, int generator)
{
    int *cells = search->free_cells;
    for (int untried = search->free_count; untried > 0; untried--) {
        int pick = g_rand_int_range(search->random, 0, untried), cell = cells[pick];
        cells[pick] = cells[untried - 1];
        cells[untried - 1] = cell;
        if (tokeru_lights_coset_can_pivot(&search->roaming, generator, cell)) {
            cells[untried - 1] = cells[--search->free_count];
            cells[search->free_count] = cell;
            tokeru_lights_coset_pivot(&search->roaming, generator, cell);
            return cell;
        }
    }
    return -1;
}

/* Adds a generator until `cell` is pressed as little as that can make it. */
static void release_cell(TokeruLightsCoset *coset, int index, int cell)
{
    const TokeruLightsGenerator *generator = &coset->generators[index];
    while (coset->presses[cell] >= coset->states / generator->order)
        residues_add(coset->presses, generator->pattern, coset->cells, coset->states);
}

/* Moves to the solution that leaves a new information set alone. False if the free cells hold none,
 * or when stopped. */
static bool take_information_set(Search *search)
{
    for (int i = 0; i < search->roaming.count; i++) {
        int cell = tokeru_progress_should_stop(search->progress) ? -1 : pivot_at_random(search, i);
        if (cell < 0)
            return false;
        release_cell(&search->roaming, i, cell);
    }
    return true;
}

/* False when stopped. */
static bool try_each_generator(Search *search)
{
    TokeruLightsCoset *coset = &search->roaming;
    for (int i = 0; i < coset->count; i++) {
        if (tokeru_progress_should_stop(search->progress))
            return false;
        for (int times = 0; times < coset->generators[i].order; times++) {
            residues_add(coset->presses, coset->generators[i].pattern, coset->cells, coset->states);
            consider(search);
        }
    }
    return true;
}

/* Only then do the pivots' presses decide a solution, and can all be made zero. */
static bool has_full_orders(const TokeruLightsCoset *coset)
{
    for (int i = 0; i < coset->count; i++)
        if (coset->generators[i].order != coset->states)
            return false;
    return true;
}

int tokeru_lights_descent_probe(TokeruLightsCoset *coset, TokeruProgress *progress)
{
    g_auto(Search) search;
    search_init(&search, coset, progress);
    double work_per_set = (double)coset->count * coset->count * coset->cells * coset->states / 2;
    int sets = 0, presses_per_set = has_full_orders(coset) ? 2 : 0;
    while (sets * presses_per_set < search.best_cost && sets * work_per_set < PROBE_WORK &&
           take_information_set(&search) && try_each_generator(&search))
        sets++;
    return MIN(sets * presses_per_set, search.best_cost);
}

/* Brings a random handful of generators to the front, and sweeps what they span. */
static void sweep_random_block(Search *search)
{
    TokeruLightsCoset block = search->roaming;
    int all = block.count, room = tokeru_lights_sweep_is_fast(&block) ? FAST_BLOCK : SLOW_BLOCK;
    for (block.count = 0; block.count < all && room > 1; block.count++) {
        int pick = g_rand_int_range(search->random, block.count, all);
        TokeruLightsGenerator chosen = block.generators[pick];
        block.generators[pick] = block.generators[block.count];
        block.generators[block.count] = chosen;
        room /= chosen.order;
    }
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(search->progress, 0, 0);
    tokeru_lights_sweep(&block, silent);
}

void tokeru_lights_descent(TokeruLightsCoset *coset, double effort, int bound,
                           TokeruLightsImproved improved, void *user_data, TokeruProgress *progress)
{
    g_auto(Search) search;
    search_init(&search, coset, progress);
    double work =
        WORK_PER_ROUND +
        coset->cells * (WORK_PER_CELL + (double)PIVOTS_PER_ROUND * coset->count * coset->states);
    int rounds = 1 + effort * MIN(DESCENT_WORK / work, MOST_ROUNDS);
    int last_cost = search.best_cost, stalled = 0;
    for (int round = 0; round < rounds && search.best_cost > bound; round++) {
        if (tokeru_progress_should_stop(progress))
            return;
        tokeru_progress_set_fraction(progress, (double)round / rounds);
        search.free_count = coset->cells;
        if (stalled > MAX(PATIENCE, coset->count)) {
            take_information_set(&search);
            last_cost = INT_MAX;
        }
        for (int i = 0; i < PIVOTS_PER_ROUND; i++)
            pivot_at_random(&search, g_rand_int_range(search.random, 0, coset->count));
        sweep_random_block(&search);
        int record = search.best_cost, cost = consider(&search);
        stalled = cost < last_cost ? 0 : stalled + 1;
        last_cost = cost;
        if (cost < record)
            improved(coset, user_data);
    }
}
