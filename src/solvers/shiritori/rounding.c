#include "solvers/shiritori/rounding.h"

#include <math.h>

#include "solvers/shiritori/flow.h"

#define WHOLE_TOLERANCE 1e-5
#define FULL_LINK_WEIGHT 100

/* Where a trail starts decides which parts are islands, so that outweighs all else. */
#define FULL_START_WEIGHT 1000000

static bool is_unit_flow(const TokeruNetwork *network, const int32_t *flow)
{
    g_autofree int64_t *surplus = g_new0(int64_t, network->node_count);
    for (uint32_t i = 0; i < network->link_count; i++) {
        surplus[network->links[i].from] -= flow[i];
        surplus[network->links[i].to] += flow[i];
    }
    for (uint32_t node = 0; node < network->node_count; node++)
        if (surplus[node] + tokeru_network_supply(node) != 0)
            return false;
    return true;
}

/* Unlike CLAMP(), this also brings a NaN into the range. */
static double value_in_range(const TokeruVariable *variable)
{
    return variable->value > variable->lower ? MIN(variable->value, variable->upper)
                                             : variable->lower;
}

bool tokeru_round_values(const TokeruNetwork *network, const TokeruProgram *program, int32_t *flow)
{
    for (uint32_t i = 0; i < network->link_count; i++)
        flow[i] = (int32_t)(value_in_range(&program->variables[i]) + 0.5);
    return is_unit_flow(network, flow);
}

/* Each has its place in the network as its origin. */
static GArray *list_links_in_use(const TokeruNetwork *network, const TokeruProgram *program)
{
    GArray *links = g_array_new(false, false, sizeof(TokeruLink));
    for (uint32_t i = 0; i < network->link_count; i++) {
        double value = value_in_range(&program->variables[i]);
        if (value <= WHOLE_TOLERANCE)
            continue;
        TokeruLink link = network->links[i];
        int full_weight = link.from == TOKERU_NETWORK_SOURCE ? FULL_START_WEIGHT : FULL_LINK_WEIGHT;
        link.capacity = (int32_t)ceil(value - WHOLE_TOLERANCE);
        link.weight = (int64_t)(full_weight * (value - (link.capacity - 1)));
        link.origin = i;
        g_array_append_val(links, link);
    }
    return links;
}

int32_t *tokeru_round_to_flow(const TokeruNetwork *network, const TokeruProgram *program,
                              TokeruProgress *progress)
{
    if (tokeru_progress_should_stop(progress))
        return NULL;
    g_autoptr(GArray) links = list_links_in_use(network, program);
    TokeruNetwork in_use = {
        .node_count = network->node_count,
        .link_count = links->len,
        .links = (TokeruLink *)links->data,
    };
    g_autoptr(TokeruFlow) heaviest = tokeru_flow_new(&in_use, progress);
    if (!heaviest)
        return NULL;
    g_autofree int32_t *flow = g_new0(int32_t, network->link_count);
    for (uint32_t i = 0; i < in_use.link_count; i++)
        flow[in_use.links[i].origin] = heaviest->on_link[i];
    return is_unit_flow(network, flow) ? g_steal_pointer(&flow) : NULL;
}
