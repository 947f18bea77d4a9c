#include "solvers/shiritori/islands.h"

#define NONE TOKERU_NO_NODE
#define TRACE 1e-6

/* A row that is broken by less than this share moves the bound too little to be worth its cost. */
#define LEAST_SHORTFALL 0.02

typedef struct {
    bool supplied;   /* a whole unit can reach it from the source */
    bool forbidden;  /* it lies in a set that got its rows in this round */
    uint64_t search; /* the latest that reached it */
    uint32_t link;   /* by which it did */
} Node;

struct TokeruIslands {
    const TokeruNetwork *network;
    uint32_t *first_arriving, *arriving; /* links by the node that they lead to */
    const TokeruVariable *flow;
    double *sent; /* the part of each link's flow that the paths to one node have taken */
    GArray *sent_links, *terms;
    Node *nodes;
    uint32_t *queue;
    uint32_t queued;
    uint64_t search;
};

TokeruIslands *tokeru_islands_new(const TokeruNetwork *network)
{
    TokeruIslands *islands = g_new0(TokeruIslands, 1);
    islands->network = network;
    uint32_t *first = islands->first_arriving = g_new0(uint32_t, network->node_count + 1);
    islands->arriving = g_new(uint32_t, network->link_count);
    for (uint32_t i = 0; i < network->link_count; i++)
        first[network->links[i].to]++;
    for (uint32_t node = 0; node < network->node_count; node++)
        first[node + 1] += first[node];
    for (uint32_t i = 0; i < network->link_count; i++)
        islands->arriving[--first[network->links[i].to]] = i;
    islands->sent = g_new0(double, network->link_count);
    islands->sent_links = g_array_new(false, false, sizeof(uint32_t));
    islands->terms = g_array_new(false, false, sizeof(TokeruTerm));
    islands->nodes = g_new(Node, network->node_count);
    islands->queue = g_new(uint32_t, network->node_count);
    return islands;
}

void tokeru_islands_free(TokeruIslands *islands)
{
    g_free(islands->first_arriving);
    g_free(islands->arriving);
    g_free(islands->sent);
    g_array_unref(islands->sent_links);
    g_array_unref(islands->terms);
    g_free(islands->nodes);
    g_free(islands->queue);
    g_free(islands);
}

/* Marks a node, and all that links with a whole unit lead to from there. */
static void supply(TokeruIslands *islands, uint32_t start)
{
    const TokeruNetwork *network = islands->network;
    islands->nodes[start].supplied = true;
    islands->queue[0] = start;
    for (uint32_t count = 1; count > 0;) {
        uint32_t node = islands->queue[--count];
        for (uint32_t i = network->first_link[node]; i < network->first_link[node + 1]; i++) {
            Node *next = &islands->nodes[network->links[i].to];
            if (!next->supplied && islands->flow[i].value >= 1 - TRACE) {
                next->supplied = true;
                islands->queue[count++] = network->links[i].to;
            }
        }
    }
}

/* How much more can be sent from `node` along a link, or back against it. */
static double room_from(const TokeruIslands *islands, uint32_t node, uint32_t link)
{
    return islands->network->links[link].from == node
               ? islands->flow[link].value - islands->sent[link]
               : islands->sent[link];
}

static void reach(TokeruIslands *islands, uint32_t node, uint32_t link)
{
    if (islands->nodes[node].search == islands->search ||
        (link != NONE && room_from(islands, node, link) < TRACE))
        return;
    islands->nodes[node].search = islands->search;
    islands->nodes[node].link = link;
    islands->queue[islands->queued++] = node;
}

/* A supplied node that can send more to `target`. If NONE, the queue holds a minimum cut's side. */
static uint32_t search_back(TokeruIslands *islands, uint32_t target)
{
    const TokeruNetwork *network = islands->network;
    islands->search++;
    islands->queued = 0;
    reach(islands, target, NONE);
    for (uint32_t k = 0; k < islands->queued; k++) {
        uint32_t node = islands->queue[k];
        if (islands->nodes[node].supplied)
            return node;
        for (uint32_t i = islands->first_arriving[node]; i < islands->first_arriving[node + 1]; i++)
            reach(islands, network->links[islands->arriving[i]].from, islands->arriving[i]);
        for (uint32_t i = network->first_link[node]; i < network->first_link[node + 1]; i++)
            reach(islands, network->links[i].to, i);
    }
    return NONE;
}

