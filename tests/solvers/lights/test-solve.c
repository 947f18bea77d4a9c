/* Small boards of every variant against trying every way of pressing; large ones by replay. */
#include "solvers/lights/census.h"
#include "solvers/lights/generate.h"
#include "solvers/lights/listing.h"
#include "solvers/lights/referee.h"
#include "support/grids.h"
#include "support/support.h"

#include <math.h>

#define MOST_TRIED 4096
#define MOST_CELLS 16
#define BOARDS_PER_VARIANT 6
#define UNREACHED INT_MAX

typedef struct {
    TokeruLightsRules rules;
    TokeruLightsGrid *need;
    int boards;
    int fewest[MOST_TRIED]; /* by the number of the board */
    int solutions, hardest;
} Trial;

static int number_of(const TokeruLightsGrid *grid, int states)
{
    int number = 0;
    for (int cell = 0; cell < grid->size; cell++)
        if (grid->cells[cell] != TOKERU_LIGHTS_HOLE)
            number = number * states + grid->cells[cell];
    return number;
}

static void note_board(Trial *trial, const TokeruLightsGrid *lights, int cost)
{
    int states = trial->rules.states;
    for (int goal = 0; goal < (trial->rules.all_alike ? states : 1); goal++) {
        int number = 0;
        for (int cell = 0; cell < lights->size; cell++)
            if (lights->cells[cell] != TOKERU_LIGHTS_HOLE)
                number = number * states + (lights->cells[cell] + goal) % states;
        trial->fewest[number] = MIN(trial->fewest[number], cost);
        trial->solutions += number == number_of(trial->need, states);
    }
}

static void try_everything(Trial *trial)
{
    int states = trial->rules.states, size = trial->need->size, cost = 0;
    bool wired[MOST_CELLS][MOST_CELLS] = {{false}};
    for (int i = 0; i < size * size; i++)
        wired[i / size][i % size] = referee_reaches(&trial->rules, trial->need, i / size, i % size);
    for (int i = 0; i < trial->boards; i++)
        trial->fewest[i] = UNREACHED;
    g_autoptr(TokeruLightsGrid) lights = tokeru_lights_grid_new_filled(trial->need, 0);
    int presses[MOST_CELLS] = {0};
    for (int i = 0; i < trial->boards; i++) {
        note_board(trial, lights, cost);
        for (int button = 0; button < size; button++) {
            if (lights->cells[button] == TOKERU_LIGHTS_HOLE)
                continue;
            for (int light = 0; light < size; light++)
                if (wired[button][light])
                    lights->cells[light] = (lights->cells[light] + 1) % states;
            cost++;
            if (++presses[button] < states)
                break;
            presses[button] = 0;
            cost -= states;
        }
    }
    for (int i = 0; i < trial->boards; i++)
        if (trial->fewest[i] != UNREACHED)
            trial->hardest = MAX(trial->hardest, trial->fewest[i]);
}

static int find_target(const Trial *trial, const TokeruLightsGrid *presses)
{
    g_autoptr(TokeruLightsGrid) change = referee_play(&trial->rules, presses);
    int first = 0, states = trial->rules.states;
    while (change->cells[first] == TOKERU_LIGHTS_HOLE)
        first++;
    return (change->cells[first] + states - trial->need->cells[first]) % states;
}

static void check_listing(const Trial *trial, const TokeruLightsAnswer *answer)
{
    g_auto(TokeruLightsTargets) targets =
        tokeru_lights_targets_find(&trial->rules, answer->system, trial->need);
    g_autoptr(TokeruLightsListing) listing =
        tokeru_lights_listing_new(answer->system, &targets, NULL);
    g_assert_cmpint(tokeru_lights_listing_get_length(listing), ==, trial->solutions);
    g_assert_cmpint(tokeru_lights_listing_get_cost(listing, 0), ==, answer->count);
    bool seen[MOST_TRIED] = {false};
    for (int row = 0, last = 0; row < MIN(trial->solutions, 100); row++) {
        g_autoptr(TokeruLightsGrid) presses = tokeru_lights_listing_get_presses(listing, row);
        TokeruLightsAnswer listed = {.grid = presses,
                                     .count = tokeru_lights_listing_get_cost(listing, row)};
        listed.target = find_target(trial, presses);
        referee_check(&trial->rules, trial->need, &listed);
        g_assert_cmpint(listed.count, >=, last);
        g_assert_false(seen[number_of(presses, trial->rules.states)]);
        seen[number_of(presses, trial->rules.states)] = true;
        last = listed.count;
    }
}

