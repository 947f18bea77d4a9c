#include "solvers/shiritori/position.h"

#define NONE TOKERU_NO_NODE

TokeruGameGraph *tokeru_game_graph_new(GArray *arcs, uint32_t letter_count)
{
    TokeruGameGraph *graph = g_new0(TokeruGameGraph, 1);
    graph->letter_count = letter_count;
    graph->arc_count = arcs->len;
    graph->arcs = (TokeruGameArc *)g_array_free(arcs, false);
    graph->first_arc = g_new0(uint32_t, letter_count + 1);
    graph->first_arriving = g_new0(uint32_t, letter_count + 1);
    graph->arriving = g_new(uint32_t, graph->arc_count);
    uint32_t bits = 0;
    for (uint32_t a = 0; a < graph->arc_count; a++) {
        TokeruGameArc *arc = &graph->arcs[a];
        arc->first_bit = bits;
        bits += arc->capacity;
        graph->first_arc[arc->from + 1]++;
        graph->first_arriving[arc->to]++;
    }
    graph->width = bits / 64 + 1;
    for (uint32_t letter = 0; letter < letter_count; letter++) {
        graph->first_arc[letter + 1] += graph->first_arc[letter];
        graph->first_arriving[letter + 1] += graph->first_arriving[letter];
    }
    for (uint32_t a = graph->arc_count; a-- > 0;)
        graph->arriving[--graph->first_arriving[graph->arcs[a].to]] = a;
    return graph;
}

void tokeru_game_graph_free(TokeruGameGraph *graph)
{
    g_free(graph->arcs);
    g_free(graph->first_arc);
    g_free(graph->arriving);
    g_free(graph->first_arriving);
    g_free(graph);
}

static void add_bit(uint64_t *words, size_t bit)
{
    words[bit / 64] |= (uint64_t)1 << bit % 64;
}

static void remove_bit(uint64_t *words, size_t bit)
{
    words[bit / 64] &= ~((uint64_t)1 << bit % 64);
}

/* Without a winning arc, the letter is lost. */
static void decide(TokeruGamePosition *position, uint32_t index, uint32_t winning_arc)
{
    TokeruGameLetter *letter = &position->letters[index];
    letter->verdict = winning_arc == NONE ? TOKERU_SHIRITORI_LOSES : TOKERU_SHIRITORI_WINS;
    letter->winning_arc = winning_arc;
    position->decided[position->decided_count++] = index;
}

static void decide_if_shut(TokeruGamePosition *position, uint32_t index)
{
    const TokeruGameLetter *letter = &position->letters[index];
    if (letter->exits > 0 || letter->verdict != TOKERU_SHIRITORI_UNDECIDED)
        return;
    bool has_loop = letter->loop != NONE && position->counts[letter->loop] > 0;
    decide(position, index, has_loop ? letter->loop : NONE);
}

/* Draws the consequences of the verdicts from `first` on. */
static void work_back(TokeruGamePosition *position, uint32_t first)
{
    const TokeruGameGraph *graph = position->graph;
    for (uint32_t i = first; i < position->decided_count; i++) {
        uint32_t to = position->decided[i];
        bool won = position->letters[to].verdict == TOKERU_SHIRITORI_WINS;
        for (uint32_t k = graph->first_arriving[to]; k < graph->first_arriving[to + 1]; k++) {
            uint32_t arc = graph->arriving[k], from = graph->arcs[arc].from;
            if (position->counts[arc] == 0 || from == to)
                continue;
            if (won) {
                position->letters[from].exits--;
                decide_if_shut(position, from);
            } else if (position->letters[from].verdict == TOKERU_SHIRITORI_UNDECIDED) {
                decide(position, from, arc);
            }
        }
    }
}

TokeruGamePosition *tokeru_position_new(const TokeruGameGraph *graph, uint32_t arc, int change)
{
    TokeruGamePosition *position = g_new0(TokeruGamePosition, 1);
    position->graph = graph;
    position->counts = g_new(uint32_t, graph->arc_count);
    position->words = g_new0(uint64_t, graph->width);
    position->letters = g_new(TokeruGameLetter, graph->letter_count);
    position->decided = g_new(uint32_t, graph->letter_count);
    position->unexplained = g_new(uint32_t, graph->letter_count);
    for (uint32_t from = 0; from < graph->letter_count; from++) {
        TokeruGameLetter *letter = &position->letters[from];
        *letter = (TokeruGameLetter){.loop = NONE};
        for (uint32_t a = graph->first_arc[from]; a < graph->first_arc[from + 1]; a++) {
            position->counts[a] = graph->arcs[a].count + (a == arc ? change : 0);
            for (uint32_t k = 0; k < position->counts[a]; k++)
                add_bit(position->words, graph->arcs[a].first_bit + k);
            if (graph->arcs[a].to == from)
                letter->loop = a;
            else
                letter->exits += position->counts[a] > 0;
        }
        decide_if_shut(position, from);
    }
    work_back(position, 0);
    return position;
}

