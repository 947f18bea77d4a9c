/* Cheap solutions in a coset that is too large to sweep. Both searches are seeded, and do a fixed
 * amount of work, so they give the same answer on every run. */
#pragma once

#include "solvers/lights/coset.h"

/* Finds a solution with few presses where there is one, and returns a lower bound on the cost.
 *
 * An *information set* is a set of cells whose presses decide the whole solution. For each of many
 * disjoint ones, this tries all the solutions that press at most one of its cells. Any other
 * solution has two presses in every set, so costs at least twice their number. */
int tokeru_lights_descent_probe(TokeruLightsCoset *coset, TokeruProgress *progress);

typedef void (*TokeruLightsImproved)(const TokeruLightsCoset *coset, void *user_data);

/* Local search: sweeps a few random generators at a time, and starts afresh when that stalls. An
 * `effort` of 1 is some seconds. It ends early at a solution that costs only `bound`. */
void tokeru_lights_descent(TokeruLightsCoset *coset, double effort, int bound,
                           TokeruLightsImproved improved, void *user_data,
                           TokeruProgress *progress);
