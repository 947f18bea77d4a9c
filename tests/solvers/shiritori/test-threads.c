/* What several threads work out together is what one thread does alone. */
#include "solvers/shiritori/referee.h"
#include "solvers/shiritori/winner.h"
#include "support/support.h"

/* More than one batch of them. */
#define ENTRIES 70000
#define GAMES 20

static TokeruProgress *progress_with(int threads)
{
    TokeruProgress *progress = tokeru_progress_new();
    tokeru_progress_set_threads(progress, threads);
    return progress;
}

/* Each name is three hiragana, or the same in katakana, so its number tells its duplicates. */
static void test_a_long_list(void)
{
    enum {
        LETTERS = 20
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree TokeruShiritoriEntry *entries = g_new0(TokeruShiritoriEntry, ENTRIES);
    g_autoptr(GArray) firsts = g_array_new(false, false, sizeof(uint32_t));
    bool seen[LETTERS * LETTERS * LETTERS] = {0};
    for (uint32_t i = 0; i < ENTRIES; i++) {
        int number = g_rand_int_range(random, 0, G_N_ELEMENTS(seen));
        gunichar base = g_rand_boolean(random) ? U'か' : U'カ';
        gunichar name[] = {base + number % LETTERS, base + number / LETTERS % LETTERS,
                           base + number / LETTERS / LETTERS, 0};
        g_ptr_array_add(names, g_ucs4_to_utf8(name, -1, NULL, NULL, NULL));
        entries[i].name = names->pdata[i];
        if (!seen[number])
            g_array_append_val(firsts, i);
        seen[number] = true;
    }
    for (int threads = 1; threads <= 2; threads++) {
        g_autoptr(TokeruProgress) progress = progress_with(threads);
        g_autoptr(TokeruShiritoriList) list =
            tokeru_shiritori_list_new(entries, ENTRIES, &(TokeruShiritoriRules){0}, progress);
        g_assert_cmpuint(list->word_count, ==, firsts->len);
        for (uint32_t i = 0; i < list->word_count; i++)
            g_assert_cmpuint(list->words[i].entry, ==, g_array_index(firsts, uint32_t, i));
    }
}

static TokeruShiritoriVerdicts *decide(const TokeruShiritoriList *list, int threads)
{
    g_autoptr(TokeruProgress) progress = progress_with(threads);
    TokeruShiritoriWinnerQuery query = {.budget = TOKERU_SHIRITORI_WINNER_BUDGET};
    return tokeru_shiritori_winner(list, query, progress);
}

static void test_who_wins(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int game = 0; game < GAMES; game++) {
        g_autoptr(GArray) words = referee_random_words(random, 60, 10);
        g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
        g_autoptr(TokeruShiritoriVerdicts) alone = decide(list, 1);
        g_autoptr(TokeruShiritoriVerdicts) together = decide(list, 2);
        g_assert_cmpint(together->outcome, ==, TOKERU_SHIRITORI_FINISHED);
        g_assert_cmpmem(alone->verdicts, alone->count, together->verdicts, together->count);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/shiritori/threads/long-list", test_a_long_list);
    g_test_add_func("/shiritori/threads/who-wins", test_who_wins);
    return g_test_run();
}