static void check_census(const Trial *trial, const TokeruLightsSystem *system)
{
    bool unique = tokeru_lights_system_count_generators(system) == 0 && !trial->rules.all_alike;
    g_autoptr(TokeruLightsCensus) census =
        tokeru_lights_census_new(&trial->rules, trial->need, unique, NULL);
    g_assert_cmpint(census->most_presses, ==, trial->hardest);
    g_assert_cmpint(trial->fewest[number_of(census->hardest, trial->rules.states)], ==,
                    trial->hardest);
    int solvable = 0;
    for (int presses = 0; presses <= trial->hardest; presses++) {
        int boards = 0;
        for (int i = 0; i < trial->boards; i++)
            boards += trial->fewest[i] == presses;
        g_assert_cmpint(census->boards[presses], ==, boards);
        solvable += boards;
    }
    mpz_t quiet;
    mpz_init(quiet);
    tokeru_lights_system_count_quiet(system, quiet);
    g_autoptr(TokeruLightsGrid) nothing = tokeru_lights_grid_new_filled(trial->need, 0);
    g_auto(TokeruLightsTargets) shifts = tokeru_lights_targets_find(&trial->rules, system, nothing);
    g_assert_cmpint(mpz_get_ui(quiet) * shifts.count * solvable, ==,
                    trial->boards * tokeru_lights_rules_count_goals(&trial->rules));
    mpz_clear(quiet);
}

static void check_generate(const Trial *trial, int presses, int count)
{
    int states = trial->rules.states, existing = 0;
    g_autoptr(GPtrArray) boards = tokeru_lights_grids_new();
    TokeruLightsGenerated made = tokeru_lights_generate(
        &trial->rules, trial->need, (TokeruLightsOrder){presses, count, 1}, boards, NULL);
    if (presses > trial->hardest) {
        g_assert_cmpint(made.outcome, ==, TOKERU_LIGHTS_NEVER_NEEDED);
        g_assert_true(made.most_presses >= trial->hardest && made.most_presses < presses);
        return;
    }
    for (int i = 0; i < trial->boards; i++)
        existing += trial->fewest[i] == presses;
    g_assert_cmpint(made.outcome, ==,
                    existing < count ? TOKERU_LIGHTS_NO_MORE : TOKERU_LIGHTS_MADE);
    g_assert_cmpint(boards->len, ==, MIN(existing, count));
    bool seen[MOST_TRIED] = {false};
    for (guint i = 0; i < boards->len; i++) {
        g_autoptr(TokeruLightsGrid) need =
            tokeru_lights_grid_new_need(boards->pdata[i], trial->need, states);
        g_assert_cmpint(trial->fewest[number_of(need, states)], ==, presses);
        g_assert_false(seen[number_of(need, states)]);
        seen[number_of(need, states)] = true;
    }
}

static void check_trial(Trial *trial, GRand *random)
{
    try_everything(trial);
    g_autoptr(TokeruLightsAnswer) answer = referee_solve(&trial->rules, trial->need);
    g_assert_cmpint(answer->verdict == TOKERU_LIGHTS_SOLVABLE, ==, trial->solutions > 0);
    check_census(trial, answer->system);
    check_generate(trial, g_rand_int_range(random, MAX(0, trial->hardest - 3), trial->hardest + 2),
                   g_rand_boolean(random) ? 1 : g_rand_int_range(random, 2, 60));
    if (trial->solutions == 0)
        return;
    g_assert_cmpint(answer->count, ==, trial->fewest[number_of(trial->need, trial->rules.states)]);
    g_assert_cmpint(answer->bound, ==, answer->count);
    check_listing(trial, answer);
}

static void run_trial(TokeruLightsRules rules, bool wired, GRand *random)
{
    g_autoptr(TokeruLightsGrid) shape = NULL;
    do {
        g_clear_pointer(&shape, tokeru_lights_grid_unref);
        shape = referee_random_grid(random, g_rand_int_range(random, 1, 5),
                                    g_rand_int_range(random, 1, 5), rules.states,
                                    g_rand_boolean(random) ? 0.25 : 0);
    } while (pow(rules.states, tokeru_lights_grid_count_lights(shape)) > MOST_TRIED ||
             tokeru_lights_grid_count_lights(shape) == 0 ||
             !tokeru_lights_rules_fit(&rules, shape));
    g_autoptr(TokeruLightsWiring) wiring = rules.wiring =
        wired ? referee_random_wiring(random, shape->size, g_rand_int_range(random, 0, 2)) : NULL;
    g_autoptr(TokeruLightsGrid) need =
        g_rand_boolean(random) ? referee_play(&rules, shape) : tokeru_lights_grid_ref(shape);
    Trial trial = {rules, need, lround(pow(rules.states, tokeru_lights_grid_count_lights(shape)))};
    check_trial(&trial, random);
}

