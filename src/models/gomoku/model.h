/* The Gomoku tab: the answer to the question asked, the computer's moves, the analysis, the
 * review of the game, problems and the summary of a file. The board is changed through edits.h. */
#pragma once

#include "models/gomoku/edits.h"
#include "models/gomoku/outlook.h"
#include "models/gomoku/review.h"
#include "models/gomoku/summary.h"
#include "models/gomoku/tables.h"
#include "models/gomoku/trial.h"

#define TOKERU_TYPE_GOMOKU_MODEL (tokeru_gomoku_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruGomokuModel, tokeru_gomoku_model, TOKERU, GOMOKU_MODEL, TokeruModel)

const TokeruGomokuState *tokeru_gomoku_model_get_state(TokeruGomokuModel *self);

/* The result that answers the question asked, or NULL where none is asked or can be. */
const TokeruResult *tokeru_gomoku_model_get_answer(TokeruGomokuModel *self);

/* The win that is being gone through, or NULL. */
const TokeruGomokuTrial *tokeru_gomoku_model_get_trial(TokeruGomokuModel *self);

/* The steps of the trial while there is one, and otherwise those of the study's line. */
TokeruTable *tokeru_gomoku_model_get_steps(TokeruGomokuModel *self);

/* The study's position, with the stones of a trial. */
TokeruGomokuPosition tokeru_gomoku_model_get_position(TokeruGomokuModel *self);

/* The verdict on the state's exhibit, or NULL. */
const TokeruGomokuVerdict *tokeru_gomoku_model_get_exhibit_verdict(TokeruGomokuModel *self);

/* A click on the board: a defence once a trial has begun, a look at how a move
 * loses while defending, and otherwise a move. */
void tokeru_gomoku_model_activate(TokeruGomokuModel *self, TokeruGomokuPoint point);

/* Along the trial if there is one, and otherwise along the line; as far as they go. */
void tokeru_gomoku_model_go_to(TokeruGomokuModel *self, int step);

/* Adds the whole of the trial to the study, as a variation. */
void tokeru_gomoku_model_keep_trial(TokeruGomokuModel *self);
