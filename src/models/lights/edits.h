/* What the user can do to a state. Each returns a new one, for tokeru_model_edit(). All but a press
 * and the wanted presses make the board as it stands the start of a new game. */
#pragma once

#include "models/lights/state.h"

TokeruLightsState *tokeru_lights_edit_press(const TokeruLightsState *state, const int *buttons,
                                            int count);
TokeruLightsState *tokeru_lights_edit_wanted_presses(const TokeruLightsState *state, int presses);

/* `board` has the state's size. */
TokeruLightsState *tokeru_lights_edit_board(const TokeruLightsState *state,
                                            const TokeruLightsGrid *board);

/* `value` may be TOKERU_LIGHTS_HOLE. */
TokeruLightsState *tokeru_lights_edit_cell(const TokeruLightsState *state, int cell, int value);

/* Keeps what fits of the lights, the picture and the wiring. */
TokeruLightsState *tokeru_lights_edit_size(const TokeruLightsState *state, int width, int height);

/* References the wiring. Lights past the new number of states take the last one. */
TokeruLightsState *tokeru_lights_edit_rules(const TokeruLightsState *state,
                                            TokeruLightsRules rules);

/* These fail where the board is too large for a picture or a wiring. `picture` may be NULL. */
TokeruLightsState *tokeru_lights_edit_goal(const TokeruLightsState *state,
                                           TokeruLightsGoalKind kind,
                                           const TokeruLightsGrid *picture, GError **error);

/* Turns the pattern into a wiring, and then sets one wire unless `button` is negative. */
TokeruLightsState *tokeru_lights_edit_wire(const TokeruLightsState *state, int button, int cell,
                                           bool wired, GError **error);
