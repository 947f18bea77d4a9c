/* Renju's 26 openings: its first three moves, up to the symmetries of the board. */
#pragma once

#include "solvers/gomoku/game.h"

enum {
    TOKERU_GOMOKU_OPENINGS_OF_A_KIND = 13,
    TOKERU_GOMOKU_OPENINGS = 2 * TOKERU_GOMOKU_OPENINGS_OF_A_KIND,
    TOKERU_GOMOKU_OPENING_MOVES = 3,
    TOKERU_GOMOKU_NO_OPENING = -1,
};

/* From 0: the direct openings D1 to D13, and then the indirect I1 to I13. The game must start on
 * the centre of an empty board. */
int tokeru_gomoku_find_opening(const TokeruGomokuGame *game);
