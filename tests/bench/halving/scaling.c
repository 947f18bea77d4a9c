#include "bench/scaling.h"
#include "formats/halving/cases.h"
#include "solvers/halving/forcing.h"
#include "solvers/halving/generate.h"

typedef struct {
    TokeruHalvingNumbers numbers;
    TokeruHalvingAnswer answer;
} Task;

static void solve(void *data)
{
    Task *task = data;
    task->answer = tokeru_halving_solve(TOKERU_HALVING_USUAL_RULES, task->numbers, NULL);
}

static void explain(void *data)
{
    Task *task = data;
    solve(task);
    g_autoptr(TokeruHalvingForcing) forcing = tokeru_halving_forcing_new(
        TOKERU_HALVING_USUAL_RULES, task->numbers, task->answer.moves, NULL);
    g_assert_nonnull(forcing);
}

static double time_numbers(BenchWork work, int count, int bits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree uint64_t *values = g_new(uint64_t, count);
    for (int i = 0; i < count; i++) {
        uint64_t high = g_rand_int(random);
        values[i] = (high << 32 | g_rand_int(random)) >> (64 - bits);
    }
    Task task = {{values, count}};
    double seconds = bench_time(work, &task);
    g_autoptr(GArray) left = tokeru_halving_play(TOKERU_HALVING_USUAL_RULES, task.numbers,
                                                 tokeru_halving_sequence(task.answer).moves, NULL);
    g_assert_cmpuint(left->len, ==, 0);
    g_assert_true(tokeru_halving_is_proven(task.answer));
    return seconds;
}

static double time_small_numbers(int count)
{
    return time_numbers(solve, count, 20);
}

static double time_large_numbers(int count)
{
    return time_numbers(solve, count, 64);
}

static double time_why(int count)
{
    return time_numbers(explain, count, 20);
}

static void generate(void *moves)
{
    g_autoptr(GArray) made =
        tokeru_halving_generate(TOKERU_HALVING_USUAL_RULES, *(int *)moves, 1, NULL);
    g_assert_nonnull(made);
}

static double time_generating(int moves)
{
    return bench_time(generate, &moves);
}

static void read_table(void *text)
{
    g_autoptr(TokeruHalvingCases) cases =
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_DETECT, TOKERU_COMMAS_ASK, NULL);
    g_assert_cmpuint(tokeru_halving_cases_get(cases, 0).count, ==, 3);
}

static double time_labelled_table(int rows)
{
    g_autoptr(GString) text = g_string_new("case,a,b,c,answer\n");
    for (int i = 1; i <= rows; i++)
        g_string_append_printf(text, "%d,1021,4732,3279,10\n", i);
    return bench_time(read_table, text->str);
}

void bench_scaling(void)
{
    bench_ten_times("10 numbers of 20 bits", time_small_numbers, 10);
    bench_ten_times("1,000 numbers of 64 bits", time_large_numbers, 1000);
    bench_ten_times("100,000 numbers of 64 bits", time_large_numbers, 100000);
    bench_ten_times("why, 100 numbers of 20 bits", time_why, 100);
    bench_ten_times("new puzzle of 3 moves", time_generating, 3);
    bench_ten_times("reading 10,000 labelled rows", time_labelled_table, 10000);
}
