/* What each move is worth to a seat that cannot see the other hands, and the computer players.
 *
 * Deals are guessed from the play so far (guess.h), and every move is played out in each with the
 * policy at all four seats, each blind to the others. Moves share the deals and the luck, so their
 * differences settle much sooner than their values. The policy's own scores are the starting
 * belief, which the play-outs overrule as they add up. All of it is an estimate, for players who
 * play like the policy, apart from the sure wins (sure-win.h).
 *
 * It runs on one thread, so a seed and a number of samples always give the same answer. */
#pragma once

#include "solvers/goita/seen.h"
#include "solvers/progress.h"

#define TOKERU_GOITA_LEVELS 3

/* The margin is half of a 95% interval, for the sampling alone. */
typedef struct {
    double mean, margin;
} TokeruGoitaEstimate;

typedef struct {
    TokeruGoitaMove move;
    TokeruGoitaEstimate points; /* that the seat's side wins, or loses if negative */
    TokeruGoitaEstimate wins;   /* the chance to win the round */
    double margin_to_best;      /* of how many points it is behind the best move */
    int sure_points;            /* that it is proved to win; 0 without such a proof */
} TokeruGoitaMoveAdvice;

typedef struct {
    int choices;
    TokeruGoitaMoveAdvice moves[TOKERU_GOITA_MOST_CHOICES]; /* the best first */
    int samples;
} TokeruGoitaAdvice;

typedef struct {
    int samples; /* at most; a stop ends them early, but never before the first few */
    uint64_t seed;
    bool best_only; /* skimps on moves that are far behind, and ends when all but one are */
    /* Called whenever the progress wants a snapshot. May be NULL. */
    void (*watcher)(const TokeruGoitaAdvice *so_far, TokeruProgress *progress);
} TokeruGoitaAdviceOptions;

/* In all of these the round must not be over, and but for the last the seat must be to move. */
TokeruGoitaAdvice tokeru_goita_advise(const TokeruGoitaSeen *seen, TokeruGoitaAdviceOptions options,
                                      TokeruProgress *progress);

/* Level 1 is the policy with many slips, level 2 the policy, and level 3 takes the advice. */
TokeruGoitaMove tokeru_goita_choose_move(const TokeruGoitaSeen *seen, int level,
                                         TokeruGoitaAdviceOptions options,
                                         TokeruProgress *progress);

/* The points that the seat's side can expect, as when choosing whether to play with five pawns. */
double tokeru_goita_expect_points(const TokeruGoitaSeen *seen, uint64_t seed);

/* NULL unless the move is legal. */
const TokeruGoitaMoveAdvice *tokeru_goita_find_advice(const TokeruGoitaAdvice *advice,
                                                      TokeruGoitaMove move);
