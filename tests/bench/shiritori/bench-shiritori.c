/* The longest chain is timed as a whole command, beside the reference's integer program on HiGHS.
 * Counting and listing are timed in this process, beside a plain depth-first search. */
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#include "bench/bench.h"
#include "bench/scaling.h"
#include "bench/shiritori/game.h"
#include "bench/shiritori/readings.h"
#include "bench/shiritori/stop.h"
#include "solvers/shiritori/collection.h"
#include "solvers/shiritori/count.h"
#include "solvers/shiritori/known.h"
#include "support/support.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define COMMAND_RUNS 5
#define ICONV_RUNS 21
#define MOST_TIMES_ICONV 3.5
#define SMALL_LIST_WORDS 10000
#define DICTIONARY_MEGABYTES 150

/* The columns of answers.tsv. */
enum {
    INPUT,
    OPTIONS,
    WORDS,
    SCORE,
};

typedef struct {
    double seconds, solve_seconds, megabytes;
} Run;

/* `start` is the command up to the file, and `options` is split at spaces. */
static JsonNode *run_for_json(const char *const *start, const char *path, const char *options,
                              Run *run)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit(options, " ", -1);
    g_strv_builder_addv(builder, (const char **)start);
    g_strv_builder_add(builder, path);
    g_strv_builder_addv(builder, (const char **)parts);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autofree char *output = NULL;
    run->seconds = bench_command((const char *const *)command, &output, &run->megabytes);
    return json_from_string(output, NULL);
}

static Run run_tokeru(const char *path, const char *options, int64_t score)
{
    const char *const start[] = {CLI_PROGRAM, "shiritori", "longest", "--format", "json", NULL};
    double seconds[COMMAND_RUNS];
    Run run = {0};
    for (int i = 0; i < COMMAND_RUNS; i++) {
        g_autoptr(JsonNode) answer = run_for_json(start, path, options, &run);
        g_assert_cmpint(json_object_get_int_member(json_node_get_object(answer), "score"), ==,
                        score);
        g_assert_true(json_object_get_boolean_member(json_node_get_object(answer), "proven"));
        seconds[i] = run.seconds;
    }
    run.seconds = bench_median(seconds, COMMAND_RUNS);
    return run;
}

static Run run_highs(const char *path, const char *options, int64_t score)
{
    g_autofree char *script = support_reference_path("reference/shiritori.py");
    Run run = {0};
    g_autoptr(JsonNode) answer =
        run_for_json((const char *[]){script, "solve", NULL}, path, options, &run);
    g_assert_cmpint(json_object_get_int_member(json_node_get_object(answer), "optimum"), ==, score);
    run.solve_seconds = json_object_get_double_member(json_node_get_object(answer), "solve_s");
    return run;
}

/* They take turns, so that both meet the same state of the machine. */
static void bench_beside_iconv(const char *path)
{
    const char *const solve[] = {CLI_PROGRAM, "shiritori", "longest",  path,   "--name", "name",
                                 "--reading", "reading",   "--format", "json", NULL};
    const char *const convert[] = {"iconv", "-f", "utf8", "-t", "utf32", path, NULL};
    double ours[ICONV_RUNS], theirs[ICONV_RUNS];
    for (int i = 0; i < ICONV_RUNS; i++) {
        ours[i] = bench_command(solve, NULL, NULL);
        theirs[i] = bench_command(convert, NULL, NULL);
    }
    double seconds = bench_median(ours, ICONV_RUNS), peer = bench_median(theirs, ICONV_RUNS);
    bench_report_other("IPADIC by reading, whole command", seconds <= MOST_TIMES_ICONV * peer,
                       "%.0f ms; iconv %.0f ms; %.1f times as long, goal %g", seconds * 1e3,
                       peer * 1e3, seconds / peer, MOST_TIMES_ICONV);
}

