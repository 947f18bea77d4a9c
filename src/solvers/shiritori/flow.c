#include "solvers/shiritori/flow.h"

#include <math.h>

#define NONE TOKERU_NO_NODE
#define PIVOTS_BETWEEN_CHECKS 64
#define SMALLEST_BLOCK 8

/* One extra node, the root, joins the forest into a tree. */
typedef struct {
    uint32_t parent, link;
    uint32_t size; /* of its subtree */
    uint32_t child, next_sibling, previous_sibling;
} Node;

typedef struct {
    const TokeruNetwork *network;
    TokeruLink *links; /* the network's, then one between each node and the root */
    int32_t *flow;
    int8_t *direction; /* how a link's flow may change: +1 empty, -1 full, 0 in the tree */
    Node *nodes;
    int64_t *potential;
    uint32_t next_priced, block;
} Simplex;

static int64_t gain(const Simplex *simplex, uint32_t index)
{
    const TokeruLink *link = &simplex->links[index];
    return link->weight + simplex->potential[link->to] - simplex->potential[link->from];
}

static void detach(Node *nodes, uint32_t index)
{
    const Node *node = &nodes[index];
    if (node->previous_sibling == NONE)
        nodes[node->parent].child = node->next_sibling;
    else
        nodes[node->previous_sibling].next_sibling = node->next_sibling;
    if (node->next_sibling != NONE)
        nodes[node->next_sibling].previous_sibling = node->previous_sibling;
}

static void attach(Node *nodes, uint32_t index, uint32_t parent, uint32_t link)
{
    Node *node = &nodes[index];
    node->parent = parent;
    node->link = link;
    node->previous_sibling = NONE;
    node->next_sibling = nodes[parent].child;
    if (node->next_sibling != NONE)
        nodes[node->next_sibling].previous_sibling = index;
    nodes[parent].child = index;
}

/* Fills every link, and lets the root take or make up what that leaves over at each node. Making up
 * costs more than any path is worth, so none of it remains in the optimum. */
static void start_tree(Simplex *simplex)
{
    const TokeruNetwork *network = simplex->network;
    uint32_t root = network->node_count;
    int32_t *surplus = simplex->flow + network->link_count;
    int64_t penalty = 1;
    surplus[TOKERU_NETWORK_SOURCE] = +1;
    surplus[TOKERU_NETWORK_SINK] = -1;
    for (uint32_t i = 0; i < network->link_count; i++) {
        TokeruLink link = simplex->links[i] = network->links[i];
        simplex->flow[i] = link.weight > 0 ? link.capacity : 0;
        simplex->direction[i] = link.weight > 0 ? -1 : +1;
        surplus[link.from] -= simplex->flow[i];
        surplus[link.to] += simplex->flow[i];
        penalty += link.weight;
    }
    simplex->nodes[root] = (Node){.parent = NONE, .size = root + 1, .child = NONE};
    for (uint32_t node = 0; node < root; node++) {
        uint32_t index = network->link_count + node;
        bool lacks = surplus[node] < 0;
        simplex->links[index] = lacks ? (TokeruLink){root, node, INT32_MAX, NONE, -penalty}
                                      : (TokeruLink){node, root, INT32_MAX, NONE, 0};
        simplex->flow[index] = abs(surplus[node]);
        simplex->potential[node] = lacks ? penalty : 0;
        simplex->nodes[node] = (Node){.size = 1, .child = NONE};
        attach(simplex->nodes, node, root, index);
    }
}

/* The best link of the next block that has a profitable one. NONE proves the flow optimal. */
static uint32_t choose_entering(Simplex *simplex)
{
    uint32_t count = simplex->network->link_count, best = NONE;
    int64_t best_gain = 0;
    for (uint32_t priced = 0; priced < count && best == NONE;) {
        uint32_t end = MIN(simplex->next_priced + simplex->block, count);
        for (uint32_t i = simplex->next_priced; i < end; i++) {
            int64_t profit = simplex->direction[i] * gain(simplex, i);
            if (profit > best_gain) {
                best_gain = profit;
                best = i;
            }
        }
        priced += end - simplex->next_priced;
        simplex->next_priced = end == count ? 0 : end;
    }
    return best;
}

/* The cycle that a link closes: flow runs from `apex` down to `near`, over the link to `far`, and
 * up to `apex` again. */
typedef struct {
    uint32_t link, near, far, apex;
    int32_t room;
    uint32_t blocked; /* the node whose tree link has least room; NONE for the link itself */
    bool blocked_near;
} Cycle;

static int32_t room_at(const Simplex *simplex, uint32_t node, bool upwards)
{
    uint32_t index = simplex->nodes[node].link;
    const TokeruLink *link = &simplex->links[index];
    return (link->from == node) == upwards ? link->capacity - simplex->flow[index]
                                           : simplex->flow[index];
}

