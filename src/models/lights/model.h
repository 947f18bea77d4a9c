/* The Lights Out tab: the answer for the board as it stands, the best possible from its start, new
 * puzzles, and its algebra. Most changes are made with edits.h. */
#pragma once

#include "models/lights/analysis.h"
#include "models/lights/edits.h"
#include "solvers/lights/solve.h"

#define TOKERU_TYPE_LIGHTS_MODEL (tokeru_lights_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruLightsModel, tokeru_lights_model, TOKERU, LIGHTS_MODEL, TokeruModel)

/* The results, with the type of each one's value. */
enum {
    TOKERU_LIGHTS_NEW_BOARD,     /* a grid, which at once becomes the board */
    TOKERU_LIGHTS_ANSWER,        /* an answer: while the search goes on, the best so far */
    TOKERU_LIGHTS_FROM_START,    /* the answer before the first press */
    TOKERU_LIGHTS_ANALYSIS,      /* an analysis */
    TOKERU_LIGHTS_QUIET_PATTERN, /* the grid of the chosen one */
    TOKERU_LIGHTS_SOLUTIONS,     /* rows */
    TOKERU_LIGHTS_ALL_BOARDS,    /* rows */
    TOKERU_LIGHTS_RESULT_COUNT
};

/* What playing wants. */
#define TOKERU_LIGHTS_GAME (1 << TOKERU_LIGHTS_ANSWER | 1 << TOKERU_LIGHTS_FROM_START)

const TokeruLightsState *tokeru_lights_model_get_state(TokeruLightsModel *self);
const TokeruLightsAnswer *tokeru_lights_model_get_answer(TokeruLightsModel *self);
bool tokeru_lights_model_is_searching(TokeruLightsModel *self);

/* The proved fewest presses from the start of the game, or -1. */
int tokeru_lights_model_get_best_possible(TokeruLightsModel *self);

/* The first button of the solution, or -1. */
int tokeru_lights_model_get_hint(TokeruLightsModel *self);

void tokeru_lights_model_press(TokeruLightsModel *self, int button);

/* Makes up to `count` presses of the solution. Calls in a row are one step to undo. */
void tokeru_lights_model_follow_solution(TokeruLightsModel *self, int count);
