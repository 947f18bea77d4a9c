#include "bench/bench.h"
#include "bench/gomoku/self-play.h"
#include "bench/scaling.h"
#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/review.h"
#include "solvers/gomoku/vcf.h"
#include "support/support.h"

#define SIZE TOKERU_GOMOKU_DEFAULT_SIZE
#define VCT_SECONDS 5.0
#define VCT_GOAL 13

/* Times the reference's search alone, in one process, so that starting Python does not count. */
static const char REFERENCE_TIMER[] = "import runpy, sys, time\n"
                                      "board = runpy.run_path(sys.argv[1])['Board']\n"
                                      "rows = [row.split() for row in open(sys.argv[2])][1:]\n"
                                      "start = time.perf_counter()\n"
                                      "for rule, position, _ in rows:\n"
                                      "    board.load(rule, position).shortest_vcf()\n"
                                      "print(time.perf_counter() - start)\n";

static double time_reference_vcf(void)
{
    g_autofree char *script = support_reference_path("reference/gomoku.py");
    g_autofree char *cases = support_reference_path("data/gomoku/vcf.tsv");
    g_autofree char *output = NULL;
    bench_command((const char *[]){"/usr/bin/python3", "-c", REFERENCE_TIMER, script, cases, NULL},
                  &output, NULL);
    return g_ascii_strtod(output, NULL);
}

static void solve_vcf_row(void *data)
{
    char **row = data;
    TokeruGomokuPosition position = naive_position(naive_rule(row[0]), SIZE, row[1]);
    TokeruGomokuVcf vcf;
    tokeru_gomoku_find_vcf(&position, NULL, &vcf);
    g_assert_cmpint(vcf.length, ==, g_ascii_strtoll(row[2], NULL, 10));
}

static void bench_vcf(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/vcf.tsv");
    g_autofree double *seconds = g_new(double, rows->len);
    double total = 0;
    for (guint i = 0; i < rows->len; i++) {
        seconds[i] = bench_time(solve_vcf_row, rows->pdata[i]);
        total += seconds[i];
    }
    bench_report((BenchFigure){"shortest VCF, median", bench_median(seconds, rows->len), 0.001});
    bench_report((BenchFigure){"shortest VCF, worst", seconds[rows->len - 1], 0.1});
    bench_report((BenchFigure){"shortest VCF, total", total, .peer = "reference/gomoku.py",
                               .peer_seconds = time_reference_vcf(), .goal_ratio = 30});
}

static void review_game(void *data)
{
    const TokeruGomokuGame *game = data;
    TokeruGomokuAnswer answer;
    g_autoptr(GArray) rows = tokeru_gomoku_review(game, NULL, &answer);
    g_assert_cmpuint(rows->len, ==, game->moves->len);
    for (guint i = 0; i < rows->len; i++)
        g_assert_cmpint(g_array_index(rows, TokeruGomokuReviewRow, i).mark, !=,
                        TOKERU_GOMOKU_MARK_UNKNOWN);
}

static void bench_review(void)
{
    enum {
        GAMES = 30,
        MOVES = 100
    };
    double slowest = 0;
    for (int i = 0, opening = 0; i < GAMES; i++) {
        g_autoptr(TokeruGomokuGame) game = self_play_long_game(2 + i % 3, MOVES, &opening);
        double seconds = bench_time(review_game, game);
        slowest = MAX(slowest, seconds);
    }
    bench_report((BenchFigure){"review of a 100-move game, slowest of 30", slowest, 1});
}

static void judge_diagram(void *diagram)
{
    g_assert_cmpint(tokeru_gomoku_judge_diagram(diagram, TOKERU_GOMOKU_STANDARD, 5, NULL), ==,
                    TOKERU_GOMOKU_BOTH_WIN);
}

static void bench_judge(void)
{
    const int size = TOKERU_GOMOKU_MAX_DIAGRAM_SIZE;
    g_autoptr(TokeruGomokuDiagram) diagram = tokeru_gomoku_diagram_new(size, size);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < size * size; i++)
        diagram->stones[i] = g_rand_int_range(random, 0, 3);
    bench_report(
        (BenchFigure){"judge a random 1000x1000 diagram", bench_time(judge_diagram, diagram)});
}

/* The time includes building the proof tree, but not checking it. */
static bool prove_vct_row(char **row, int threat_fours, double *seconds)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, SIZE, row[1]);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_time_limit(progress, VCT_SECONDS);
    double start = bench_now();
    g_autoptr(TokeruGomokuVct) vct = tokeru_gomoku_find_vct(&position, threat_fours, progress);
    *seconds = bench_now() - start;
    g_assert_cmpint(vct->answer, !=, TOKERU_GOMOKU_NONE);
    g_assert_true(!vct->proof || check_proof(&position, vct->proof));
    return vct->proof != NULL;
}

static void bench_vct(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/vct.tsv");
    int proved = 0, proved_by_default = 0, published = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        double seconds = 0;
        proved_by_default += prove_vct_row(row, TOKERU_GOMOKU_DEFAULT_THREAT_FOURS, &seconds);
        bool found = prove_vct_row(row, (int)g_ascii_strtoll(row[2], NULL, 10), &seconds);
        proved += found;
        published += row[4][0] != '>';
        bench_report_other(row[0], found, "%.1f ms, goal %g s; quintet, as recorded, %s s",
                           seconds * 1e3, VCT_SECONDS, row[4]);
    }
    bench_report_other("VCTs proved with each row's threats", proved >= VCT_GOAL,
                       "%d of %u, goal %d; quintet, as recorded, %d", proved, rows->len, VCT_GOAL,
                       published);
    bench_report_other("VCTs proved with the default threats", proved_by_default >= VCT_GOAL,
                       "%d of %u, goal %d", proved_by_default, rows->len, VCT_GOAL);
}

int main(int argc, char **argv)
{
    if (bench_section(argc, argv, "judge"))
        bench_judge();
    if (bench_section(argc, argv, "review"))
        bench_review();
    if (bench_section(argc, argv, "self-play"))
        self_play_report();
    if (bench_section(argc, argv, "vcf"))
        bench_vcf();
    if (bench_section(argc, argv, "vct"))
        bench_vct();
    if (bench_section(argc, argv, "scaling"))
        bench_scaling();
    return 0;
}
