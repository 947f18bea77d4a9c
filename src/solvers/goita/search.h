/* Proves whether a side can win at least so many points when all hands are known.
 *
 * A round ends in one of 16 scores, so a value is pinned down by a few questions with yes or no for
 * an answer, each a depth-first search. A turn is split into its first piece and its attack, and
 * only positions between the two are remembered (memo.h): they do not depend on which attack was
 * stopped, so many lines meet there. A line ends early only where the outcome is certain: a side
 * has no piece left that scores enough, or a player has enough attacks that no opponent can stop.
 * The order in which moves are tried is a guess, and affects nothing but the time. */
#pragma once

#include "solvers/goita/game.h"
#include "solvers/progress.h"

/* The scores, from -100 to 100, are numbered by rank. */
#define TOKERU_GOITA_RANKS 16

int tokeru_goita_score_of_rank(int rank);

/* What all threads share: the positions that can follow from one start. */
typedef struct TokeruGoitaSearch TokeruGoitaSearch;

/* One thread's state. */
typedef struct TokeruGoitaSearcher TokeruGoitaSearcher;

typedef enum {
    TOKERU_GOITA_NO,
    TOKERU_GOITA_YES,
    TOKERU_GOITA_STOPPED,
} TokeruGoitaAnswer;

TokeruGoitaSearch *tokeru_goita_search_new(const TokeruGoitaPosition *start);
void tokeru_goita_search_free(TokeruGoitaSearch *search);

TokeruGoitaSearcher *tokeru_goita_searcher_new(TokeruGoitaSearch *search, TokeruProgress *progress);
void tokeru_goita_searcher_free(TokeruGoitaSearcher *searcher);

/* Does the side to move get the score of `rank` (1 or more) or better by this legal move? */
TokeruGoitaAnswer tokeru_goita_move_reaches(TokeruGoitaSearcher *searcher,
                                            const TokeruGoitaPosition *position,
                                            TokeruGoitaMove move, int rank);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaSearch, tokeru_goita_search_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaSearcher, tokeru_goita_searcher_free)
