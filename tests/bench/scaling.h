/* The section `scaling` of a puzzle's benchmark. It needs no reference data. */
#pragma once

#include "bench/bench.h"

/* Each puzzle defines this. */
void bench_scaling(void);

/* Prints the seconds that `measure` returns for a usual size and for ten times that, and their
 * ratio. */
static inline void bench_ten_times(const char *name, double (*measure)(int size), int size)
{
    double usual = measure(size);
    bench_report((BenchFigure){name, usual, .peer = "ten times that", measure(10 * size)});
}
