/* Turns the values of a linear program, whose columns are a network's links, into whole unit flows.
 * Each is checked to balance at every node, so no error of the solver can make a false trail. */
#pragma once

#include "solvers/shiritori/network.h"
#include "solvers/shiritori/program.h"

/* Rounds each value within its range into `flow`, and says whether that is a unit flow. */
bool tokeru_round_values(const TokeruNetwork *network, const TokeruProgram *program, int32_t *flow);

/* A unit flow, by link, that keeps close to values that do not simply round to one: the heaviest on
 * the links in use, where each weighs as much as its last unit is filled. The program has few
 * islands left, so this has few too, and it costs little beside one solve of the program. NULL when
 * stopped, or where the values are too far from any flow. */
int32_t *tokeru_round_to_flow(const TokeruNetwork *network, const TokeruProgram *program,
                              TokeruProgress *progress);
