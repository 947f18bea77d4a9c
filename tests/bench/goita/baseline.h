/* The simple methods that the solvers are measured beside. */
#pragma once

#include "solvers/goita/game.h"

/* The value of a move by null-window search over whole turns, with moves in a fixed order and
 * a table of exact positions that all moves share. One thread. */
typedef struct Baseline Baseline;

Baseline *baseline_new(void);
void baseline_free(Baseline *baseline);
int baseline_value(Baseline *baseline, const TokeruGoitaPosition *position, TokeruGoitaMove move);
