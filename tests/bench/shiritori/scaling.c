#include "bench/scaling.h"
#include "solvers/shiritori/estimate.h"
#include "solvers/shiritori/listing.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/referee.h"
#include "solvers/shiritori/shortest.h"
#include "solvers/shiritori/winner.h"

#define KANA 50
#define WORDS_PER_LETTER 20
#define LISTED_CHAINS 100

typedef struct {
    GArray *words;
    TokeruShiritoriList *list;
    TokeruShiritoriGoal goal;
    TokeruShiritoriChain *chain;
} Task;

static void clear_task(Task *task)
{
    g_array_unref(task->words);
    tokeru_shiritori_list_unref(task->list);
    tokeru_shiritori_chain_free(task->chain);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Task, clear_task)

/* As in a real list, some letters begin more words than they end. */
static Task random_task(int word_count, int letters, TokeruShiritoriGoal goal)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GArray *words = g_array_new(false, false, sizeof(RefereeWord));
    for (int i = 0; i < word_count; i++) {
        int head = g_rand_int_range(random, 0, letters);
        double place = g_rand_double(random);
        referee_add_word(words, head, (int)(place * place * letters), 2 + i % 5);
    }
    return (Task){words, referee_list_of(words), goal};
}

static void read_list(void *data)
{
    const Task *task = data;
    g_autoptr(TokeruShiritoriList) list = referee_list_of(task->words);
    g_assert_cmpuint(list->word_count, ==, task->words->len);
}

static void find_longest(void *data)
{
    Task *task = data;
    tokeru_shiritori_chain_free(task->chain);
    task->chain = tokeru_shiritori_longest(task->list, task->goal, NULL, NULL, NULL);
}

static void find_shortest(void *data)
{
    Task *task = data;
    tokeru_shiritori_chain_free(task->chain);
    task->chain = tokeru_shiritori_shortest(task->list, task->goal, NULL);
}

static bool accept_chain(const uint32_t *words, uint32_t length, void *user_data)
{
    return true;
}

static void list_chains(void *data)
{
    const Task *task = data;
    TokeruShiritoriQuery query = {TOKERU_SHIRITORI_NO_WORD, .limit = LISTED_CHAINS};
    g_assert_cmpuint(
        tokeru_shiritori_list_chains(task->list, query, accept_chain, NULL, NULL).visited, ==,
        LISTED_CHAINS);
}

static double time_chain(BenchWork find, int words, int letters, TokeruShiritoriGoal goal)
{
    g_auto(Task) task = random_task(words, letters, goal);
    double seconds = bench_time(find, &task);
    referee_check(task.words, goal, task.chain, task.chain->bound);
    return seconds;
}

static double time_reading(int words)
{
    g_auto(Task) task = random_task(words, KANA, TOKERU_SHIRITORI_ANY_CHAIN);
    return bench_time(read_list, &task);
}

static double time_longest_by_words(int words)
{
    return time_chain(find_longest, words, KANA, TOKERU_SHIRITORI_ANY_CHAIN);
}

static double time_longest_by_letters(int letters)
{
    return time_chain(find_longest, WORDS_PER_LETTER * letters, letters,
                      TOKERU_SHIRITORI_ANY_CHAIN);
}

static double time_shortest(int letters)
{
    return time_chain(find_shortest, WORDS_PER_LETTER * letters, letters,
                      (TokeruShiritoriGoal){.first = 0, .last = 1});
}

static double time_listing(int words)
{
    g_auto(Task) task = random_task(words, KANA, TOKERU_SHIRITORI_ANY_CHAIN);
    return bench_time(list_chains, &task);
}

static double time_required(int letters)
{
    TokeruShiritoriGoal goal = TOKERU_SHIRITORI_ANY_CHAIN;
    for (; goal.required_count < 3; goal.required_count++)
        goal.required[goal.required_count] = goal.required_count;
    return time_chain(find_longest, WORDS_PER_LETTER * letters, letters, goal);
}

static void decide_winner(void *data)
{
    const Task *task = data;
    g_autoptr(TokeruShiritoriVerdicts) verdicts = tokeru_shiritori_winner(
        task->list, (TokeruShiritoriWinnerQuery){.budget = TOKERU_SHIRITORI_WINNER_BUDGET}, NULL);
    g_assert_cmpint(verdicts->outcome, ==, TOKERU_SHIRITORI_FINISHED);
}

/* So many letters leave dead ends, as the kanji of a real list do. */
static double time_winner(int words)
{
    g_auto(Task) task = random_task(words, words / 2, TOKERU_SHIRITORI_ANY_CHAIN);
    return bench_time(decide_winner, &task);
}

static void estimate_chains(void *data)
{
    const Task *task = data;
    g_assert_cmpuint(tokeru_shiritori_estimate(task->list, TOKERU_SHIRITORI_NO_WORD, 1,
                                               TOKERU_SHIRITORI_ESTIMATE_EFFORT, NULL)
                         .samples,
                     >, 0);
}

static double time_estimate(int words)
{
    g_auto(Task) task = random_task(words, KANA, TOKERU_SHIRITORI_ANY_CHAIN);
    return bench_time(estimate_chains, &task);
}

static void list_all_chains(void *data)
{
    const Task *task = data;
    g_assert_cmpuint(tokeru_shiritori_list_chains(task->list, TOKERU_SHIRITORI_ALL_CHAINS,
                                                  accept_chain, NULL, NULL)
                         .visited,
                     ==, task->words->len);
}

/* Ten times the path has a hundred times the words in its chains. */
static double time_path(int letters)
{
    g_auto(Task) task = {g_array_new(false, false, sizeof(RefereeWord))};
    for (int i = 0; i < letters; i++)
        referee_add_word(task.words, i, i + 1, 2);
    task.list = referee_list_of(task.words);
    return bench_time(list_all_chains, &task);
}

void bench_scaling(void)
{
    bench_ten_times("spell and read 10,000 words", time_reading, 10000);
    bench_ten_times("longest, 10,000 words on 50 letters", time_longest_by_words, 10000);
    bench_ten_times("longest, 500 letters with 20 words each", time_longest_by_letters, 500);
    bench_ten_times("shortest, 500 letters with 20 words each", time_shortest, 500);
    bench_ten_times("the 100 longest chains of 10,000 words", time_listing, 10000);
    bench_ten_times("all chains of a path through 2,000 letters", time_path, 2000);
    bench_ten_times("three required words, 500 letters with 20 words each", time_required, 500);
    bench_ten_times("who wins, 4,000 words on 2,000 letters", time_winner, 4000);
    bench_ten_times("estimate, 10,000 words", time_estimate, 10000);
}
