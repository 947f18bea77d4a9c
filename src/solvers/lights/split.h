/* Proves the fewest presses of a two-state board without looking at every solution, where the
 * quiet patterns have the structure that they have on full squares under `plus`.
 *
 * Cells fall into four classes by the parity of their row and column. Seen on one class, d
 * generators span only about d/2 dimensions, so a table of 2^(d/2) entries holds that class's cost
 * for every solution. The two classes of either checkerboard colour fix the whole solution. Each
 * colour's choices are listed by rising cost, and the other colour's cost is looked up. A solution
 * that neither list has reached costs at least the sum of the two lists' current costs, so the
 * search ends, with a proof, when that sum reaches the best found. Both facts about the structure
 * are checked by rank first. Memory is 24 * 2^(d/2) bytes, at most about 200 MB, and
 * up to 128 MB for an index by key and cost. */
#pragma once

#include "solvers/lights/coset.h"

bool tokeru_lights_split_applies(const TokeruLightsCoset *part);

/* Returns a lower bound on the cost, which is the cost itself unless it was stopped. */
int tokeru_lights_split(TokeruLightsCoset *part, TokeruProgress *progress);
