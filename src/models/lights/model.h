/* The Lights Out tab: the answer for the board as it stands, the best possible from its start, new
 * puzzles, and its algebra. Most changes are made with edits.h. */
#pragma once

#include "models/lights/analysis.h"
#include "models/lights/batch.h"
#include "models/lights/edits.h"
#include "solvers/lights/solve.h"

#define TOKERU_TYPE_LIGHTS_MODEL (tokeru_lights_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruLightsModel, tokeru_lights_model, TOKERU, LIGHTS_MODEL, TokeruModel)

/* What playing wants. */
#define TOKERU_LIGHTS_GAME (1 << TOKERU_LIGHTS_ANSWER | 1 << TOKERU_LIGHTS_FROM_START)

const TokeruLightsState *tokeru_lights_model_get_state(TokeruLightsModel *self);
const TokeruLightsAnswer *tokeru_lights_model_get_answer(TokeruLightsModel *self);
bool tokeru_lights_model_is_searching(TokeruLightsModel *self);

/* The proved fewest presses from the start of the game, or -1. */
int tokeru_lights_model_get_best_possible(TokeruLightsModel *self);

/* Of the best solution that is known, or -1. */
int tokeru_lights_model_count_presses_left(TokeruLightsModel *self);

/* The first button of the solution, or -1. */
int tokeru_lights_model_get_hint(TokeruLightsModel *self);

/* `helped` says that the solution is on show. */
void tokeru_lights_model_press(TokeruLightsModel *self, int button, bool helped);

/* Makes up to `count` presses of the solution. Calls in a row are one step to undo. */
void tokeru_lights_model_follow_solution(TokeruLightsModel *self, int count);