void tokeru_position_free(TokeruGamePosition *position)
{
    g_free(position->counts);
    g_free(position->words);
    g_free(position->letters);
    g_free(position->decided);
    g_free(position->unexplained);
    g_free(position);
}

uint32_t tokeru_position_say(TokeruGamePosition *position, uint32_t arc)
{
    const TokeruGameArc *said = &position->graph->arcs[arc];
    uint32_t mark = position->decided_count;
    remove_bit(position->words, said->first_bit + --position->counts[arc]);
    if (position->counts[arc] == 0 && said->from != said->to) {
        position->letters[said->from].exits--;
        decide_if_shut(position, said->from);
        work_back(position, mark);
    }
    return mark;
}

void tokeru_position_take_back(TokeruGamePosition *position, uint32_t arc, uint32_t mark)
{
    const TokeruGameGraph *graph = position->graph;
    while (position->decided_count > mark) {
        uint32_t to = position->decided[--position->decided_count];
        bool won = position->letters[to].verdict == TOKERU_SHIRITORI_WINS;
        position->letters[to].verdict = TOKERU_SHIRITORI_UNDECIDED;
        for (uint32_t k = graph->first_arriving[to]; won && k < graph->first_arriving[to + 1];
             k++) {
            uint32_t from = graph->arcs[graph->arriving[k]].from;
            position->letters[from].exits += position->counts[graph->arriving[k]] > 0 && from != to;
        }
    }
    const TokeruGameArc *said = &graph->arcs[arc];
    position->letters[said->from].exits += position->counts[arc] == 0 && said->from != said->to;
    add_bit(position->words, said->first_bit + position->counts[arc]++);
}

typedef struct {
    TokeruGamePosition *position;
    uint64_t *left, *gone;
    uint32_t waiting; /* letters in the position's `unexplained` */
} Explanation;

static Explanation begin_explanation(TokeruGamePosition *position, uint64_t *conditions)
{
    position->explanations++;
    return (Explanation){position, conditions, conditions + position->graph->width};
}

static void rest_on(Explanation *explanation, uint32_t letter)
{
    TokeruGamePosition *position = explanation->position;
    if (position->letters[letter].explained == position->explanations)
        return;
    position->letters[letter].explained = position->explanations;
    position->unexplained[explanation->waiting++] = letter;
}

static void explain_closed_arcs(Explanation *explanation, uint32_t letter)
{
    const TokeruGamePosition *position = explanation->position;
    const TokeruGameGraph *graph = position->graph;
    for (uint32_t a = graph->first_arc[letter]; a < graph->first_arc[letter + 1]; a++) {
        const TokeruGameArc *arc = &graph->arcs[a];
        if (position->counts[a] == 0)
            for (uint32_t k = 0; k < arc->capacity; k++)
                add_bit(explanation->gone, arc->first_bit + k);
        else if (position->letters[arc->to].verdict == TOKERU_SHIRITORI_WINS)
            rest_on(explanation, arc->to);
    }
}

static void end_explanation(Explanation *explanation)
{
    const TokeruGamePosition *position = explanation->position;
    while (explanation->waiting > 0) {
        uint32_t index = position->unexplained[--explanation->waiting];
        const TokeruGameLetter *letter = &position->letters[index];
        if (letter->winning_arc != NONE) {
            const TokeruGameArc *arc = &position->graph->arcs[letter->winning_arc];
            add_bit(explanation->left, arc->first_bit);
            rest_on(explanation, arc->to);
        }
        if (letter->winning_arc == NONE || letter->winning_arc == letter->loop)
            explain_closed_arcs(explanation, index);
    }
}

void tokeru_position_explain(TokeruGamePosition *position, uint32_t letter, uint64_t *conditions)
{
    Explanation explanation = begin_explanation(position, conditions);
    rest_on(&explanation, letter);
    end_explanation(&explanation);
}

void tokeru_position_explain_closed_arcs(TokeruGamePosition *position, uint32_t letter,
                                         uint64_t *conditions)
{
    Explanation explanation = begin_explanation(position, conditions);
    explain_closed_arcs(&explanation, letter);
    end_explanation(&explanation);
}

void tokeru_conditions_step_back(const TokeruGameGraph *graph, uint64_t *conditions, uint32_t arc,
                                 bool by_winner)
{
    uint64_t *left = conditions, *gone = conditions + graph->width;
    uint32_t first = graph->arcs[arc].first_bit, end = first + graph->arcs[arc].capacity;
    uint32_t bit = first;
    while (tokeru_words_have(left, bit))
        bit++;
    if (by_winner || bit > first)
        add_bit(left, bit);
    while (bit < end && !tokeru_words_have(gone, bit))
        bit++;
    if (bit < end)
        remove_bit(gone, bit);
}
