/* Why a goal has no chain, in terms of the words that the user chose. */
#pragma once

#include "solvers/shiritori/chain.h"

/* Looks for a reason that lies in one chosen word or two, and writes it into `chain`. Finding none
 * does not mean that there is a chain. It takes one pass over the letters for each chosen word. */
bool tokeru_shiritori_find_obstacle(const TokeruShiritoriList *list, TokeruShiritoriGoal goal,
                                    TokeruShiritoriChain *chain);

/* For a solver that has proved that there is none. */
void tokeru_shiritori_explain_no_chain(const TokeruShiritoriList *list, TokeruShiritoriGoal goal,
                                       TokeruShiritoriChain *chain);
