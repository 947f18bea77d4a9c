/* Makes numbers that need exactly so many moves, and on which greed needs more. It changes one
 * random number at a time, and keeps each change that does not lead away from that. */
#pragma once

#include "solvers/halving/fewest.h"

/* Where one removal clears all, greed does so too. */
#define TOKERU_HALVING_FEWEST_PUZZLE_MOVES 2
#define TOKERU_HALVING_MOST_PUZZLE_MOVES 30

/* The moves that greed takes: it removes whenever that clears anything, and otherwise halves. */
int tokeru_halving_count_greedy_moves(TokeruHalvingRules rules, TokeruHalvingNumbers numbers);

/* Different numbers (uint64_t), rising, and the same for a seed. NULL where none are found, as
 * under rules that allow none, and when stopped. */
GArray *tokeru_halving_generate(TokeruHalvingRules rules, int moves, uint32_t seed,
                                TokeruProgress *progress);
