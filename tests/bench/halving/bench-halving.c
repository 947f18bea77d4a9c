#include "bench/bench.h"
#include "bench/scaling.h"
#include "formats/halving/cases.h"
#include "solvers/halving/breadth-first.h"
#include "solvers/halving/fewest.h"
#include "support/support.h"

/* The baseline gives up when its sets of numbers hold about this many in all. */
#define BASELINE_NUMBERS 200000000

typedef struct {
    TokeruHalvingCases *cases;
    int moves, baseline_moves;
    bool gave_up;
} Run;

static void solve(void *data)
{
    Run *run = data;
    run->moves = 0;
    for (guint i = 0; i < tokeru_halving_cases_count(run->cases); i++)
        run->moves += tokeru_halving_solve(TOKERU_HALVING_USUAL_RULES,
                                           tokeru_halving_cases_get(run->cases, i), NULL)
                          .moves;
}

static void search_breadth_first(void *data)
{
    Run *run = data;
    run->baseline_moves = 0;
    for (guint i = 0; i < tokeru_halving_cases_count(run->cases); i++) {
        TokeruHalvingNumbers numbers = tokeru_halving_cases_get(run->cases, i);
        int moves = breadth_first_moves(numbers.values, numbers.count, 2, 5,
                                        BASELINE_NUMBERS / numbers.count);
        run->gave_up |= moves < 0;
        run->baseline_moves += moves;
    }
}

static void measure(const char *name, const char *text, double goal)
{
    g_autoptr(TokeruHalvingCases) cases =
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_DETECT, TOKERU_COMMAS_ASK, NULL);
    Run run = {cases};
    BenchFigure figure = {name, bench_time(solve, &run), goal};
    figure.peer_seconds = bench_time(search_breadth_first, &run);
    figure.peer = run.gave_up ? "breadth-first search gave up after" : "breadth-first search";
    g_assert_true(run.gave_up || run.moves == run.baseline_moves);
    bench_report(figure);
}

static void measure_file(const char *name, double goal)
{
    g_autofree char *path = g_build_filename("data/halving", name, NULL);
    g_autoptr(GBytes) bytes = support_reference_bytes(path);
    g_autofree char *text = g_strdup(g_bytes_get_data(bytes, NULL));
    measure(name, g_strdelimit(text, "\r", ' '), goal);
}

static void measure_random(const char *name, int count, double goal)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%" G_GUINT64_FORMAT " ",
                               (guint64)g_rand_int(random) << 32 | g_rand_int(random));
    measure(name, text->str, goal);
}

int main(int argc, char **argv)
{
    if (bench_section(argc, argv, "random")) {
        measure_random("100,000 random 64-bit numbers", 100000, 0.05);
        measure_random("1,000,000 random 64-bit numbers", 1000000, 0);
    }
    if (bench_section(argc, argv, "files")) {
        measure_file("quiz-100.in", 0.005);
        measure_file("hard-10000.in", 1);
    }
    if (bench_section(argc, argv, "scaling"))
        bench_scaling();
    return 0;
}
