/* The goals that a board can reach, with one solution for each.
 *
 * Under most rules there is one goal. With `all_alike` there is one for each state, and where none
 * can be reached, their certificates are combined into one that holds for them all: its weights
 * add up to zero, so every goal has the same weighted sum. */
#pragma once

#include "solvers/lights/system.h"

typedef struct {
    int state; /* what is added to every light of the goal */
    TokeruLightsGrid *presses;
} TokeruLightsTarget;

typedef struct {
    int count;
    TokeruLightsTarget items[TOKERU_LIGHTS_MOST_STATES]; /* by rising state */
    TokeruLightsGrid *certificate;                       /* where `count` is 0 */
} TokeruLightsTargets;

TokeruLightsTargets tokeru_lights_targets_find(const TokeruLightsRules *rules,
                                               const TokeruLightsSystem *system,
                                               const TokeruLightsGrid *need);
void tokeru_lights_targets_clear(TokeruLightsTargets *targets);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruLightsTargets, tokeru_lights_targets_clear)
