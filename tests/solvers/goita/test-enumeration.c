#include "solvers/goita/count.h"
#include "solvers/goita/enumeration.h"
#include "support/support.h"

static void assert_agrees(const TokeruGoitaDeck *deck, int threads)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_threads(progress, threads);
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(deck, NULL);
    TokeruGoitaEnumeration enumeration = tokeru_goita_enumerate(deck, progress);
    g_assert_true(enumeration.complete);
    g_assert_cmpuint(enumeration.patterns, ==, mpz_get_ui(count->patterns));
}

static void test_agrees_with_the_formula(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 100; trial++) {
        TokeruGoitaDeck deck = {.hand_size = 1 + trial % 3, .players = 1 + trial % 4};
        for (int left = deck.hand_size * deck.players + trial % 5; left > 0; left--)
            deck.pieces.count[g_rand_int_range(random, 0, TOKERU_GOITA_KINDS)]++;
        assert_agrees(&deck, 1 + trial % 7);
    }
    TokeruGoitaDeck pairs = tokeru_goita_standard_deck(2);
    assert_agrees(&pairs, 2);
    assert_agrees(&(TokeruGoitaDeck){{{128}}, 6, 4}, 2);
    assert_agrees(&(TokeruGoitaDeck){{{0, 0, 0, 0, 32, 32, 32, 32}}, 32, 1}, 2);
}

static void test_stop(void)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(4);
    TokeruGoitaEnumeration enumeration = tokeru_goita_enumerate(&deck, progress);
    g_assert_false(enumeration.complete);
    g_assert_cmpuint(enumeration.patterns, <, 803872134);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/goita/enumeration/agrees", test_agrees_with_the_formula);
    g_test_add_func("/goita/enumeration/stop", test_stop);
    return g_test_run();
}
