/* Minimum hitting set over 64 elements: the fewest bits that meet every one of some masks.
 *
 * Branch and bound: a bit of the smallest mask is first taken and then forbidden. A branch ends
 * when the bits that are left cannot meet even the 64 smallest masks, which word operations decide
 * quickly. The search is exhaustive, so exact, and exponential at worst. It works in place, and
 * only reorders `masks`. */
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
