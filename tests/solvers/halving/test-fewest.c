#include "solvers/halving/breadth-first.h"
#include "solvers/halving/fewest.h"
#include "solvers/halving/hitting-set.h"
#include "support/support.h"

static TokeruHalvingAnswer solve(TokeruHalvingRules rules, const uint64_t *numbers, gsize count,
                                 TokeruProgress *progress)
{
    TokeruHalvingAnswer answer =
        tokeru_halving_solve(rules, (TokeruHalvingNumbers){numbers, count}, progress);
    TokeruHalvingSequence sequence = tokeru_halving_sequence(answer);
    g_assert_cmpint(strlen(sequence.moves), ==, answer.moves);
    g_assert_true(sequence_clears(sequence.moves, numbers, count, rules.divisor, rules.modulus));
    return answer;
}

static void test_known_cases(void)
{
    static const struct {
        uint64_t numbers[3];
        int count, moves;
    } cases[] = {
        {{10, 21}, 2, 2},     {{0, 9, 9}, 3, 5}, {{0}, 0, 0}, {{UINT64_C(1) << 63}, 1, 65},
        {{UINT64_MAX}, 1, 1}, {{0}, 1, 1},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        TokeruHalvingAnswer answer =
            solve(TOKERU_HALVING_USUAL_RULES, cases[i].numbers, cases[i].count, NULL);
        g_assert_cmpint(answer.moves, ==, cases[i].moves);
        g_assert_cmpint(answer.bound, ==, cases[i].moves);
    }
}

static uint64_t random_word(GRand *random)
{
    return (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
}

static void test_against_breadth_first_search(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < 1500; round++) {
        TokeruHalvingRules rules = TOKERU_HALVING_USUAL_RULES;
        if (round % 2)
            rules = (TokeruHalvingRules){g_rand_int_range(random, 2, 6),
                                         g_rand_int_range(random, 2, 17)};
        uint64_t numbers[10];
        int count = g_rand_int_range(random, 1, 11), shift = g_rand_int_range(random, 0, 64);
        for (int i = 0; i < count; i++)
            numbers[i] = random_word(random) >> shift;
        TokeruHalvingAnswer answer = solve(rules, numbers, count, NULL);
        g_assert_true(tokeru_halving_is_proven(answer));
        g_assert_cmpint(
            answer.moves, ==,
            breadth_first_moves(numbers, count, rules.divisor, rules.modulus, G_MAXINT));
    }
}

static bool meets_all(const uint64_t *masks, int count, uint64_t bits)
{
    for (int i = 0; i < count; i++)
        if (!(masks[i] & bits))
            return false;
    return true;
}

/* More masks than the search samples, which ten numbers never give. */
static void test_hitting_sets_against_every_subset(void)
{
    const uint64_t allowed = (1 << 14) - 1;
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 200; round++) {
        uint64_t masks[300];
        int count = g_rand_int_range(random, 1, 300);
        for (int i = 0; i < count; i++) {
            masks[i] = random_word(random) & ~allowed;
            for (int bit = 0; bit < 3 + round % 12; bit++)
                masks[i] |= UINT64_C(1) << g_rand_int_range(random, 0, 14);
        }
        int fewest = 64;
        for (uint64_t bits = 0; bits <= allowed; bits++)
            if (__builtin_popcountll(bits) < fewest && meets_all(masks, count, bits))
                fewest = __builtin_popcountll(bits);

        TokeruHittingProblem problem = {masks, count, allowed};
        uint64_t best = 0;
        g_assert_true(tokeru_hitting_set_search(problem, 64, false, &best, NULL));
        g_assert_true(meets_all(masks, count, best) && !(best & ~allowed));
        g_assert_cmpint(__builtin_popcountll(best), ==, fewest);
        g_assert_cmpint(tokeru_hitting_set_bound(problem), <=, fewest);
    }
}

static void test_stopped_search_claims_no_proof(void)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    TokeruHalvingAnswer answer =
        solve(TOKERU_HALVING_USUAL_RULES, (uint64_t[]){10, 21}, 2, progress);
    g_assert_cmpint(answer.bound, <=, 2);
    g_assert_cmpint(answer.moves, >, 2);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/halving/known", test_known_cases);
    g_test_add_func("/halving/breadth-first", test_against_breadth_first_search);
    g_test_add_func("/halving/hitting-set", test_hitting_sets_against_every_subset);
    g_test_add_func("/halving/stop", test_stopped_search_claims_no_proof);
    return g_test_run();
}
