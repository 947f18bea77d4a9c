#include "solvers/parallel.h"
#include "solvers/progress.h"
#include "support/support.h"

#include <pthread.h>
#include <stdatomic.h>

static void test_step_stops_with_its_parent(void)
{
    g_autoptr(TokeruProgress) parent = tokeru_progress_new();
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(parent, 0, 1);
    g_assert_false(tokeru_progress_should_stop(step));
    tokeru_progress_stop(parent);
    g_assert_true(tokeru_progress_should_stop(step));
    g_assert_false(tokeru_progress_should_stop(NULL));
}

static void test_time_limit_of_a_step_spares_its_parent(void)
{
    g_autoptr(TokeruProgress) parent = tokeru_progress_new();
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(parent, 0, 0);
    tokeru_progress_set_time_limit(parent, 1e300);
    tokeru_progress_set_time_limit(step, 0);
    g_assert_true(tokeru_progress_should_stop(step));
    g_assert_false(tokeru_progress_should_stop(parent));
}

static void test_step_fills_its_share(void)
{
    g_autoptr(TokeruProgress) parent = tokeru_progress_new();
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(parent, 0.5, 1);
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(parent, 0, 0);
    tokeru_progress_set_fraction(step, 0.5);
    tokeru_progress_set_fraction(silent, 1);
    g_assert_cmpfloat(tokeru_progress_get_fraction(parent), ==, 0.75);
}

static void mark_worker(void *shared, int worker)
{
    atomic_fetch_add((atomic_int *)shared, 1 << worker);
}

static void test_every_worker_runs_once(void)
{
    atomic_int marks = 0;
    tokeru_parallel_run(5, mark_worker, &marks);
    g_assert_cmpint(marks, ==, 31);
}

typedef struct {
    pthread_t caller;
    atomic_int threads;
} Census;

static void count_thread(void *shared, int worker)
{
    Census *census = shared;
    census->threads += worker == 0 || !pthread_equal(pthread_self(), census->caller);
}

static void test_no_more_threads_than_cores(void)
{
    int cores = MAX((int)g_get_num_processors(), 2);
    Census census = {pthread_self()};
    tokeru_parallel_run(cores + 10, count_thread, &census);
    g_assert_cmpint(census.threads, ==, cores);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/progress/stop", test_step_stops_with_its_parent);
    g_test_add_func("/progress/time-limit", test_time_limit_of_a_step_spares_its_parent);
    g_test_add_func("/progress/fraction", test_step_fills_its_share);
    g_test_add_func("/parallel/workers", test_every_worker_runs_once);
    g_test_add_func("/parallel/threads", test_no_more_threads_than_cores);
    return g_test_run();
}
