#include "solvers/shiritori/count.h"

#include "solvers/shiritori/graph.h"
#include "solvers/shiritori/tally.h"

#define CELL_BITS 64
#define NO_BIT SIZE_MAX

/* Bounds the depth of recursion. Countable lists have about a hundred. */
#define MOST_WORDS_IN_COMPONENT 2048
#define WIDEST_SET (MOST_WORDS_IN_COMPONENT / CELL_BITS + 1)

/* A component this large is either thin and needs little memory, or far out of reach. So it gets
 * only a part of the budget, and the user an early answer. */
#define LARGE_COMPONENT_WORDS 200
#define LARGE_COMPONENT_BUDGET ((size_t)48 << 20)

/* A chain never returns to a component that it has left, so each is counted alone, the later ones
 * first. A state is a set of the component's words, one bit each, and then a cell for the letter.
 * Of interchangeable words the one with the highest bit is always used first. */
typedef struct {
    uint32_t to;   /* the letter's place in the component */
    uint32_t rank; /* 1 for the first word of its arc, 2 for the second */
} Bit;

typedef struct {
    TokeruTallies tallies;
    const TokeruGraph *graph;
    const TokeruComponents *components;
    TokeruTally *from_letter; /* the ways to go on from a letter on entering its component */
    bool *is_entered;
    uint32_t *place; /* of each letter in its component */
    GArray *parts;   /* a stack of TokeruTallyPart */
    TokeruTally dead_end;

    /* The component in hand. */
    size_t width;                 /* cells in a set */
    Bit *bits;                    /* with one of rank 0 after the last */
    uint64_t *leaving, *arriving; /* a set for each letter */
    TokeruTally *ways_out;        /* for each letter; TOKERU_NO_TALLY where there are none */
} Counter;

static void push_part(Counter *counter, TokeruTally tally, uint32_t times, uint32_t longer_by)
{
    TokeruTallyPart part = {tally, times, longer_by};
    g_array_append_val(counter->parts, part);
}

/* Sums the parts from `first` on, and takes them off the stack. */
static TokeruTally pop_sum(Counter *counter, guint first, const uint64_t *key, size_t key_length)
{
    TokeruTally sum = tokeru_tallies_add(&counter->tallies,
                                         &g_array_index(counter->parts, TokeruTallyPart, first),
                                         counter->parts->len - first, key, key_length);
    g_array_set_size(counter->parts, first);
    return sum;
}

static bool has_bit(const uint64_t *set, size_t bit)
{
    return set[bit / CELL_BITS] >> bit % CELL_BITS & 1;
}

static void toggle_bit(uint64_t *set, size_t bit)
{
    set[bit / CELL_BITS] ^= (uint64_t)1 << bit % CELL_BITS;
}

/* Writes the state of being at `letter` with those of the `unused` words that it can reach. */
static inline void keep_reachable(const Counter *counter, const uint64_t *unused, uint32_t letter,
                                  uint64_t *restrict state, size_t width)
{
    uint64_t followed[WIDEST_SET];
    for (size_t i = 0; i < width; i++)
        state[i] = followed[i] = 0;
    state[width] = letter;
    for (;;) {
        uint64_t open = 0;
        size_t cell = 0;
        for (size_t i = 0; i < width; i++) {
            state[i] |= counter->leaving[letter * width + i] & unused[i];
            followed[i] |= counter->arriving[letter * width + i];
            cell = open ? cell : i;
            open = open ? open : state[i] & ~followed[i];
        }
        if (!open)
            return;
        letter = counter->bits[cell * CELL_BITS + __builtin_ctzll(open)].to;
    }
}

/* The one word that leaves the letter within its component, or NO_BIT if there are more or none. */
static size_t only_word(const Counter *counter, const uint64_t *state, uint32_t letter, bool *more)
{
    size_t only = NO_BIT;
    for (size_t i = 0; i < counter->width; i++) {
        uint64_t words = state[i] & counter->leaving[letter * counter->width + i];
        if (words == 0)
            continue;
        *more = only != NO_BIT || (words & (words - 1)) != 0;
        if (*more)
            return NO_BIT;
        only = i * CELL_BITS + __builtin_ctzll(words);
    }
    return only;
}

static TokeruTally count_from(Counter *counter, const uint64_t *unused, uint32_t letter,
                              uint64_t *state);

/* Pushes the ways to end a chain that takes a word next. Letters that offer no choice within the
 * component are walked through at once, which spares most states their place in the table. */
