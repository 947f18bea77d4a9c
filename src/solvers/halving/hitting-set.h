/* Minimum hitting set over 64 elements: the fewest bits that meet every one of some masks.
 *
 * Branch and bound. A mask with one bit left forces that bit; masks that share no bit each need
 * their own, which bounds from below; otherwise the bit that meets the most small masks is first
 * taken and then forbidden. The search is exhaustive, so exact, and exponential at worst. It works
 * in place, and only reorders `masks`. */
#pragma once

#include "solvers/progress.h"

typedef struct {
    uint64_t *masks;
    gsize count;
    uint64_t allowed; /* the bits that may be taken; every mask has one of them */
} TokeruHittingProblem;

/* No hitting set is smaller. Linear time. */
int tokeru_hitting_set_bound(TokeruHittingProblem problem);

/* Looks for the smallest set of fewer than `size_to_beat` bits, and sets `best` to each better one
 * that it finds. With `first_only` it follows one greedy path. False when it was stopped. */
bool tokeru_hitting_set_search(TokeruHittingProblem problem, int size_to_beat, bool first_only,
                               uint64_t *best, TokeruProgress *progress);
