#include "bench/lights/baselines.h"

#include "bench/bench.h"

#include <m4ri/m4ri.h>

#define SIDE 5
#define ALL_CELLS 0x1FFFFFF
#define LEFT_COLUMN 0x108421
#define RIGHT_COLUMN (LEFT_COLUMN << (SIDE - 1))
#define M4RI_RUNS 9

typedef struct {
    uint32_t lights;
    int fewest;
} Search;

static void search_5x5(void *data)
{
    Search *search = data;
    uint32_t lights = search->lights;
    int fewest = INT_MAX;
    for (uint32_t presses = 0; presses <= ALL_CELLS; presses++) {
        uint32_t change = presses ^ presses << SIDE ^ presses >> SIDE ^
                          (presses & ~RIGHT_COLUMN) << 1 ^ (presses & ~LEFT_COLUMN) >> 1;
        if ((change & ALL_CELLS) == lights)
            fewest = MIN(fewest, __builtin_popcount(presses));
    }
    search->fewest = fewest;
}

double baseline_search_5x5(const TokeruLightsGrid *need, int fewest)
{
    Search search = {0};
    for (int cell = 0; cell < need->size; cell++)
        search.lights |= (uint32_t)need->cells[cell] << cell;
    double seconds = bench_time(search_5x5, &search);
    g_assert_cmpint(search.fewest, ==, fewest);
    return seconds;
}

/* Row x says how the press in column x of the current row depends on the top row; the last column
 * is the constant. Below the board, these rows are the equations. */
static mzd_t *chase(const TokeruLightsGrid *need)
{
    int width = need->width;
    mzd_t *above = mzd_init(width, width + 1), *current = mzd_init(width, width + 1);
    for (int x = 0; x < width; x++)
        mzd_write_bit(current, x, x, 1);
    for (int y = 0; y < need->height; y++) {
        for (int x = 0; x < width; x++) {
            for (int near = MAX(x - 1, 0); near <= MIN(x + 1, width - 1); near++)
                mzd_combine_even_in_place(above, x, 0, current, near, 0);
            mzd_xor_bits(above, x, width, 1, need->cells[y * width + x]);
        }
        mzd_t *below = above;
        above = current;
        current = below;
    }
    mzd_free(above);
    return current;
}

double baseline_m4ri_chased(const TokeruLightsGrid *need)
{
    mzd_t *system = chase(need);
    double seconds[M4RI_RUNS];
    for (int run = 0; run < M4RI_RUNS; run++) {
        mzd_t *copy = mzd_copy(NULL, system);
        double start = bench_now();
        int rank = mzd_echelonize(copy, true);
        seconds[run] = bench_now() - start;

        /* The board can be solved, so no equation has become 0 = 1. */
        int first = 0;
        while (!mzd_read_bit(copy, rank - 1, first))
            first++;
        g_assert_cmpint(first, <, need->width);
        mzd_free(copy);
    }
    mzd_free(system);
    return bench_median(seconds, M4RI_RUNS);
}
