#include "solvers/shiritori/trail-search.h"

#include <math.h>

#include "solvers/shiritori/flow.h"
#include "solvers/shiritori/hash.h"
#include "solvers/shiritori/islands.h"
#include "solvers/shiritori/rounding.h"
#include "solvers/shiritori/simplex.h"

#define NONE TOKERU_NO_NODE
#define BYTES_PER_CASE 112 /* with its places in `cases` and `open` */
#define NUDGE 1e-6
#define MOST_IDLE_ROUNDS 5
#define LEAST_GAIN 0.01
#define SPARE_ROWS 50

/* Its parent's case, with one link's range narrowed. */
typedef struct Case {
    const struct Case *parent;
    uint32_t link;
    int32_t lower, upper;
    uint32_t number;
    int64_t bound;
} Case;

typedef struct {
    const TokeruNetwork *network;
    TokeruTrail *trail;
    TokeruProgress *progress;
    TokeruProgram *program;
    TokeruIslands *islands;
    GPtrArray *cases;
    GSequence *open; /* highest bound first, then newest */
    uint32_t row_limit;
    size_t budget;
    bool inverse_outgrew_budget;
    int32_t *flow; /* the program's values, rounded */
} Search;

static void add_balance_rows(TokeruProgram *program, const TokeruNetwork *network)
{
    g_autofree uint32_t *first = g_new0(uint32_t, network->node_count + 1);
    g_autofree TokeruTerm *terms = g_new(TokeruTerm, 2 * (size_t)network->link_count);
    for (uint32_t i = 0; i < network->link_count; i++) {
        first[network->links[i].from]++;
        first[network->links[i].to]++;
    }
    for (uint32_t node = 0; node < network->node_count; node++)
        first[node + 1] += first[node];
    for (uint32_t i = network->link_count; i-- > 0;) {
        terms[--first[network->links[i].from]] = (TokeruTerm){i, +1};
        terms[--first[network->links[i].to]] = (TokeruTerm){i, -1};
    }
    for (uint32_t node = 0; node < network->node_count; node++)
        tokeru_program_add_row(program,
                               (TokeruSparse){terms + first[node], first[node + 1] - first[node]},
                               tokeru_network_supply(node), 0);
}

/* The nudges favour the flow as it is, so that the optimum moves no more than it must. */
static TokeruProgram *new_program(const TokeruNetwork *network, const TokeruFlow *flow)
{
    TokeruProgram *program = tokeru_program_new(network->link_count);
    for (uint32_t i = 0; i < network->link_count; i++) {
        TokeruPosition position = flow->on_link[i] == 0 ? TOKERU_AT_LOWER : TOKERU_AT_UPPER;
        double scatter = (uint32_t)tokeru_hash_add(tokeru_hash_add(0, i), 0) / (double)UINT32_MAX;
        program->variables[i] = (TokeruVariable){
            .upper = network->links[i].capacity,
            .worth = (double)network->links[i].weight,
            .nudge = -position * NUDGE * (1 + scatter),
            .edge_weight = 1,
            .position = position,
        };
    }
    add_balance_rows(program, network);
    for (uint32_t node = 0; node < network->node_count; node++) {
        if (flow->tree_link[node] == NONE)
            continue;
        program->variables[flow->tree_link[node]].position = TOKERU_BASIC;
        program->variables[flow->tree_link[node]].nudge = 0;
        program->variables[network->link_count + node].position = TOKERU_AT_LOWER;
    }
    return program;
}

static int compare_cases(const void *a, const void *b, void *unused)
{
    const Case *first = a, *second = b;
    if (first->bound != second->bound)
        return first->bound > second->bound ? -1 : 1;
    return (first->number < second->number) - (first->number > second->number);
}

static Case *add_case(Search *search, Case content)
{
    Case *added = g_memdup2(&content, sizeof content);
    added->number = search->cases->len;
    g_ptr_array_add(search->cases, added);
    return added;
}

