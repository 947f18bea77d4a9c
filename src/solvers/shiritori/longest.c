#include "solvers/shiritori/longest.h"

#include "solvers/shiritori/obstacle.h"
#include "solvers/shiritori/trail-search.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define REPORT_MICROSECONDS 100000

typedef struct {
    const TokeruShiritoriList *list;
    TokeruShiritoriGoal goal;
    TokeruShiritoriImproved improved;
    void *user_data;
    TokeruProgress *progress;
    TokeruGraph *graph;
    TokeruTrail trail;
    TokeruShiritoriChain *best;
    int64_t fixed_score; /* of the first and last word, less the bonuses of the required ones */
    int64_t too_light;   /* a trail no heavier than this is no answer */
    int64_t other_loops; /* a bound on the loops that pass neither this letter nor its component */
    int64_t first_gap;
    int64_t next_report;
} Search;

static bool is_free_loop(TokeruShiritoriGoal goal)
{
    return goal.loop && goal.first == NO_WORD && goal.last == NO_WORD;
}

static int64_t score_of(const Search *search, uint32_t word)
{
    return word == NO_WORD
               ? 0
               : tokeru_shiritori_word_score(&search->list->words[word], search->goal.by);
}

static void spell_trail(Search *search)
{
    TokeruShiritoriChain *best = search->best;
    const GArray *route = search->trail.route;
    best->words = g_renew(uint32_t, best->words, route->len + 2);
    best->length = 0;
    if (search->goal.first != NO_WORD)
        best->words[best->length++] = search->goal.first;
    tokeru_graph_spell(search->graph, (const uint32_t *)route->data, route->len,
                       best->words + best->length);
    best->length += route->len;
    if (search->goal.last != NO_WORD)
        best->words[best->length++] = search->goal.last;
    best->score = search->fixed_score + search->trail.weight;
}

/* Brings the answer up to date with the trail, and says whether it has changed. */
static bool update_best(Search *search)
{
    TokeruShiritoriChain *best = search->best;
    const TokeruTrail *trail = &search->trail;
    bool longer = trail->weight > search->too_light &&
                  (best->length == 0 || search->fixed_score + trail->weight > best->score);
    if (longer)
        spell_trail(search);
    int64_t bound = trail->bound;
    if (is_free_loop(search->goal))
        bound = MAX(bound, MAX(trail->flow_bound, search->other_loops));
    bool tighter = bound < best->bound - search->fixed_score;
    if (tighter)
        best->bound = MAX(0, search->fixed_score + bound);
    return longer || tighter;
}

static void report(const TokeruTrail *trail, void *user_data)
{
    Search *search = user_data;
    int64_t now = g_get_monotonic_time();
    if (now < search->next_report || !update_best(search))
        return;
    search->next_report = now + REPORT_MICROSECONDS;
    int64_t gap = search->best->bound - search->best->score;
    search->first_gap = MAX(search->first_gap, MAX(gap, 1));
    tokeru_progress_set_fraction(search->progress, 1 - (double)gap / (double)search->first_gap);
    if (search->improved)
        search->improved(search->best, search->user_data);
}

typedef struct {
    int64_t bound;
    uint32_t busiest, departures;
} Part;

/* Removes the arcs that leave the component, which lie on no loop, and sizes up the rest. */
static Part survey(TokeruGraph *graph, const TokeruComponents *components, uint32_t component,
                   const int64_t *bound_through)
{
    Part part = {0};
    for (uint32_t i = components->first_node[component]; i < components->first_node[component + 1];
         i++) {
        uint32_t node = components->nodes[i], departures = 0;
        for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++) {
            TokeruArc *arc = &graph->arcs[a];
            if (components->of_node[arc->to] != component)
                arc->count = 0;
            part.bound += (int64_t)arc->count * arc->weight;
            departures += arc->count;
        }
        if (departures >= part.departures) {
            part.departures = departures;
            part.busiest = node;
        }
    }
    part.bound = MIN(part.bound, bound_through[part.busiest]);
    return part;
}

/* The most promising component. The runner-up's bound goes to `other_loops`. */
static Part choose_part(Search *search, const TokeruComponents *components,
                        const int64_t *bound_through)
{
    Part best = {0};
    search->other_loops = 0;
    for (uint32_t i = 0; i < components->count; i++) {
        Part part = survey(search->graph, components, i, bound_through);
        search->other_loops = MAX(search->other_loops, MIN(part.bound, best.bound));
        if (part.bound > best.bound)
            best = part;
    }
    return best;
}

/* The flow from a letter back to itself may hold any loop of its component as an island, so it
 * also bounds the loops that are left once that letter is removed. */
