#include "solvers/shiritori/obstacle.h"

#include "solvers/shiritori/graph.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define MOST_CHOSEN (TOKERU_SHIRITORI_MOST_REQUIRED + 2)

typedef struct {
    const TokeruShiritoriList *list;
    const TokeruShiritoriGoal *goal;
    TokeruShiritoriChain *chain;
    uint32_t count, words[MOST_CHOSEN];
    bool leads[MOST_CHOSEN][MOST_CHOSEN]; /* from one chosen word to another */
} Choice;

static bool blame(const Choice *choice, TokeruShiritoriObstacle obstacle, uint32_t a, uint32_t b)
{
    choice->chain->obstacle = obstacle;
    choice->chain->culprits[0] = a;
    choice->chain->culprits[1] = b;
    return true;
}

static void choose(Choice *choice, uint32_t word)
{
    for (uint32_t i = 0; i < choice->count; i++)
        if (choice->words[i] == word)
            return;
    if (word != NO_WORD)
        choice->words[choice->count++] = word;
}

static void trace_routes(Choice *choice)
{
    const TokeruShiritoriWord *words = choice->list->words;
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(choice->list, *choice->goal);
    for (uint32_t i = 0; i < choice->count; i++) {
        g_autoptr(TokeruComponents) reached =
            tokeru_components_new(graph, words[choice->words[i]].tail);
        for (uint32_t k = 0; k < choice->count; k++)
            choice->leads[i][k] = reached->of_node[words[choice->words[k]].head] != TOKERU_NO_NODE;
    }
}

/* No words lead from `from` to `to`. Where the trouble is at the very first step, says so. */
static bool blame_route(const Choice *choice, uint32_t from, uint32_t to)
{
    const TokeruShiritoriWord *words = choice->list->words;
    bool followed = false, preceded = false;
    for (uint32_t i = 0; i < choice->list->word_count; i++) {
        followed |= i != from && words[i].head == words[from].tail;
        preceded |= i != to && words[i].tail == words[to].head;
    }
    if (words[from].tail == TOKERU_SHIRITORI_CLOSING_LETTER)
        return blame(choice, TOKERU_SHIRITORI_CLOSES, from, to);
    if (!followed)
        return blame(choice, TOKERU_SHIRITORI_NOTHING_FOLLOWS, from, to);
    if (!preceded)
        return blame(choice, TOKERU_SHIRITORI_NOTHING_PRECEDES, to, from);
    return blame(choice, from == to ? TOKERU_SHIRITORI_NO_WAY_BACK : TOKERU_SHIRITORI_NO_ROUTE,
                 from, to);
}

static bool check_pair(const Choice *choice, uint32_t i, uint32_t k)
{
    const TokeruShiritoriGoal *goal = choice->goal;
    uint32_t a = choice->words[i], b = choice->words[k];
    bool a_is_fixed = a == goal->first || a == goal->last;
    bool b_is_fixed = b == goal->first || b == goal->last;
    if (choice->leads[i][k])
        return false;
    /* The routes leave out the fixed words, so they show a way back only if no other is fixed. */
    int others_fixed = (goal->first != NO_WORD) + (goal->last != NO_WORD) - a_is_fixed;
    if (a == b)
        return goal->loop && others_fixed == 0 && blame_route(choice, a, b);
    if (a == goal->first || b == goal->last)
        return blame_route(choice, a, b);
    return !a_is_fixed && !b_is_fixed && !choice->leads[k][i] &&
           blame(choice, TOKERU_SHIRITORI_APART, a, b);
}

bool tokeru_shiritori_find_obstacle(const TokeruShiritoriList *list, TokeruShiritoriGoal goal,
                                    TokeruShiritoriChain *chain)
{
    Choice choice = {list, &goal, chain};
    choose(&choice, goal.first);
    choose(&choice, goal.last);
    for (uint32_t i = 0; i < goal.required_count; i++)
        choose(&choice, goal.required[i]);
    bool has_ends = goal.first != NO_WORD && goal.last != NO_WORD;
    if (has_ends && goal.loop && list->words[goal.last].tail != list->words[goal.first].head)
        return blame(&choice, TOKERU_SHIRITORI_ENDS_DIFFER, goal.last, goal.first);
    if (has_ends && goal.first == goal.last)
        return choice.count > 1 &&
               blame(&choice, TOKERU_SHIRITORI_NOT_ALONE, goal.first, choice.words[1]);
    if (choice.count + goal.loop < 2 || choice.count == 0)
        return false;
    trace_routes(&choice);
    for (uint32_t i = 0; i < choice.count * choice.count; i++)
        if (check_pair(&choice, i / choice.count, i % choice.count))
            return true;
    return false;
}

void tokeru_shiritori_explain_no_chain(const TokeruShiritoriList *list, TokeruShiritoriGoal goal,
                                       TokeruShiritoriChain *chain)
{
    if (list->word_count == 0)
        chain->obstacle = TOKERU_SHIRITORI_NO_WORDS;
    else if (!tokeru_shiritori_find_obstacle(list, goal, chain))
        chain->obstacle =
            goal.required_count > 0 ? TOKERU_SHIRITORI_NOT_TOGETHER : TOKERU_SHIRITORI_NO_LOOP;
}
