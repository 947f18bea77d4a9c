/* Plays a deal on with the policy at every seat, each looking at its own pieces only. */
#pragma once

#include "solvers/goita/policy.h"

/* A fast generator whose whole state is this word, so that two play-outs can share their luck. */
typedef uint64_t TokeruGoitaRandom;

uint64_t tokeru_goita_random_next(TokeruGoitaRandom *random);
int tokeru_goita_random_below(TokeruGoitaRandom *random, int limit);
/* Strictly between 0 and 1. */
double tokeru_goita_random_share(TokeruGoitaRandom *random);

typedef struct {
    TokeruGoitaTable table;
    TokeruGoitaSecret secrets[TOKERU_GOITA_SEATS];
    int first;  /* as in a step */
    int points; /* 0 until the round has ended; the table's attacker has then finished it */
} TokeruGoitaPlayout;

/* How a player chooses: an option that scores `temperature` points less is e times rarer. The same
 * `luck` leans the same way in like places, which makes lines of play comparable. */
typedef struct {
    const TokeruGoitaPolicy *policy;
    float temperature;
    uint64_t luck;
} TokeruGoitaStyle;

TokeruGoitaStep tokeru_goita_playout_step(const TokeruGoitaPlayout *playout);

/* Returns the place in `scores` of the option chosen. */
int tokeru_goita_choose_option(const TokeruGoitaStyle *style, TokeruGoitaStep step,
                               const TokeruGoitaScores *scores);

void tokeru_goita_playout_take(TokeruGoitaPlayout *playout, int option);
void tokeru_goita_playout_move(TokeruGoitaPlayout *playout, TokeruGoitaMove move);

/* Plays to the end, and returns what the seat's side wins, or loses if negative. */
int tokeru_goita_play_out(TokeruGoitaPlayout playout, const TokeruGoitaStyle *style, int seat);
