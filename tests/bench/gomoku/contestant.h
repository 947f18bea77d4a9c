/* An engine of the Gomocup protocol, running as a process. */
#pragma once

#include "solvers/gomoku/game.h"

typedef struct {
    double seconds; /* for a move */
    int nodes;      /* for a move, in place of the time; 0 for none */
} Allowance;

typedef struct Contestant Contestant;

/* Starts the command in its program's folder, where engines look for their files. An engine that
 * cannot be started, falls silent or answers ERROR ends the whole program with a message. */
Contestant *contestant_new(const char *command, Allowance allowance);
void contestant_free(Contestant *contestant);

void contestant_start(Contestant *contestant, const TokeruGomokuRules *rules);

/* Its move in a game that goes on from its last; TOKERU_GOMOKU_NO_POINT for one off the board. */
TokeruGomokuPoint contestant_move(Contestant *contestant, const TokeruGomokuGame *game,
                                  double *seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contestant, contestant_free)
