#include "bench/bench.h"
#include "bench/lights/baselines.h"
#include "bench/scaling.h"
#include "formats/lights/board.h"
#include "models/lights/batch.h"
#include "solvers/lights/census.h"
#include "solvers/lights/chase.h"
#include "solvers/lights/portable.h"
#include "solvers/lights/referee.h"

#include <glib/gstdio.h>
#include <math.h>

#define REPEATS_OF_5X5 1000
#define LARGEST_PROVED_SQUARE 78
#define VARIANT_SIDE 50
#define MOST_TIMES_ICONV 3
#define MOST_MEGABYTES 100
#define PROMISED_SOLUTIONS 0x1p26

typedef struct {
    TokeruLightsRules rules;
    const TokeruLightsGrid *need;
    TokeruLightsSolveOptions options;
    int repeats;
} Job;

typedef struct {
    double seconds;
    char name[64];
} Slowest;

static void run_job(void *data)
{
    const Job *job = data;
    for (int i = 0; i < MAX(job->repeats, 1); i++)
        tokeru_lights_answer_free(tokeru_lights_solve(&job->rules, job->need, &job->options, NULL));
}

/* Times one run, and checks its answer. */
static double time_once(const Job *job)
{
    double start = bench_now();
    g_autoptr(TokeruLightsAnswer) answer =
        tokeru_lights_solve(&job->rules, job->need, &job->options, NULL);
    double seconds = bench_now() - start;
    referee_check(&job->rules, job->need, answer);
    g_assert_true(job->options.any || answer->bound == answer->count);
    return seconds;
}

G_GNUC_PRINTF(3, 4)
static void keep_slowest(Slowest *slowest, const Job *job, const char *format, ...)
{
    double seconds = time_once(job);
    if (seconds <= slowest->seconds)
        return;
    slowest->seconds = seconds;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(slowest->name, sizeof slowest->name, format, arguments);
    va_end(arguments);
}

static void report_slowest(const Slowest *slowest, double goal)
{
    bench_report((BenchFigure){slowest->name, slowest->seconds, goal});
}

static TokeruLightsGrid *all_on(int side)
{
    TokeruLightsGrid *need = tokeru_lights_grid_new(side, side);
    memset(need->cells, 1, need->size);
    return need;
}

static void run_census(void *shape)
{
    tokeru_lights_census_free(
        tokeru_lights_census_new(&TOKERU_LIGHTS_CLASSIC_RULES, shape, false, NULL));
}

static void bench_small(void)
{
    g_autoptr(TokeruLightsGrid) need = all_on(5);
    Job job = {TOKERU_LIGHTS_CLASSIC_RULES, need, .repeats = REPEATS_OF_5X5};
    time_once(&job);
    bench_report((BenchFigure){"5x5, fewest", bench_time(run_job, &job) / REPEATS_OF_5X5,
                               .peer = "2^25 search", baseline_search_5x5(need, 15), 10000});
    bench_report((BenchFigure){"5x5, every board by fewest presses", bench_time(run_census, need)});
}

typedef struct {
    int side;
    uint64_t *need, *presses;
} Bits;

static void run_chase(void *data)
{
    const Bits *bits = data;
    TokeruLightsChase chase;
    tokeru_lights_chase_init(&chase, bits->side, bits->side);
    g_assert_true(tokeru_lights_chase_solve(&chase, bits->need, bits->presses));
}

/* M4RI is handed packed bits, so the goal is measured from bits to bits. The second figure adds
 * the conversion from and to a byte a cell, and counting the presses. */
static void bench_any(GRand *random)
{
    const int side = TOKERU_LIGHTS_LONGEST_SIDE;
    g_autoptr(TokeruLightsGrid) need =
        referee_random_need(random, &TOKERU_LIGHTS_CLASSIC_RULES, side, side, 0);
    Job job = {TOKERU_LIGHTS_CLASSIC_RULES, need, {.any = true}};
    time_once(&job);
    TokeruLightsChase chase;
    tokeru_lights_chase_init(&chase, side, side);
    g_autofree uint64_t *packed = tokeru_lights_chase_new_bits(&chase);
    g_autofree uint64_t *presses = tokeru_lights_chase_new_bits(&chase);
    tokeru_lights_chase_pack(&chase, need->cells, packed);
    double peer = baseline_m4ri_chased(need);
    bench_report((BenchFigure){"4096x4096, any solution, a bit a cell",
                               bench_time(run_chase, &(Bits){side, packed, presses}),
                               .peer = "M4RI, chased system", peer, 4});
    bench_report((BenchFigure){"4096x4096, any solution, a byte a cell", bench_time(run_job, &job),
                               .peer = "M4RI, chased system", peer});
}

