#include "bench/scaling.h"
#include "models/lights/batch.h"
#include "solvers/lights/generate.h"
#include "solvers/lights/referee.h"

#include <math.h>

/* Classic boards of this width have 2^16 quiet patterns whenever their height is 19 modulo 20. */
#define QUIET_WIDTH 19

typedef struct {
    TokeruLightsRules rules;
    TokeruLightsSolveOptions options;
    TokeruLightsGrid *need;
    TokeruLightsAnswer *answer;
} Task;

static void solve(void *data)
{
    Task *task = data;
    g_clear_pointer(&task->answer, tokeru_lights_answer_free);
    task->answer = tokeru_lights_solve(&task->rules, task->need, &task->options, NULL);
}

static double time_board(TokeruLightsRules rules, int width, int height, bool any)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(TokeruLightsGrid) need = referee_random_need(random, &rules, width, height, 0);
    Task task = {rules, {.any = any}, need};
    double seconds = bench_time(solve, &task);
    g_autoptr(TokeruLightsAnswer) answer = task.answer;
    referee_check(&rules, need, answer);
    g_assert_cmpint(answer->verdict, ==, TOKERU_LIGHTS_SOLVABLE);
    g_assert_true(any || answer->bound == answer->count);
    return seconds;
}

static int side_of(int cells)
{
    return (int)lround(sqrt(cells));
}

static double time_classic(int cells)
{
    return time_board(TOKERU_LIGHTS_CLASSIC_RULES, side_of(cells), side_of(cells), true);
}

static double time_three_states(int cells)
{
    return time_board((TokeruLightsRules){.states = 3}, side_of(cells), side_of(cells), true);
}

static double time_wiring(int cells)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(TokeruLightsWiring) wiring = referee_random_wiring(random, cells, 1);
    return time_board((TokeruLightsRules){.states = 2, .wiring = wiring}, cells, 1, true);
}

static double time_fewest(int rows)
{
    return time_board(TOKERU_LIGHTS_CLASSIC_RULES, QUIET_WIDTH, rows - 1, false);
}

static void generate(void *goal)
{
    g_autoptr(GPtrArray) boards = tokeru_lights_grids_new();
    TokeruLightsOrder order = {((TokeruLightsGrid *)goal)->size / 10, 1, 1};
    tokeru_lights_generate(&TOKERU_LIGHTS_CLASSIC_RULES, goal, order, boards, NULL);
    g_assert_cmpuint(boards->len, ==, 1);
}

static void make_worksheet(void *order)
{
    g_autoptr(TokeruLightsGrid) goal = tokeru_lights_grid_new(5, 5);
    g_autoptr(TokeruLightsBatch) batch = tokeru_lights_batch_new(
        &TOKERU_LIGHTS_CLASSIC_RULES, goal, *(TokeruLightsBatchOrder *)order, NULL, NULL);
    g_assert_cmpint(batch->solutions->len, ==, ((TokeruLightsBatchOrder *)order)->count);
}

static double time_worksheet(int boards)
{
    return bench_time(make_worksheet, &(TokeruLightsBatchOrder){boards, 8, 8, 1, true});
}

static double time_hex(int cells)
{
    TokeruLightsRules rules = {3, TOKERU_LIGHTS_HEX, .all_alike = true};
    return time_board(rules, side_of(cells), side_of(cells), true);
}

static double time_generating(int rows)
{
    g_autoptr(TokeruLightsGrid) goal = tokeru_lights_grid_new(QUIET_WIDTH, rows - 1);
    return bench_time(generate, goal);
}

void bench_scaling(void)
{
    bench_ten_times("any solution, classic, 100,000 cells", time_classic, 100000);
    bench_ten_times("any solution, three states, 10,000 cells", time_three_states, 10000);
    bench_ten_times("any solution, dense wiring, 200 cells", time_wiring, 200);
    bench_ten_times("fewest of 2^16 solutions, 19x199", time_fewest, 200);
    bench_ten_times("any solution, hex, all alike, 2,500 cells", time_hex, 2500);
    bench_ten_times("100 different 5x5 boards of 8 presses", time_worksheet, 100);
    bench_ten_times("new puzzle, 19x199", time_generating, 200);
}
