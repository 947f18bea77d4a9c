#include "solvers/shiritori/routes.h"

#include "solvers/shiritori/trail-search.h"

#define NONE TOKERU_NO_NODE
#define WORK_BETWEEN_CHECKS 65536

/* The short search gives up at about the cost of asking the exact solver. */
#define PROBE_STEPS 200
#define PROBE_STEPS_PER_ARC 40

typedef struct {
    uint32_t planned; /* the arc that was tried first, as it was known to lead far enough */
    uint32_t next;    /* the arc to try next */
} Level;

/* Bounds on how many more arcs a route takes from a node, whatever came before. */
typedef struct {
    uint32_t least, most;
} Span;

typedef struct {
    TokeruGraph *graph;
    TokeruRouteVisitor visitor;
    void *user_data;
    size_t budget;
    TokeruProgress *progress;
    TokeruShiritoriOutcome outcome;
    uint32_t length;
    /* The arcs taken, and after them a plan: one way to go on to the full length. */
    uint32_t *route;
    Level *levels;
    GArray *found;
    const Span *spans; /* by node */
    uint64_t work;
} Walk;

typedef enum {
    PROBE_FOUND,
    PROBE_IMPOSSIBLE,
    PROBE_GAVE_UP,
} Probe;

static void add_work(Walk *walk, uint64_t work)
{
    walk->work += work;
    if (walk->work < WORK_BETWEEN_CHECKS)
        return;
    walk->work = 0;
    if (tokeru_progress_should_stop(walk->progress))
        walk->outcome = TOKERU_SHIRITORI_STOPPED;
}

/* A plain depth-first search for `needed` more arcs, which it leaves in `plan`. */
static Probe probe(Walk *walk, uint32_t node, uint32_t needed, uint32_t *plan)
{
    TokeruArc *arcs = walk->graph->arcs;
    const uint32_t *first_arc = walk->graph->first_arc;
    uint64_t steps = 0, most = PROBE_STEPS + (uint64_t)PROBE_STEPS_PER_ARC * walk->graph->arc_count;
    uint32_t depth = 0;
    for (uint32_t arc = first_arc[node]; depth < needed && steps < most; steps++) {
        if (arc == first_arc[node + 1]) {
            if (depth == 0)
                break;
            arc = plan[--depth];
            node = arcs[arc].from;
            arcs[arc++].count++;
        } else if (arcs[arc].count == 0) {
            arc++;
        } else {
            arcs[arc].count--;
            plan[depth++] = arc;
            node = arcs[arc].to;
            arc = first_arc[node];
        }
    }
    for (uint32_t i = 0; i < depth; i++)
        arcs[plan[i]].count++;
    add_work(walk, steps + 1);
    return depth == needed ? PROBE_FOUND : steps < most ? PROBE_IMPOSSIBLE : PROBE_GAVE_UP;
}

static bool may_end_in(const Walk *walk, uint32_t node, uint32_t arcs)
{
    return arcs >= walk->spans[node].least && arcs <= walk->spans[node].most;
}

/* Plans the route from `depth` on, or says that its length is out of reach from `node`. */
static bool make_plan(Walk *walk, uint32_t node, uint32_t depth)
{
    uint32_t needed = walk->length - depth;
    if (!may_end_in(walk, node, needed))
        return false;
    Probe result = probe(walk, node, needed, walk->route + depth);
    if (result != PROBE_GAVE_UP || walk->outcome != TOKERU_SHIRITORI_FINISHED)
        return result == PROBE_FOUND;
    TokeruTrail trail = {
        .start = node, .end = NONE, .enough = needed, .route = walk->found, .weight = needed - 1};
    walk->outcome = tokeru_trail_search(walk->graph, &trail, walk->budget, walk->progress);
    if (trail.weight < needed)
        return false;
    memcpy(walk->route + depth, walk->found->data, needed * sizeof *walk->route);
    return true;
}

/* Takes the planned arcs from `depth` to the end, and visits the route if nothing can follow. */
static void follow_plan(Walk *walk, uint32_t node, uint32_t depth)
{
    TokeruGraph *graph = walk->graph;
    for (; depth < walk->length; depth++) {
        TokeruArc *arc = &graph->arcs[walk->route[depth]];
        walk->levels[depth] = (Level){walk->route[depth], graph->first_arc[node]};
        arc->count--;
        node = arc->to;
    }
    add_work(walk, walk->length);
    for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++)
        if (graph->arcs[a].count > 0)
            return;
    if (!walk->visitor(walk->route, walk->length, walk->user_data))
        walk->outcome = TOKERU_SHIRITORI_STOPPED;
}

