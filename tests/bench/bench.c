#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MOST_RUNS 101
#define SECONDS_PER_FIGURE 1.0
#define NAME_WIDTH 52

bool bench_section(int argc, char **argv, const char *section)
{
    if (argc > 1 && !g_strv_contains((const char *const *)argv + 1, section))
        return false;
    printf("\n[%s]\n", section);
    return true;
}

double bench_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare_seconds(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *seconds, int count)
{
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    return seconds[count / 2];
}

double bench_time(BenchWork work, void *data)
{
    double seconds[MOST_RUNS];
    int runs = 0;
    double end = bench_now() + SECONDS_PER_FIGURE;
    do {
        double start = bench_now();
        work(data);
        seconds[runs++] = bench_now() - start;
    } while (runs < MOST_RUNS && bench_now() < end);
    return bench_median(seconds, runs);
}

double bench_command(const char *const *command, char **output, double *peak_megabytes)
{
    /* A direct child inherits this program's peak memory, so GNU time measures it instead. */
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "/usr/bin/time", "--format=\n%M", NULL);
    g_strv_builder_addv(builder, (const char **)command);
    g_auto(GStrv) timed = g_strv_builder_end(builder);

    g_autoptr(GError) error = NULL;
    g_autofree char *messages = NULL;
    int status = 0;
    double start = bench_now();
    g_spawn_sync(NULL, timed, NULL, output ? G_SPAWN_DEFAULT : G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                 NULL, output, &messages, &status, &error);
    double seconds = bench_now() - start;
    g_assert_no_error(error);
    if (status != 0)
        g_error("%s failed: %s", command[0], messages);
    if (peak_megabytes)
        *peak_megabytes = g_ascii_strtod(strrchr(g_strchomp(messages), '\n'), NULL) / 1024;
    return seconds;
}

static void print_seconds(double seconds)
{
    /* From here on three digits round to 1000, which %g would write with an exponent. */
    const double four_digits = 999.5;
    if (seconds * 1e6 < four_digits)
        printf("%.3g us", seconds * 1e6);
    else if (seconds * 1e3 < four_digits)
        printf("%.3g ms", seconds * 1e3);
    else if (seconds < four_digits)
        printf("%.3g s", seconds);
    else
        printf("%.0f s", seconds);
}

static void finish_line(bool has_goal, bool met)
{
    puts(!has_goal ? "" : met ? "  [met]" : "  [MISSED]");
    fflush(stdout);
}

void bench_report(BenchFigure figure)
{
    bool met = true;
    printf("%-*s ", NAME_WIDTH, figure.name);
    print_seconds(figure.seconds);
    if (figure.goal_seconds > 0) {
        printf(", goal ");
        print_seconds(figure.goal_seconds);
        met = figure.seconds <= figure.goal_seconds;
    }
    if (figure.peer) {
        double ratio = figure.peer_seconds / figure.seconds;
        printf("; %s ", figure.peer);
        print_seconds(figure.peer_seconds);
        printf(", ratio %.*f", ratio < 100 ? 1 : 0, ratio);
        if (figure.goal_ratio > 0)
            printf(", goal %g", figure.goal_ratio);
        met = met && ratio >= figure.goal_ratio;
    }
    finish_line(figure.goal_seconds > 0 || figure.goal_ratio > 0, met);
}

void bench_report_other(const char *name, bool goal_met, const char *format, ...)
{
    printf("%-*s ", NAME_WIDTH, name);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    finish_line(true, goal_met);
}
