/* Comparing Lights Out boards. */
#pragma once

#include "solvers/lights/grid.h"

static inline void assert_same_grid(const TokeruLightsGrid *a, const TokeruLightsGrid *b)
{
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpmem(a->cells, a->size, b->cells, b->size);
}
