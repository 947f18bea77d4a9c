/* Branch and cut, for a network whose heaviest flow has islands.
 *
 * The flow becomes a linear program, with its spanning tree as the first basis. Rows from islands.h
 * are added while any is broken. Where the optimum is then fractional, the range of one link is
 * split in two. The search dives into one half, and on reaching an end takes up the open case with
 * the highest bound. A case is closed only by a confirmed bound, never by rounded values.
 * Those give a trail in every round (rounding.h), so whoever stops early has a good one. */
#pragma once

#include "solvers/shiritori/flow.h"
#include "solvers/shiritori/trail.h"

/* Raises the trail and lowers its bound until they meet or the trail is heavy enough. The program,
 * its inverse and the cases share TOKERU_TRAIL_BUDGET. */
TokeruShiritoriOutcome tokeru_branch_and_cut(const TokeruNetwork *network, const TokeruFlow *flow,
                                             TokeruTrail *trail, TokeruProgress *progress);
