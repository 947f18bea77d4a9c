#include "solvers/shiritori/graph.h"

#define DIGIT_BITS 16
#define LOOKAHEAD 16

/* Words with the same key make one arc, and the keys put the arcs in order. */
typedef struct {
    const TokeruShiritoriList *list;
    const TokeruShiritoriGoal *goal;
    int letter_bits, kind_bits;
} Keys;

/* Twice the score, and one more for a required word. */
static inline uint32_t kind_of(const Keys *keys, uint32_t word)
{
    const TokeruShiritoriGoal *goal = keys->goal;
    return 2 * tokeru_shiritori_word_score(&keys->list->words[word], goal->by) +
           (goal->required_count && tokeru_shiritori_goal_requires(goal, word));
}

static inline uint64_t key_of(const Keys *keys, uint32_t word)
{
    const TokeruShiritoriWord *own = &keys->list->words[word];
    uint64_t ends = (uint64_t)own->head << keys->letter_bits | own->tail;
    return keys->kind_bits ? ends << keys->kind_bits | kind_of(keys, word) : ends;
}

static Keys measure_keys(const TokeruShiritoriList *list, const TokeruShiritoriGoal *goal)
{
    Keys keys = {list, goal, (int)g_bit_storage(list->letter_count)};
    bool kinds_differ = goal->by != TOKERU_SHIRITORI_BY_WORDS || goal->required_count > 0;
    uint32_t kinds = 0;
    for (uint32_t i = 0; kinds_differ && i < list->word_count; i++)
        kinds |= kind_of(&keys, i);
    keys.kind_bits = kinds_differ ? (int)g_bit_storage(kinds) : 0;
    return keys;
}

/* A stable counting sort by one digit of the keys, which frees `words`. */
static uint32_t *sort_by_digit(const Keys *keys, uint32_t *words, uint32_t count, int shift,
                               int bits)
{
    uint32_t mask = (1U << bits) - 1;
    g_autofree uint32_t *place = g_new0(uint32_t, (size_t)mask + 2);
    g_autofree uint16_t *digits = g_new(uint16_t, count);
    for (uint32_t i = 0; i < count; i++) {
        digits[i] = key_of(keys, words[i]) >> shift & mask;
        place[digits[i] + 1]++;
    }
    for (uint32_t i = 0; i < mask; i++)
        place[i + 1] += place[i];
    uint32_t *sorted = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        sorted[place[digits[i]]++] = words[i];
    g_free(words);
    return sorted;
}

static uint32_t *sort_words(const Keys *keys, uint32_t *count)
{
    uint32_t *words = g_new(uint32_t, keys->list->word_count);
    for (uint32_t i = 0; i < keys->list->word_count; i++)
        if (i != keys->goal->first && i != keys->goal->last)
            words[(*count)++] = i;
    /* Small lists are solved by the thousand, and a table of all digits would cost more than they.
     */
    int digit_bits = CLAMP((int)g_bit_storage(*count), DIGIT_BITS / 2, DIGIT_BITS);
    int key_bits = 2 * keys->letter_bits + keys->kind_bits;
    for (int shift = 0; shift < key_bits; shift += digit_bits)
        words = sort_by_digit(keys, words, *count, shift, MIN(digit_bits, key_bits - shift));
    return words;
}

TokeruGraph *tokeru_graph_new(const TokeruShiritoriList *list, TokeruShiritoriGoal goal)
{
    Keys keys = measure_keys(list, &goal);
    uint32_t count = 0;
    TokeruGraph *graph = g_new0(TokeruGraph, 1);
    graph->words = sort_words(&keys, &count);
    graph->node_count = list->letter_count;
    graph->arcs = g_new(TokeruArc, count);
    graph->first_arc = g_new0(uint32_t, graph->node_count + 1);
    graph->first_word = g_new(uint32_t, count + 1);
    uint64_t last_key = UINT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        if (i + LOOKAHEAD < count)
            __builtin_prefetch(&list->words[graph->words[i + LOOKAHEAD]].head);
        uint64_t key = key_of(&keys, graph->words[i]);
        if (key != last_key) {
            const TokeruShiritoriWord *word = &list->words[graph->words[i]];
            graph->first_word[graph->arc_count] = i;
            graph->arcs[graph->arc_count++] =
                (TokeruArc){.from = word->head,
                            .to = word->tail,
                            .weight = kind_of(&keys, graph->words[i]) / 2};
            graph->first_arc[word->head + 1]++;
        }
        graph->arcs[graph->arc_count - 1].count++;
        last_key = key;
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
