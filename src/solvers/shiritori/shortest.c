#include "solvers/shiritori/shortest.h"

#include "solvers/shiritori/graph.h"
#include "solvers/shiritori/obstacle.h"

typedef struct {
    bool reached;
    int64_t distance;
    uint32_t arc;
    GSequenceIter *queued;
} Label;

static int compare_labels(const void *a, const void *b, void *unused)
{
    const Label *first = a, *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return (first > second) - (first < second);
}

static void offer(GSequence *queue, Label *label, int64_t distance, uint32_t arc)
{
    if (label->reached && label->distance <= distance)
        return;
    g_clear_pointer(&label->queued, g_sequence_remove);
    *label = (Label){.reached = true, .distance = distance, .arc = arc};
    label->queued = g_sequence_insert_sorted(queue, label, compare_labels, NULL);
}

/* False when stopped. */
static bool label_letters(const TokeruGraph *graph, Label *labels, uint32_t start, uint32_t end,
                          TokeruProgress *progress)
{
    g_autoptr(GSequence) queue = g_sequence_new(NULL);
    offer(queue, &labels[start], 0, 0);
    while (!g_sequence_is_empty(queue)) {
        if (tokeru_progress_should_stop(progress))
            return false;
        Label *nearest = g_sequence_get(g_sequence_get_begin_iter(queue));
        g_clear_pointer(&nearest->queued, g_sequence_remove);
        uint32_t node = nearest - labels;
        if (node == end)
            break;
        for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++)
            offer(queue, &labels[graph->arcs[a].to], nearest->distance + graph->arcs[a].weight, a);
    }
    return true;
}

static void find_route(const TokeruShiritoriList *list, TokeruShiritoriGoal goal,
                       TokeruShiritoriChain *chain, TokeruProgress *progress)
{
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, goal);
    g_autofree Label *labels = g_new0(Label, graph->node_count);
    uint32_t start = list->words[goal.first].tail, end = list->words[goal.last].head;
    if (!label_letters(graph, labels, start, end, progress)) {
        chain->outcome = TOKERU_SHIRITORI_STOPPED;
        return;
    }
    if (!labels[end].reached)
        return;
    chain->length = 2;
    for (uint32_t node = end; node != start; node = graph->arcs[labels[node].arc].from)
        chain->length++;
    chain->words = g_new(uint32_t, chain->length);
    uint32_t place = chain->length;
    chain->words[--place] = goal.last;
    for (uint32_t node = end; node != start; node = graph->arcs[labels[node].arc].from)
        chain->words[--place] = graph->words[graph->first_word[labels[node].arc]];
    chain->words[0] = goal.first;
}

TokeruShiritoriChain *tokeru_shiritori_shortest(const TokeruShiritoriList *list,
                                                TokeruShiritoriGoal goal, TokeruProgress *progress)
{
    g_assert(goal.first < list->word_count && goal.last < list->word_count &&
             goal.required_count == 0);
    TokeruShiritoriChain *chain = g_new0(TokeruShiritoriChain, 1);
    bool ends_fit = !goal.loop || list->words[goal.last].tail == list->words[goal.first].head;
    if (ends_fit && goal.first == goal.last) {
        chain->words = g_memdup2(&goal.first, sizeof goal.first);
        chain->length = 1;
    } else if (ends_fit) {
        find_route(list, goal, chain, progress);
    }
    for (uint32_t i = 0; i < chain->length; i++)
        chain->score += tokeru_shiritori_word_score(&list->words[chain->words[i]], goal.by);
    chain->bound = chain->score;
    if (chain->length == 0 && chain->outcome == TOKERU_SHIRITORI_FINISHED)
        tokeru_shiritori_explain_no_chain(list, goal, chain);
    return chain;
}
