#include "bench/scaling.h"
#include "solvers/halving/fewest.h"

typedef struct {
    TokeruHalvingNumbers numbers;
    TokeruHalvingAnswer answer;
} Task;

static void solve(void *data)
{
    Task *task = data;
    task->answer = tokeru_halving_solve(TOKERU_HALVING_USUAL_RULES, task->numbers, NULL);
}

static double time_numbers(int count, int bits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree uint64_t *values = g_new(uint64_t, count);
    for (int i = 0; i < count; i++) {
        uint64_t high = g_rand_int(random);
        values[i] = (high << 32 | g_rand_int(random)) >> (64 - bits);
    }
    Task task = {{values, count}};
    double seconds = bench_time(solve, &task);
    g_autoptr(GArray) left = tokeru_halving_play(TOKERU_HALVING_USUAL_RULES, task.numbers,
                                                 tokeru_halving_sequence(task.answer).moves, NULL);
    g_assert_cmpuint(left->len, ==, 0);
    g_assert_true(tokeru_halving_is_proven(task.answer));
    return seconds;
}

static double time_small_numbers(int count)
{
    return time_numbers(count, 20);
}

static double time_large_numbers(int count)
{
    return time_numbers(count, 64);
}

void bench_scaling(void)
{
    bench_ten_times("10 numbers of 20 bits", time_small_numbers, 10);
    bench_ten_times("1,000 numbers of 64 bits", time_large_numbers, 1000);
    bench_ten_times("100,000 numbers of 64 bits", time_large_numbers, 100000);
}
