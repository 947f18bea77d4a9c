/* Makes a board whose fewest presses are exactly a given number.
 *
 * It adds random presses to a solution and proves the fewest anew, keeping what gains, until the
 * number is reached. Where the fewest cannot be proved, it spreads presses that do not overlap.
 * "Never" has two proofs: the average cost of a board's solutions, which the cheapest cannot
 * exceed, and on small boards the census. The census also supplies a hardest board, and taking
 * presses away from a cheapest solution leaves a cheapest solution. */
#pragma once

#include "solvers/lights/rules.h"
#include "solvers/progress.h"

typedef enum {
    TOKERU_LIGHTS_MADE,
    TOKERU_LIGHTS_NEVER_NEEDED, /* proved: no board needs more than `most_presses` */
    TOKERU_LIGHTS_NONE_FOUND,   /* no board could be proved to need that many, or it was stopped */
    TOKERU_LIGHTS_SHAPE_TOO_LARGE /* past the memory budget of system.h */
} TokeruLightsOutcome;

typedef struct {
    TokeruLightsOutcome outcome;
    TokeruLightsGrid *board; /* when one was made */
    int most_presses;
} TokeruLightsGenerated;

/* The board has the holes of `goal`, and takes `presses` to reach it. A seed always gives the same
 * board. */
TokeruLightsGenerated tokeru_lights_generate(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *goal, int presses,
                                             uint32_t seed, TokeruProgress *progress);
