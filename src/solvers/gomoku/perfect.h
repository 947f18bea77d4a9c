/* The result of perfect play from any position, with rows of any length from 1 to 8.
 *
 * It asks of each side in turn whether it wins by force (see exhaustive.h); if neither does, the
 * game is a draw. Nothing is looked up. Time is exponential: 7x7 with five is soon done, but 8x8 is
 * out of reach until stones are on it. With rows of five it first looks for a win by threats, which
 * decides some positions of large boards too. Black passes when every free point is forbidden. */
#pragma once

#include "solvers/gomoku/game.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_LONGEST_SOLVED_RUN = 8,
    TOKERU_GOMOKU_SMALL_BOARD = 49, /* points */
};

/* TOKERU_GOMOKU_RESULT_UNFINISHED stands for "not decided". */
typedef struct {
    TokeruGomokuRules rules;
    TokeruGomokuStone mover;
    TokeruGomokuResult result;
    /* One that keeps the result; none if that is not decided, or the game is over. */
    TokeruGomokuPoint move;
    bool lists_moves;
    TokeruGomokuPoints moves;                         /* the legal ones, if it lists them */
    TokeruGomokuResult results[TOKERU_GOMOKU_POINTS]; /* by point: the result after that move */
    bool complete;                                    /* whether all that was asked is decided */
} TokeruGomokuPerfectPlay;

/* It runs until it has the answer or is stopped. With `each_move` it publishes what it has so far,
 * as TokeruGomokuPerfectPlay snapshots to be freed with g_free. */
void tokeru_gomoku_solve(const TokeruGomokuPosition *position, bool each_move,
                         TokeruProgress *progress, TokeruGomokuPerfectPlay *solution);

/* Whether the board is so small that most of its positions are soon solved, or the row is one that
 * no other search knows. */
static inline bool tokeru_gomoku_rules_call_for_solving(const TokeruGomokuRules *rules)
{
    return rules->width * rules->height <= TOKERU_GOMOKU_SMALL_BOARD ||
           !tokeru_gomoku_rules_allow_search(rules);
}

static inline TokeruGomokuResult tokeru_gomoku_win_for(TokeruGomokuStone stone)
{
    return stone == TOKERU_GOMOKU_BLACK ? TOKERU_GOMOKU_RESULT_BLACK : TOKERU_GOMOKU_RESULT_WHITE;
}