/* Of equally tight links the last in the cycle's order leaves, as strong feasibility demands. */
static Cycle find_cycle(const Simplex *simplex, uint32_t index)
{
    const TokeruLink *link = &simplex->links[index];
    const Node *nodes = simplex->nodes;
    bool forwards = simplex->direction[index] > 0;
    Cycle cycle = {.link = index, .room = link->capacity, .blocked = NONE};
    uint32_t a = cycle.near = forwards ? link->from : link->to;
    uint32_t b = cycle.far = forwards ? link->to : link->from;
    while (a != b) {
        bool near = nodes[a].size <= nodes[b].size;
        uint32_t *node = near ? &a : &b;
        int32_t room = room_at(simplex, *node, !near);
        if (room < cycle.room || (room == cycle.room && !near)) {
            cycle.room = room;
            cycle.blocked = *node;
            cycle.blocked_near = near;
        }
        *node = nodes[*node].parent;
    }
    cycle.apex = a;
    return cycle;
}

static void push_up(Simplex *simplex, uint32_t node, uint32_t apex, int32_t amount)
{
    for (; node != apex; node = simplex->nodes[node].parent) {
        uint32_t index = simplex->nodes[node].link;
        simplex->flow[index] += simplex->links[index].from == node ? amount : -amount;
    }
}

static void shift_subtree(Simplex *simplex, uint32_t top, int64_t shift)
{
    Node *nodes = simplex->nodes;
    for (uint32_t node = top;;) {
        simplex->potential[node] += shift;
        if (nodes[node].child != NONE) {
            node = nodes[node].child;
            continue;
        }
        while (node != top && nodes[node].next_sibling == NONE)
            node = nodes[node].parent;
        if (node == top)
            return;
        node = nodes[node].next_sibling;
    }
}

static void resize_up(Node *nodes, uint32_t node, uint32_t apex, uint32_t change)
{
    for (; node != apex; node = nodes[node].parent)
        nodes[node].size += change;
}

/* Cuts off the subtree below the blocked link and hangs it from the entering one. */
static void exchange(Simplex *simplex, const Cycle *cycle)
{
    Node *nodes = simplex->nodes;
    Node blocked = nodes[cycle->blocked];
    simplex->direction[blocked.link] = simplex->flow[blocked.link] == 0 ? +1 : -1;
    simplex->direction[cycle->link] = 0;

    uint32_t node = cycle->blocked_near ? cycle->near : cycle->far;
    uint32_t parent = cycle->blocked_near ? cycle->far : cycle->near;
    uint32_t root = simplex->network->node_count;
    int64_t shift =
        gain(simplex, cycle->link) * (simplex->links[cycle->link].from == node ? 1 : -1);
    detach(nodes, cycle->blocked);
    /* Only differences of potential matter, so the smaller side moves. */
    if (2 * blocked.size > root)
        shift_subtree(simplex, root, -shift);
    else
        shift_subtree(simplex, cycle->blocked, shift);
    resize_up(nodes, blocked.parent, cycle->apex, -blocked.size);
    resize_up(nodes, parent, cycle->apex, blocked.size);

    for (uint32_t link = cycle->link, size = blocked.size; parent != cycle->blocked;) {
        Node before = nodes[node];
        if (node != cycle->blocked)
            detach(nodes, node);
        attach(nodes, node, parent, link);
        nodes[node].size = size;
        parent = node;
        node = before.parent;
        link = before.link;
        size = blocked.size - before.size;
    }
}

static void pivot(Simplex *simplex, uint32_t index)
{
    Cycle cycle = find_cycle(simplex, index);
    if (cycle.room > 0) {
        simplex->flow[index] += simplex->direction[index] * cycle.room;
        push_up(simplex, cycle.far, cycle.apex, cycle.room);
        push_up(simplex, cycle.near, cycle.apex, -cycle.room);
    }
    if (cycle.blocked == NONE)
        simplex->direction[index] *= -1;
    else
        exchange(simplex, &cycle);
}

static bool optimise(Simplex *simplex, TokeruProgress *progress)
{
    for (uint64_t pivots = 1;; pivots++) {
        uint32_t entering = choose_entering(simplex);
        if (entering == NONE)
            return true;
        if (pivots % PIVOTS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(progress))
            return false;
        pivot(simplex, entering);
    }
}

TokeruFlow *tokeru_flow_new(const TokeruNetwork *network, TokeruProgress *progress)
{
    uint32_t all_links = network->link_count + network->node_count;
    g_autofree TokeruLink *links = g_new(TokeruLink, all_links);
    g_autofree int8_t *direction = g_new(int8_t, all_links);
    g_autofree Node *nodes = g_new(Node, network->node_count + 1);
    g_autofree int64_t *potential = g_new0(int64_t, network->node_count + 1);
    g_autoptr(TokeruFlow) flow = g_new0(TokeruFlow, 1);
    flow->on_link = g_new0(int32_t, all_links);
    Simplex simplex = {network, links, flow->on_link, direction, nodes, potential};
    simplex.block = MAX(SMALLEST_BLOCK, (uint32_t)sqrt(network->link_count) / 2);
    start_tree(&simplex);
    if (!optimise(&simplex, progress))
        return NULL;

    for (uint32_t i = 0; i < network->link_count; i++)
        flow->weight += flow->on_link[i] * network->links[i].weight;
    flow->tree_link = g_new(uint32_t, network->node_count);
    for (uint32_t node = 0; node < network->node_count; node++)
        flow->tree_link[node] = nodes[node].link < network->link_count ? nodes[node].link : NONE;
    return g_steal_pointer(&flow);
}

void tokeru_flow_free(TokeruFlow *flow)
{
    g_free(flow->on_link);
    g_free(flow->tree_link);
    g_free(flow);
}
