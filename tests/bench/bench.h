/* Timing and reporting for `./dev bench`. A missed goal is printed, never a failure: times depend
 * on the machine. A wrong answer is a failure, so benchmarks assert what they compute. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef void (*BenchWork)(void *data);

typedef struct {
    const char *name;
    double seconds;
    double goal_seconds; /* 0 where the goal is a ratio, or there is none */
    const char *peer;    /* what it is measured beside, or NULL */
    double peer_seconds;
    double goal_ratio; /* how many times faster than the peer it should be; 0 for no such goal */
} BenchFigure;

/* With arguments, only the sections that they name run. Prints the heading of one that does. */
bool bench_section(int argc, char **argv, const char *section);

/* Monotonic seconds. */
double bench_now(void);

/* The median wall time of `work`. Quick work is repeated; work over a second runs once. */
double bench_time(BenchWork work, void *data);

/* Sorts `seconds`. */
double bench_median(double *seconds, int count);

/* The wall time of a command that must exit with 0. `output` and `peak_megabytes` may be NULL. */
double bench_command(const char *const *command, char **output, double *peak_megabytes);

void bench_report(BenchFigure figure);

/* A figure that is not a time, such as memory or a score. */
void bench_report_other(const char *name, bool goal_met, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
