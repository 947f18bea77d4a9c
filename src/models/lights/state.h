#pragma once

#include "formats/lights/board.h"
#include "models/state.h"

/* A larger board can have no drawn goal, and its game is saved without its start. That keeps the
 * saved state within its limit. */
#define TOKERU_LIGHTS_MOST_PICTURE_CELLS (2048 * 2048)

typedef enum {
    TOKERU_LIGHTS_ALL_OFF,
    TOKERU_LIGHTS_ALL_ON,
    TOKERU_LIGHTS_PICTURE,
} TokeruLightsGoalKind;

typedef struct {
    TokeruState base;
    TokeruLightsRules rules;
    TokeruLightsGrid *board;
    TokeruLightsGrid *start; /* the board before the presses; the same pointer until the first */
    TokeruLightsGrid *goal;  /* has the holes of the board */
    TokeruLightsGoalKind goal_kind;
    int presses_made;
    int wanted_presses; /* for a new puzzle */
    int quiet_pattern;  /* the one on show */
} TokeruLightsState;

/* The one group of settings. */
#define TOKERU_LIGHTS_RULES 1

extern const TokeruSetting tokeru_lights_settings[];
extern const TokeruStateKind tokeru_lights_state_kind;

/* For a state that is not shared yet: takes `board` as the start of a new game, and fits the goal
 * to it. `picture` is the goal to fit, or NULL for the present one. */
void tokeru_lights_state_begin(TokeruLightsState *state, TokeruLightsGrid *board,
                               const TokeruLightsGrid *picture);

/* Whether the two have the same size and holes. */
bool tokeru_lights_same_holes(const TokeruLightsGrid *a, const TokeruLightsGrid *b);

/* Fails where the board is too large for its kind of goal. */
bool tokeru_lights_state_check_goal(const TokeruLightsState *state, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsState, tokeru_state_unref)
