#include "solvers/shiritori/estimate.h"

#include <math.h>

#include "solvers/shiritori/graph.h"

#define NONE TOKERU_NO_NODE
#define BALANCING_ROUNDS 100
#define TRIAL_SAMPLES 4
#define FEWEST_SAMPLES 16
#define FEWEST_EFFECTIVE_SAMPLES 100
#define WORK_PER_STEP 32
#define WORK_BETWEEN_CHECKS 1000000
#define LARGEST_WEIGHT 1e100
#define NORMAL_95 1.96

/* Added to each factor, so that no word's chance falls to nothing. While many words are to come, a
 * letter that ends the chain early leads to next to none of the chains, so the floor is far lower.
 */
#define HIGHEST_FLOOR 0.05
#define WORDS_THAT_HALVE_THE_FLOOR 25

/* A word from a to b is expected in the chain with odds of a's `inward` times b's `onward`. */
typedef struct {
    double inward, onward;
    uint32_t words; /* unused ones that begin with it */
} Letter;

typedef struct {
    const TokeruGraph *graph;
    uint32_t *arriving, *first_arriving;
    Letter *first_letters, *letters;
    uint32_t *counts;
    double *chances; /* working space */
    double expected; /* words still to come: the sum of inward times onward */
    uint32_t next_adjusted;
    GRand *random;
    TokeruProgress *progress;
    uint64_t work, next_check;
    bool stopped;
} Sampler;

static void index_arriving(Sampler *sampler)
{
    const TokeruGraph *graph = sampler->graph;
    uint32_t *first = sampler->first_arriving;
    for (uint32_t a = 0; a < graph->arc_count; a++)
        first[graph->arcs[a].to]++;
    for (uint32_t node = 0; node < graph->node_count; node++)
        first[node + 1] += first[node];
    for (uint32_t a = 0; a < graph->arc_count; a++)
        sampler->arriving[--first[graph->arcs[a].to]] = a;
}

static bool keep_going(Sampler *sampler)
{
    if (sampler->work >= sampler->next_check) {
        sampler->next_check = sampler->work + WORK_BETWEEN_CHECKS;
        sampler->stopped = tokeru_progress_should_stop(sampler->progress);
    }
    return !sampler->stopped;
}

static void adjust(Sampler *sampler, uint32_t node)
{
    const TokeruGraph *graph = sampler->graph;
    Letter *letters = sampler->letters, *own = &letters[node];
    double excess = sampler->expected / WORDS_THAT_HALVE_THE_FLOOR;
    double onward = HIGHEST_FLOOR / (1 + excess * excess * excess * excess), inward = onward;
    sampler->expected -= own->inward * own->onward;
    for (uint32_t a = graph->first_arc[node]; a < graph->first_arc[node + 1]; a++) {
        double next = letters[graph->arcs[a].to].onward;
        onward += sampler->counts[a] * next / (1 + own->inward * next);
    }
    own->onward = onward;
    for (uint32_t i = sampler->first_arriving[node]; i < sampler->first_arriving[node + 1]; i++) {
        double before = letters[graph->arcs[sampler->arriving[i]].from].inward;
        inward += sampler->counts[sampler->arriving[i]] * before / (1 + before * onward);
    }
    own->inward = inward;
    sampler->expected += inward * onward;
    sampler->work += graph->first_arc[node + 1] - graph->first_arc[node] +
                     sampler->first_arriving[node + 1] - sampler->first_arriving[node] + 1;
}

static void restore(Sampler *sampler)
{
    const TokeruGraph *graph = sampler->graph;
    memcpy(sampler->letters, sampler->first_letters, graph->node_count * sizeof(Letter));
    for (uint32_t a = 0; a < graph->arc_count; a++)
        sampler->counts[a] = graph->arcs[a].count;
    sampler->expected = 0;
    for (uint32_t node = 0; node < graph->node_count; node++)
        sampler->expected += sampler->letters[node].inward * sampler->letters[node].onward;
    sampler->work += (graph->node_count + graph->arc_count) / 4 + WORK_PER_STEP;
}

static void balance(Sampler *sampler)
{
    const TokeruGraph *graph = sampler->graph;
    for (uint32_t node = 0; node < graph->node_count; node++)
        sampler->first_letters[node] = (Letter){1, 1};
    for (uint32_t a = 0; a < graph->arc_count; a++)
        sampler->first_letters[graph->arcs[a].from].words += graph->arcs[a].count;
    restore(sampler);
    for (int round = 0; round < BALANCING_ROUNDS; round++)
        for (uint32_t node = 0; node < graph->node_count && keep_going(sampler); node++)
            adjust(sampler, node);
    memcpy(sampler->first_letters, sampler->letters, graph->node_count * sizeof(Letter));
}

/* Draws one of the first `count` chances, and divides the weight by its share. NONE if all are 0.
 */
static uint32_t draw(Sampler *sampler, uint32_t count, double *weight)
{
    double total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += sampler->chances[i];
    double left = g_rand_double(sampler->random) * total;
    uint32_t drawn = NONE;
    for (uint32_t i = 0; i < count && left >= 0; i++) {
        drawn = sampler->chances[i] > 0 ? i : drawn;
        left -= sampler->chances[i];
    }
    if (drawn != NONE)
        *weight *= total / sampler->chances[drawn];
    sampler->work += count + WORK_PER_STEP;
    return drawn;
}

