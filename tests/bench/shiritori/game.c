#include "game.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <sys/resource.h>

#include "bench/bench.h"
#include "solvers/shiritori/estimate.h"
#include "solvers/shiritori/known.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/winner.h"
#include "support/support.h"

#define POKEMON "pokemon-ja.json"
#define LONG_WAIT_SECONDS 60
#define MOST_MEGABYTES 512
#define REQUIRED_TRIALS 200

/* The columns of winners.tsv. */
enum {
    INPUT,
    OPTIONS,
    WORDS,
    WINNING_WORDS,
};

/* An input is a file, the dictionary, or "FILE (first N)". The last two are written to `scratch`.
 */
static char *prepare_input(const char *input, const char *scratch)
{
    g_auto(GStrv) parts = g_strsplit(input, " (first ", 2);
    g_autoptr(GString) text = g_string_new(NULL);
    if (g_str_has_prefix(KNOWN_DICTIONARY, input)) {
        g_autoptr(GBytes) bytes = known_dictionary();
        g_string_append_len(text, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    } else if (parts[1]) {
        g_autoptr(TokeruShiritoriList) list =
            known_list(parts[0], g_ascii_strtoull(parts[1], NULL, 10));
        g_string_append(text, "name\n");
        for (uint32_t i = 0; i < list->word_count; i++)
            g_string_append_printf(text, "%s\n", list->words[i].name);
    } else {
        g_autofree char *relative = g_build_filename("data/shiritori", input, NULL);
        return support_reference_path(relative);
    }
    g_assert_true(g_file_set_contents(scratch, text->str, (gssize)text->len, NULL));
    return g_strdup(scratch);
}

static double time_known_winner(GStrv row, const char *scratch)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *path = *row[INPUT] ? prepare_input(row[INPUT], scratch) : NULL;
    g_auto(GStrv) options = g_strsplit(row[OPTIONS], " ", -1);
    g_strv_builder_add_many(builder, CLI_PROGRAM, "shiritori", "winner", "--format", "json", path,
                            NULL);
    g_strv_builder_addv(builder, (const char **)options);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autofree char *output = NULL;
    double seconds = bench_command((const char *const *)command, &output, NULL);
    g_autoptr(JsonNode) answer = json_from_string(output, NULL);
    JsonArray *winning = json_object_get_array_member(json_node_get_object(answer), "winning");
    g_assert_cmpuint(json_array_get_length(winning), ==,
                     g_ascii_strtoull(row[WINNING_WORDS], NULL, 10));
    return seconds;
}

static TokeruShiritoriVerdicts *decide_pokemon(const TokeruShiritoriList *list, double *seconds)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_time_limit(progress, *seconds);
    double start = bench_now();
    TokeruShiritoriVerdicts *verdicts = tokeru_shiritori_winner(
        list, (TokeruShiritoriWinnerQuery){.budget = TOKERU_SHIRITORI_WINNER_BUDGET}, progress);
    *seconds = bench_now() - start;
    return verdicts;
}

static void bench_first_pokemon(uint32_t count, double goal)
{
    g_autoptr(TokeruShiritoriList) list = known_list(POKEMON, count);
    double seconds = 2 * goal;
    g_autoptr(TokeruShiritoriVerdicts) verdicts = decide_pokemon(list, &seconds);
    g_autofree char *name = g_strdup_printf("who wins, the first %u Pokemon (%u undecided)", count,
                                            verdicts->totals[TOKERU_SHIRITORI_UNDECIDED]);
    bench_report((BenchFigure){name, seconds, goal});
}

