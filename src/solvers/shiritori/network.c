#include "solvers/shiritori/network.h"

typedef struct {
    uint32_t entrance, exit; /* nodes; the source's number where the letter is left out */
    int32_t departures;
    int64_t reward;
} Letter;

static bool is_kept(const Letter *letter)
{
    return letter->entrance != TOKERU_NETWORK_SOURCE;
}

/* For each component, whether `end` can be reached from it. */
static bool *find_useful(const TokeruGraph *graph, const TokeruComponents *components, uint32_t end)
{
    bool *useful = g_new0(bool, components->count);
    for (uint32_t i = 0; i < components->first_node[components->count]; i++) {
        uint32_t node = components->nodes[i];
        bool *own = &useful[components->of_node[node]];
        *own = *own || end == TOKERU_NO_NODE || node == end;
        for (uint32_t a = graph->first_arc[node]; !*own && a < graph->first_arc[node + 1]; a++)
            *own = graph->arcs[a].count > 0 && useful[components->of_node[graph->arcs[a].to]];
    }
    return useful;
}

static Letter *place_letters(TokeruNetwork *network, uint32_t start, uint32_t end)
{
    const TokeruGraph *graph = network->graph;
    g_autoptr(TokeruComponents) components = tokeru_components_new(graph, start);
    g_autofree bool *useful = find_useful(graph, components, end);
    Letter *letters = g_new0(Letter, graph->node_count);
    network->node_count = TOKERU_NETWORK_SINK + 1;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (components->of_node[node] == TOKERU_NO_NODE || !useful[components->of_node[node]])
            continue;
        Letter *letter = &letters[node];
        for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++) {
            const TokeruArc *arc = &graph->arcs[a];
            if (arc->to == node)
                letter->reward += (int64_t)arc->count * arc->weight;
            else
                letter->departures += (int32_t)arc->count;
        }
        letter->entrance = network->node_count++;
        letter->exit = letter->reward > 0 ? network->node_count++ : letter->entrance;
    }
    return letters;
}

static void add_link(TokeruNetwork *network, TokeruLink link)
{
    if (link.capacity == 0)
        return;
    network->links[network->link_count++] = link;
    network->first_link[link.from + 1]++;
}

static void link_letter(TokeruNetwork *network, const Letter *letters, uint32_t node, bool may_end)
{
    const TokeruGraph *graph = network->graph;
    const Letter *letter = &letters[node];
    if (letter->entrance != letter->exit) {
        add_link(network,
                 (TokeruLink){letter->entrance, letter->exit, 1, TOKERU_NO_NODE, letter->reward});
        add_link(network,
                 (TokeruLink){letter->entrance, letter->exit, letter->departures, TOKERU_NO_NODE});
    }
    for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++) {
        const TokeruArc *arc = &graph->arcs[a];
        if (arc->to != node && is_kept(&letters[arc->to]))
            add_link(network, (TokeruLink){letter->exit, letters[arc->to].entrance,
                                           (int32_t)arc->count, a, arc->weight});
    }
    if (may_end)
        add_link(network, (TokeruLink){letter->exit, TOKERU_NETWORK_SINK, 1, TOKERU_NO_NODE});
}

TokeruNetwork *tokeru_network_new(const TokeruGraph *graph, uint32_t start, uint32_t end)
{
    const size_t most_extra_links_per_letter = 4;
    g_autoptr(TokeruNetwork) network = g_new0(TokeruNetwork, 1);
    network->graph = graph;
    g_autofree Letter *letters = place_letters(network, start, end);
    network->links =
        g_new(TokeruLink, graph->arc_count + most_extra_links_per_letter * graph->node_count);
    network->first_link = g_new0(uint32_t, network->node_count + 1);
    for (uint32_t node = 0; node < graph->node_count; node++)
        if (is_kept(&letters[node]) && (start == TOKERU_NO_NODE || node == start))
            add_link(network, (TokeruLink){TOKERU_NETWORK_SOURCE, letters[node].entrance, 1, node});
    if (network->link_count == 0)
        return NULL;
    for (uint32_t node = 0; node < graph->node_count; node++)
        if (is_kept(&letters[node]))
            link_letter(network, letters, node, end == TOKERU_NO_NODE || node == end);
    for (uint32_t node = 0; node < network->node_count; node++)
        network->first_link[node + 1] += network->first_link[node];
    return g_steal_pointer(&network);
}

void tokeru_network_free(TokeruNetwork *network)
{
    g_free(network->links);
    g_free(network->first_link);
    g_free(network);
}

/* Sets how often each arc is to be passed if the trail comes by, and returns the first letter. */
static uint32_t read_flow(const TokeruNetwork *network, const int32_t *flow, uint32_t *passes)
{
    const TokeruGraph *graph = network->graph;
    for (uint32_t a = 0; a < graph->arc_count; a++)
        passes[a] = graph->arcs[a].from == graph->arcs[a].to ? graph->arcs[a].count : 0;
    uint32_t start = 0;
    for (uint32_t i = 0; i < network->link_count; i++) {
        const TokeruLink *link = &network->links[i];
        if (flow[i] == 0 || link->origin == TOKERU_NO_NODE)
            continue;
        if (link->from == TOKERU_NETWORK_SOURCE)
            start = link->origin;
        else
            passes[link->origin] = flow[i];
    }
    return start;
}

int64_t tokeru_network_trace(const TokeruNetwork *network, const int32_t *flow, GArray *route)
{
    const TokeruGraph *graph = network->graph;
    g_autofree uint32_t *passes = g_new(uint32_t, graph->arc_count);
    g_autofree uint32_t *next = g_memdup2(graph->first_arc, graph->node_count * sizeof *next);
    uint32_t node = read_flow(network, flow, passes), room = 0;
    for (uint32_t a = 0; a < graph->arc_count; a++)
        room += passes[a];

    /* The walk in hand grows from the front of the array, and the finished trail from its back. */
    uint32_t *arcs = (uint32_t *)g_array_set_size(route, room)->data;
    uint32_t walked = 0, finished = room;
    int64_t weight = 0;
    for (;;) {
        while (next[node] < graph->first_arc[node + 1] && passes[next[node]] == 0)
            next[node]++;
        if (next[node] < graph->first_arc[node + 1]) {
            passes[next[node]]--;
            weight += graph->arcs[next[node]].weight;
            arcs[walked++] = next[node];
            node = graph->arcs[next[node]].to;
        } else if (walked > 0) {
            arcs[--finished] = arcs[--walked];
            node = graph->arcs[arcs[finished]].from;
        } else {
            break;
        }
    }
    if (finished > 0)
        g_array_remove_range(route, 0, finished);
    return weight;
}
