#include "solvers/lights/generate.h"

#include "solvers/lights/census.h"
#include "solvers/lights/maker.h"

#include <math.h>
#include <string.h>

/* Drawing at random ends after this many boards in a row that were made before. */
#define MOST_REPEATS 24
#define MOST_FAILED_CLIMBS 3

/* A census of this many boards is quicker than climbing to several of them. */
#define QUICK_CENSUS 0x1p20

typedef struct {
    const TokeruLightsRules *rules;
    const TokeruLightsGrid *goal;
    TokeruLightsOrder order;
    TokeruLightsMaker *maker;
    GRand *random;
    TokeruProgress *progress;
    GPtrArray *boards;
    GHashTable *made; /* those of `boards` that belong to this order */
} Batch;

static guint hash_board(const void *data)
{
    const TokeruLightsGrid *board = data;
    guint hash = 0;
    for (int cell = 0; cell < board->size; cell++)
        hash = hash * 1000003 + board->cells[cell];
    return hash;
}

static int compare_boards(const TokeruLightsGrid *a, const TokeruLightsGrid *b)
{
    return memcmp(a->cells, b->cells, a->size);
}

static gboolean are_equal(const void *a, const void *b)
{
    return compare_boards(a, b) == 0;
}

static int count_missing(const Batch *batch)
{
    return batch->order.count - (int)g_hash_table_size(batch->made);
}

/* False for a board that was made before. */
static bool keep(Batch *batch, const TokeruLightsGrid *board)
{
    if (g_hash_table_contains(batch->made, board))
        return false;
    TokeruLightsGrid *kept = tokeru_lights_grid_ref(board);
    g_ptr_array_add(batch->boards, kept);
    g_hash_table_add(batch->made, kept);
    tokeru_progress_set_fraction(batch->progress,
                                 1 - (double)count_missing(batch) / batch->order.count);
    return true;
}

static void draw_at_random(Batch *batch)
{
    for (int repeats = 0, failures = 0; count_missing(batch) > 0 && repeats < MOST_REPEATS;) {
        g_autoptr(TokeruLightsGrid) board =
            tokeru_lights_maker_climb(batch->maker, batch->order.presses);
        if (!board && (g_hash_table_size(batch->made) == 0 || ++failures == MOST_FAILED_CLIMBS))
            return;
        if (board) {
            repeats = keep(batch, board) ? 0 : repeats + 1;
            failures = 0;
        }
    }
}

/* Keeps as many of `all` as are missing, in a random order. */
static TokeruLightsOutcome fill_up(Batch *batch, GPtrArray *all)
{
    while (all->len > 0 && count_missing(batch) > 0) {
        guint pick = g_rand_int_range(batch->random, 0, (int)all->len);
        keep(batch, all->pdata[pick]);
        g_ptr_array_remove_index_fast(all, pick);
    }
    return count_missing(batch) > 0 ? TOKERU_LIGHTS_NO_MORE : TOKERU_LIGHTS_MADE;
}

static TokeruLightsOutcome try_every_way(Batch *batch)
{
    g_autoptr(GHashTable) found = g_hash_table_new_full(
        hash_board, are_equal, (GDestroyNotify)tokeru_lights_grid_unref, NULL);
    if (!tokeru_lights_maker_list_all(batch->maker, batch->order.presses, found))
        return TOKERU_LIGHTS_NONE_FOUND;
    /* A table's own order may differ between versions of GLib, and a seed must not. */
    g_autoptr(GList) sorted =
        g_list_sort(g_hash_table_get_keys(found), (GCompareFunc)compare_boards);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (const GList *link = sorted; link; link = link->next)
        g_ptr_array_add(all, link->data);
    return fill_up(batch, all);
}

static TokeruLightsOutcome sample_census(Batch *batch)
{
    g_autoptr(GPtrArray) needs =
        tokeru_lights_census_sample(batch->rules, batch->goal, batch->order.presses,
                                    batch->order.count, batch->random, batch->progress);
    if (!needs)
        return TOKERU_LIGHTS_NONE_FOUND;
    g_autoptr(GPtrArray) all = tokeru_lights_grids_new();
    /* The goal less a need is the board, just as the goal less a board is the need. */
    for (guint i = 0; i < needs->len; i++)
        g_ptr_array_add(
            all, tokeru_lights_grid_new_need(needs->pdata[i], batch->goal, batch->rules->states));
    return fill_up(batch, all);
}

static bool census_fits(const Batch *batch)
{
    return tokeru_lights_census_fits(batch->rules->states,
                                     tokeru_lights_grid_count_lights(batch->goal), false);
}

/* Where climbing found nothing, the census says whether there is anything to find. */
static TokeruLightsGenerated ask_census(Batch *batch)
{
    TokeruLightsGenerated made = {TOKERU_LIGHTS_NONE_FOUND};
    g_autoptr(TokeruLightsCensus) census =
        tokeru_lights_census_new(batch->rules, batch->goal, false, batch->progress);
    if (!census)
        return made;
    if (batch->order.presses > census->most_presses)
        return (TokeruLightsGenerated){TOKERU_LIGHTS_NEVER_NEEDED, census->most_presses};
    g_autoptr(TokeruLightsGrid) board =
        tokeru_lights_maker_descend(batch->maker, census->hardest, batch->order.presses);
    if (board)
        keep(batch, board);
    return made;
}

static TokeruLightsGenerated make_batch(Batch *batch)
{
    int bound = tokeru_lights_maker_bound(batch->maker);
    if (batch->order.presses > bound)
        return (TokeruLightsGenerated){TOKERU_LIGHTS_NEVER_NEEDED, bound};
    TokeruLightsGenerated made = {TOKERU_LIGHTS_NONE_FOUND};
    if (batch->order.count > 1 &&
        pow(batch->rules->states, tokeru_lights_grid_count_lights(batch->goal)) <= QUICK_CENSUS)
        made.outcome = sample_census(batch);
    else
        draw_at_random(batch);
    if (g_hash_table_size(batch->made) == 0 && census_fits(batch))
        made = ask_census(batch);
    if (count_missing(batch) == 0)
        return (TokeruLightsGenerated){TOKERU_LIGHTS_MADE};
    if (made.outcome == TOKERU_LIGHTS_NONE_FOUND && g_hash_table_size(batch->made) > 0)
        made.outcome = try_every_way(batch);
    if (made.outcome == TOKERU_LIGHTS_NONE_FOUND && census_fits(batch))
        made.outcome = sample_census(batch);
    return made;
}

TokeruLightsGenerated tokeru_lights_generate(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *goal, TokeruLightsOrder order,
                                             GPtrArray *boards, TokeruProgress *progress)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(order.seed);
    /* With several boards, the bar counts those and not the steps of each. */
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, order.count == 1);
    g_autoptr(TokeruLightsMaker) maker = tokeru_lights_maker_new(rules, goal, random, step);
    if (!maker)
        return (TokeruLightsGenerated){tokeru_progress_should_stop(progress)
                                           ? TOKERU_LIGHTS_NONE_FOUND
                                           : TOKERU_LIGHTS_SHAPE_TOO_LARGE};
    g_autoptr(GHashTable) made = g_hash_table_new(hash_board, are_equal);
    return make_batch(&(Batch){rules, goal, order, maker, random, progress, boards, made});
}
