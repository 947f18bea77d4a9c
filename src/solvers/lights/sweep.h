/* Finds the cheapest solution in a coset by looking at every one.
 *
 * A few solutions are simply added up, one after another. Otherwise the first generators span a
 * *block*, a transform (walsh.h or tally.h) gives the cost of every solution in a block at once, at
 * a few operations each however large the board is, and threads share out the blocks. Among equally
 * cheap solutions, the same one is chosen for any number of threads. */
#pragma once

#include "solvers/lights/coset.h"

/* Returns false when stopped, with the best so far. */
bool tokeru_lights_sweep(TokeruLightsCoset *coset, TokeruProgress *progress);

/* About how many times longer a solution takes without the fast transform. */
#define TOKERU_LIGHTS_SLOW_SWEEP_FACTOR 64

/* Whether the sweep would use the fast transform. */
bool tokeru_lights_sweep_is_fast(const TokeruLightsCoset *coset);
