/* The move that looks best at first sight, as to a beginner: by the shapes that it makes and
 * spoils, without looking ahead. It takes a win, and else blocks one. */
#pragma once

#include "solvers/gomoku/position.h"

typedef struct {
    int noise;   /* the most that chance adds to a move's worth; an open three is worth about 100 */
    int caution; /* percent: how much the opponent's shapes count beside its own */
} Glance;

/* The game is not over. A forbidden point comes only when no other is free. `is_forced` says
 * that thought could find no better: it wins, blocks a win, or no stones are near each other. */
TokeruGomokuPoint tokeru_gomoku_glance(const TokeruGomokuPosition *position, Glance glance,
                                       GRand *random, bool *is_forced);
