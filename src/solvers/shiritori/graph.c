#include "solvers/shiritori/graph.h"

typedef struct {
    uint32_t word;
    uint32_t keys[3];
} Item;

enum {
    KEY_KIND, /* twice the score, and one more for a required word */
    KEY_TO,
    KEY_FROM,
};

/* A stable counting sort, which frees `items`. */
static Item *sort_by(Item *items, uint32_t count, int key)
{
    uint32_t largest = 0;
    for (uint32_t i = 0; i < count; i++)
        largest = MAX(largest, items[i].keys[key]);
    g_autofree uint32_t *place = g_new0(uint32_t, (size_t)largest + 2);
    for (uint32_t i = 0; i < count; i++)
        place[items[i].keys[key] + 1]++;
    for (uint32_t i = 0; i < largest; i++)
        place[i + 1] += place[i];
    Item *sorted = g_new(Item, count);
    for (uint32_t i = 0; i < count; i++)
        sorted[place[items[i].keys[key]]++] = items[i];
    g_free(items);
    return sorted;
}

static Item *sort_words(const TokeruShiritoriList *list, const TokeruShiritoriGoal *goal,
                        uint32_t *item_count)
{
    Item *items = g_new(Item, list->word_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->word_count; i++) {
        const TokeruShiritoriWord *word = &list->words[i];
        uint32_t kind = 2 * tokeru_shiritori_word_score(word, goal->by) +
                        (goal->required_count && tokeru_shiritori_goal_requires(goal, i));
        if (i != goal->first && i != goal->last)
            items[count++] = (Item){i, {kind, word->tail, word->head}};
    }
    if (goal->by != TOKERU_SHIRITORI_BY_WORDS || goal->required_count > 0)
        items = sort_by(items, count, KEY_KIND);
    *item_count = count;
    return sort_by(sort_by(items, count, KEY_TO), count, KEY_FROM);
}

TokeruGraph *tokeru_graph_new(const TokeruShiritoriList *list, TokeruShiritoriGoal goal)
{
    uint32_t count = 0;
    g_autofree Item *items = sort_words(list, &goal, &count);
    TokeruGraph *graph = g_new0(TokeruGraph, 1);
    graph->node_count = list->letter_count;
    graph->arcs = g_new(TokeruArc, count);
    graph->first_arc = g_new0(uint32_t, graph->node_count + 1);
    graph->words = g_new(uint32_t, count);
    graph->first_word = g_new(uint32_t, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *keys = items[i].keys;
        if (i == 0 || memcmp(keys, items[i - 1].keys, sizeof items->keys) != 0) {
            graph->first_word[graph->arc_count] = i;
            graph->arcs[graph->arc_count++] = (TokeruArc){
                .from = keys[KEY_FROM], .to = keys[KEY_TO], .weight = keys[KEY_KIND] / 2};
            graph->first_arc[keys[KEY_FROM] + 1]++;
        }
        graph->arcs[graph->arc_count - 1].count++;
        graph->words[i] = items[i].word;
    }
    graph->first_word[graph->arc_count] = count;
    for (uint32_t node = 0; node < graph->node_count; node++)
        graph->first_arc[node + 1] += graph->first_arc[node];
    return graph;
}

void tokeru_graph_free(TokeruGraph *graph)
{
    g_free(graph->arcs);
    g_free(graph->first_arc);
    g_free(graph->words);
    g_free(graph->first_word);
    g_free(graph);
}

void tokeru_graph_spell(const TokeruGraph *graph, const uint32_t *route, uint32_t length,
                        uint32_t *words)
{
    g_autofree uint32_t *passes = g_new0(uint32_t, graph->arc_count);
    for (uint32_t i = 0; i < length; i++)
        words[i] = graph->words[graph->first_word[route[i]] + passes[route[i]]++];
}

typedef struct {
    uint32_t found;  /* when, counted from 1; 0 until then */
    uint32_t lowest; /* the earliest unplaced node that it leads to */
    uint32_t next_arc;
    uint32_t parent;
} Visit;

typedef struct {
    const TokeruGraph *graph;
    TokeruComponents *components;
    Visit *visits;
    uint32_t *unplaced;
    uint32_t unplaced_count, clock;
} Tarjan;

static void enter(Tarjan *tarjan, uint32_t node, uint32_t parent)
{
    tarjan->clock++;
    tarjan->visits[node] =
        (Visit){tarjan->clock, tarjan->clock, tarjan->graph->first_arc[node], parent};
    tarjan->unplaced[tarjan->unplaced_count++] = node;
}

static void place_component(Tarjan *tarjan, uint32_t root)
{
    TokeruComponents *components = tarjan->components;
    uint32_t placed = components->first_node[components->count], node;
    do {
        node = tarjan->unplaced[--tarjan->unplaced_count];
        components->of_node[node] = components->count;
        components->nodes[placed++] = node;
    } while (node != root);
    components->first_node[++components->count] = placed;
}

static void explore(Tarjan *tarjan, uint32_t node)
{
    enter(tarjan, node, TOKERU_NO_NODE);
    while (node != TOKERU_NO_NODE) {
        Visit *visit = &tarjan->visits[node];
        if (visit->next_arc == tarjan->graph->first_arc[node + 1]) {
            if (visit->lowest == visit->found)
                place_component(tarjan, node);
            node = visit->parent;
            if (node != TOKERU_NO_NODE)
                tarjan->visits[node].lowest = MIN(tarjan->visits[node].lowest, visit->lowest);
            continue;
        }
        const TokeruArc *arc = &tarjan->graph->arcs[visit->next_arc++];
        if (arc->count == 0 || tarjan->components->of_node[arc->to] != TOKERU_NO_NODE)
            continue;
        if (tarjan->visits[arc->to].found) {
            visit->lowest = MIN(visit->lowest, tarjan->visits[arc->to].found);
        } else {
            enter(tarjan, arc->to, node);
            node = arc->to;
        }
    }
}

TokeruComponents *tokeru_components_new(const TokeruGraph *graph, uint32_t start)
{
    TokeruComponents *components = g_new0(TokeruComponents, 1);
    components->of_node = g_new(uint32_t, graph->node_count);
    components->nodes = g_new(uint32_t, graph->node_count);
    components->first_node = g_new0(uint32_t, graph->node_count + 1);
    for (uint32_t node = 0; node < graph->node_count; node++)
        components->of_node[node] = TOKERU_NO_NODE;

    g_autofree Visit *visits = g_new0(Visit, graph->node_count);
    g_autofree uint32_t *unplaced = g_new(uint32_t, graph->node_count);
    Tarjan tarjan = {graph, components, visits, unplaced};
    for (uint32_t node = 0; node < graph->node_count; node++)
        if (!visits[node].found && (start == TOKERU_NO_NODE || node == start))
            explore(&tarjan, node);
    return components;
}

void tokeru_components_free(TokeruComponents *components)
{
    g_free(components->of_node);
    g_free(components->nodes);
    g_free(components->first_node);
    g_free(components);
}
