#include "solvers/halving/hitting-set.h"

#define BITS 64
#define MASKS_BETWEEN_CHECKS 200000
/* A set of sampled masks is one word. */
#define SAMPLE_SIZE 64
/* More bits than this can nearly always meet a sample, so trying says nothing. */
#define MOST_BITS_TRIED_ON_A_SAMPLE 7

/* Counting bits is a third of the time unless the processor's instruction does it, and x86-64 does
 * not promise one. Choosing at load time comes too early for ThreadSanitizer. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define COUNTS_BITS __attribute__((target_clones("popcnt", "default")))
#else
#define COUNTS_BITS
#endif

typedef struct {
    int size_to_beat;
    bool first_only, stopped;
    uint64_t *best;
    TokeruProgress *progress;
    gsize unchecked_work;
} Search;

/* The smallest masks, smallest first. They stand for all: what cannot meet them cannot meet all. */
typedef struct {
    uint64_t masks[SAMPLE_SIZE];
    int count;
    uint64_t meets[BITS]; /* for each bit, the set of the sampled masks that have it */
} Sample;

static inline int size_of(uint64_t mask)
{
    return __builtin_popcountll(mask);
}

static inline int lowest(uint64_t mask)
{
    return __builtin_ctzll(mask);
}

/* Moves the masks that `bits` does not meet to the front, and returns how many they are. */
static gsize keep_unmet(uint64_t *masks, gsize count, uint64_t bits)
{
    gsize kept = 0;
    for (gsize i = 0; i < count; i++) {
        uint64_t mask = masks[i];
        masks[i] = masks[kept];
        masks[kept] = mask;
        kept += !(mask & bits);
    }
    return kept;
}

/* A counting sort, cut off at the size of the sample. */
COUNTS_BITS static void take_sample(TokeruHittingProblem problem, Sample *sample)
{
    guint places[BITS + 2] = {0};
    for (gsize i = 0; i < problem.count; i++)
        places[size_of(problem.masks[i] & problem.allowed) + 1]++;
    for (int size = 1; size <= BITS; size++)
        places[size] += places[size - 1];
    uint64_t sorted[SAMPLE_SIZE + 1];
    for (gsize i = 0; i < problem.count; i++) {
        uint64_t mask = problem.masks[i] & problem.allowed;
        guint place = places[size_of(mask)]++;
        sorted[MIN(place, SAMPLE_SIZE)] = mask;
    }
    sample->count = (int)MIN(problem.count, SAMPLE_SIZE);
    memset(sample->meets, 0, sizeof sample->meets);
    for (int i = 0; i < sample->count; i++) {
        sample->masks[i] = sorted[i];
        for (uint64_t mask = sorted[i]; mask; mask &= mask - 1)
            sample->meets[lowest(mask)] |= UINT64_C(1) << i;
    }
}

static uint64_t whole(const Sample *sample)
{
    return sample->count == BITS ? UINT64_MAX : (UINT64_C(1) << sample->count) - 1;
}

/* Masks that share no bit each need their own. Stops counting past `enough`. */
static inline int count_disjoint(const Sample *sample, uint64_t unmet, uint64_t allowed, int enough)
{
    int disjoint = 0;
    for (; unmet && disjoint <= enough; disjoint++) {
        uint64_t mask = sample->masks[lowest(unmet)] & allowed;
        if (!mask)
            return BITS;
        for (; mask; mask &= mask - 1)
            unmet &= ~sample->meets[lowest(mask)];
    }
    return disjoint;
}

static inline uint64_t find_smallest(const Sample *sample, uint64_t unmet, uint64_t allowed)
{
    uint64_t smallest = allowed;
    for (; unmet; unmet &= unmet - 1) {
        uint64_t mask = sample->masks[lowest(unmet)] & allowed;
        smallest = size_of(mask) < size_of(smallest) ? mask : smallest;
    }
    return smallest;
}

/* Whether `budget` of the allowed bits can meet the unmet masks of the sample. */
COUNTS_BITS static bool can_meet(const Sample *sample, uint64_t unmet, uint64_t allowed, int budget)
{
    if (budget == 1) {
        for (; unmet && allowed; unmet &= unmet - 1)
            allowed &= sample->masks[lowest(unmet)];
        return !unmet && allowed;
    }
    /* Near the leaves, looking for the smallest mask costs more than it saves. */
    uint64_t choices =
        budget > 2 ? find_smallest(sample, unmet, allowed) : sample->masks[lowest(unmet)] & allowed;
    for (; choices; choices &= choices - 1) {
        uint64_t rest = unmet & ~sample->meets[lowest(choices)];
        allowed &= ~(choices & -choices);
        if (!rest || can_meet(sample, rest, allowed, budget - 1))
            return true;
    }
    return false;
}

/* The bit of the smallest mask that meets the most of the sample. */
static uint64_t choose_bit(const Sample *sample)
{
    int best = lowest(sample->masks[0]);
    for (uint64_t mask = sample->masks[0]; mask; mask &= mask - 1)
        if (size_of(sample->meets[lowest(mask)]) > size_of(sample->meets[best]))
            best = lowest(mask);
    return UINT64_C(1) << best;
}

static bool must_stop(Search *search, gsize work)
{
    search->unchecked_work += work + BITS * SAMPLE_SIZE;
    if (search->unchecked_work >= MASKS_BETWEEN_CHECKS) {
        search->unchecked_work = 0;
        search->stopped = tokeru_progress_should_stop(search->progress);
    }
    return search->stopped;
}

/* The bit to branch on, or 0 where `budget` bits cannot be enough. */
static uint64_t find_branch(TokeruHittingProblem problem, int budget)
{
    Sample sample;
    take_sample(problem, &sample);
    if (count_disjoint(&sample, whole(&sample), problem.allowed, budget) > budget)
        return 0;
    if (budget <= MOST_BITS_TRIED_ON_A_SAMPLE &&
        !can_meet(&sample, whole(&sample), problem.allowed, budget))
        return 0;
    return choose_bit(&sample);
}

static void explore(Search *search, TokeruHittingProblem problem, uint64_t taken)
{
    if (problem.count == 0 && size_of(taken) < search->size_to_beat) {
        search->size_to_beat = size_of(taken);
        *search->best = taken;
    }
    while (size_of(taken) + 1 < search->size_to_beat && !must_stop(search, problem.count)) {
        uint64_t bit = find_branch(problem, search->size_to_beat - size_of(taken) - 1);
        if (!bit)
            return;
        TokeruHittingProblem rest = problem;
        rest.count = keep_unmet(problem.masks, problem.count, bit);
        explore(search, rest, taken | bit);
        if (search->first_only)
            return;
        problem.allowed &= ~bit;
    }
}

int tokeru_hitting_set_bound(TokeruHittingProblem problem)
{
    Sample sample;
    take_sample(problem, &sample);
    return count_disjoint(&sample, whole(&sample), problem.allowed, BITS);
}

bool tokeru_hitting_set_search(TokeruHittingProblem problem, int size_to_beat, bool first_only,
                               uint64_t *best, TokeruProgress *progress)
{
    Search search = {
        .size_to_beat = size_to_beat, .first_only = first_only, .best = best, .progress = progress};
    explore(&search, problem, 0);
    return !search.stopped;
}
