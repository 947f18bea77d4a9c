/* The tables of where each move leads: as the computer estimates it, or with perfect play. */
#pragma once

#include "models/rows.h"
#include "solvers/gomoku/perfect.h"
#include "solvers/gomoku/thinker.h"

#define TOKERU_GOMOKU_USUAL_CHOICES 5

/* The columns move, chance, proven and line, the best move first. */
TokeruRows *tokeru_gomoku_estimate_rows(const TokeruGomokuEstimate *estimate);

/* "About 62%", or that the move is proved to win or to lose. Translated. */
char *tokeru_gomoku_describe_chance(const TokeruGomokuChoice *choice);

/* The columns move and result, in the order of tokeru_gomoku_perfect_play_list(). */
TokeruRows *tokeru_gomoku_perfect_play_rows(const TokeruGomokuPerfectPlay *play);

/* The moves that were asked for, or else the one that keeps the result: the mover's wins, the
 * draws, those not decided and the losses, each in the order a1, a2... */
void tokeru_gomoku_perfect_play_list(const TokeruGomokuPerfectPlay *play,
                                     TokeruGomokuPoints *moves);

/* Never translated: "black", "white", "draw", or NULL for not decided. */
const char *tokeru_gomoku_perfect_result_name(TokeruGomokuResult result);

/* Translated. */
const char *tokeru_gomoku_describe_perfect_result(TokeruGomokuResult result);
