#include "referee.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/rounding.h"
#include "solvers/shiritori/shortest.h"
#include "solvers/shiritori/trail-search.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define BY_WORDS TOKERU_SHIRITORI_BY_WORDS
#define BY_CHARACTERS TOKERU_SHIRITORI_BY_CHARACTERS

static GArray *new_words(void)
{
    return g_array_new(false, false, sizeof(RefereeWord));
}

static void test_small_cases(void)
{
    const struct {
        const char *words;
        TokeruShiritoriGoal goal;
        uint32_t length;
        TokeruShiritoriObstacle obstacle;
    } cases[] = {
        {"ゴリラ りんご", TOKERU_SHIRITORI_ANY_CHAIN, 2},
        {"みかん ンジャメナ なし", TOKERU_SHIRITORI_ANY_CHAIN, 2},
        {"♀♂ ♂♀ あい", {BY_CHARACTERS, NO_WORD, NO_WORD, true}, 2},
        {"♀♂", {BY_CHARACTERS, NO_WORD, NO_WORD}, 1},
        {"♀♂ ♂♀", {BY_CHARACTERS, 0, NO_WORD, true}, 2},
        {"", TOKERU_SHIRITORI_ANY_CHAIN, 0, TOKERU_SHIRITORI_NO_WORDS},
        {"ー", {BY_CHARACTERS, NO_WORD, NO_WORD, true}, 0, TOKERU_SHIRITORI_NO_WORDS},
        {"みかん ンジャメナ", {BY_WORDS, 0, 1}, 0, TOKERU_SHIRITORI_CLOSES},
        {"ゴリラ りんご", {BY_WORDS, 0, 1}, 0, TOKERU_SHIRITORI_NOTHING_FOLLOWS},
        {"ンン", {BY_WORDS, NO_WORD, NO_WORD, true}, 0, TOKERU_SHIRITORI_NO_LOOP},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TokeruShiritoriList) list = referee_list(cases[i].words, NULL);
        g_autoptr(TokeruShiritoriChain) chain =
            tokeru_shiritori_longest(list, cases[i].goal, NULL, NULL, NULL);
        g_assert_cmpint(chain->outcome, ==, TOKERU_SHIRITORI_FINISHED);
        g_assert_cmpuint(chain->length, ==, cases[i].length);
        g_assert_cmpint(chain->obstacle, ==, cases[i].obstacle);
    }
}

/* Each town is a long word that can be passed once, with two roads to other towns. That is the
 * travelling salesman's problem, whose linear programs have fractional optima and need branching.
 */
static GArray *new_towns(GRand *random, int count)
{
    GArray *words = new_words();
    for (int town = 0; town < count; town++) {
        referee_add_word(words, 2 * town, 2 * town + 1, g_rand_int_range(random, 10, 30));
        for (int road = 0; road < 2; road++) {
            int other = g_rand_int_range(random, 0, count);
            referee_add_word(words, 2 * town + 1, 2 * other, g_rand_int_range(random, 2, 9));
        }
    }
    return words;
}

/* Short steps on a line, both ways and often repeated, make many small islands. */
static GArray *new_street(GRand *random, int count)
{
    GArray *words = new_words();
    for (int i = 0; i < count; i++) {
        int head = g_rand_int_range(random, 2, 2 + count * 2 / 3);
        int tail = head + g_rand_int_range(random, -2, 3);
        referee_add_word(words, head, tail, g_rand_int_range(random, 2, 5));
    }
    return words;
}

typedef struct {
    const GArray *words;
    TokeruShiritoriGoal goals[4];
    int64_t best[4];
} Contest;

static void record_chain(const uint32_t *chain, uint32_t length, bool maximal, void *data)
{
    Contest *contest = data;
    for (size_t i = 0; i < G_N_ELEMENTS(contest->goals); i++) {
        int64_t score = referee_score(contest->words, contest->goals[i].by, chain, length);
        if (score > contest->best[i] &&
            referee_is_legal(contest->words, contest->goals[i], chain, length))
            contest->best[i] = score;
    }
}

static void test_harder_lists(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GArray) words = round % 2 ? new_towns(random, 14) : new_street(random, 17);
        g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
        Contest contest = {
            words,
            {TOKERU_SHIRITORI_ANY_CHAIN,
             {BY_CHARACTERS, NO_WORD, NO_WORD},
             {BY_CHARACTERS, NO_WORD, NO_WORD, true},
             {BY_CHARACTERS, 0, 3}},
            {REFEREE_NO_CHAIN, REFEREE_NO_CHAIN, REFEREE_NO_CHAIN, REFEREE_NO_CHAIN},
        };
        referee_each_chain(words, record_chain, &contest);
        for (size_t i = 0; i < G_N_ELEMENTS(contest.goals); i++) {
            g_autoptr(TokeruShiritoriChain) chain =
                tokeru_shiritori_longest(list, contest.goals[i], NULL, NULL, NULL);
            referee_check(words, contest.goals[i], chain, contest.best[i]);
        }
    }
}