/* Swaps the arc at `depth` for the next that has a plan. If there is none, it is only put back. */
static bool turn_off(Walk *walk, uint32_t depth)
{
    TokeruArc *arcs = walk->graph->arcs;
    Level *level = &walk->levels[depth];
    uint32_t end = walk->graph->first_arc[arcs[level->planned].from + 1];
    arcs[walk->route[depth]].count++;
    while (level->next < end && walk->outcome == TOKERU_SHIRITORI_FINISHED) {
        uint32_t arc = walk->route[depth] = level->next++;
        if (arc == level->planned || arcs[arc].count == 0)
            continue;
        arcs[arc].count--;
        if (make_plan(walk, arcs[arc].to, depth + 1))
            return true;
        arcs[arc].count++;
    }
    return false;
}

/* The route must hold a plan from `start`. */
static void walk_from(Walk *walk, uint32_t start)
{
    follow_plan(walk, start, 0);
    for (uint32_t depth = walk->length; depth > 0;) {
        if (turn_off(walk, --depth)) {
            follow_plan(walk, walk->graph->arcs[walk->route[depth]].to, depth + 1);
            depth = walk->length;
        }
    }
}

/* The longest route's beginning is a plan for any length, so the first visit needs no search. */
static void walk_length(Walk *walk, uint32_t start, const uint32_t *longest)
{
    uint32_t planned = start == NONE ? walk->graph->arcs[longest[0]].from : start;
    for (uint32_t i = 0; i < walk->length; i++)
        walk->route[i] = longest[i];
    if (may_end_in(walk, planned, walk->length))
        walk_from(walk, planned);
    add_work(walk, walk->graph->node_count);
    for (uint32_t node = 0; start == NONE && node < walk->graph->node_count; node++)
        if (may_end_in(walk, node, walk->length) && node != planned &&
            walk->outcome == TOKERU_SHIRITORI_FINISHED && make_plan(walk, node, 0))
            walk_from(walk, node);
}

/* A route spends at most a component's own words in it. It can end only at a letter whose words
 * all stay in their component, since it never comes back for one that leaves. */
static Span *measure_spans(const TokeruGraph *graph)
{
    g_autoptr(TokeruComponents) components = tokeru_components_new(graph, NONE);
    Span *spans = g_new(Span, graph->node_count);
    for (uint32_t i = 0; i < components->count; i++) {
        const uint32_t *first = components->nodes + components->first_node[i];
        const uint32_t *end = components->nodes + components->first_node[i + 1];
        Span span = {UINT32_MAX, 0};
        uint32_t inner_words = 0;
        for (const uint32_t *node = first; node < end; node++) {
            bool may_end = true;
            for (uint32_t a = graph->first_arc[*node]; a < graph->first_arc[*node + 1]; a++) {
                const TokeruArc *arc = &graph->arcs[a];
                if (components->of_node[arc->to] == i) {
                    inner_words += arc->count;
                    continue;
                }
                may_end = false;
                span.least = MIN(span.least, spans[arc->to].least + 1);
                span.most = MAX(span.most, spans[arc->to].most + 1);
            }
            span.least = may_end ? 0 : span.least;
        }
        for (const uint32_t *node = first; node < end; node++)
            spans[*node] = (Span){span.least, span.most + inner_words};
    }
    return spans;
}

TokeruShiritoriOutcome tokeru_routes_walk(TokeruGraph *graph, uint32_t start, uint32_t min_length,
                                          TokeruRouteVisitor visitor, void *user_data,
                                          size_t budget, TokeruProgress *progress)
{
    int64_t shortest = start == NONE ? MAX(min_length, 1) : min_length;
    g_autoptr(GArray) longest = g_array_new(false, false, sizeof(uint32_t));
    TokeruTrail trail = {
        .start = start, .end = NONE, .enough = INT64_MAX, .route = longest, .weight = shortest - 1};
    TokeruShiritoriOutcome outcome = tokeru_trail_search(graph, &trail, budget, progress);

    g_autofree uint32_t *route = g_new(uint32_t, longest->len + 1);
    g_autofree Level *levels = g_new(Level, longest->len + 1);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(uint32_t));
    g_autofree Span *spans = measure_spans(graph);
    Walk walk = {graph,   visitor,        user_data, budget, progress,
                 outcome, .route = route, levels,    found,  spans};
    for (int64_t length = trail.weight;
         length >= shortest && walk.outcome == TOKERU_SHIRITORI_FINISHED; length--) {
        walk.length = length;
        walk_length(&walk, start, (const uint32_t *)longest->data);
    }
    return walk.outcome;
}
