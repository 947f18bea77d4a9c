/* The halving game by breadth-first search over sets of numbers. Shares nothing with the solver. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The fewest moves, or -1 once more than `most_states` sets have been seen. */
int breadth_first_moves(const uint64_t *numbers, gsize count, uint64_t divisor, uint64_t modulus,
                        guint most_states);

bool sequence_clears(const char *sequence, const uint64_t *numbers, gsize count, uint64_t divisor,
                     uint64_t modulus);
