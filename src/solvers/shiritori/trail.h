/* A trail of a graph is a walk that passes no arc more often than its count. This is what is asked
 * of one, and the heaviest found so far. */
#pragma once

#include "solvers/shiritori/network.h"

#define TOKERU_NO_TRAIL (-1)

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

/* Gives a search that was stopped before its first flow something to show. */
void tokeru_trail_walk_greedily(const TokeruGraph *graph, TokeruTrail *trail);