static void push_ways_after(Counter *counter, const uint64_t *state, size_t bit, uint64_t *unused)
{
    uint32_t times = counter->bits[bit].rank;
    for (size_t i = 0; i < counter->width; i++)
        unused[i] = state[i];
    for (uint32_t walked = 1; bit != NO_BIT; walked++) {
        uint32_t letter = counter->bits[bit].to;
        bool has_choice = false;
        toggle_bit(unused, bit);
        bit = only_word(counter, unused, letter, &has_choice);
        if (has_choice)
            push_part(counter, count_from(counter, unused, letter, unused + counter->width), times,
                      walked);
        else if (counter->ways_out[letter] != TOKERU_NO_TALLY)
            push_part(counter, counter->ways_out[letter], times, walked);
        else if (bit == NO_BIT)
            push_part(counter, counter->dead_end, times, walked);
    }
}

/* The ways to end a chain from `letter`. After `state` there is room for all deeper ones. */
static TokeruTally count_from(Counter *counter, const uint64_t *unused, uint32_t letter,
                              uint64_t *state)
{
    size_t width = counter->width;
    /* With a constant width the sets stay in registers. */
    if (width == 1)
        keep_reachable(counter, unused, letter, state, 1);
    else if (width == 2)
        keep_reachable(counter, unused, letter, state, 2);
    else
        keep_reachable(counter, unused, letter, state, width);
    TokeruTally known = tokeru_tallies_find(&counter->tallies, state, width + 1);
    if (known != TOKERU_NO_TALLY || counter->tallies.outcome != TOKERU_SHIRITORI_FINISHED)
        return known;

    guint first = counter->parts->len;
    if (counter->ways_out[letter] != TOKERU_NO_TALLY)
        push_part(counter, counter->ways_out[letter], 1, 0);
    for (size_t i = 0; i < width; i++) {
        for (uint64_t left = state[i] & counter->leaving[letter * width + i]; left;
             left &= left - 1) {
            size_t bit = i * CELL_BITS + __builtin_ctzll(left);
            if (counter->bits[bit + 1].rank <= 1 || !has_bit(state, bit + 1))
                push_ways_after(counter, state, bit, state + width + 1);
        }
    }
    return pop_sum(counter, first, state, width + 1);
}

static bool is_inner(const Counter *counter, const TokeruArc *arc)
{
    return counter->components->of_node[arc->from] == counter->components->of_node[arc->to];
}

/* Gives bits to the words that leave a letter within its component, and tallies the others. */
static void describe_letter(Counter *counter, uint32_t node, size_t *next_bit)
{
    const TokeruGraph *graph = counter->graph;
    uint32_t letter = counter->place[node];
    for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++) {
        const TokeruArc *arc = &graph->arcs[a];
        if (!is_inner(counter, arc)) {
            push_part(counter, counter->from_letter[arc->to], arc->count, 1);
            continue;
        }
        uint32_t to = counter->place[arc->to];
        for (uint32_t rank = 1; rank <= arc->count; rank++, ++*next_bit) {
            counter->bits[*next_bit] = (Bit){to, rank};
            toggle_bit(&counter->leaving[letter * counter->width], *next_bit);
            toggle_bit(&counter->arriving[to * counter->width], *next_bit);
        }
    }
    counter->ways_out[letter] =
        counter->parts->len ? pop_sum(counter, 0, NULL, 0) : TOKERU_NO_TALLY;
}

static void count_component(Counter *counter, const uint32_t *nodes, uint32_t node_count,
                            size_t word_count)
{
    size_t width = counter->width = word_count / CELL_BITS + 1, next_bit = 0;
    g_autofree Bit *bits = g_new0(Bit, word_count + 1);
    g_autofree uint64_t *leaving = g_new0(uint64_t, node_count * width);
    g_autofree uint64_t *arriving = g_new0(uint64_t, node_count * width);
    g_autofree TokeruTally *ways_out = g_new(TokeruTally, node_count);
    g_autofree uint64_t *states = g_new(uint64_t, (word_count + 2) * (2 * width + 1));
    counter->bits = bits;
    counter->leaving = leaving;
    counter->arriving = arriving;
    counter->ways_out = ways_out;
    for (uint32_t i = 0; i < node_count; i++)
        counter->place[nodes[i]] = i;
    for (uint32_t i = 0; i < node_count; i++)
        describe_letter(counter, nodes[i], &next_bit);

    uint64_t *all_words = memset(states, 0xFF, width * sizeof *states);
    for (uint32_t i = 0; i < node_count; i++)
        if (counter->is_entered[nodes[i]])
            counter->from_letter[nodes[i]] = count_from(counter, all_words, i, states + width);
    tokeru_tallies_forget_keys(&counter->tallies);
}