/* Forty islands lie between two letters, and five words lead back, so a loop can take only the
 * five largest: too many choices to try one by one. */
static void test_islands_behind_a_bottleneck(void)
{
    const int islands = 40, ways_back = 5;
    g_autoptr(GArray) words = new_words();
    int64_t expected = ways_back;
    for (int i = 0; i < ways_back; i++)
        referee_add_word(words, 1, 0, 2);
    for (int i = 1; i <= islands; i++) {
        referee_add_word(words, 0, 2 * i, 2);
        referee_add_word(words, 2 * i, 1, 2);
        for (int j = 0; j < 2 * i; j++)
            referee_add_word(words, 2 * i + j % 2, 2 * i + 1 - j % 2, 2);
        expected += i > islands - ways_back ? 2 * i + 2 : 0;
    }
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    TokeruShiritoriGoal goal = {BY_WORDS, NO_WORD, NO_WORD, true};
    g_autoptr(TokeruShiritoriChain) chain = tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
    referee_check(words, goal, chain, expected);
}

static void test_very_long_chain(void)
{
    const int letters = 10000, laps = 3;
    g_autoptr(GArray) words = new_words();
    for (int i = 0; i < letters * laps; i++)
        referee_add_word(words, i % letters, (i + 1) % letters, 2);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    TokeruShiritoriGoal goal = {BY_WORDS, 1, 0};
    g_autoptr(TokeruShiritoriChain) longest =
        tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
    g_autoptr(TokeruShiritoriChain) shortest = tokeru_shiritori_shortest(list, goal, NULL);
    referee_check(words, goal, longest, letters * laps);
    referee_check(words, goal, shortest, letters);
}

typedef struct {
    TokeruProgress *progress;
    TokeruShiritoriChain *seen;
} Watcher;

static void stop_at_first_report(const TokeruShiritoriChain *best, void *user_data)
{
    Watcher *watcher = user_data;
    if (!watcher->seen)
        watcher->seen = tokeru_shiritori_chain_copy(best);
    tokeru_progress_stop(watcher->progress);
}

static void test_stop_keeps_chain_and_bound(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GArray) words = new_street(random, 300);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    for (int loop = 0; loop < 2; loop++) {
        TokeruShiritoriGoal goal = {BY_CHARACTERS, NO_WORD, NO_WORD, loop};
        g_autoptr(TokeruProgress) progress = tokeru_progress_new();
        Watcher watcher = {progress};
        g_autoptr(TokeruShiritoriChain) exact =
            tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
        g_autoptr(TokeruShiritoriChain) stopped =
            tokeru_shiritori_longest(list, goal, stop_at_first_report, &watcher, progress);
        g_autoptr(TokeruShiritoriChain) seen = watcher.seen;
        g_assert_nonnull(seen);
        g_assert_cmpint(seen->outcome, ==, TOKERU_SHIRITORI_STOPPED);
        g_assert_cmpint(seen->bound, >=, stopped->bound);
        g_assert_cmpint(seen->score, <=, stopped->score);
        g_assert_cmpint(stopped->score, <=, exact->score);
        g_assert_cmpint(stopped->bound, >=, exact->score);
        g_assert_true(referee_is_legal(words, goal, stopped->words, stopped->length));
        if (!loop)
            g_assert_cmpint(stopped->outcome, ==, TOKERU_SHIRITORI_STOPPED);
    }
}

static void test_stop_before_the_flow(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(GArray) words = new_words();
    for (int i = 0; i < 3000; i++) {
        int head = g_rand_int_range(random, 0, 60);
        referee_add_word(words, head, g_rand_int_range(random, 0, 70), 2);
    }
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    for (int fixed = 0; fixed < 2; fixed++) {
        TokeruShiritoriGoal goal = {BY_WORDS, NO_WORD, fixed ? 0 : NO_WORD};
        g_autoptr(TokeruShiritoriChain) chain =
            tokeru_shiritori_longest(list, goal, NULL, NULL, progress);
        g_assert_cmpint(chain->outcome, ==, TOKERU_SHIRITORI_STOPPED);
        g_assert_true(referee_is_legal(words, goal, chain->words, chain->length));
        g_assert_cmpint(chain->score, ==, chain->length);
        g_assert_cmpint(chain->bound, ==, words->len);
    }
}

/* The budget grows from a few bytes until it is enough, so the search ends before its program is
 * made, and at several stages after. Returns whether the last of those had a better bound. */
