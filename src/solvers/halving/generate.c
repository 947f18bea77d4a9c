#include "solvers/halving/generate.h"

#include <math.h>
#include <stdlib.h>

#define MOST_NUMBERS 8
#define MOST_TRIES 60000
#define TRIES_PER_START 2000

typedef struct {
    uint64_t values[MOST_NUMBERS];
} Candidate;

int tokeru_halving_count_greedy_moves(TokeruHalvingRules rules, TokeruHalvingNumbers numbers)
{
    /* Greed takes each number at its first chance. */
    uint64_t removals = 0;
    bool outlasts_all_levels = false;
    for (gsize i = 0; i < numbers.count; i++) {
        uint64_t levels = tokeru_halving_find_levels(rules, numbers.values[i]);
        removals |= levels & -levels;
        outlasts_all_levels |= !levels;
    }
    if (outlasts_all_levels)
        return TOKERU_HALVING_MOST_MOVES + __builtin_popcountll(removals);
    return removals ? 63 - __builtin_clzll(removals) + __builtin_popcountll(removals) : 0;
}

/* 0 for a puzzle. */
static int measure_distance(TokeruHalvingRules rules, TokeruHalvingNumbers numbers, int moves)
{
    for (gsize i = 0; i < numbers.count; i++)
        for (gsize j = 0; j < i; j++)
            if (numbers.values[i] == numbers.values[j])
                return G_MAXINT;
    int fewest = tokeru_halving_solve(rules, numbers, NULL).moves;
    return abs(fewest - moves) + (tokeru_halving_count_greedy_moves(rules, numbers) == fewest);
}

/* Large enough that halving down to 0 is no good, and no larger, for working in the head. */
static uint64_t draw_number(TokeruHalvingRules rules, int moves, GRand *random)
{
    double most = fmin(pow(rules.divisor, moves) * rules.modulus * 2, 0x1p63);
    uint64_t word = (uint64_t)g_rand_int(random) << 32;
    return 1 + (word | g_rand_int(random)) % (uint64_t)most;
}

static int compare_numbers(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

GArray *tokeru_halving_generate(TokeruHalvingRules rules, int moves, uint32_t seed,
                                TokeruProgress *progress)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int count = MIN(2 + moves / 2, MOST_NUMBERS), distance = G_MAXINT;
    Candidate kept = {0};
    for (int try = 0; try < MOST_TRIES && distance > 0; try++) {
        if (tokeru_progress_should_stop(progress))
            return NULL;
        bool afresh = try % TRIES_PER_START == 0;
        Candidate next = kept;
        for (int i = 0, changed = g_rand_int_range(random, 0, count); i < count; i++)
            if (afresh || i == changed)
                next.values[i] = draw_number(rules, moves, random);
        int reached = measure_distance(rules, (TokeruHalvingNumbers){next.values, count}, moves);
        if (afresh || reached <= distance) {
            kept = next;
            distance = reached;
        }
    }
    if (distance > 0)
        return NULL;
    qsort(kept.values, count, sizeof *kept.values, compare_numbers);
    return g_array_append_vals(g_array_new(false, false, sizeof(uint64_t)), kept.values, count);
}