static void bench_all_pokemon(double seconds)
{
    g_autofree char *name = g_strdup_printf("who wins, all 1,025 Pokemon in %.0f s", seconds);
    g_autoptr(TokeruShiritoriList) list = known_list(POKEMON, UINT32_MAX);
    g_autoptr(TokeruShiritoriVerdicts) verdicts = decide_pokemon(list, &seconds);
    bool found = false;
    for (uint32_t i = 0; i < list->word_count; i++)
        found |= g_str_equal(list->words[i].name, "ルチャブル") &&
                 verdicts->verdicts[i] == TOKERU_SHIRITORI_WINS;
    bench_report_other(name, found, "%u decided, %u of them wins; ルチャブル %s",
                       verdicts->count - verdicts->totals[TOKERU_SHIRITORI_UNDECIDED],
                       verdicts->totals[TOKERU_SHIRITORI_WINS], found ? "wins" : "is open");
}

void bench_known_winners(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/shiritori/winners.tsv");
    g_autofree char *folder = g_dir_make_tmp("tokeru-bench-XXXXXX", NULL);
    g_autofree char *scratch = g_build_filename(folder, "list.csv", NULL);
    double slowest = 0;
    for (guint i = 0; i < rows->len; i++) {
        double seconds = time_known_winner(rows->pdata[i], scratch);
        slowest = MAX(slowest, seconds);
    }
    g_remove(scratch);
    g_rmdir(folder);
    g_autofree char *name =
        g_strdup_printf("who wins, slowest of %u lists, whole command", rows->len);
    bench_report((BenchFigure){name, slowest, 0.5});
    bench_first_pokemon(420, 2);
    bench_all_pokemon(2);
}

void bench_hard_winners(void)
{
    bench_first_pokemon(440, LONG_WAIT_SECONDS);
    bench_all_pokemon(LONG_WAIT_SECONDS / 2.0);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_report_other("who wins, peak memory of this process",
                       usage.ru_maxrss / 1024 <= MOST_MEGABYTES, "%ld MB, goal %d MB",
                       usage.ru_maxrss / 1024, MOST_MEGABYTES);
}

/* The slowest of many random choices, which include some that no chain can hold. */
static void bench_three_stations(const char *name, const char *reading)
{
    g_autoptr(TokeruShiritoriNames) names = known_names(
        "station.csv", &(TokeruShiritoriChoices){.name = "name", .reading = (char *)reading});
    g_autoptr(TokeruShiritoriList) list =
        tokeru_shiritori_list_new((const TokeruShiritoriEntry *)names->entries->data,
                                  names->entries->len, &(TokeruShiritoriRules){0}, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double slowest = 0;
    for (int trial = 0; trial < REQUIRED_TRIALS; trial++) {
        TokeruShiritoriGoal goal = TOKERU_SHIRITORI_ANY_CHAIN;
        goal.by = trial % 2;
        goal.loop = trial % 8 >= 6;
        while (goal.required_count < 3)
            goal.required[goal.required_count++] =
                g_rand_int_range(random, 0, (int)list->word_count);
        double start = bench_now();
        g_autoptr(TokeruShiritoriChain) chain =
            tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
        slowest = fmax(slowest, bench_now() - start);
        g_assert_cmpint(chain->outcome, ==, TOKERU_SHIRITORI_FINISHED);
    }
    bench_report((BenchFigure){name, slowest, 1});
}

void bench_required_words(void)
{
    bench_three_stations("three stations by reading, slowest of 200", "name_kana");
    bench_three_stations("three stations by written form, slowest of 200", NULL);
}

void bench_estimate(void)
{
    const double exact = 6117449416;
    g_autoptr(TokeruShiritoriList) list = known_list(POKEMON, 110);
    double start = bench_now();
    TokeruShiritoriEstimate estimate = tokeru_shiritori_estimate(
        list, TOKERU_SHIRITORI_NO_WORD, 1, TOKERU_SHIRITORI_ESTIMATE_EFFORT, NULL);
    bench_report((BenchFigure){"estimate the chains of 110 Pokemon", bench_now() - start, 2});
    double error = fabs(pow(10, estimate.count) / exact - 1);
    bench_report_other("its error", error < 0.1, "%.2f%%, goal 10%%", 100 * error);
}