static bool check_every_budget(const GArray *words, TokeruShiritoriMeasure measure)
{
    TokeruShiritoriGoal goal = {measure, NO_WORD, NO_WORD};
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, goal);
    g_autoptr(TokeruShiritoriChain) exact = tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
    g_autofree uint32_t *chain = g_new(uint32_t, words->len);
    int64_t first_bound = 0, last_bound = 0;
    for (size_t bytes = 1000;; bytes += bytes / 32) {
        g_autoptr(GArray) route = g_array_new(false, false, sizeof(uint32_t));
        TokeruTrail trail = {TOKERU_NO_NODE, TOKERU_NO_NODE, INT64_MAX, .route = route};
        TokeruShiritoriOutcome outcome = tokeru_trail_search(graph, &trail, bytes, NULL);
        tokeru_graph_spell(graph, (const uint32_t *)route->data, route->len, chain);
        g_assert_true(route->len == 0 || referee_is_legal(words, goal, chain, route->len));
        g_assert_cmpint(referee_score(words, measure, chain, route->len), ==, trail.weight);
        if (outcome == TOKERU_SHIRITORI_FINISHED) {
            g_assert_cmpint(trail.weight, ==, exact->score);
            g_assert_cmpint(trail.bound, ==, exact->score);
            break;
        }
        g_assert_cmpint(outcome, ==, TOKERU_SHIRITORI_OUT_OF_BUDGET);
        g_assert_cmpint(trail.bound, >=, exact->score);
        first_bound = MAX(first_bound, trail.bound);
        last_bound = trail.bound;
    }
    g_assert_cmpint(first_bound, >, exact->score);
    return last_bound < first_bound;
}

static void test_out_of_budget(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GArray) street = new_street(random, 300);
    g_autoptr(GArray) towns = new_towns(random, 100);
    /* Islands of two words each, so that one round of rows outweighs the inverse. */
    g_autoptr(GArray) pairs = new_words();
    for (int i = 0; i < 100; i++)
        referee_add_word(pairs, i, i ^ 1, 2);
    check_every_budget(pairs, BY_WORDS);
    g_assert_true(check_every_budget(street, BY_WORDS));
    check_every_budget(towns, BY_CHARACTERS);
}

/* Three rows of two words share the unit, as a linear program might leave it, and none has half. */
static void test_rounding_follows_the_values(void)
{
    g_autoptr(TokeruShiritoriList) list = referee_list("あい いう かき きく さし しす", NULL);
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, TOKERU_SHIRITORI_ANY_CHAIN);
    g_autoptr(TokeruNetwork) network = tokeru_network_new(graph, TOKERU_NO_NODE, TOKERU_NO_NODE);
    g_autoptr(TokeruProgram) program = tokeru_program_new(network->link_count);
    g_autofree int32_t *rounded = g_new(int32_t, network->link_count);
    for (int likeliest = 0; likeliest < 3; likeliest++) {
        for (uint32_t i = 0; i < network->link_count; i++) {
            /* After source, sink and ン come the letters, three to a row. */
            const TokeruLink *link = &network->links[i];
            int node = (int)MAX(link->from, link->to) - 3;
            bool in_row = link->from == TOKERU_NETWORK_SOURCE ? node % 3 == 0
                          : link->to == TOKERU_NETWORK_SINK   ? node % 3 == 2
                                                              : true;
            double share = node / 3 == likeliest ? 0.4 : 0.3;
            program->variables[i] = (TokeruVariable){.upper = 1, .value = in_row * share};
        }
        g_assert_false(tokeru_round_values(network, program, rounded));
        g_autofree int32_t *flow = tokeru_round_to_flow(network, program, NULL);
        g_autoptr(GArray) route = g_array_new(false, false, sizeof(uint32_t));
        g_assert_cmpint(tokeru_network_trace(network, flow, route), ==, 2);
        g_assert_cmpuint(g_array_index(route, uint32_t, 0), ==, 2 * likeliest);
    }
    for (uint32_t i = 0; i < network->link_count; i++)
        program->variables[i].value = 0;
    g_assert_null(tokeru_round_to_flow(network, program, NULL));
}

void add_longest_tests(void)
{
    g_test_add_func("/shiritori/longest/small-cases", test_small_cases);
    g_test_add_func("/shiritori/longest/harder-lists", test_harder_lists);
    g_test_add_func("/shiritori/longest/bottleneck", test_islands_behind_a_bottleneck);
    g_test_add_func("/shiritori/longest/very-long", test_very_long_chain);
    g_test_add_func("/shiritori/longest/stop", test_stop_keeps_chain_and_bound);
    g_test_add_func("/shiritori/longest/out-of-budget", test_out_of_budget);
    g_test_add_func("/shiritori/longest/rounding", test_rounding_follows_the_values);
    g_test_add_func("/shiritori/longest/early-stop", test_stop_before_the_flow);
}
