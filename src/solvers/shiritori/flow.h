/* The heaviest unit flow of a network, by the network simplex method, all in integers. The tree is
 * kept strongly feasible, which rules out cycling. */
#pragma once

#include "solvers/shiritori/network.h"

typedef struct {
    int32_t *on_link;
    int64_t weight;
    /* For each node, its link in the spanning forest that proves the flow optimal, or
     * TOKERU_NO_NODE for a root. Every other link is empty or full. */
    uint32_t *tree_link;
} TokeruFlow;

/* Reads only the network's links, whose weights must not be negative. Where they admit no unit
 * flow, the result does not balance. NULL when stopped. */
TokeruFlow *tokeru_flow_new(const TokeruNetwork *network, TokeruProgress *progress);
void tokeru_flow_free(TokeruFlow *flow);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruFlow, tokeru_flow_free)
