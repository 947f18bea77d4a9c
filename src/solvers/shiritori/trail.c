#include "solvers/shiritori/trail.h"

typedef struct {
    uint32_t next_arc, passes; /* how often that arc has been passed */
    uint32_t departures;       /* those left */
} Junction;

/* The next arc of a junction that does not run into a dead end, or TOKERU_NO_NODE. */
static uint32_t leave(const TokeruGraph *graph, Junction *junctions, uint32_t node)
{
    Junction *junction = &junctions[node];
    for (; junction->next_arc < graph->first_arc[node + 1]; junction->next_arc++) {
        const TokeruArc *arc = &graph->arcs[junction->next_arc];
        if (junction->passes < arc->count && junctions[arc->to].departures > 0) {
            junction->passes++;
            junction->departures--;
            return junction->next_arc;
        }
        junction->departures -= arc->count - junction->passes;
        junction->passes = 0;
    }
    return TOKERU_NO_NODE;
}

void tokeru_trail_walk_greedily(const TokeruGraph *graph, TokeruTrail *trail)
{
    g_autofree Junction *junctions = g_new0(Junction, graph->node_count);
    uint32_t busiest = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        junctions[node].next_arc = graph->first_arc[node];
        for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++)
            junctions[node].departures += graph->arcs[a].count;
        if (junctions[node].departures > junctions[busiest].departures)
            busiest = node;
    }
    g_autoptr(GArray) walk = g_array_new(false, false, sizeof(uint32_t));
    uint32_t node = trail->start == TOKERU_NO_NODE ? busiest : trail->start, kept = 0;
    int64_t weight = 0;
    for (uint32_t arc; (arc = leave(graph, junctions, node)) != TOKERU_NO_NODE;) {
        g_array_append_val(walk, arc);
        weight += graph->arcs[arc].weight;
        node = graph->arcs[arc].to;
        if (weight > trail->weight && (trail->end == TOKERU_NO_NODE || node == trail->end)) {
            trail->weight = weight;
            kept = walk->len;
        }
    }
    if (kept > 0)
        g_array_append_vals(g_array_set_size(trail->route, 0), walk->data, kept);
}

void tokeru_trail_offer(const TokeruNetwork *network, const int32_t *flow, TokeruTrail *trail)
{
    g_autoptr(GArray) route = g_array_new(false, false, sizeof(uint32_t));
    int64_t weight = tokeru_network_trace(network, flow, route);
    if (weight <= trail->weight)
        return;
    trail->weight = weight;
    g_array_set_size(trail->route, 0);
    g_array_append_vals(trail->route, route->data, route->len);
}
