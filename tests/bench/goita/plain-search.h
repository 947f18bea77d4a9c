/* The yardstick for the computer players: information-set tree search over fair deals, with casual
 * play-outs and no reading of the others' moves. It shares only the rules with them. */
#pragma once

#include "solvers/goita/seen.h"

TokeruGoitaMove plain_search_move(const TokeruGoitaSeen *seen, GRand *random);