static Case *best_open_case(const Search *search)
{
    GSequenceIter *first = g_sequence_get_begin_iter(search->open);
    return g_sequence_iter_is_end(first) ? NULL : g_sequence_get(first);
}

static void enter_case(Search *search, const Case *entered)
{
    TokeruProgram *program = search->program;
    for (uint32_t i = 0; i < program->column_count; i++) {
        program->variables[i].lower = 0;
        program->variables[i].upper = search->network->links[i].capacity;
    }
    for (; entered->parent; entered = entered->parent) {
        TokeruVariable *variable = &program->variables[entered->link];
        variable->lower = MAX(variable->lower, entered->lower);
        variable->upper = MIN(variable->upper, entered->upper);
    }
    if (program->row_count > search->row_limit) {
        tokeru_program_drop_loose_rows(program, search->network->node_count);
        search->row_limit = 2 * program->row_count - search->network->node_count + SPARE_ROWS;
    }
}

/* Offers a trail made from the program's values, and says whether they round to a unit flow. */
static bool offer_rounded(Search *search)
{
    const TokeruNetwork *network = search->network;
    if (tokeru_round_values(network, search->program, search->flow)) {
        tokeru_trail_offer(network, search->flow, search->trail);
        return true;
    }
    g_autofree int32_t *nearby = tokeru_round_to_flow(network, search->program, search->progress);
    if (nearby)
        tokeru_trail_offer(network, nearby, search->trail);
    return false;
}

static void report(Search *search, const Case *current)
{
    TokeruTrail *trail = search->trail;
    const Case *open = best_open_case(search);
    trail->bound = MAX(trail->weight, MAX(current->bound, open ? open->bound : TOKERU_NO_TRAIL));
    if (trail->report)
        trail->report(trail, trail->user_data);
}

/* What the cases leave for the program and its inverse. */
static size_t program_budget(const Search *search)
{
    return search->budget - MIN((size_t)search->cases->len * BYTES_PER_CASE, search->budget);
}

static size_t spare_bytes(const Search *search)
{
    size_t budget = program_budget(search), used = tokeru_program_bytes_in_use(search->program);
    return budget - MIN(used, budget);
}

static TokeruShiritoriOutcome interruption(const Search *search)
{
    if (tokeru_progress_should_stop(search->progress))
        return TOKERU_SHIRITORI_STOPPED;
    if (search->inverse_outgrew_budget || spare_bytes(search) == 0)
        return TOKERU_SHIRITORI_OUT_OF_BUDGET;
    return TOKERU_SHIRITORI_FINISHED;
}

static bool is_settled(const Search *search, const Case *current)
{
    return search->trail->weight >= MIN(current->bound, search->trail->enough);
}

/* Lowers the case's bound by rounds of new rows, for as long as that pays. */
static void tighten(Search *search, Case *current)
{
    double previous = INFINITY;
    for (int idle_rounds = 0; !interruption(search);) {
        TokeruSimplexResult result =
            tokeru_simplex_solve(search->program, (double)search->trail->weight + 1,
                                 spare_bytes(search), search->progress);
        double bound = result.bound;
        search->inverse_outgrew_budget = result.out_of_budget;
        if (bound < (double)current->bound)
            current->bound = bound < 0 ? TOKERU_NO_TRAIL : (int64_t)bound;
        bool whole = !is_settled(search, current) && offer_rounded(search);
        report(search, current);
        idle_rounds = whole || bound < previous - LEAST_GAIN ? 0 : idle_rounds + 1;
        previous = bound;
        if (is_settled(search, current) || interruption(search) || idle_rounds > MOST_IDLE_ROUNDS ||
            tokeru_islands_forbid(search->islands, search->program, program_budget(search),
                                  search->progress) == 0)
            return;
    }
}

