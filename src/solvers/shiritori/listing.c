#include "solvers/shiritori/listing.h"

#include "solvers/shiritori/count.h"
#include "solvers/shiritori/routes.h"
#include "solvers/shiritori/trail-search.h"

#define WORDS_BETWEEN_CHECKS 16384

/* A listing this long is worth a quick count, to give its progress a scale. */
#define CHAINS_BEFORE_COUNTING 100000
#define QUICK_COUNT_BUDGET ((size_t)48 << 20)

/* A place in the chain that several words could fill: one wheel of an odometer. The words not yet
 * used lie from `pool` on, and the chosen one is swapped to the front of them. */
typedef struct {
    uint32_t *place, *pool;
    uint32_t choice, choices;
} Wheel;

typedef struct {
    const TokeruShiritoriList *list;
    TokeruShiritoriQuery query;
    TokeruShiritoriVisitor visitor;
    void *user_data;
    TokeruProgress *progress;
    TokeruGraph *graph;
    uint32_t *chain;
    uint32_t *passes; /* by arc; zero between routes */
    Wheel *wheels;
    uint64_t visited, unchecked_words;
    double expected; /* chains to visit; 0 where unknown */
    bool past_limit;
} Lister;

static void estimate_total(Lister *lister)
{
    g_autoptr(TokeruProgress) quiet = tokeru_progress_new_step(lister->progress, 0, 0);
    g_autoptr(TokeruShiritoriCount) count =
        tokeru_shiritori_count(lister->list, lister->query.first, QUICK_COUNT_BUDGET, quiet);
    double total = 0;
    for (uint32_t length = lister->query.min_length; length <= count->longest; length++)
        total += mpz_get_d(count->by_length[length]);
    lister->expected = total;
}

static void report(const Lister *lister)
{
    tokeru_progress_set_count(lister->progress, lister->visited);
    tokeru_progress_set_fraction(lister->progress, lister->expected > 0
                                                       ? (double)lister->visited / lister->expected
                                                       : TOKERU_PROGRESS_UNKNOWN);
}

static bool visit_chain(Lister *lister, uint32_t length)
{
    lister->past_limit = lister->query.limit > 0 && lister->visited == lister->query.limit;
    if (lister->past_limit || !lister->visitor(lister->chain, length, lister->user_data))
        return false;
    if (++lister->visited == CHAINS_BEFORE_COUNTING && lister->query.limit == 0)
        estimate_total(lister);
    lister->unchecked_words += length;
    if (lister->unchecked_words < WORDS_BETWEEN_CHECKS)
        return true;
    lister->unchecked_words = 0;
    report(lister);
    return !tokeru_progress_should_stop(lister->progress);
}

static void swap_choice(const Wheel *wheel)
{
    uint32_t chosen = wheel->pool[wheel->choice];
    wheel->pool[wheel->choice] = wheel->pool[0];
    wheel->pool[0] = chosen;
}

/* Moves on to the next choice of words. After the last, the pools are back in order. */
static bool turn_wheels(Wheel *wheels, uint32_t count)
{
    for (uint32_t i = count; i-- > 0;) {
        swap_choice(&wheels[i]);
        if (++wheels[i].choice < wheels[i].choices) {
            swap_choice(&wheels[i]);
            for (; i < count; i++)
                *wheels[i].place = wheels[i].pool[0];
            return true;
        }
        wheels[i].choice = 0;
    }
    return false;
}

static bool visit_route(const uint32_t *route, uint32_t length, void *user_data)
{
    Lister *lister = user_data;
    const TokeruGraph *graph = lister->graph;
    uint32_t filled = 0, wheel_count = 0;
    if (lister->query.first != TOKERU_SHIRITORI_NO_WORD)
        lister->chain[filled++] = lister->query.first;
    for (uint32_t i = 0; i < length; i++) {
        uint32_t next = graph->first_word[route[i]] + lister->passes[route[i]]++;
        uint32_t end = graph->first_word[route[i] + 1];
        if (end - graph->first_word[route[i]] > 1)
            lister->wheels[wheel_count++] =
                (Wheel){&lister->chain[filled], &graph->words[next], 0, end - next};
        lister->chain[filled++] = graph->words[next];
    }
    for (uint32_t i = 0; i < length; i++)
        lister->passes[route[i]] = 0;
    do {
        if (!visit_chain(lister, filled))
            return false;
    } while (turn_wheels(lister->wheels, wheel_count));
    report(lister);
    return true;
}

TokeruShiritoriListing tokeru_shiritori_list_chains(const TokeruShiritoriList *list,
                                                    TokeruShiritoriQuery query,
                                                    TokeruShiritoriVisitor visitor, void *user_data,
                                                    TokeruProgress *progress)
{
    TokeruShiritoriGoal goal = {.first = query.first, .last = TOKERU_SHIRITORI_NO_WORD};
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, goal);
    g_autofree uint32_t *chain = g_new(uint32_t, list->word_count);
    g_autofree uint32_t *passes = g_new0(uint32_t, graph->arc_count);
    g_autofree Wheel *wheels = g_new(Wheel, list->word_count);
    Lister lister = {list, query, visitor, user_data, progress, graph, chain, passes, wheels};
    lister.expected = (double)query.limit;
    report(&lister);

    bool has_first = query.first != TOKERU_SHIRITORI_NO_WORD;
    TokeruShiritoriOutcome outcome = tokeru_routes_walk(
        graph, has_first ? list->words[query.first].tail : TOKERU_NO_NODE,
        MAX(query.min_length, 1) - has_first, visit_route, &lister, TOKERU_TRAIL_BUDGET, progress);
    report(&lister);
    return (TokeruShiritoriListing){
        .outcome = lister.past_limit ? TOKERU_SHIRITORI_FINISHED : outcome,
        .visited = lister.visited,
        .complete = outcome == TOKERU_SHIRITORI_FINISHED,
    };
}
