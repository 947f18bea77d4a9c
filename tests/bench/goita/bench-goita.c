#include "bench/bench.h"
#include "bench/goita/baseline.h"
#include "bench/goita/players.h"
#include "bench/scaling.h"
#include "formats/goita/history.h"
#include "solvers/goita/analysis.h"
#include "solvers/goita/count.h"
#include "solvers/goita/enumeration.h"
#include "solvers/goita/listing.h"
#include "solvers/goita/odds.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define ALL_PATTERNS 803872134
#define PAIRS 4126296
#define QUICK_SECONDS 0.010
#define STEPPED_SAMPLE 20000000
#define PUBLISHED_RUBY_SECONDS (4 * 3600.0)
#define PUBLISHED_GO_GOITA_SECONDS (13 * 60 + 16.0)
#define SIMULATED_DEALS 1000000

static void count_all(void *deck)
{
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(deck, NULL);
    g_assert_cmpuint(mpz_get_ui(count->patterns), ==, ALL_PATTERNS);
}

static void find_last_pattern(void *deck)
{
    mpz_t index;
    mpz_init_set_ui(index, ALL_PATTERNS);
    TokeruGoitaPattern pattern;
    tokeru_goita_pattern_at(deck, index, &pattern, NULL);
    g_assert_false(tokeru_goita_next_pattern(deck, &pattern));
    mpz_clear(index);
}

static void answer(void *question)
{
    mpq_t probability;
    mpq_init(probability);
    g_assert_cmpint(tokeru_goita_odds(question, probability, NULL), ==, TOKERU_GOITA_ODDS_FOUND);
    mpq_clear(probability);
}

static void simulate(void *deck)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int hits = 0;
    for (int i = 0; i < SIMULATED_DEALS; i++)
        hits += tokeru_goita_random_deal(deck, random).hands[0].count[TOKERU_GOITA_PAWN] == 5;
    g_assert_cmpfloat_with_epsilon((double)hits / SIMULATED_DEALS, 2156 / 58435.0, 0.001);
}

/* How long stepping through the whole listing would take, from a sample. */
static double time_stepping(const TokeruGoitaDeck *deck)
{
    TokeruGoitaPattern pattern = tokeru_goita_first_pattern(deck);
    double start = bench_now();
    for (int i = 0; i < STEPPED_SAMPLE; i++)
        g_assert_true(tokeru_goita_next_pattern(deck, &pattern));
    return (bench_now() - start) * ALL_PATTERNS / STEPPED_SAMPLE;
}

static void bench_counting(void)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    const char *stepping = "stepping through (from a sample)";
    double stepped = time_stepping(&deck);
    bench_report((BenchFigure){"count four hands", bench_time(count_all, &deck), QUICK_SECONDS,
                               stepping, stepped});
    bench_report((BenchFigure){"pattern at the last index", bench_time(find_last_pattern, &deck),
                               QUICK_SECONDS, stepping, stepped});

    /* The dearest question names every kind twice and rules out no way to split it. */
    TokeruGoitaQuestion question = {.deck = deck, .events.length = TOKERU_GOITA_KINDS};
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        question.events.events[kind] =
            (TokeruGoitaEvent){TOKERU_GOITA_EVERYONE, kind, TOKERU_GOITA_AT_LEAST, 0};
    question.given = question.events;
    bench_report((BenchFigure){"odds of the dearest question", bench_time(answer, &question),
                               QUICK_SECONDS, "simulating a million deals",
                               bench_time(simulate, &deck)});

    double start = bench_now();
    g_assert_cmpuint(tokeru_goita_enumerate(&deck, NULL).patterns, ==, ALL_PATTERNS);
    double seconds = bench_now() - start;
    bench_report((BenchFigure){"enumerate 803,872,134 patterns", seconds, 5, stepping, stepped});
    bench_report((BenchFigure){"  the same", seconds, 0, "a Ruby script (published estimate)",
                               PUBLISHED_RUBY_SECONDS});
}

static double time_plain_write(const char *path, gsize *lines)
{
    g_autofree char *contents = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    for (gsize i = 0; i < size; i++)
        *lines += contents[i] == '\n';
    double start = bench_now();
    g_assert_true(g_file_set_contents(path, contents, (gssize)size, NULL));
    return bench_now() - start;
}

