#include "solvers/halving/hitting-set.h"

#define BITS 64
#define MASKS_PER_STOP_CHECK 200000
/* Larger masks say little about which bit matters, and there are many of them. */
#define SIZES_WEIGHED 3
#define MOST_WEIGHED_PER_SIZE 128

typedef struct {
    int size_to_beat;
    bool first_only, stopped;
    uint64_t *best;
    TokeruProgress *progress;
    gsize unchecked_work;
} Search;

/* Some masks of the few smallest sizes, which stand for all in the bound and in the branching. */
typedef struct {
    uint64_t masks[SIZES_WEIGHED][MOST_WEIGHED_PER_SIZE];
    int counts[SIZES_WEIGHED];
} Sample;

static inline int size_of(uint64_t mask)
{
    return __builtin_popcountll(mask);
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

/* The bits that are alone in a mask. No mask is ever empty: a bit is forbidden only when every mask
 * has another. */
static uint64_t find_forced(TokeruHittingProblem problem)
{
    uint64_t forced = 0;
    for (gsize i = 0; i < problem.count; i++) {
        uint64_t mask = problem.masks[i] & problem.allowed;
        forced |= mask & (mask - 1) ? 0 : mask;
    }
    return forced;
}

static void take_sample(TokeruHittingProblem problem, Sample *sample)
{
    int smallest = BITS;
    for (gsize i = 0; i < problem.count; i++)
        smallest = MIN(smallest, size_of(problem.masks[i] & problem.allowed));
    memset(sample->counts, 0, sizeof sample->counts);
    for (gsize i = 0; i < problem.count; i++) {
        uint64_t mask = problem.masks[i] & problem.allowed;
        int rank = size_of(mask) - smallest;
        if (rank < SIZES_WEIGHED && sample->counts[rank] < MOST_WEIGHED_PER_SIZE)
            sample->masks[rank][sample->counts[rank]++] = mask;
    }
}

static int count_disjoint(TokeruHittingProblem problem, const Sample *sample)
{
    uint64_t used = 0;
    int disjoint = 0;
    for (int rank = 0; rank <= SIZES_WEIGHED; rank++) {
        bool is_rest = rank == SIZES_WEIGHED;
        const uint64_t *masks = is_rest ? problem.masks : sample->masks[rank];
        gsize count = is_rest ? problem.count : (gsize)sample->counts[rank];
        for (gsize i = 0; i < count; i++) {
            if (!(masks[i] & used)) {
                used |= masks[i] & problem.allowed;
                disjoint++;
            }
        }
    }
    return disjoint;
}

static uint64_t choose_bit(const Sample *sample)
{
    int weights[BITS] = {0};
    for (int rank = 0; rank < SIZES_WEIGHED; rank++)
        for (int i = 0; i < sample->counts[rank]; i++)
            for (uint64_t mask = sample->masks[rank][i]; mask; mask &= mask - 1)
                weights[__builtin_ctzll(mask)] += 1 << 2 * (SIZES_WEIGHED - rank);
    int heaviest = 0;
    for (int bit = 1; bit < BITS; bit++)
        if (weights[bit] > weights[heaviest])
            heaviest = bit;
    return UINT64_C(1) << heaviest;
}

static bool must_stop(Search *search, gsize work)
{
    search->unchecked_work += work + BITS;
    if (search->unchecked_work >= MASKS_PER_STOP_CHECK) {
        search->unchecked_work = 0;
        search->stopped = tokeru_progress_should_stop(search->progress);
    }
    return search->stopped;
}

/* The bit to branch on, or 0 where no set below here can be better. */
static uint64_t find_branch(const Search *search, TokeruHittingProblem problem, uint64_t taken)
{
    Sample sample;
    take_sample(problem, &sample);
    bool hopeless = size_of(taken) + count_disjoint(problem, &sample) >= search->size_to_beat;
    return hopeless ? 0 : choose_bit(&sample);
}

static void explore(Search *search, TokeruHittingProblem problem, uint64_t taken)
{
    while (!must_stop(search, problem.count)) {
        uint64_t forced = find_forced(problem);
        taken |= forced;
        if (size_of(taken) >= search->size_to_beat)
            return;
        if (forced)
            problem.count = keep_unmet(problem.masks, problem.count, forced);
        if (problem.count == 0) {
            search->size_to_beat = size_of(taken);
            *search->best = taken;
            return;
        }
        uint64_t bit = find_branch(search, problem, taken);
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
    uint64_t forced = find_forced(problem);
    problem.count = keep_unmet(problem.masks, problem.count, forced);
    Sample sample;
    take_sample(problem, &sample);
    return size_of(forced) + count_disjoint(problem, &sample);
}

bool tokeru_hitting_set_search(TokeruHittingProblem problem, int size_to_beat, bool first_only,
                               uint64_t *best, TokeruProgress *progress)
{
    Search search = {
        .size_to_beat = size_to_beat, .first_only = first_only, .best = best, .progress = progress};
    explore(&search, problem, 0);
    return !search.stopped;
}