typedef struct {
    const char *words[8];
    double megabytes;
} Command;

static void run_command(void *data)
{
    Command *command = data;
    bench_command(command->words, NULL, &command->megabytes);
}

static void bench_whole_command(GRand *random)
{
    const int side = TOKERU_LIGHTS_LONGEST_SIDE;
    g_autoptr(TokeruLightsGrid) board =
        referee_random_need(random, &TOKERU_LIGHTS_CLASSIC_RULES, side, side, 0);
    g_autofree char *text = tokeru_lights_board_write(board, '\n');
    g_autofree char *folder = g_dir_make_tmp("tokeru-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "board.txt", NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    Command solve = {{CLI_PROGRAM, "lights", "solve", path, "--any", "--format", "json"}};
    Command convert = {{"iconv", "-f", "utf8", "-t", "utf32", path}};
    double peer = bench_time(run_command, &convert);
    bench_report((BenchFigure){"4096x4096, from file to any solution as JSON",
                               bench_time(run_command, &solve), MOST_TIMES_ICONV * peer,
                               "iconv -f utf8 -t utf32", peer});
    bench_report_other("4096x4096, memory of that command", solve.megabytes <= MOST_MEGABYTES,
                       "%.0f MB, goal %d MB", solve.megabytes, MOST_MEGABYTES);
    g_unlink(path);
    g_rmdir(folder);
}

static void bench_squares(GRand *random)
{
    Slowest lit = {0}, scrambled = {0};
    for (int side = 1; side <= LARGEST_PROVED_SQUARE; side++) {
        g_autoptr(TokeruLightsGrid) need = all_on(side);
        Job job = {TOKERU_LIGHTS_CLASSIC_RULES, need};
        keep_slowest(&lit, &job, "fewest, all on, slowest square to 78 (%d)", side);
        for (int i = 0; i < 3; i++) {
            g_autoptr(TokeruLightsGrid) other =
                referee_random_need(random, &job.rules, side, side, 0);
            job.need = other;
            keep_slowest(&scrambled, &job, "fewest, random, slowest square to 78 (%d)", side);
        }
    }
    report_slowest(&lit, 0.5);
    report_slowest(&scrambled, 0.5);
}

static void bench_wiring(GRand *random)
{
    static const int sides[] = {20, VARIANT_SIDE};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        int side = sides[i];
        g_autoptr(TokeruLightsWiring) wiring = referee_random_wiring(random, side * side, 32);
        Job job = {{.states = 2, .wiring = wiring}};
        g_autoptr(TokeruLightsGrid) need = referee_random_need(random, &job.rules, side, side, 0);
        job.need = need;
        double seconds = time_once(&job);
        portable_only = true;
        g_autofree char *name =
            g_strdup_printf("fewest, %dx%d, random wiring of nullity 32", side, side);
        bench_report((BenchFigure){name, seconds, 3, "portable path", time_once(&job)});
        portable_only = false;
    }
}

static bool is_promised(const Job *job)
{
    g_autoptr(TokeruLightsSystem) system = tokeru_lights_system_new(&job->rules, job->need, NULL);
    mpz_t solutions;
    mpz_init(solutions);
    tokeru_lights_system_count_quiet(system, solutions);
    bool promised = mpz_cmp_d(solutions, PROMISED_SOLUTIONS) <= 0;
    mpz_clear(solutions);
    return promised;
}