/* The most fractional link; any with a range if none is; NONE if all are fixed. */
static uint32_t choose_link(const Search *search)
{
    uint32_t best = NONE;
    double best_merit = -1;
    for (uint32_t i = 0; i < search->program->column_count; i++) {
        const TokeruVariable *variable = &search->program->variables[i];
        if (variable->lower == variable->upper)
            continue;
        double merit = fabs(variable->value - search->flow[i]) / variable->upper;
        if (best == NONE || merit > best_merit) {
            best_merit = merit;
            best = i;
        }
    }
    return best;
}

/* Opens one half of the case, and returns the other. */
static Case *split(Search *search, const Case *current)
{
    uint32_t link = choose_link(search);
    if (link == NONE)
        return NULL; /* its only flow has been offered */
    const TokeruVariable *variable = &search->program->variables[link];
    int32_t lower = (int32_t)variable->lower, upper = (int32_t)variable->upper;
    int32_t below = search->flow[link] - (variable->value < search->flow[link]);
    below = CLAMP(below, lower, upper - 1);
    Case *less = add_case(search, (Case){current, link, lower, below, .bound = current->bound});
    g_sequence_insert_sorted(search->open, less, compare_cases, NULL);
    return add_case(search, (Case){current, link, below + 1, upper, .bound = current->bound});
}

static TokeruShiritoriOutcome run(Search *search)
{
    Case *current = add_case(search, (Case){.bound = search->trail->bound});
    report(search, current);
    while (current && !is_settled(search, current)) {
        enter_case(search, current);
        tighten(search, current);
        TokeruShiritoriOutcome outcome = interruption(search);
        if (outcome != TOKERU_SHIRITORI_FINISHED)
            return outcome;
        current = is_settled(search, current) ? NULL : split(search, current);
        if (!current && (current = best_open_case(search)))
            g_sequence_remove(g_sequence_get_begin_iter(search->open));
    }
    if (search->trail->weight < search->trail->enough)
        search->trail->bound = search->trail->weight;
    return TOKERU_SHIRITORI_FINISHED;
}

static TokeruShiritoriOutcome branch_and_cut(const TokeruNetwork *network, const TokeruFlow *flow,
                                             TokeruTrail *trail, size_t budget,
                                             TokeruProgress *progress)
{
    size_t links = network->link_count;
    if (tokeru_program_bytes(links, network->node_count, 2 * links) > budget)
        return TOKERU_SHIRITORI_OUT_OF_BUDGET;
    g_autoptr(TokeruProgram) program = new_program(network, flow);
    g_autoptr(TokeruIslands) islands = tokeru_islands_new(network);
    g_autoptr(GPtrArray) cases = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GSequence) open = g_sequence_new(NULL);
    g_autofree int32_t *rounded = g_new(int32_t, network->link_count);
    Search search = {
        .network = network,
        .trail = trail,
        .progress = progress,
        .program = program,
        .islands = islands,
        .cases = cases,
        .open = open,
        .row_limit = network->node_count + SPARE_ROWS,
        .budget = budget,
        .flow = rounded,
    };
    return run(&search);
}

TokeruShiritoriOutcome tokeru_trail_search(const TokeruGraph *graph, TokeruTrail *trail,
                                           size_t budget, TokeruProgress *progress)
{
    g_autoptr(TokeruNetwork) network = tokeru_network_new(graph, trail->start, trail->end);
    trail->bound = trail->flow_bound = network ? INT64_MAX : trail->weight;
    if (!network)
        return TOKERU_SHIRITORI_FINISHED;
    g_autoptr(TokeruFlow) flow = tokeru_flow_new(network, progress);
    if (!flow) {
        tokeru_trail_walk_greedily(graph, trail);
        return TOKERU_SHIRITORI_STOPPED;
    }
    if (flow->weight > trail->weight)
        tokeru_trail_offer(network, flow->on_link, trail);
    trail->flow_bound = flow->weight;
    trail->bound = MAX(flow->weight, trail->weight);
    if (trail->weight >= MIN(trail->bound, trail->enough))
        return TOKERU_SHIRITORI_FINISHED;
    return branch_and_cut(network, flow, trail, budget, progress);
}
