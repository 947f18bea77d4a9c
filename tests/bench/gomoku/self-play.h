/* Matches between neighbouring levels of the computer player. */
#pragma once

#include "solvers/gomoku/game.h"

/* Plays every match and prints its score. */
void self_play_report(void);

/* A few stones at random on the usual board, where the computer sees no clear lead. */
TokeruGomokuGame *self_play_even_opening(TokeruGomokuRules rules, int number);

/* The first `moves` moves of a game that a level has played against itself. It tries openings from
 * the one numbered `*opening` on until a game lasts so long, and leaves the next number there. */
TokeruGomokuGame *self_play_long_game(int level, int moves, int *opening);
