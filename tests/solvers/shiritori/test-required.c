/* Chains through chosen words, the reasons why there is none, and accents. */
#include "referee.h"
#include "solvers/shiritori/accents.h"
#include "solvers/shiritori/longest.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define GOALS 12

typedef struct {
    const GArray *words;
    TokeruShiritoriGoal goals[GOALS];
    int64_t best[GOALS];
} Contest;

static TokeruShiritoriGoal random_goal(GRand *random, int word_count)
{
    TokeruShiritoriGoal goal = TOKERU_SHIRITORI_ANY_CHAIN;
    goal.by = g_rand_int_range(random, 0, 2);
    goal.loop = g_rand_int_range(random, 0, 3) == 0;
    if (g_rand_int_range(random, 0, 4) == 0)
        goal.first = g_rand_int_range(random, 0, word_count);
    if (g_rand_int_range(random, 0, 4) == 0)
        goal.last = g_rand_int_range(random, 0, word_count);
    for (int left = g_rand_int_range(random, 1, 4); left > 0; left--)
        goal.required[goal.required_count++] = g_rand_int_range(random, 0, word_count);
    return goal;
}

static void record_chain(const uint32_t *chain, uint32_t length, bool maximal, void *data)
{
    Contest *contest = data;
    for (int i = 0; i < GOALS; i++) {
        int64_t score = referee_score(contest->words, contest->goals[i].by, chain, length);
        if (score > contest->best[i] &&
            referee_is_legal(contest->words, contest->goals[i], chain, length))
            contest->best[i] = score;
    }
}

static void test_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int possible = 0, searched_in_vain = 0;
    for (int round = 0; round < 500; round++) {
        int count = 4 + round % 9;
        g_autoptr(GArray) words = referee_random_words(random, count, count / 3 + 2 + round % 2);
        g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
        Contest contest = {words};
        for (int i = 0; i < GOALS; i++) {
            contest.goals[i] = random_goal(random, count);
            contest.best[i] = REFEREE_NO_CHAIN;
        }
        referee_each_chain(words, record_chain, &contest);
        for (int i = 0; i < GOALS; i++) {
            g_autoptr(TokeruShiritoriChain) chain =
                tokeru_shiritori_longest(list, contest.goals[i], NULL, NULL, NULL);
            referee_check(words, contest.goals[i], chain, contest.best[i]);
            possible += chain->length > 0;
            searched_in_vain += chain->obstacle == TOKERU_SHIRITORI_NOT_TOGETHER;
        }
    }
    g_assert_cmpint(possible, >, 1000);
    g_assert_cmpint(searched_in_vain, >, 100);
}

static void test_reasons(void)
{
    const struct {
        const char *words;
        TokeruShiritoriGoal goal;
        TokeruShiritoriObstacle obstacle;
        uint32_t culprit;
    } cases[] = {
        {"あん あい", {0, 0, NO_WORD, false, 1, {1}}, TOKERU_SHIRITORI_CLOSES, 0},
        {"あい かき", {0, 0, 1}, TOKERU_SHIRITORI_NOTHING_FOLLOWS, 0},
        {"あい かき いう", {0, 0, 1}, TOKERU_SHIRITORI_NOTHING_PRECEDES, 1},
        {"あい かき いう えか", {0, 0, 1}, TOKERU_SHIRITORI_NO_ROUTE, 0},
        {"あい あう", {0, NO_WORD, NO_WORD, false, 2, {0, 1}}, TOKERU_SHIRITORI_APART, 0},
        {"あい いう", {0, 0, 1, true}, TOKERU_SHIRITORI_ENDS_DIFFER, 1},
        {"あい いう えあ", {0, NO_WORD, NO_WORD, true, 1, {0}}, TOKERU_SHIRITORI_NO_WAY_BACK, 0},
        {"あい いう", {0, 0, 0, false, 1, {1}}, TOKERU_SHIRITORI_NOT_ALONE, 0},
        {"あい あかい あおい いあ",
         {0, NO_WORD, NO_WORD, false, 3, {0, 1, 2}},
         TOKERU_SHIRITORI_NOT_TOGETHER},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TokeruShiritoriList) list = referee_list(cases[i].words, NULL);
        g_autoptr(TokeruShiritoriChain) chain =
            tokeru_shiritori_longest(list, cases[i].goal, NULL, NULL, NULL);
        g_assert_cmpuint(chain->length, ==, 0);
        g_assert_cmpint(chain->obstacle, ==, cases[i].obstacle);
        g_assert_cmpuint(chain->culprits[0], ==, cases[i].culprit);
    }
}

static void test_accents(void)
{
    const char *text = "Bogotá Asunción Łódź Ørsted İzmir Αθηνά 강가 ガギ Việt";
    const char *const ends[] = {"ba", "an", "lz", "od", "ir", "αα", "강가", "ガギ", "vt"};
    TokeruShiritoriRules rules = {.dakuten = TOKERU_SHIRITORI_DAKUTEN_STRICT};
    g_autoptr(TokeruShiritoriList) kept = referee_list(text, &rules);
    rules.accents = TOKERU_SHIRITORI_ACCENTS_IGNORE;
    g_autoptr(TokeruShiritoriList) ignored = referee_list(text, &rules);
    for (uint32_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        g_autofree char *found = g_strconcat(ignored->letters[ignored->words[i].head],
                                             ignored->letters[ignored->words[i].tail], NULL);
        g_assert_cmpstr(found, ==, ends[i]);
    }
    uint32_t gap[2];
    g_assert_true(tokeru_shiritori_find_accent_gap(kept, gap));
    g_assert_cmpstr(kept->words[gap[0]].name, ==, "Bogotá");
    g_assert_cmpstr(kept->words[gap[1]].name, ==, "Asunción");
    g_assert_false(tokeru_shiritori_find_accent_gap(ignored, gap));
    g_autoptr(TokeruShiritoriList) harmless = referee_list("Bogotá Lima Quito", NULL);
    g_assert_false(tokeru_shiritori_find_accent_gap(harmless, gap));
}

void add_required_tests(void)
{
    g_test_add_func("/shiritori/required/brute-force", test_against_brute_force);
    g_test_add_func("/shiritori/required/reasons", test_reasons);
    g_test_add_func("/shiritori/accents", test_accents);
}