static void bench_by_reading(const char *path)
{
    const char *options = "--name name --reading reading";
    const int64_t score = 107040;
    Run ours = run_tokeru(path, options, score), highs = run_highs(path, options, score);
    bench_beside_iconv(path);
    bench_report((BenchFigure){"IPADIC by reading, whole command", ours.seconds,
                               .peer = "HiGHS, solve step alone", highs.solve_seconds, 1});
    bench_report((BenchFigure){"IPADIC by reading, whole command", ours.seconds,
                               .peer = "HiGHS, whole script", highs.seconds});
    bench_report_other("IPADIC by reading, peak memory", ours.megabytes < DICTIONARY_MEGABYTES,
                       "%.0f MB, goal %d MB; HiGHS script %.0f MB", ours.megabytes,
                       DICTIONARY_MEGABYTES, highs.megabytes);
}

static void bench_dictionary(void)
{
    g_autoptr(GBytes) bytes = known_dictionary();
    g_assert_nonnull(bytes);
    g_autofree char *folder = g_dir_make_tmp("tokeru-bench-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, KNOWN_DICTIONARY, NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    bench_by_reading(path);

    const int64_t score = 81073;
    Run ours = run_tokeru(path, "--name name", score),
        highs = run_highs(path, "--name name", score);
    bench_report((BenchFigure){"IPADIC by written form, whole command", ours.seconds,
                               .peer = "HiGHS, whole script", highs.seconds, 5});
    g_remove(path);
    g_rmdir(folder);
}

static char *path_of(const char *input)
{
    g_autofree char *relative = g_build_filename("data/shiritori", input, NULL);
    return support_reference_path(relative);
}

static void bench_small_list(const char *name, const char *input, const char *options,
                             int64_t score)
{
    g_autofree char *path = path_of(input);
    bench_report((BenchFigure){name, run_tokeru(path, options, score).seconds, 0.05,
                               "HiGHS, whole script", run_highs(path, options, score).seconds});
}

static void bench_small_lists(void)
{
    bench_small_list("1,025 Pokemon, whole command", "pokemon-ja.json", "", 523);
    bench_small_list("9,372 stations by reading, whole command", "station.csv",
                     "--name name --reading name_kana", 4236);
    bench_small_list("9,372 stations by written form, whole command", "station.csv", "--name name",
                     1683);

    g_autoptr(GPtrArray) rows = support_reference_rows("data/shiritori/answers.tsv");
    double slowest = 0;
    int count = 0;
    for (guint i = 0; i < rows->len; i++) {
        GStrv row = rows->pdata[i];
        if (g_ascii_strtoll(row[WORDS], NULL, 10) > SMALL_LIST_WORDS)
            continue;
        g_autofree char *path = path_of(row[INPUT]);
        Run run = run_tokeru(path, row[OPTIONS], g_ascii_strtoll(row[SCORE], NULL, 10));
        slowest = MAX(slowest, run.seconds);
        count++;
    }
    g_autofree char *name = g_strdup_printf("slowest of %d answers on up to 10,000 names", count);
    bench_report((BenchFigure){name, slowest, 0.05});
}

typedef struct {
    const TokeruShiritoriList *list;
    uint32_t *first_from, *next_from; /* linked lists of the words by head */
    bool *used;
} Plain;

static uint64_t chains_after(const Plain *plain, uint32_t word)
{
    uint64_t count = 0;
    plain->used[word] = true;
    for (uint32_t next = plain->first_from[plain->list->words[word].tail]; next != NO_WORD;
         next = plain->next_from[next])
        count += plain->used[next] ? 0 : chains_after(plain, next);
    plain->used[word] = false;
    return count ? count : 1;
}

/* The time that a depth-first search takes to pass every maximal chain. */
static double time_plain_search(const TokeruShiritoriList *list, uint64_t expected)
{
    g_autofree uint32_t *first_from = g_new(uint32_t, list->letter_count);
    g_autofree uint32_t *next_from = g_new(uint32_t, list->word_count);
    g_autofree bool *used = g_new0(bool, list->word_count);
    for (uint32_t i = 0; i < list->letter_count; i++)
        first_from[i] = NO_WORD;
    for (uint32_t i = 0; i < list->word_count; i++) {
        next_from[i] = first_from[list->words[i].head];
        first_from[list->words[i].head] = i;
    }
    double start = bench_now();
    uint64_t total = 0;
    for (uint32_t i = 0; i < list->word_count; i++)
        total += chains_after(&(Plain){list, first_from, next_from, used}, i);
    g_assert_cmpuint(total, ==, expected);
    return bench_now() - start;
}

typedef struct {
    const TokeruShiritoriList *list;
    uint64_t expected;
    TokeruShiritoriQuery query;
} Task;

static void count_chains(void *data)
{
    const Task *task = data;
    g_autoptr(TokeruShiritoriCount) count =
        tokeru_shiritori_count(task->list, NO_WORD, TOKERU_SHIRITORI_COUNT_BUDGET, NULL);
    g_assert_cmpint(mpz_cmp_d(count->total, (double)task->expected), ==, 0);
}

static bool accept_chain(const uint32_t *words, uint32_t length, void *user_data)
{
    return true;
}

static void list_chains(void *data)
{
    const Task *task = data;
    TokeruShiritoriListing listing =
        tokeru_shiritori_list_chains(task->list, task->query, accept_chain, NULL, NULL);
    g_assert_cmpuint(listing.visited, ==, task->expected);
}

static void bench_counting(void)
{
    g_autoptr(TokeruShiritoriList) fewer = known_list("pokemon-ja.json", 105);
    Task task = {fewer, 42429611};
    bench_report((BenchFigure){"count the chains of 105 Pokemon", bench_time(count_chains, &task),
                               0.3, "plain search", time_plain_search(fewer, task.expected)});
    g_autoptr(TokeruShiritoriList) more = known_list("pokemon-ja.json", 110);
    bench_report((BenchFigure){"count the chains of 110 Pokemon",
                               bench_time(count_chains, &(Task){more, 6117449416}), 10});
}

static void bench_listing(void)
{
    g_autoptr(TokeruShiritoriList) rosetta = known_list("rosetta-70.txt", 70);
    bench_report((BenchFigure){"the 1,248 longest chains of 70 English names",
                               bench_time(list_chains, &(Task){rosetta, 1248, {NO_WORD, 23}}),
                               .peer = "plain search", time_plain_search(rosetta, 2076396)});
    g_autoptr(TokeruShiritoriList) pokemon = known_list("pokemon-ja.json", 151);
    Task thousand = {pokemon, 1000, {NO_WORD, .limit = 1000}};
    bench_report(
        (BenchFigure){"1,000 longest chains of 151 Pokemon", bench_time(list_chains, &thousand)});
    g_autoptr(TokeruShiritoriList) fewer = known_list("pokemon-ja.json", 105);
    Task million = {
        fewer, TOKERU_SHIRITORI_MOST_KEPT, {NO_WORD, .limit = TOKERU_SHIRITORI_MOST_KEPT}};
    bench_report((BenchFigure){"the million longest chains of 105 Pokemon",
                               bench_time(list_chains, &million)});
}

int main(int argc, char **argv)
{
    if (bench_section(argc, argv, "dictionary"))
        bench_dictionary();
    if (bench_section(argc, argv, "lists"))
        bench_small_lists();
    if (bench_section(argc, argv, "count"))
        bench_counting();
    if (bench_section(argc, argv, "chains"))
        bench_listing();
    if (bench_section(argc, argv, "stop"))
        bench_stop();
    if (bench_section(argc, argv, "readings"))
        bench_readings();
    if (bench_section(argc, argv, "winners"))
        bench_known_winners();
    if (bench_section(argc, argv, "hard-winners"))
        bench_hard_winners();
    if (bench_section(argc, argv, "include"))
        bench_required_words();
    if (bench_section(argc, argv, "estimate"))
        bench_estimate();
    if (bench_section(argc, argv, "scaling"))
        bench_scaling();
    return 0;
}