static void test_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int states = 2; states <= TOKERU_LIGHTS_MOST_STATES; states++)
        for (int pattern = 0; pattern <= TOKERU_LIGHTS_PATTERN_COUNT; pattern++)
            for (int i = 0; i < 3 * BOARDS_PER_VARIANT; i++)
                run_trial((TokeruLightsRules){states, pattern % TOKERU_LIGHTS_PATTERN_COUNT, i % 2,
                                              .all_alike = i % 3 == 0},
                          pattern == TOKERU_LIGHTS_PATTERN_COUNT, random);
}

static TokeruLightsAnswer *solve_anyhow(const TokeruLightsRules *rules,
                                        const TokeruLightsGrid *need)
{
    TokeruLightsAnswer *answer =
        tokeru_lights_solve(rules, need, &(TokeruLightsSolveOptions){.any = true}, NULL);
    referee_check(rules, need, answer);
    return answer;
}

static void check_by_replay(const TokeruLightsRules *rules, int width, int height, double holes,
                            GRand *random)
{
    g_autoptr(TokeruLightsGrid) any =
        referee_random_grid(random, width, height, rules->states, holes);
    g_autoptr(TokeruLightsGrid) solvable = referee_play(rules, any);
    tokeru_lights_answer_free(solve_anyhow(rules, any));
    g_autoptr(TokeruLightsAnswer) answer = solve_anyhow(rules, solvable);
    g_assert_cmpint(answer->verdict, ==, TOKERU_LIGHTS_SOLVABLE);
    int generators = tokeru_lights_system_count_generators(answer->system);
    if (generators == 0)
        return;
    g_autoptr(TokeruLightsGrid) quiet =
        tokeru_lights_system_generator(answer->system, generators - 1);
    g_autoptr(TokeruLightsGrid) change = referee_play(rules, quiet);
    g_assert_cmpint(tokeru_lights_grid_sum(quiet), >, 0);
    g_assert_cmpint(tokeru_lights_grid_sum(change), ==, 0);
}

static void test_classic_sizes(void)
{
    static const int sides[] = {1, 2, 5, 19, 63, 64, 65, 79, 128};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(sides); j++)
            check_by_replay(&TOKERU_LIGHTS_CLASSIC_RULES, sides[i], sides[j], 0, random);
    }
    for (int side = TOKERU_LIGHTS_LONGEST_SIDE - 1; side <= TOKERU_LIGHTS_LONGEST_SIDE; side++) {
        check_by_replay(&TOKERU_LIGHTS_CLASSIC_RULES, side, 2, 0, random);
        check_by_replay(&TOKERU_LIGHTS_CLASSIC_RULES, 2, side, 0, random);
    }
}

static void test_variant_sizes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int states = 2; states <= TOKERU_LIGHTS_MOST_STATES; states++) {
        for (int i = 0; i < 4 * TOKERU_LIGHTS_PATTERN_COUNT; i++) {
            TokeruLightsRules rules = {states, i / 4, i % 2};
            rules.all_alike = i % 3 == 0;
            int width = g_rand_int_range(random, 4, 21), height = g_rand_int_range(random, 4, 21);
            height += rules.torus && rules.pattern == TOKERU_LIGHTS_HEX && height % 2;
            check_by_replay(&rules, width, height, i % 4 < 2 ? 0 : 0.15, random);
        }
        g_autoptr(TokeruLightsWiring) wiring = referee_random_wiring(random, 150, 3);
        check_by_replay(&(TokeruLightsRules){states, .wiring = wiring}, 15, 10, 0.05, random);
    }
}

static TokeruLightsGenerated generate(int side, TokeruLightsOrder order, GPtrArray *boards)
{
    g_autoptr(TokeruLightsGrid) goal = tokeru_lights_grid_new(side, side);
    return tokeru_lights_generate(&TOKERU_LIGHTS_CLASSIC_RULES, goal, order, boards, NULL);
}

static void test_generate(void)
{
    TokeruLightsGenerated made = generate(5, (TokeruLightsOrder){16, 1}, NULL);
    g_assert_true(made.outcome == TOKERU_LIGHTS_NEVER_NEEDED && made.most_presses == 15);

    static const int cases[][2] = {{5, 15}, {19, 130}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) boards = tokeru_lights_grids_new();
        for (int run = 0; run < 2; run++)
            generate(cases[i][0], (TokeruLightsOrder){cases[i][1], 1, 7}, boards);
        assert_same_grid(boards->pdata[0], boards->pdata[1]);
        g_autoptr(TokeruLightsAnswer) answer =
            referee_solve(&TOKERU_LIGHTS_CLASSIC_RULES, boards->pdata[0]);
        g_assert_true(answer->count == cases[i][1] && answer->bound == answer->count);
    }
}

