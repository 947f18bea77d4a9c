#include "solvers/shiritori/trail.h"

#include "solvers/shiritori/branch.h"

TokeruShiritoriOutcome tokeru_trail_search(const TokeruGraph *graph, TokeruTrail *trail,
                                           TokeruProgress *progress)
{
    g_autoptr(TokeruNetwork) network = tokeru_network_new(graph, trail->start, trail->end);
    trail->bound = trail->flow_bound = network ? INT64_MAX : trail->weight;
    if (!network)
        return TOKERU_SHIRITORI_FINISHED;
    g_autoptr(TokeruFlow) flow = tokeru_flow_new(network, progress);
    if (!flow)
        return TOKERU_SHIRITORI_STOPPED;
    if (flow->weight > trail->weight)
        tokeru_branch_offer(network, flow->on_link, trail);
    trail->flow_bound = flow->weight;
    trail->bound = MAX(flow->weight, trail->weight);
    if (trail->weight >= MIN(trail->bound, trail->enough))
        return TOKERU_SHIRITORI_FINISHED;
    return tokeru_branch_and_cut(network, flow, trail, progress);
}
