/* The searches that only larger boards reach, against adding up every solution. */
#include "solvers/lights/descent.h"
#include "solvers/lights/fewest.h"
#include "solvers/lights/portable.h"
#include "solvers/lights/referee.h"
#include "solvers/lights/split.h"
#include "solvers/lights/sweep.h"
#include "support/support.h"

static int cost_of(const TokeruLightsCoset *coset)
{
    int cost = 0;
    for (int cell = 0; cell < coset->cells; cell++)
        cost += coset->presses[cell];
    return cost;
}

/* Leaves the presses as they were, since each generator is added until it wraps. */
static int cheapest_by_recursion(TokeruLightsCoset *coset, int generator)
{
    if (generator == coset->count)
        return cost_of(coset);
    int cheapest = INT_MAX;
    for (int times = 0; times < coset->generators[generator].order; times++) {
        int cost = cheapest_by_recursion(coset, generator + 1);
        cheapest = MIN(cheapest, cost);
        for (int cell = 0; cell < coset->cells; cell++) {
            int sum = coset->presses[cell] + coset->generators[generator].pattern[cell];
            coset->presses[cell] = sum < coset->states ? sum : sum - coset->states;
        }
    }
    return cheapest;
}

static TokeruLightsCoset *coset_of(const TokeruLightsRules *rules, const TokeruLightsGrid *presses)
{
    g_autoptr(TokeruLightsSystem) system = tokeru_lights_system_new(rules, presses, NULL);
    return tokeru_lights_system_coset(system, presses, NULL);
}

static void assert_same_board(const TokeruLightsRules *rules, const TokeruLightsGrid *presses,
                              const TokeruLightsCoset *coset)
{
    g_autoptr(TokeruLightsGrid) need = referee_play(rules, presses);
    g_autoptr(TokeruLightsGrid) found = tokeru_lights_grid_new_shaped(presses, coset->presses);
    referee_check(rules, need, &(TokeruLightsAnswer){.grid = found, .count = cost_of(coset)});
}

static void check_every_search(const TokeruLightsRules *rules, const TokeruLightsGrid *presses)
{
    g_autoptr(TokeruLightsCoset) first = coset_of(rules, presses);
    int cheapest = cheapest_by_recursion(first, 0);
    g_assert_cmpint(tokeru_lights_fewest(first, &(TokeruLightsFewestOptions){0}, NULL), ==,
                    cheapest);
    g_assert_cmpint(cost_of(first), ==, cheapest);
    assert_same_board(rules, presses, first);
    for (int portable = 0; portable < 2; portable++) {
        g_autoptr(TokeruLightsCoset) swept = coset_of(rules, presses);
        portable_only = portable;
        g_assert_true(tokeru_lights_sweep(swept, NULL));
        portable_only = false;
        g_assert_cmpint(cost_of(swept), ==, cheapest);
        assert_same_board(rules, presses, swept);
    }
    g_autoptr(TokeruLightsCoset) probed = coset_of(rules, presses);
    g_assert_cmpint(tokeru_lights_descent_probe(probed, NULL), <=, cheapest);
    assert_same_board(rules, presses, probed);
}

static void test_every_number_of_states(void)
{
    static const int nullities[] = {[2] = 14, 8, 6, 5, 5, 4, 4, 4, 3};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int states = 2; states <= TOKERU_LIGHTS_MOST_STATES; states++) {
        for (int i = 0; i < 2; i++) {
            g_autoptr(TokeruLightsWiring) wiring =
                referee_random_wiring(random, 48, nullities[states]);
            g_autoptr(TokeruLightsGrid) presses = referee_random_grid(random, 8, 6, states, 0);
            check_every_search(&(TokeruLightsRules){states, .wiring = wiring}, presses);
        }
    }
}

/* These have generators of mixed orders, and parts that can be separated. */
static void test_patterns(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int checked = 0; checked < 36;) {
        TokeruLightsRules rules = {g_rand_int_range(random, 2, TOKERU_LIGHTS_MOST_STATES + 1),
                                   checked % TOKERU_LIGHTS_PATTERN_COUNT, g_rand_boolean(random)};
        g_autoptr(TokeruLightsGrid) presses = referee_random_grid(
            random, g_rand_int_range(random, 4, 10), g_rand_int_range(random, 4, 10), rules.states,
            checked / TOKERU_LIGHTS_PATTERN_COUNT % 2 * 0.3);
        g_autoptr(TokeruLightsCoset) coset = coset_of(&rules, presses);
        if (tokeru_lights_coset_size(coset) > 256 && tokeru_lights_coset_size(coset) < 20000) {
            check_every_search(&rules, presses);
            checked++;
        }
    }
}

