#include "bench/scaling.h"
#include "solvers/shiritori/listing.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/referee.h"
#include "solvers/shiritori/shortest.h"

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

void bench_scaling(void)
{
    bench_ten_times("spell and read 10,000 words", time_reading, 10000);
    bench_ten_times("longest, 10,000 words on 50 letters", time_longest_by_words, 10000);
    bench_ten_times("longest, 500 letters with 20 words each", time_longest_by_letters, 500);
    bench_ten_times("shortest, 500 letters with 20 words each", time_shortest, 500);
    bench_ten_times("the 100 longest chains of 10,000 words", time_listing, 10000);
}
