/* The Lights Out tab: the answer for the board as it stands, the best possible from its start, new
 * puzzles, and the study of its algebra. Most changes are made with edits.h. */
#pragma once

#include "models/lights/edits.h"
#include "models/lights/study.h"
#include "solvers/lights/solve.h"

#define TOKERU_TYPE_LIGHTS_MODEL (tokeru_lights_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruLightsModel, tokeru_lights_model, TOKERU, LIGHTS_MODEL, TokeruModel)

const TokeruLightsState *tokeru_lights_model_get_state(TokeruLightsModel *self);
TokeruLightsStudy *tokeru_lights_model_get_study(TokeruLightsModel *self);

/* NULL until something is known. While the search goes on, it is the best so far. */
const TokeruLightsAnswer *tokeru_lights_model_get_answer(TokeruLightsModel *self);
bool tokeru_lights_model_is_searching(TokeruLightsModel *self);

/* The proved fewest presses from the start of the game, or -1. */
int tokeru_lights_model_get_best_possible(TokeruLightsModel *self);

/* The first button of the solution, or -1. */
int tokeru_lights_model_get_hint(TokeruLightsModel *self);

void tokeru_lights_model_press(TokeruLightsModel *self, int button);

/* Makes up to `count` presses of the solution. Calls in a row are one step to undo. */
void tokeru_lights_model_follow_solution(TokeruLightsModel *self, int count);

/* Starts on a board that needs the wanted presses. */
void tokeru_lights_model_generate(TokeruLightsModel *self);