static void bench_export(void)
{
    g_autofree char *path = NULL;
    close(g_file_open_tmp("tokeru-pairs-XXXXXX.csv", &path, NULL));
    const char *command[] = {CLI_PROGRAM, "goita", "list",     "--players", "2",
                             "--format",  "csv",   "--output", path,        NULL};
    double megabytes = 0, seconds = bench_command(command, NULL, &megabytes);
    gsize lines = 0;
    double plain = time_plain_write(path, &lines);
    g_assert_cmpuint(lines, ==, PAIRS + 1);
    g_unlink(path);
    bench_report(
        (BenchFigure){"4,126,296 pairs to CSV", seconds, 3, "writing the same bytes", plain});
    bench_report_other("  its memory", megabytes <= 50, "%.0f MB, goal 50 MB", megabytes);
}

typedef struct {
    TokeruGoitaPosition position;
    TokeruGoitaAnalysis analysis;
} Solving;

static void solve(void *data)
{
    Solving *solving = data;
    solving->analysis =
        tokeru_goita_analyse(&solving->position, (TokeruGoitaAnalysisOptions){0}, NULL);
}

static double time_solving(const char *history, Solving *solving)
{
    TokeruGoitaRound round = {0};
    g_assert_true(tokeru_goita_parse_history(history, &round, NULL));
    solving->position = tokeru_goita_position_after(&round, round.length);
    double start = bench_now();
    solve(solving);
    return bench_now() - start;
}

static double time_baseline(const Solving *solved)
{
    double start = bench_now();
    Baseline *baseline = baseline_new();
    for (int i = 0; i < solved->analysis.choices; i++)
        g_assert_cmpint(baseline_value(baseline, &solved->position, solved->analysis.moves[i]), ==,
                        solved->analysis.values[i].lower);
    baseline_free(baseline);
    return bench_now() - start;
}

typedef struct {
    double seconds;
    const char *history;
    Solving solving;
} TimedDeal;

static int compare_deals(const void *a, const void *b)
{
    double first = ((const TimedDeal *)a)->seconds, second = ((const TimedDeal *)b)->seconds;
    return (first > second) - (first < second);
}

static void bench_solving(void)
{
    const char *simple = "a plain one-thread search of that deal";
    g_autoptr(GPtrArray) rows = support_reference_rows("data/goita/deals.tsv");
    Solving published;
    time_solving(((char **)rows->pdata[1])[0], &published);
    double seconds = bench_time(solve, &published);
    bench_report((BenchFigure){"all moves of the published position", seconds, 0.1, simple,
                               time_baseline(&published)});
    bench_report((BenchFigure){"  the same", seconds, 0, "go-goita (published)",
                               PUBLISHED_GO_GOITA_SECONDS});

    g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(TimedDeal));
    for (guint i = 0; i < rows->len; i++) {
        TimedDeal deal = {.history = ((char **)rows->pdata[i])[0]};
        deal.seconds = time_solving(deal.history, &deal.solving);
        if (g_str_has_suffix(deal.history, ",s1"))
            g_array_append_val(deals, deal);
    }
    g_array_sort(deals, compare_deals);
    const TimedDeal *median = &g_array_index(deals, TimedDeal, deals->len / 2);
    const TimedDeal *worst = &g_array_index(deals, TimedDeal, deals->len - 1);
    bench_report((BenchFigure){"all first moves, median deal", median->seconds, 0.15, simple,
                               time_baseline(&median->solving)});
    bench_report((BenchFigure){"all first moves, worst deal", worst->seconds, 5, simple,
                               time_baseline(&worst->solving)});
    double megabytes = 0;
    bench_command((const char *[]){CLI_PROGRAM, "goita", "solve", worst->history, NULL}, NULL,
                  &megabytes);
    bench_report_other("  its memory", megabytes <= 256, "%.0f MB, goal 256 MB", megabytes);
}

int main(int argc, char **argv)
{
    if (bench_section(argc, argv, "counting"))
        bench_counting();
    if (bench_section(argc, argv, "export"))
        bench_export();
    if (bench_section(argc, argv, "solving"))
        bench_solving();
    if (bench_section(argc, argv, "scaling"))
        bench_scaling();
    if (bench_section(argc, argv, "players"))
        bench_players();
    /* These two take so long that they run only when they are named. */
    if (argc > 1 && bench_section(argc, argv, "strength"))
        bench_against_plain_search();
    if (argc > 1 && bench_section(argc, argv, "levels"))
        bench_against_level_two();
    return 0;
}