static uint32_t next_on_path(const TokeruIslands *islands, uint32_t node)
{
    const TokeruLink *link = &islands->network->links[islands->nodes[node].link];
    return link->from == node ? link->to : link->from;
}

static double send_along_path(TokeruIslands *islands, uint32_t start, uint32_t target)
{
    double amount = 1;
    for (uint32_t node = start; node != target; node = next_on_path(islands, node)) {
        double room = room_from(islands, node, islands->nodes[node].link);
        amount = MIN(amount, room);
    }
    for (uint32_t node = start; node != target; node = next_on_path(islands, node)) {
        uint32_t link = islands->nodes[node].link;
        islands->sent[link] += islands->network->links[link].from == node ? amount : -amount;
        g_array_append_val(islands->sent_links, link);
    }
    return amount;
}

/* How much flow can reach a node, measured only up to a whole unit. */
static double measure_inflow(TokeruIslands *islands, uint32_t target)
{
    double inflow = 0;
    while (inflow < 1 - TRACE) {
        uint32_t start = search_back(islands, target);
        if (start == NONE)
            break;
        inflow += send_along_path(islands, start, target);
    }
    for (guint i = 0; i < islands->sent_links->len; i++)
        islands->sent[g_array_index(islands->sent_links, uint32_t, i)] = 0;
    g_array_set_size(islands->sent_links, 0);
    return inflow;
}

static double fullness(const TokeruIslands *islands, uint32_t link)
{
    return islands->flow[link].value / islands->network->links[link].capacity;
}

static uint32_t fullest_link(const TokeruIslands *islands, uint32_t node)
{
    const TokeruNetwork *network = islands->network;
    uint32_t best = NONE;
    for (uint32_t i = network->first_link[node]; i < network->first_link[node + 1]; i++)
        if (islands->flow[i].value > TRACE &&
            (best == NONE || fullness(islands, i) > fullness(islands, best)))
            best = i;
    return best;
}

/* Adds "link - capacity * doors <= 0" for the set in the queue. */
static void add_row(TokeruIslands *islands, TokeruProgram *program, uint32_t link)
{
    const TokeruLink *links = islands->network->links;
    TokeruTerm term = {link, 1};
    double capacity = links[link].capacity, largest_slack = 0;
    g_array_set_size(islands->terms, 0);
    g_array_append_val(islands->terms, term);
    for (uint32_t k = 0; k < islands->queued; k++) {
        uint32_t node = islands->queue[k];
        islands->nodes[node].forbidden = true;
        for (uint32_t i = islands->first_arriving[node]; i < islands->first_arriving[node + 1];
             i++) {
            TokeruTerm door = {islands->arriving[i], -capacity};
            if (islands->nodes[links[door.index].from].search != islands->search) {
                g_array_append_val(islands->terms, door);
                largest_slack += capacity * links[door.index].capacity;
            }
        }
    }
    TokeruSparse row = {(const TokeruTerm *)islands->terms->data, islands->terms->len};
    tokeru_program_add_row(program, row, 0, largest_slack);
    islands->flow = program->variables;
}

static void examine(TokeruIslands *islands, TokeruProgram *program, uint32_t node)
{
    uint32_t link = fullest_link(islands, node);
    if (link == NONE)
        return;
    double inflow = measure_inflow(islands, node);
    if (inflow >= 1 - TRACE) {
        supply(islands, node);
        return;
    }
    if (inflow >= fullness(islands, link) * (1 - LEAST_SHORTFALL))
        return;
    for (uint32_t k = 0; k < islands->queued; k++) {
        uint32_t other = fullest_link(islands, islands->queue[k]);
        if (other != NONE && fullness(islands, other) > fullness(islands, link))
            link = other;
    }
    add_row(islands, program, link);
}

uint32_t tokeru_islands_forbid(TokeruIslands *islands, TokeruProgram *program, size_t budget,
                               TokeruProgress *progress)
{
    uint32_t rows_before = program->row_count;
    islands->flow = program->variables;
    memset(islands->nodes, 0, islands->network->node_count * sizeof *islands->nodes);
    supply(islands, TOKERU_NETWORK_SOURCE);
    for (uint32_t node = 0; node < islands->network->node_count; node++) {
        if (islands->nodes[node].supplied || islands->nodes[node].forbidden)
            continue;
        if (tokeru_program_bytes_in_use(program) > budget || tokeru_progress_should_stop(progress))
            break;
        examine(islands, program, node);
    }
    return program->row_count - rows_before;
}
