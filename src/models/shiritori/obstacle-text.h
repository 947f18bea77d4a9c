/* Why there is no chain, and what to try next, for people. */
#pragma once

#include "solvers/shiritori/chain.h"

char *tokeru_shiritori_describe_obstacle(const TokeruShiritoriList *list,
                                         const TokeruShiritoriChain *chain);
