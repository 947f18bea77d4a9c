/* The heaviest trail of a graph: a walk that passes no arc more often than its count.
 *
 * The heaviest unit flow of network.h is an upper bound, and where it has no islands it is a trail
 * and the answer. Otherwise branch.h goes on from that flow. The result is exact because every
 * trail reported has been traced arc by arc, and every bound is either an integer flow's or has
 * been confirmed by weak duality. */
#pragma once

#include "solvers/shiritori/network.h"

#define TOKERU_NO_TRAIL (-1)

/* Bytes for branch and cut. All else takes memory linear in the graph. */
#define TOKERU_TRAIL_BUDGET ((size_t)384 << 20)

typedef struct TokeruTrail TokeruTrail;

struct TokeruTrail {
    /* The question. */
    uint32_t start, end; /* TOKERU_NO_NODE for any; the empty trail counts where they allow it */
    int64_t enough;      /* the search ends at a trail this heavy */
    void (*report)(const TokeruTrail *trail, void *user_data); /* called often; may be NULL */
    void *user_data;

    /* The answer so far. Only a trail heavier than `weight` replaces it, so the caller starts that
     * at the weight to beat, or at TOKERU_NO_TRAIL, and supplies an array of uint32_t. */
    GArray *route;
    int64_t weight;
    int64_t bound;      /* never below `weight`; INT64_MAX until one is known */
    int64_t flow_bound; /* the heaviest flow, islands included; INT64_MAX until it is known */
};

/* Keeps the part of a unit flow that is no island, if it beats the trail. */
void tokeru_trail_offer(const TokeruNetwork *network, const int32_t *flow, TokeruTrail *trail);

TokeruShiritoriOutcome tokeru_trail_search(const TokeruGraph *graph, TokeruTrail *trail,
                                           TokeruProgress *progress);
