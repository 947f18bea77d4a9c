/* Matches between neighbouring levels of the computer player. */
#pragma once

#include "solvers/gomoku/game.h"

/* Plays every match and prints its score. */
void self_play_report(void);

/* A game of exactly `moves` moves that level 3 has played against itself. */
TokeruGomokuGame *self_play_long_game(int moves);