static void bench_variants(GRand *random)
{
    Slowest patterned = {0}, wired = {0};
    for (int states = 2; states <= TOKERU_LIGHTS_MOST_STATES; states++) {
        for (int i = 0; i < 4 * TOKERU_LIGHTS_PATTERN_COUNT; i++) {
            Job job = {{states, i / 4, i % 2}};
            g_autoptr(TokeruLightsGrid) need = referee_random_need(
                random, &job.rules, VARIANT_SIDE, VARIANT_SIDE, i % 4 < 2 ? 0 : 0.1);
            job.need = need;
            job.options.any = !is_promised(&job);
            keep_slowest(&patterned, &job, "50x50, slowest pattern, torus or holes (%d states)",
                         states);
        }
        int nullity = log(PROMISED_SOLUTIONS + 1) / log(states);
        g_autoptr(TokeruLightsWiring) wiring =
            referee_random_wiring(random, VARIANT_SIDE * VARIANT_SIDE, nullity);
        Job job = {{states, .wiring = wiring}};
        g_autoptr(TokeruLightsGrid) need =
            referee_random_need(random, &job.rules, VARIANT_SIDE, VARIANT_SIDE, 0);
        job.need = need;
        keep_slowest(&wired, &job, "50x50, slowest dense wiring (%d^%d solutions)", states,
                     nullity);
    }
    report_slowest(&patterned, 2);
    report_slowest(&wired, 2);
}

static void run_worksheet(void *order)
{
    g_autoptr(TokeruLightsGrid) goal = tokeru_lights_grid_new(5, 5);
    g_autoptr(TokeruLightsBatch) batch = tokeru_lights_batch_new(
        &TOKERU_LIGHTS_CLASSIC_RULES, goal, *(TokeruLightsBatchOrder *)order, NULL, NULL);
    g_assert_cmpuint(batch->solutions->len, ==, 100);
}

static void bench_worksheets(void)
{
    double slowest = 0;
    for (int presses = 2; presses <= 15; presses++) {
        TokeruLightsBatchOrder order = {100, presses, presses, 1, true};
        slowest = fmax(slowest, bench_time(run_worksheet, &order));
    }
    bench_report((BenchFigure){"100 different 5x5 boards, slowest difficulty", slowest, 1});
}

static void bench_hex(GRand *random)
{
    Slowest slowest = {0};
    for (int states = 2; states <= TOKERU_LIGHTS_MOST_STATES; states++) {
        for (int i = 0; i < 8; i++) {
            Job job = {{states, TOKERU_LIGHTS_HEX, i % 2, .all_alike = i / 4}, .options.any = true};
            g_autoptr(TokeruLightsGrid) need = referee_random_need(
                random, &job.rules, VARIANT_SIDE, VARIANT_SIDE, i % 4 < 2 ? 0 : 0.1);
            job.need = need;
            keep_slowest(&slowest, &job, "50x50 hex, any solution, slowest (%d states)", states);
        }
    }
    report_slowest(&slowest, 0.5);
}

static void bench_stop(void)
{
    const double limit = 1;
    g_autoptr(TokeruLightsGrid) need = all_on(LARGEST_PROVED_SQUARE + 1);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    double start = bench_now();
    tokeru_progress_set_time_limit(progress, limit);
    g_autoptr(TokeruLightsAnswer) answer =
        tokeru_lights_solve(&TOKERU_LIGHTS_CLASSIC_RULES, need, NULL, progress);
    bench_report(
        (BenchFigure){"79x79, from Stop to the answer", bench_now() - start - limit, 0.05});
    referee_check(&TOKERU_LIGHTS_CLASSIC_RULES, need, answer);
    bench_report_other("79x79 all on, after 1 s", answer->bound < answer->count,
                       "best found %d, at least %d", answer->count, answer->bound);
}

int main(int argc, char **argv)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    if (bench_section(argc, argv, "small"))
        bench_small();
    if (bench_section(argc, argv, "any"))
        bench_any(random);
    if (bench_section(argc, argv, "command"))
        bench_whole_command(random);
    if (bench_section(argc, argv, "squares"))
        bench_squares(random);
    if (bench_section(argc, argv, "wiring"))
        bench_wiring(random);
    if (bench_section(argc, argv, "variants"))
        bench_variants(random);
    if (bench_section(argc, argv, "hex"))
        bench_hex(random);
    if (bench_section(argc, argv, "worksheets"))
        bench_worksheets();
    if (bench_section(argc, argv, "stop"))
        bench_stop();
    if (bench_section(argc, argv, "scaling"))
        bench_scaling();
    return 0;
}
