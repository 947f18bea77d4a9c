/* The longest chain, proved.
 *
 * Letters are nodes and words are arcs, so a chain is a trail; trail-search.h finds the heaviest
 * and says why it is exact. Fixed first and last words become the trail's ends. A free loop either
 * passes the busiest letter or does not, so letters are tried and removed until no strongly
 * connected part of the rest can do better. A required word weighs more than all others together.
 * The problem is NP-hard, but real lists cost about one min-cost flow. The answer is the same on
 * every run. */
#pragma once

#include "solvers/shiritori/chain.h"

/* Called on the solver's thread when the chain or the bound has improved, at most about ten times
 * a second. `best` lasts only for the call. */
typedef void (*TokeruShiritoriImproved)(const TokeruShiritoriChain *best, void *user_data);

/* Never NULL: after Stop it holds the best chain found and the bound. `improved` may be NULL. The
 * progress is the share of the first gap between chain and bound that has been closed. */
TokeruShiritoriChain *tokeru_shiritori_longest(const TokeruShiritoriList *list,
                                               TokeruShiritoriGoal goal,
                                               TokeruShiritoriImproved improved, void *user_data,
                                               TokeruProgress *progress);
