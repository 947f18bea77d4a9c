/* A flow network in which every trail of a graph is one unit of flow from source to sink, of the
 * same weight. The converse fails: a flow may also hold islands, cycles that the unit never meets.
 *
 * Two things keep islands few. Letters that no wanted trail can pass are left out. And the words
 * that return to their own letter are no cycle here but a reward for a visit: the letter is split
 * into an entrance and an exit, joined by one unit that carries their weight and by a free link. */
#pragma once

#include "solvers/shiritori/graph.h"

#define TOKERU_NETWORK_SOURCE 0
#define TOKERU_NETWORK_SINK 1

typedef struct {
    uint32_t from, to;
    int32_t capacity;
    /* The graph's arc; for a link from the source, the letter; else TOKERU_NO_NODE. */
    uint32_t origin;
    int64_t weight;
} TokeruLink;

typedef struct {
    const TokeruGraph *graph;
    uint32_t node_count, link_count;
    TokeruLink *links;
    uint32_t *first_link; /* the links that leave a node run up to those of the next node */
} TokeruNetwork;

/* How much more flow leaves a node than arrives. */
static inline int tokeru_network_supply(uint32_t node)
{
    return (node == TOKERU_NETWORK_SOURCE) - (node == TOKERU_NETWORK_SINK);
}

/* For trails from `start` to `end`; TOKERU_NO_NODE leaves either free. NULL where there is no such
 * trail, not even an empty one. */
TokeruNetwork *tokeru_network_new(const TokeruGraph *graph, uint32_t start, uint32_t end);
void tokeru_network_free(TokeruNetwork *network);

/* Fills `route` with the graph's arcs along the part of a unit flow that is no island, and returns
 * their weight. Hierholzer's method. */
int64_t tokeru_network_trace(const TokeruNetwork *network, const int32_t *flow, GArray *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruNetwork, tokeru_network_free)
