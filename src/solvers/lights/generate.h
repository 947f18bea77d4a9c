/* Makes different boards whose fewest presses are exactly a given number.
 *
 * They are drawn at random (maker.h). When that brings nothing new, every such board is listed: by
 * trying each way of pressing, or on a small shape by the census. So both "no board needs so many"
 * and "there are no more" are proofs. */
#pragma once

#include "solvers/lights/rules.h"
#include "solvers/progress.h"

typedef enum {
    TOKERU_LIGHTS_MADE,
    TOKERU_LIGHTS_NO_MORE,        /* proved: the boards that were made are all that there are */
    TOKERU_LIGHTS_NEVER_NEEDED,   /* proved: no board needs more than `most_presses` */
    TOKERU_LIGHTS_NONE_FOUND,     /* no further board could be proved to, or it was stopped */
    TOKERU_LIGHTS_SHAPE_TOO_LARGE /* past the memory budget of system.h */
} TokeruLightsOutcome;

typedef struct {
    TokeruLightsOutcome outcome;
    int most_presses;
} TokeruLightsGenerated;

typedef struct {
    int presses, count;
    uint32_t seed; /* always gives the same boards */
} TokeruLightsOrder;

/* Adds up to `order.count` boards to `boards`. They have the holes of `goal`. */
TokeruLightsGenerated tokeru_lights_generate(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *goal, TokeruLightsOrder order,
                                             GPtrArray *boards, TokeruProgress *progress);
