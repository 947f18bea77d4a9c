/* The shortest chain from one word to another, by Dijkstra's method over the letters, in time
 * O(words log letters). A shortest route passes no letter twice, so it repeats no word. */
#pragma once

#include "solvers/shiritori/chain.h"

/* `goal` must name both a first and a last word, and require none. Never NULL; empty after Stop. */
TokeruShiritoriChain *tokeru_shiritori_shortest(const TokeruShiritoriList *list,
                                                TokeruShiritoriGoal goal, TokeruProgress *progress);
