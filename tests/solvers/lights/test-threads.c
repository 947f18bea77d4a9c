/* The threaded sweep gives the same presses for any number of threads and either instruction set.
 */
#include "solvers/lights/portable.h"
#include "solvers/lights/referee.h"
#include "support/grids.h"
#include "support/support.h"

static TokeruLightsAnswer *solve_with(const TokeruLightsRules *rules, const TokeruLightsGrid *need,
                                      int threads)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_threads(progress, threads);
    portable_only = threads == 1;
    return tokeru_lights_solve(rules, need, NULL, progress);
}

static void test_threads_agree(void)
{
    static const struct {
        int states, nullity;
    } cases[] = {{2, 23}, {3, 10}};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TokeruLightsWiring) wiring = referee_random_wiring(random, 64, cases[i].nullity);
        TokeruLightsRules rules = {cases[i].states, .wiring = wiring};
        g_autoptr(TokeruLightsGrid) need = referee_random_need(random, &rules, 8, 8, 0);
        g_autoptr(TokeruLightsAnswer) alone = solve_with(&rules, need, 1);
        g_autoptr(TokeruLightsAnswer) shared = solve_with(&rules, need, 4);
        referee_check(&rules, need, shared);
        g_assert_cmpint(shared->bound, ==, shared->count);
        assert_same_grid(alone->grid, shared->grid);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lights/threads/agree", test_threads_agree);
    return g_test_run();
}
