#include "bench/bench.h"
#include "bench/gomoku/match.h"
#include "bench/gomoku/self-play.h"
#include "bench/scaling.h"
#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "models/gomoku/review.h"
#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/perfect.h"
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

typedef struct {
    int losing_ply;
    double found_at;
} Watch;

static void watch_review(void *snapshot, void *data)
{
    g_autoptr(TokeruGomokuReview) review = snapshot;
    Watch *watch = data;
    if (review->course->losing_ply != watch->losing_ply)
        *watch = (Watch){review->course->losing_ply, bench_now()};
}

/* The time until the headline has its last move, and beside it that of the whole review. */
static void bench_losing_moves(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/records.tsv");
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_autofree char *name = g_strconcat("data/gomoku/records/", row[0], NULL);
        g_autofree char *path = support_reference_path(name), *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
        rules.rule = naive_rule(row[1]);
        g_autoptr(TokeruGomokuFile) file = tokeru_gomoku_file_read(text, rules, true, NULL, NULL);
        g_autoptr(TokeruProgress) progress = tokeru_progress_new();
        double start = bench_now();
        Watch watch = {0, start};
        tokeru_progress_set_receiver(progress, watch_review, &watch);
        g_autoptr(TokeruGomokuReview) review = tokeru_gomoku_review_new(
            ((TokeruGomokuRecord *)file->records->pdata[0])->game,
            (TokeruGomokuReviewRequest){true, TOKERU_GOMOKU_DEFAULT_THREAT_FOURS}, progress);
        g_assert_true(review->course->losing_ply || !review->course->winner);
        bench_report(
            (BenchFigure){row[0], watch.found_at - start, 5, "whole review", bench_now() - start});
    }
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

static void find_vcf(void *position)
{
    TokeruGomokuVcf vcf;
    tokeru_gomoku_find_vcf(position, NULL, &vcf);
    g_assert_true(vcf.shortest || vcf.answer == TOKERU_GOMOKU_NONE);
}

static void bench_hard_cases(void)
{
    /* The slowest of 137,768 searches in 4,000 games of self-play. */
    static const struct {
        TokeruGomokuRule rule;
        bool then_pass;
        const char *moves;
    } SLOW_VCFS[] = {
        {TOKERU_GOMOKU_STANDARD, true,
         "c13c10c12g13g14f14f12e11e12d12e13h12i11g11d13f13f11g10g9f10i13e10d10e9d8i12h10j1"
         "2k12e8e7f8h11b11d9d7k11f9c6f6f7j11k10k9k13k14j13l13l11m10j9i8m12n13g8e6j10l10k8i"
         "10c14b15l12i9m11n10i7"},
        {TOKERU_GOMOKU_RENJU, true,
         "h10f11g5j6d4f5g6g7f6e7e6d6f7d5e8d9f8f9d8c8e10c9e9c7c6e5f4b8a9c11c10i6f10e11g11h1"
         "2f12e13a7j5a8a6c5h6e12"},
        {TOKERU_GOMOKU_RENJU, true,
         "c3c4g5h4i5f4i4i6h5f5j5k5h3k6g6j3g7g8f3f7d5g2f6h6e4e6e5d4k7j6l6i9i10i7h8l5m5n4l4k"
         "4i2k3k2n3m4e10n5l3m3m6n7e8g4g3f9c8e7d9d8c9b7c6e2d1c10e3c5e11b5a5e9f10d6b4g9f8f11"
         "f12d10e12e13j8d12k9l10j9l9j10j7g13l8l7h12h14i15h10g11k11j11l12m13k12k10m8c11f14b"
         "12a13i13i14j14k15m10"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SLOW_VCFS); i++) {
        TokeruGomokuPosition position = naive_position(SLOW_VCFS[i].rule, SIZE, SLOW_VCFS[i].moves);
        if (SLOW_VCFS[i].then_pass)
            tokeru_gomoku_position_play(&position, TOKERU_GOMOKU_NO_POINT);
        bench_report(
            (BenchFigure){"a slow VCF from self-play", bench_time(find_vcf, &position), 0.05});
    }
    double seconds = 0;
    g_assert_true(prove_vct_row((char *[]){NULL, "j10i11h9k11i9g9f8k9h8g8g7l8h7f6g5h6i5h5"},
                                TOKERU_GOMOKU_DEFAULT_THREAT_FOURS, &seconds));
    bench_report((BenchFigure){"a VCT through a distant threat", seconds, 0.1});
}

static void solve_empty_board(void *data)
{
    TokeruGomokuPosition position;
    tokeru_gomoku_position_init(&position, *(TokeruGomokuRules *)data);
    TokeruGomokuPerfectPlay solution;
    tokeru_gomoku_solve(&position, false, NULL, &solution);
    bool is_square = position.rules.width == position.rules.height;
    g_assert_cmpint(solution.result, ==,
                    is_square ? TOKERU_GOMOKU_RESULT_DRAW : TOKERU_GOMOKU_RESULT_BLACK);
}

static void bench_small_boards(void)
{
    static const int BOARDS[][3] = {{3, 3, 3}, {4, 3, 3}, {4, 4, 4}, {5, 5, 4},
                                    {5, 5, 5}, {6, 5, 4}, {6, 6, 5}, {7, 7, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(BOARDS); i++) {
        TokeruGomokuRules rules = {BOARDS[i][0], BOARDS[i][1], .run = BOARDS[i][2]};
        g_autofree char *name =
            g_strdup_printf("solve %dx%d with %d", rules.width, rules.height, rules.run);
        bench_report(
            (BenchFigure){name, bench_time(solve_empty_board, &rules), rules.width < 7 ? 1 : 2.5});
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && g_str_equal(argv[1], "match"))
        return match_run(argc - 1, argv + 1);
    if (bench_section(argc, argv, "judge"))
        bench_judge();
    if (bench_section(argc, argv, "review"))
        bench_review();
    if (bench_section(argc, argv, "self-play"))
        self_play_report();
    if (bench_section(argc, argv, "small"))
        bench_small_boards();
    if (bench_section(argc, argv, "hard"))
        bench_hard_cases();
    if (bench_section(argc, argv, "scaling"))
        bench_scaling();
    if (bench_section(argc, argv, "losing"))
        bench_losing_moves();
    if (bench_section(argc, argv, "vcf"))
        bench_vcf();
    if (bench_section(argc, argv, "vct"))
        bench_vct();
    return 0;
}