static TokeruShiritoriOutcome search_loops(Search *search)
{
    TokeruGraph *graph = search->graph;
    g_autofree int64_t *bound_through = g_new(int64_t, graph->node_count);
    for (uint32_t node = 0; node < graph->node_count; node++)
        bound_through[node] = INT64_MAX;
    for (;;) {
        g_autoptr(TokeruComponents) components = tokeru_components_new(graph, TOKERU_NO_NODE);
        Part part = choose_part(search, components, bound_through);
        if (part.bound <= search->trail.weight)
            return TOKERU_SHIRITORI_FINISHED;
        search->trail.bound = part.bound;
        if (tokeru_progress_should_stop(search->progress))
            return TOKERU_SHIRITORI_STOPPED;
        uint32_t root = search->trail.start = search->trail.end = part.busiest;
        TokeruShiritoriOutcome outcome =
            tokeru_trail_search(graph, &search->trail, TOKERU_TRAIL_BUDGET, search->progress);
        if (outcome != TOKERU_SHIRITORI_FINISHED)
            return outcome;
        report(&search->trail, search);
        for (uint32_t node = 0; node < graph->node_count; node++)
            if (components->of_node[node] == components->of_node[root])
                bound_through[node] = search->trail.flow_bound;
        for (uint32_t a = graph->first_arc[root]; a < graph->first_arc[root + 1]; a++)
            graph->arcs[a].count = 0;
    }
}

static TokeruShiritoriOutcome search_trail(Search *search)
{
    TokeruShiritoriGoal goal = search->goal;
    const TokeruShiritoriWord *first =
        goal.first == NO_WORD ? NULL : &search->list->words[goal.first];
    const TokeruShiritoriWord *last = goal.last == NO_WORD ? NULL : &search->list->words[goal.last];
    TokeruTrail *trail = &search->trail;
    if (!first && !last)
        search->too_light = MAX(search->too_light, 0); /* the empty trail is no chain */
    trail->weight = search->too_light;
    if (is_free_loop(goal))
        return search_loops(search);
    if (goal.loop && first && last && last->tail != first->head)
        return TOKERU_SHIRITORI_FINISHED;
    trail->start = first ? first->tail : last && goal.loop ? last->tail : TOKERU_NO_NODE;
    trail->end = last ? last->head : first && goal.loop ? first->head : TOKERU_NO_NODE;
    return tokeru_trail_search(search->graph, trail, TOKERU_TRAIL_BUDGET, search->progress);
}

/* The bonus outweighs all words together, so a trail that lacks a required word is too light. */
static void reward_required(Search *search, int64_t bonus)
{
    TokeruGraph *graph = search->graph;
    search->too_light = TOKERU_NO_TRAIL;
    for (uint32_t a = 0; search->goal.required_count > 0 && a < graph->arc_count; a++) {
        if (!tokeru_shiritori_goal_requires(&search->goal, graph->words[graph->first_word[a]]))
            continue;
        graph->arcs[a].weight += bonus;
        search->too_light += bonus * graph->arcs[a].count;
        search->fixed_score -= bonus * graph->arcs[a].count;
    }
}

static void solve(Search *search)
{
    TokeruShiritoriGoal goal = search->goal;
    TokeruShiritoriChain *best = search->best;
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(search->list, goal);
    g_autoptr(GArray) route = g_array_new(false, false, sizeof(uint32_t));
    search->graph = graph;
    search->fixed_score = score_of(search, goal.first) + score_of(search, goal.last);
    search->trail = (TokeruTrail){
        .enough = INT64_MAX,
        .report = report,
        .user_data = search,
        .route = route,
        .bound = INT64_MAX,
    };
    for (uint32_t i = 0; i < search->list->word_count; i++)
        best->bound += score_of(search, i);
    reward_required(search, best->bound + 1);
    best->outcome = TOKERU_SHIRITORI_STOPPED; /* as the callback sees it */
    best->outcome = search_trail(search);
    update_best(search);
    if (best->outcome == TOKERU_SHIRITORI_FINISHED)
        best->bound = best->score;
}

static void solve_single_word(Search *search)
{
    uint32_t index = search->goal.first;
    search->best->words = g_memdup2(&index, sizeof index);
    search->best->length = 1;
    search->best->score = search->best->bound = score_of(search, index);
}

TokeruShiritoriChain *tokeru_shiritori_longest(const TokeruShiritoriList *list,
                                               TokeruShiritoriGoal goal,
                                               TokeruShiritoriImproved improved, void *user_data,
                                               TokeruProgress *progress)
{
    TokeruShiritoriChain *best = g_new0(TokeruShiritoriChain, 1);
    Search search = {list, goal, improved, user_data, progress, .best = best};
    tokeru_progress_set_fraction(progress, TOKERU_PROGRESS_UNKNOWN);
    if (tokeru_shiritori_find_obstacle(list, goal, best))
        return best;
    if (is_free_loop(goal) && goal.required_count > 0)
        search.goal.first = goal.required[0]; /* a loop may begin anywhere */
    if (goal.first != NO_WORD && goal.first == goal.last)
        solve_single_word(&search);
    else
        solve(&search);
    if (best->length > 0 || best->outcome != TOKERU_SHIRITORI_FINISHED)
        return best;
    if (goal.by == TOKERU_SHIRITORI_BY_WORDS) {
        tokeru_shiritori_explain_no_chain(list, goal, best);
        return best;
    }
    /* No chain has a character, but there may be one made of symbols alone. */
    tokeru_shiritori_chain_free(best);
    goal.by = TOKERU_SHIRITORI_BY_WORDS;
    best = tokeru_shiritori_longest(list, goal, NULL, NULL, progress);
    best->score = best->bound = 0;
    return best;
}