/* 6x6 is past the census, and has no quiet pattern: each choice of cells is a board of its own. */
static void test_all_boards_of_a_large_shape(void)
{
    static const int cases[][2] = {{1, 36}, {2, 630}, {35, 36}, {36, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) boards = tokeru_lights_grids_new();
        TokeruLightsGenerated made = generate(6, (TokeruLightsOrder){cases[i][0], 700}, boards);
        g_assert_cmpint(made.outcome, ==, TOKERU_LIGHTS_NO_MORE);
        g_assert_cmpint(boards->len, ==, cases[i][1]);
    }
    g_autoptr(TokeruLightsGrid) goal = tokeru_lights_grid_new(4, 4);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int most = 10; most <= 100; most += 90) {
        g_autoptr(GPtrArray) needs =
            tokeru_lights_census_sample(&TOKERU_LIGHTS_CLASSIC_RULES, goal, 7, most, random, NULL);
        g_assert_cmpint(needs->len, ==, MIN(most, 32));
        for (guint i = 0; i < needs->len; i++) {
            g_autoptr(TokeruLightsAnswer) answer =
                referee_solve(&TOKERU_LIGHTS_CLASSIC_RULES, needs->pdata[i]);
            g_assert_cmpint(answer->count, ==, 7);
        }
    }
}

static void test_too_large_and_stopped(void)
{
    TokeruLightsRules rules = {.states = 3};
    g_autoptr(TokeruLightsGrid) huge = tokeru_lights_grid_new(1025, 1024);
    g_autoptr(TokeruLightsAnswer) refused = tokeru_lights_solve(&rules, huge, NULL, NULL);
    g_assert_cmpint(refused->verdict, ==, TOKERU_LIGHTS_TOO_LARGE);

    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_autoptr(TokeruLightsGrid) small = tokeru_lights_grid_new(5, 5);
    g_autoptr(TokeruLightsAnswer) stopped = tokeru_lights_solve(&rules, small, NULL, progress);
    g_assert_cmpint(stopped->verdict, ==, TOKERU_LIGHTS_STOPPED);
    g_assert_null(tokeru_lights_census_new(&TOKERU_LIGHTS_CLASSIC_RULES, small, false, progress));
}

static void test_core_over_budget(void)
{
    TokeruLightsRules rules = {.states = 3};
    g_autoptr(TokeruLightsGrid) need = tokeru_lights_grid_new(20, 20);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_shrink_budgets(progress, 10.0 / TOKERU_LIGHTS_MOST_SEEDS);
    g_autoptr(TokeruLightsAnswer) answer = tokeru_lights_solve(&rules, need, NULL, progress);
    g_assert_cmpint(answer->verdict, ==, TOKERU_LIGHTS_TOO_LARGE);
    g_assert_cmpint(
        tokeru_lights_generate(&rules, need, (TokeruLightsOrder){3, 1}, NULL, progress).outcome, ==,
        TOKERU_LIGHTS_SHAPE_TOO_LARGE);
}

/* The board has 16 generators. Up to 8 are swept whole, and more are separated into parts first. */
static void test_quiet_patterns_over_budget(void)
{
    const TokeruLightsRules rules = TOKERU_LIGHTS_CLASSIC_RULES;
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(TokeruLightsGrid) need = referee_random_need(random, &rules, 19, 19, 0);
    g_autoptr(TokeruLightsAnswer) exact = referee_solve(&rules, need);
    g_assert_false(exact->out_of_memory);
    for (int room = 0; room < 16; room += 5) {
        g_autoptr(TokeruProgress) progress = tokeru_progress_new();
        tokeru_progress_shrink_budgets(progress,
                                       (room + 0.5) * need->size / TOKERU_LIGHTS_MOST_QUIET_BYTES);
        g_autoptr(TokeruLightsAnswer) answer = tokeru_lights_solve(&rules, need, NULL, progress);
        referee_check(&rules, need, answer);
        g_assert_true(answer->out_of_memory);
        g_assert_cmpint(answer->bound, <, exact->count);
        g_auto(TokeruLightsTargets) targets =
            tokeru_lights_targets_find(&rules, answer->system, need);
        g_assert_null(tokeru_lights_listing_new(answer->system, &targets, progress));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lights/solve/brute-force", test_brute_force);
    g_test_add_func("/lights/solve/classic-sizes", test_classic_sizes);
    g_test_add_func("/lights/solve/variant-sizes", test_variant_sizes);
    g_test_add_func("/lights/solve/generate", test_generate);
    g_test_add_func("/lights/solve/all-boards-of-a-large-shape", test_all_boards_of_a_large_shape);
    g_test_add_func("/lights/solve/too-large-and-stopped", test_too_large_and_stopped);
    g_test_add_func("/lights/solve/core-over-budget", test_core_over_budget);
    g_test_add_func("/lights/solve/quiet-patterns-over-budget", test_quiet_patterns_over_budget);
    return g_test_run();
}
