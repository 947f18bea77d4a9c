/* Whether a side wins by force, by a depth-first search of every move.
 *
 * It leaves a move out only where that is safe: when a row must be blocked, when blockade.h shows
 * that the attacker can make no row, and in freestyle, where a stone never does harm, when a point
 * is in no open row. A narrower search for short wins runs beside it. */
#pragma once

#include "solvers/gomoku/budget.h"
#include "solvers/gomoku/row-board.h"

typedef struct Exhaustive Exhaustive;

/* It works on `board` and spends `budget`. Its tables take at most 20 MB. */
Exhaustive *tokeru_gomoku_exhaustive_new(RowBoard *board, Budget *budget);
void tokeru_gomoku_exhaustive_free(Exhaustive *search);

/* Whether `attacker` wins on the board as it stands, with `mover` to move. `move` is then the
 * attacker's way to win, or else the defender's way to hold, if that side is to move. Once the
 * budget has ended, false proves nothing. */
bool tokeru_gomoku_exhaustive_wins(Exhaustive *search, Stone attacker, Stone mover,
                                   TokeruGomokuPoint *move);

/* The mover's legal moves, the likeliest first. */
void tokeru_gomoku_exhaustive_list(Exhaustive *search, Stone mover, TokeruGomokuPoints *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exhaustive, tokeru_gomoku_exhaustive_free)
