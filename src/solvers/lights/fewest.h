/* Finds the solution with the fewest presses, and a lower bound that says how sure that is.
 *
 * The board is separated into independent parts, and each gets the first method that suits it: a
 * sweep of a few solutions (sweep.h), the split (split.h), the probe for a solution with very few
 * presses (descent.h), a long sweep. Each of those ends in a proof. The problem is NP-hard, so
 * some parts are beyond them all; these get a local search, which proves nothing. */
#pragma once

#include "solvers/lights/coset.h"

typedef struct {
    bool proofs_only; /* leave out local search, and sweeps of more than a few seconds */
    int known_bound;  /* a solution that costs this much is known to be the cheapest */

    /* Called on the caller's thread during long work, when `coset` has a better solution. */
    void (*improved)(const TokeruLightsCoset *coset, int bound, void *user_data);
    void *user_data;
} TokeruLightsFewestOptions;

/* Leaves the best solution found in `coset` and returns the bound: no solution costs less. */
int tokeru_lights_fewest(TokeruLightsCoset *coset, const TokeruLightsFewestOptions *options,
                         TokeruProgress *progress);
