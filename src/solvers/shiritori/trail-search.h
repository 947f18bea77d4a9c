/* Finds the heaviest trail of a graph.
 *
 * The heaviest unit flow of network.h is an upper bound, and where it has no islands it is a trail
 * and the answer. Otherwise branch and cut goes on from that flow. It becomes a linear program,
 * with its spanning tree as the first basis. Rows from islands.h are added while any is broken.
 * Where the optimum is then fractional, the range of one link is split in two. The search dives
 * into one half, and on reaching an end takes up the open case with the highest bound. Rounded
 * values give a trail in every round (rounding.h), so whoever stops early has a good one.
 *
 * The result is exact because every trail reported has been traced arc by arc, and every bound is
 * either an integer flow's or has been confirmed by weak duality. */
#pragma once

#include "solvers/shiritori/trail.h"

#define TOKERU_TRAIL_BUDGET ((size_t)384 << 20)

/* Raises the trail and lowers its bound until they meet or the trail is heavy enough. `budget` is
 * the bytes for branch and cut; all else takes memory linear in the graph. */
TokeruShiritoriOutcome tokeru_trail_search(const TokeruGraph *graph, TokeruTrail *trail,
                                           size_t budget, TokeruProgress *progress);
