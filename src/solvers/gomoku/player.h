/* The computer player.
 *
 * At every level it takes a five, blocks a four even when lost, and plays a forbidden point only
 * when no other is free. From level 3 up it plays a VCF whenever it has one. Each level has a
 * budget of positions, so the same seed gives the same move unless time runs out first. */
#pragma once

#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_MIN_LEVEL = 1,
    TOKERU_GOMOKU_MAX_LEVEL = 5,
};

typedef struct {
    int level;
    /* The move comes within this time; 0 for the level's own limit. Level 5 uses what it gets. */
    double seconds;
    uint32_t seed; /* varies the choice among moves of about equal worth */
} TokeruGomokuPlayer;

/* Stop makes it play the best move so far. TOKERU_GOMOKU_NO_POINT only when the board is full, a
 * winning row is on it, or the row length is not five. */
TokeruGomokuPoint tokeru_gomoku_choose_move(const TokeruGomokuPosition *position,
                                            TokeruGomokuPlayer player, TokeruProgress *progress);
