/* The computer player.
 *
 * At every level it takes a win, blocks one even when lost, and plays a forbidden point only when
 * no other is free. Levels 1 and 2 play what looks best at first sight, with much chance in it.
 * From level 3 up it plays a VCF whenever it has one, and plays perfectly on a small board if it
 * can solve it in time. Levels 3 and 4 choose among the leading moves of a very short and a short
 * look ahead. Level 5 thinks for as long as it may, on every thread. Below level 5 the same seed
 * gives the same move, unless time runs out first. */
#pragma once

#include "solvers/gomoku/memory.h"
#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_MIN_LEVEL = 1,
    TOKERU_GOMOKU_MAX_LEVEL = 5,
};

typedef struct {
    int level;
    /* The move comes within this time; 0 for two seconds, or for no limit with `nodes`. Level 5
     * uses what it gets. */
    double seconds;
    uint32_t seed; /* varies the choice among moves of about equal worth */
    /* A limit on the look ahead, or 0. With it the move is the same on every run, at any level. */
    uint64_t nodes;
    TokeruGomokuMemory *memory; /* what level 5 keeps from move to move, or NULL */
} TokeruGomokuPlayer;

/* Stop makes it play the best move so far. TOKERU_GOMOKU_NO_POINT only when the board is full, a
 * winning row is on it, or the rules do not allow play. */
TokeruGomokuPoint tokeru_gomoku_choose_move(const TokeruGomokuPosition *position,
                                            TokeruGomokuPlayer player, TokeruProgress *progress);

/* Whether the computer can play under the rules: with five on any board, and with other rows that
 * perfect.h solves. */
bool tokeru_gomoku_rules_allow_play(const TokeruGomokuRules *rules);
