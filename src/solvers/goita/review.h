/* Finds the moves of a round that gave points away, when all hands are known.
 *
 * Every position's value is proved (analysis.h), from the last to the first, so that each search
 * finds the later positions already solved. A move's loss is the fall in value across it.
 *
 * Nobody sees all hands, so such a loss may be bad luck. The advice from the mover's own view
 * (advice.h) tells: a move is a mistake only if it is clearly worse by that estimate. */
#pragma once

#include "solvers/goita/game.h"
#include "solvers/progress.h"

/* Values are for the side that made the move. */
typedef struct {
    int seat;
    TokeruGoitaMove played, best; /* the same unless the move gave points away */
    int played_value, best_value;
    bool leads;
    int choices;

    /* In a review with advice. */
    TokeruGoitaMove advised;
    double expected_loss;
    bool is_mistake;
} TokeruGoitaVerdict;

typedef struct {
    int first_judged; /* above 0 when stopped: the moves before it have no verdict */
    int length;
    bool has_advice;
    TokeruGoitaVerdict verdicts[TOKERU_GOITA_LONGEST_ROUND];
} TokeruGoitaReview;

TokeruGoitaReview tokeru_goita_review(const TokeruGoitaRound *round, bool with_advice,
                                      TokeruProgress *progress);

int tokeru_goita_loss(const TokeruGoitaVerdict *verdict);

/* Whether a move gave points away without being a mistake. */
bool tokeru_goita_is_unlucky(const TokeruGoitaVerdict *verdict);
