#include <math.h>

#include "referee.h"
#include "solvers/shiritori/count.h"
#include "solvers/shiritori/estimate.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD

/* The exact counter is itself checked against brute force, and reaches richer lists. */
static void test_interval_covers(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int trials = 0, covered = 0;
    double ratios = 0;
    for (int round = 0; round < 60; round++) {
        g_autoptr(GArray) words = referee_random_words(random, 24 + round % 10, 11);
        g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
        uint32_t first = round % 4 ? NO_WORD : 0;
        g_autoptr(TokeruShiritoriCount) exact =
            tokeru_shiritori_count(list, first, TOKERU_SHIRITORI_COUNT_BUDGET, NULL);
        double truth = log10(mpz_get_d(exact->total));
        for (int seed = 0; seed < 10; seed++) {
            TokeruShiritoriEstimate guess =
                tokeru_shiritori_estimate(list, first, 10 * round + seed, 300000, NULL);
            if (guess.high - guess.low < 1e-6) {
                g_assert_cmpfloat_with_epsilon(guess.count, truth, 1e-6);
                continue;
            }
            trials++;
            covered += guess.low <= truth && truth <= guess.high;
            ratios += pow(10, guess.count - truth);
        }
    }
    g_test_message("%d of %d covered, mean ratio %f", covered, trials, ratios / trials);
    g_assert_cmpint(trials, >, 500);
    g_assert_cmpfloat_with_epsilon((double)covered / trials, 0.95, 0.03);
    g_assert_cmpfloat_with_epsilon(ratios / trials, 1, 0.01);
}

/* 400 loops on one letter can be said in any order. */
static void test_past_a_double(void)
{
    g_autoptr(GArray) words = g_array_new(false, false, sizeof(RefereeWord));
    for (int i = 0; i < 400; i++)
        referee_add_word(words, 0, 0, 2);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    TokeruShiritoriEstimate guess = tokeru_shiritori_estimate(list, NO_WORD, 1, 1000, NULL);
    g_assert_cmpfloat_with_epsilon(guess.count, lgamma(401) / G_LN10, 1e-6);
    g_assert_false(guess.rough);

    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_assert_cmpuint(tokeru_shiritori_estimate(list, NO_WORD, 1, 1000, progress).samples, ==, 0);
}

void add_estimate_tests(void)
{
    g_test_add_func("/shiritori/estimate/coverage", test_interval_covers);
    g_test_add_func("/shiritori/estimate/past-a-double", test_past_a_double);
}
