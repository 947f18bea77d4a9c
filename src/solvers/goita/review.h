/* Finds the moves of a round that gave points away, when all hands are known.
 *
 * Every position's value is proved (analysis.h), from the last to the first, so that each search
 * finds the later positions already solved. A move's loss is the fall in value across it. */
#pragma once

#include "solvers/goita/game.h"
#include "solvers/progress.h"

/* Values are for the side that made the move. */
typedef struct {
    int seat;
    TokeruGoitaMove played, best; /* the same unless the move gave points away */
    int played_value, best_value;
} TokeruGoitaVerdict;

typedef struct {
    int first_judged; /* above 0 when stopped: the moves before it have no verdict */
    int length;
    TokeruGoitaVerdict verdicts[TOKERU_GOITA_LONGEST_ROUND];
} TokeruGoitaReview;

TokeruGoitaReview tokeru_goita_review(const TokeruGoitaRound *round, TokeruProgress *progress);