/* Counts the words that end the chain, and says one of the others. Returns its last letter. */
static uint32_t step(Sampler *sampler, uint32_t node, double *weight, double *chains)
{
    const TokeruGraph *graph = sampler->graph;
    uint32_t first = graph->first_arc[node], count = graph->first_arc[node + 1] - first;
    Letter *own = &sampler->letters[node];
    own->words--;
    for (uint32_t i = 0; i < count; i++) {
        const Letter *next = &sampler->letters[graph->arcs[first + i].to];
        double words = sampler->counts[first + i];
        sampler->chances[i] =
            next->words ? words * next->onward / (1 + own->inward * next->onward) : 0;
        *chains += next->words ? 0 : words * *weight;
    }
    uint32_t drawn = draw(sampler, count, weight);
    if (drawn == NONE)
        return NONE;
    *weight *= sampler->counts[first + drawn]--;
    adjust(sampler, node);
    /* Letters that the chain seldom passes must not fall behind. */
    sampler->next_adjusted = (sampler->next_adjusted + 1) % graph->node_count;
    adjust(sampler, sampler->next_adjusted);
    adjust(sampler, graph->arcs[first + drawn].to);
    return graph->arcs[first + drawn].to;
}

/* The logarithm of one sample's count, for chains from `node`, or from any. */
static double sample(Sampler *sampler, uint32_t node)
{
    double weight = 1, chains = 0, scale = 0;
    restore(sampler);
    if (node == NONE) {
        for (uint32_t i = 0; i < sampler->graph->node_count; i++)
            sampler->chances[i] = sampler->letters[i].words ? sampler->letters[i].onward : 0;
        node = draw(sampler, sampler->graph->node_count, &weight);
    } else if (sampler->letters[node].words == 0) {
        return 0;
    }
    while (node != NONE && keep_going(sampler)) {
        node = step(sampler, node, &weight, &chains);
        if (weight > LARGEST_WEIGHT) {
            scale += log10(weight);
            chains /= weight;
            weight = 1;
        }
    }
    return scale + log10(chains);
}

/* Sums of samples and of their squares, in units of the largest. */
typedef struct {
    double largest, sum, squares;
    uint64_t count;
} Sums;

static void add_sample(Sums *sums, double logarithm)
{
    if (sums->count++ == 0 || logarithm > sums->largest) {
        double shrink = sums->count == 1 ? 0 : pow(10, sums->largest - logarithm);
        *sums = (Sums){logarithm, sums->sum * shrink, sums->squares * shrink * shrink, sums->count};
    }
    double value = pow(10, logarithm - sums->largest);
    sums->sum += value;
    sums->squares += value * value;
}

/* The interval is even on the scale of logarithms, since the samples lean to the high side. */
static TokeruShiritoriEstimate conclude(Sums sums)
{
    if (sums.count < 2)
        return (TokeruShiritoriEstimate){0};
    double n = (double)sums.count, effective = sums.sum * sums.sum / sums.squares;
    double relative_error = sqrt(MAX(0, n / effective - 1) / (n - 1));
    double count = sums.largest + log10(sums.sum / n), margin = NORMAL_95 * relative_error / G_LN10;
    return (TokeruShiritoriEstimate){count, count - margin, count + margin, sums.count,
                                     effective < MIN(FEWEST_EFFECTIVE_SAMPLES, 0.9 * n)};
}

/* The number of samples is settled by trials that do not count, so it cannot lean on the result. */
static Sums take_samples(Sampler *sampler, uint32_t start, uint64_t effort)
{
    uint64_t before = sampler->work;
    for (int i = 0; i < TRIAL_SAMPLES; i++)
        sample(sampler, start);
    uint64_t wanted = MAX(FEWEST_SAMPLES, TRIAL_SAMPLES * effort / (sampler->work - before));
    Sums sums = {0};
    while (sums.count < wanted) {
        double logarithm = sample(sampler, start);
        if (!keep_going(sampler))
            break;
        add_sample(&sums, logarithm);
        tokeru_progress_set_fraction(sampler->progress, (double)sums.count / (double)wanted);
    }
    return sums;
}

TokeruShiritoriEstimate tokeru_shiritori_estimate(const TokeruShiritoriList *list, uint32_t first,
                                                  uint32_t seed, uint64_t effort,
                                                  TokeruProgress *progress)
{
    if (list->word_count == 0)
        return (TokeruShiritoriEstimate){-INFINITY, -INFINITY, -INFINITY, FEWEST_SAMPLES};
    TokeruShiritoriGoal goal = {.first = first, .last = TOKERU_SHIRITORI_NO_WORD};
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, goal);
    g_autofree uint32_t *arriving = g_new(uint32_t, graph->arc_count);
    g_autofree uint32_t *first_arriving = g_new0(uint32_t, graph->node_count + 1);
    g_autofree Letter *letters = g_new(Letter, 2 * (size_t)graph->node_count);
    g_autofree uint32_t *counts = g_new(uint32_t, graph->arc_count);
    g_autofree double *chances = g_new(double, graph->node_count);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Sampler sampler = {graph,  arriving, first_arriving,   letters, letters + graph->node_count,
                       counts, chances,  .random = random, progress};
    index_arriving(&sampler);
    balance(&sampler);
    uint32_t start = first == TOKERU_SHIRITORI_NO_WORD ? NONE : list->words[first].tail;
    return conclude(take_samples(&sampler, start, effort));
}
