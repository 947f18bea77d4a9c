#include "bench/scaling.h"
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
    int presses = ((TokeruLightsGrid *)goal)->size / 10;
    TokeruLightsGenerated made =
        tokeru_lights_generate(&TOKERU_LIGHTS_CLASSIC_RULES, goal, presses, 1, NULL);
    g_assert_cmpint(made.outcome, ==, TOKERU_LIGHTS_MADE);
    tokeru_lights_grid_unref(made.board);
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
    bench_ten_times("new puzzle, 19x199", time_generating, 200);
}
