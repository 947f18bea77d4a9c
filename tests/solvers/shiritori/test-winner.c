/* The game for two, against a search of every set of used words. */
#include "referee.h"
#include "solvers/shiritori/opponent.h"

#define BUDGET TOKERU_SHIRITORI_WINNER_BUDGET
#define MOST_WORDS 40

typedef struct {
    const GArray *words;
    GHashTable *known;
} Judge;

static bool fits(const Judge *judge, uint32_t before, uint32_t after)
{
    return g_str_equal(g_array_index(judge->words, RefereeWord, before).tail,
                       g_array_index(judge->words, RefereeWord, after).head);
}

static bool saying_wins(Judge *judge, uint32_t word, uint64_t used)
{
    if (g_str_equal(g_array_index(judge->words, RefereeWord, word).tail, "ン"))
        return false;
    used |= (uint64_t)1 << word;
    uint64_t key = used * MOST_WORDS + word;
    void *known = NULL;
    if (g_hash_table_lookup_extended(judge->known, &key, NULL, &known))
        return known != NULL;
    bool wins = true;
    for (uint32_t next = 0; wins && next < judge->words->len; next++)
        wins = (used >> next & 1) || !fits(judge, word, next) || !saying_wins(judge, next, used);
    g_hash_table_insert(judge->known, g_memdup2(&key, sizeof key), wins ? judge : NULL);
    return wins;
}

/* Returns how many words win. */
static uint32_t check_verdicts(Judge *judge, TokeruShiritoriPlayed played,
                               const TokeruShiritoriVerdicts *verdicts)
{
    uint64_t used = 0;
    for (uint32_t i = 0; i < played.length; i++)
        used |= (uint64_t)1 << played.words[i];
    uint32_t count = 0, wins = 0;
    for (uint32_t word = 0; word < judge->words->len; word++) {
        if ((used >> word & 1) ||
            (played.length && !fits(judge, played.words[played.length - 1], word)))
            continue;
        bool expected = saying_wins(judge, word, used);
        g_assert_cmpuint(verdicts->words[count], ==, word);
        g_assert_cmpint(verdicts->verdicts[count++], ==,
                        expected ? TOKERU_SHIRITORI_WINS : TOKERU_SHIRITORI_LOSES);
        wins += expected;
    }
    g_assert_cmpuint(verdicts->count, ==, count);
    g_assert_cmpuint(verdicts->totals[TOKERU_SHIRITORI_WINS], ==, wins);
    g_assert_cmpint(verdicts->outcome, ==, TOKERU_SHIRITORI_FINISHED);
    return wins;
}

static void check_mistake(Judge *judge, const TokeruShiritoriList *list, TokeruShiritoriPlayed game,
                          const bool *could_win)
{
    TokeruShiritoriMistake mistake = tokeru_shiritori_find_mistake(list, game, 1e6, NULL);
    int place = (int)game.length - (list->words[game.words[game.length - 1]].tail == 0);
    while (place >= 0 && !could_win[place])
        place -= 2;
    g_assert_cmpint(mistake.place, ==, MAX(place, 0));
    g_assert_true((place < 0) == (mistake.better == TOKERU_SHIRITORI_NO_WORD));
    uint64_t used = 0;
    for (int i = 0; i < place; i++)
        used |= (uint64_t)1 << game.words[i];
    g_assert_true(place < 0 || (saying_wins(judge, mistake.better, used) &&
                                !saying_wins(judge, game.words[place], used)));
}

/* The perfect player meets the easy one, and every position on the way is checked. */
static void play(const GArray *words, size_t budget, int threads, uint32_t seed)
{
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_threads(progress, threads);
    Judge judge = {words, known};
    uint32_t said[MOST_WORDS];
    bool could_win[MOST_WORDS + 1] = {0};
    for (TokeruShiritoriPlayed played = {said, 0};; played.length++) {
        g_autoptr(TokeruShiritoriVerdicts) verdicts = tokeru_shiritori_winner(
            list, (TokeruShiritoriWinnerQuery){played, .budget = budget}, progress);
        uint32_t wins = check_verdicts(&judge, played, verdicts);
        TokeruShiritoriLevel level = (played.length + seed) % 2;
        uint32_t word = tokeru_shiritori_choose_word(list, played, verdicts, level, seed);
        g_assert_true((word == TOKERU_SHIRITORI_NO_WORD) == (verdicts->count == 0));
        if (word == TOKERU_SHIRITORI_NO_WORD) {
            check_mistake(&judge, list, played, could_win);
            return;
        }
        could_win[played.length] = wins > 0;
        uint32_t place = 0;
        while (verdicts->words[place] != word)
            g_assert_cmpuint(++place, <, verdicts->count);
        if (level == TOKERU_SHIRITORI_LEVEL_PERFECT && wins > 0)
            g_assert_cmpint(verdicts->verdicts[place], ==, TOKERU_SHIRITORI_WINS);
        for (uint32_t i = 0; list->words[word].tail == 0 && i < verdicts->count; i++)
            g_assert_cmpuint(list->words[verdicts->words[i]].tail, ==, 0);
        said[played.length] = word;
    }
}

static void test_small_lists(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(GArray) words = referee_random_words(random, 1 + round % 16, 2 + round % 7);
        play(words, BUDGET, 1, round);
    }
}

/* Steps forward on a ring never cancel, and leave no dead ends, so these lists need the search. */
static GArray *new_ring(GRand *random, int count, int letters)
{
    GArray *words = referee_random_words(random, 5, letters);
    for (int i = 0; (int)words->len < count; i++)
        referee_add_word(words, i % letters,
                         (i + g_rand_int_range(random, 1, (letters + 1) / 2)) % letters, 2);
    return words;
}

static void test_lists_that_need_search(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 160; round++) {
        int letters = 5 + round % 8;
        g_autoptr(GArray) words = new_ring(random, 12 + 3 * letters / 2 + round % 3, letters);
        play(words, round % 3 ? BUDGET : 30000, round % 10 ? 1 : 2, round);
    }
}

static void test_stop_keeps_verdicts(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GArray) words = new_ring(random, 400, 40);
    referee_add_word(words, 100, 101, 2);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_autoptr(TokeruShiritoriVerdicts) verdicts =
        tokeru_shiritori_winner(list, (TokeruShiritoriWinnerQuery){.budget = BUDGET}, progress);
    g_assert_cmpint(verdicts->outcome, ==, TOKERU_SHIRITORI_STOPPED);
    g_assert_cmpint(verdicts->verdicts[400], ==, TOKERU_SHIRITORI_WINS);
    g_assert_cmpuint(verdicts->totals[TOKERU_SHIRITORI_UNDECIDED], >, 0);

    g_autoptr(TokeruShiritoriVerdicts) enough = tokeru_shiritori_winner(
        list, (TokeruShiritoriWinnerQuery){.one_win_is_enough = true, .budget = BUDGET}, NULL);
    g_assert_cmpint(enough->outcome, ==, TOKERU_SHIRITORI_FINISHED);
}

void add_winner_tests(void)
{
    g_test_add_func("/shiritori/winner/small-lists", test_small_lists);
    g_test_add_func("/shiritori/winner/search", test_lists_that_need_search);
    g_test_add_func("/shiritori/winner/stop", test_stop_keeps_verdicts);
}
