/* A proved win being gone through on the board, with any defence that the user cares to try. It
 * leaves the game as it is. */
#pragma once

#include "models/gomoku/analysis.h"
#include "solvers/gomoku/game.h"

typedef struct {
    const TokeruGomokuAnalysis *win; /* which has found one */
    TokeruGomokuPoints line;
    uint8_t stones[TOKERU_GOMOKU_POINTS]; /* whose each point of the line is */
    int shown;                            /* how many of them are on the board */
} TokeruGomokuTrial;

/* At 0 the trial is back on its main line. */
void tokeru_gomoku_trial_go_to(TokeruGomokuTrial *trial, int shown);

/* Plays a defence to the last attack on show, and then the proof's reply. False, and no change,
 * where it is not a legal one or the five is already there. */
bool tokeru_gomoku_trial_defend(TokeruGomokuTrial *trial, TokeruGomokuPoint point);

TokeruGomokuPosition tokeru_gomoku_trial_get_position(const TokeruGomokuTrial *trial);

/* The TokeruGomokuMoves of the line, and on through the five where it stops short of that. */
GArray *tokeru_gomoku_trial_list_moves(const TokeruGomokuTrial *trial);

TokeruRows *tokeru_gomoku_trial_rows(const TokeruGomokuTrial *trial);