/* Marks the letters that a chain can enter a component by, and counts the words within each. */
static uint32_t *survey(Counter *counter, uint32_t start)
{
    const TokeruGraph *graph = counter->graph;
    uint32_t *inner_words = g_new0(uint32_t, counter->components->count);
    for (uint32_t node = 0; node < graph->node_count; node++)
        counter->is_entered[node] = start == TOKERU_NO_NODE || node == start;
    for (const TokeruArc *arc = graph->arcs; arc < graph->arcs + graph->arc_count; arc++) {
        uint32_t component = counter->components->of_node[arc->from];
        if (component == TOKERU_NO_NODE)
            continue;
        if (!is_inner(counter, arc))
            counter->is_entered[arc->to] = true;
        else
            inner_words[component] += arc->count;
        if (inner_words[component] > LARGE_COMPONENT_WORDS)
            counter->tallies.budget = MIN(counter->tallies.budget, LARGE_COMPONENT_BUDGET);
        if (inner_words[component] > MOST_WORDS_IN_COMPONENT)
            counter->tallies.outcome = TOKERU_SHIRITORI_OUT_OF_BUDGET;
    }
    return inner_words;
}

static TokeruTally count_all(Counter *counter, uint32_t start)
{
    const TokeruGraph *graph = counter->graph;
    const uint32_t *first_node = counter->components->first_node;
    g_autofree uint32_t *inner_words = survey(counter, start);
    counter->dead_end = pop_sum(counter, 0, NULL, 0);
    for (uint32_t i = 0; i < counter->components->count; i++) {
        if (counter->tallies.outcome != TOKERU_SHIRITORI_FINISHED)
            return TOKERU_NO_TALLY;
        count_component(counter, counter->components->nodes + first_node[i],
                        first_node[i + 1] - first_node[i], inner_words[i]);
    }
    if (start != TOKERU_NO_NODE)
        push_part(counter, counter->from_letter[start], 1, 1);
    for (uint32_t node = 0; start == TOKERU_NO_NODE && node < graph->node_count; node++)
        if (graph->first_arc[node] < graph->first_arc[node + 1])
            push_part(counter, counter->from_letter[node], 1, 0);
    return pop_sum(counter, 0, NULL, 0);
}

static TokeruShiritoriCount *new_result(const TokeruTallies *tallies, TokeruTally total)
{
    TokeruShiritoriCount *count = g_new0(TokeruShiritoriCount, 1);
    count->outcome = tallies->outcome;
    count->longest = total == TOKERU_NO_TALLY ? 0 : tokeru_tallies_longest(tallies, total);
    count->by_length = g_new(mpz_t, count->longest + 1);
    mpz_init(count->total);
    mpz_init(count->by_length[0]);
    for (uint32_t length = 1; length <= count->longest; length++) {
        mpz_init(count->by_length[length]);
        tokeru_tallies_read(tallies, total, length, count->by_length[length]);
        mpz_add(count->total, count->total, count->by_length[length]);
    }
    return count;
}

TokeruShiritoriCount *tokeru_shiritori_count(const TokeruShiritoriList *list, uint32_t first,
                                             size_t budget, TokeruProgress *progress)
{
    TokeruShiritoriGoal goal = {.first = first, .last = TOKERU_SHIRITORI_NO_WORD};
    uint32_t start = first == TOKERU_SHIRITORI_NO_WORD ? TOKERU_NO_NODE : list->words[first].tail;
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, goal);
    g_autoptr(TokeruComponents) components = tokeru_components_new(graph, start);
    g_autofree TokeruTally *from_letter = g_new0(TokeruTally, graph->node_count);
    g_autofree bool *is_entered = g_new(bool, graph->node_count);
    g_autofree uint32_t *place = g_new(uint32_t, graph->node_count);
    g_autoptr(GArray) parts = g_array_sized_new(false, false, sizeof(TokeruTallyPart), 1);
    for (size_t limbs = 1;; limbs *= 2) {
        Counter counter = {
            {limbs, budget, progress}, graph, components, from_letter, is_entered, place, parts};
        TokeruTally total = count_all(&counter, start);
        TokeruShiritoriCount *count =
            counter.tallies.overflowed ? NULL : new_result(&counter.tallies, total);
        tokeru_tallies_clear(&counter.tallies);
        if (count)
            return count;
    }
}

void tokeru_shiritori_count_free(TokeruShiritoriCount *count)
{
    if (!count)
        return;
    for (uint32_t length = 0; length <= count->longest; length++)
        mpz_clear(count->by_length[length]);
    mpz_clear(count->total);
    g_free(count->by_length);
    g_free(count);
}
