#include "solvers/shiritori/reduction.h"

#define NONE TOKERU_NO_NODE

/* A letter's arcs are in the order of the letters that they lead to. */
static uint32_t find_reverse(const TokeruGameGraph *graph, uint32_t arc)
{
    uint32_t from = graph->arcs[arc].to, to = graph->arcs[arc].from;
    for (uint32_t low = graph->first_arc[from], high = graph->first_arc[from + 1]; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (graph->arcs[middle].to == to)
            return middle;
        if (graph->arcs[middle].to < to)
            low = middle + 1;
        else
            high = middle;
    }
    return NONE;
}

TokeruGameGraph *tokeru_cancel_pairs(const TokeruGraph *graph)
{
    GArray *arcs = g_array_sized_new(false, false, sizeof(TokeruGameArc), graph->arc_count);
    for (uint32_t a = 0; a < graph->arc_count; a++) {
        const TokeruArc *arc = &graph->arcs[a];
        TokeruGameArc whole = {arc->from, arc->to, .capacity = arc->count};
        g_array_append_val(arcs, whole);
    }
    TokeruGameGraph *game = tokeru_game_graph_new(arcs, graph->node_count);
    for (uint32_t a = 0; a < game->arc_count; a++) {
        TokeruGameArc *arc = &game->arcs[a];
        uint32_t count = graph->arcs[a].count, reverse = find_reverse(game, a);
        uint32_t answers = reverse == NONE ? 0 : graph->arcs[reverse].count;
        if (arc->to == TOKERU_SHIRITORI_CLOSING_LETTER) {
            arc->capacity = 0;
        } else if (reverse == a) {
            arc->count = count % 2;
            arc->capacity = MIN(count, 1);
        } else {
            arc->count = count - MIN(count, answers);
            arc->capacity = arc->count + (answers > 0 && answers <= count);
        }
    }
    return game;
}

TokeruOpening tokeru_opening_after(const TokeruGameGraph *graph, uint32_t arc)
{
    uint32_t letter = graph->arcs[arc].to;
    return graph->arcs[arc].count > 0 ? (TokeruOpening){letter, arc, -1}
                                      : (TokeruOpening){letter, find_reverse(graph, arc), +1};
}

TokeruCore *tokeru_core_new(const TokeruGamePosition *position)
{
    const TokeruGameGraph *whole = position->graph;
    TokeruCore *core = g_new(TokeruCore, 1);
    core->letters = g_new(uint32_t, whole->letter_count);
    core->arcs = g_new(uint32_t, whole->arc_count);
    uint32_t letter_count = 0;
    for (uint32_t i = 0; i < whole->letter_count; i++)
        core->letters[i] =
            position->letters[i].verdict == TOKERU_SHIRITORI_UNDECIDED ? letter_count++ : NONE;
    GArray *arcs = g_array_new(false, false, sizeof(TokeruGameArc));
    for (uint32_t a = 0; a < whole->arc_count; a++) {
        TokeruGameArc arc = {core->letters[whole->arcs[a].from], core->letters[whole->arcs[a].to],
                             position->counts[a], whole->arcs[a].capacity};
        bool kept = arc.from != NONE && arc.to != NONE && arc.capacity > 0;
        core->arcs[a] = kept ? arcs->len : NONE;
        if (kept)
            g_array_append_val(arcs, arc);
    }
    core->graph = tokeru_game_graph_new(arcs, letter_count);
    return core;
}

void tokeru_core_free(TokeruCore *core)
{
    tokeru_game_graph_free(core->graph);
    g_free(core->letters);
    g_free(core->arcs);
    g_free(core);
}