static void test_large_table(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(TokeruLightsGrid) presses = referee_random_grid(random, 33, 33, 2, 0);
    check_every_search(&TOKERU_LIGHTS_CLASSIC_RULES, presses);
}

/* More cells than 16-bit sums can hold, in three slabs. */
static void test_many_cells(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(TokeruLightsGrid) presses = referee_random_grid(random, 9, 2009, 2, 0);
    g_autoptr(TokeruLightsCoset) coset = tokeru_lights_coset_new(2, presses->size, 9);
    memcpy(coset->presses, presses->cells, presses->size);
    for (int i = 0; i < coset->count; i++) {
        coset->generators[i].order = 2;
        for (int cell = 0; cell < coset->cells; cell++)
            coset->generators[i].pattern[cell] = g_rand_boolean(random);
    }
    int cheapest = cheapest_by_recursion(coset, 0);
    tokeru_lights_sweep(coset, NULL);
    g_assert_cmpint(cost_of(coset), ==, cheapest);
}

static void test_split(void)
{
    static const int sides[] = {9, 19, 23, 33, 59, 39};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(sides); i++) {
        int side = sides[i / 2];
        g_autoptr(TokeruLightsGrid) presses = referee_random_grid(random, side, side, 2, 0);
        g_autoptr(TokeruLightsCoset) coset = coset_of(&TOKERU_LIGHTS_CLASSIC_RULES, presses);

        /* Fewer generators keep the sweep short, and make the classes overlap, which needs keys. */
        coset->count = MIN(coset->count, 24);
        coset->places = g_new(int, coset->cells);
        for (int cell = 0; cell < coset->cells; cell++)
            coset->places[cell] = cell;
        g_assert_true(tokeru_lights_split_applies(coset));
        int bound = tokeru_lights_split(coset, NULL);
        g_assert_cmpint(bound, ==, cost_of(coset));
        assert_same_board(&TOKERU_LIGHTS_CLASSIC_RULES, presses, coset);
        tokeru_lights_sweep(coset, NULL);
        g_assert_cmpint(bound, ==, cost_of(coset));
    }
}

/* An odd square of side n has 2^(2n - 2) solutions under these rules. */
static const TokeruLightsRules cross_rules = {2, TOKERU_LIGHTS_CROSS};

typedef struct {
    TokeruProgress *progress;
    const TokeruLightsGrid *need;
    int snapshots, last_count;
} Watcher;

static void stop_at_second_snapshot(TokeruLightsAnswer *snapshot, void *user_data)
{
    Watcher *watcher = user_data;
    referee_check(&cross_rules, watcher->need, snapshot);
    g_assert_cmpint(snapshot->count, <, watcher->last_count);
    watcher->last_count = snapshot->count;
    if (++watcher->snapshots == 2)
        tokeru_progress_stop(watcher->progress);
    tokeru_lights_answer_free(snapshot);
}

static void test_best_found(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(TokeruLightsGrid) need = referee_random_need(random, &cross_rules, 25, 25, 0);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    Watcher watcher = {progress, need, 0, INT_MAX};
    TokeruLightsSolveOptions options = {.improved = stop_at_second_snapshot, .user_data = &watcher};
    g_autoptr(TokeruLightsAnswer) answer =
        tokeru_lights_solve(&cross_rules, need, &options, progress);
    referee_check(&cross_rules, need, answer);
    g_assert_cmpint(watcher.snapshots, ==, 2);
    g_assert_cmpint(answer->count, ==, watcher.last_count);
    g_assert_cmpint(answer->bound, <, answer->count);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lights/fewest/every-number-of-states", test_every_number_of_states);
    g_test_add_func("/lights/fewest/patterns", test_patterns);
    g_test_add_func("/lights/fewest/large-table", test_large_table);
    g_test_add_func("/lights/fewest/many-cells", test_many_cells);
    g_test_add_func("/lights/fewest/split", test_split);
    g_test_add_func("/lights/fewest/best-found", test_best_found);
    return g_test_run();
}
