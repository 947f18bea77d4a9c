/* What the Lights Out solver is measured beside. Both return seconds, and assert their answers. */
#pragma once

#include "solvers/lights/grid.h"

/* Tries all 2^25 ways of pressing a 5x5 board, each in a few shifts of one word. */
double baseline_search_5x5(const TokeruLightsGrid *need, int fewest);

/* M4RI's elimination of the chased system of a classic board, one unknown for each cell of the top
 * row. The chasing itself, before and after, is not timed. */
double baseline_m4ri_chased(const TokeruLightsGrid *need);
