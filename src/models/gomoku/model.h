/* The Gomoku tab: the answer to the question asked, the computer's moves, the review of the game
 * and the summary of a file. The board is changed through edits.h. */
#pragma once

#include "models/gomoku/edits.h"
#include "models/gomoku/summary.h"
#include "models/gomoku/tables.h"
#include "models/gomoku/trial.h"

#define TOKERU_TYPE_GOMOKU_MODEL (tokeru_gomoku_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruGomokuModel, tokeru_gomoku_model, TOKERU, GOMOKU_MODEL, TokeruModel)

typedef struct {
    /* Each is NULL until it is known. */
    const TokeruGomokuAnalysis *analysis;
    const TokeruGomokuReview *review;
    const TokeruGomokuSummary *summary;

    bool searching; /* there is no analysis yet, or only a snapshot */
    bool has_trial; /* the analysis is a win */
    TokeruGomokuTrial trial;
    TokeruTable *move_table;
} TokeruGomokuResults;

const TokeruGomokuState *tokeru_gomoku_model_get_state(TokeruGomokuModel *self);
const TokeruGomokuResults *tokeru_gomoku_model_get_results(TokeruGomokuModel *self);

/* The game's position, with the stones of a trial. */
TokeruGomokuPosition tokeru_gomoku_model_get_position(TokeruGomokuModel *self);

/* The verdict on the state's exhibit, or NULL. */
const TokeruGomokuVerdict *tokeru_gomoku_model_get_exhibit_verdict(TokeruGomokuModel *self);

/* A click: a defence once a trial has begun, and otherwise a stone of the set-up or a move. */
void tokeru_gomoku_model_activate(TokeruGomokuModel *self, TokeruGomokuPoint point, bool secondary);

/* Along the win if one is on show, and otherwise along the game; as far as they go. */
void tokeru_gomoku_model_step(TokeruGomokuModel *self, int steps);
