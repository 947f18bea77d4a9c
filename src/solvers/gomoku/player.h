/* The computer player.
 *
 * At every level it takes a five, blocks a four even when lost, and plays a forbidden point only
 * when no other is free. Levels 1 and 2 play what looks best at first sight, with much chance in
 * it. From level 3 up it plays a VCF whenever it has one. Level 4 takes its six best-looking moves
 * three moves ahead, and on through threes and fours. Level 5 searches every move as deep as time
 * allows, and uses the threat solver both to win and to reject losing moves. Below level 5 the same
 * seed gives the same move, unless time runs out first. */
#pragma once

#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_MIN_LEVEL = 1,
    TOKERU_GOMOKU_MAX_LEVEL = 5,
};

typedef struct {
    int level;
    /* The move comes within this time; 0 for two seconds. Level 5 uses what it gets. */
    double seconds;
    uint32_t seed; /* varies the choice among moves of about equal worth */
} TokeruGomokuPlayer;

/* Stop makes it play the best move so far. TOKERU_GOMOKU_NO_POINT only when the board is full, a
 * winning row is on it, or the row length is not five. */
TokeruGomokuPoint tokeru_gomoku_choose_move(const TokeruGomokuPosition *position,
                                            TokeruGomokuPlayer player, TokeruProgress *progress);
