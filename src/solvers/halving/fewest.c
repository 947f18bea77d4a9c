#include "solvers/halving/fewest.h"

#include "solvers/halving/hitting-set.h"

#define LEVELS 64
#define NUMBERS_BETWEEN_CHECKS 65536

/* A number is a multiple of 2^twos * odd exactly when multiplying it by the inverse of `odd` and
 * rotating by `twos` gives at most `largest`. That is several times quicker than a division. */
typedef struct {
    uint64_t inverse, largest;
    int twos;
} MultipleTest;

typedef struct {
    uint64_t *masks; /* for each number, the levels at which it can be removed */
    gsize count;
    int first_last_level; /* the lowest last level that can clear every number */
    int bounds[LEVELS];   /* for each last level, on the moves of a play that ends there */
    TokeruHalvingAnswer best;
    TokeruProgress *progress;
} Solver;

static MultipleTest make_multiple_test(uint64_t modulus)
{
    MultipleTest test = {.twos = __builtin_ctzll(modulus), .largest = UINT64_MAX / modulus};
    uint64_t odd = modulus >> test.twos;
    /* Newton's step doubles the number of correct bits. */
    for (test.inverse = odd; test.inverse * odd != 1;)
        test.inverse *= 2 - odd * test.inverse;
    return test;
}

static bool is_multiple(MultipleTest test, uint64_t value)
{
    uint64_t product = value * test.inverse;
    return (product >> test.twos | product << (-test.twos & (LEVELS - 1))) <= test.largest;
}

static uint64_t find_levels(uint64_t value, uint64_t divisor, MultipleTest test)
{
    uint64_t levels = 0, level = 1;
    for (; value; level <<= 1, value = divisor == 2 ? value >> 1 : value / divisor)
        levels |= level & -(uint64_t)is_multiple(test, value);
    /* From here up the number is 0, which can always be removed. */
    return levels | -level;
}

uint64_t tokeru_halving_find_levels(TokeruHalvingRules rules, uint64_t value)
{
    return find_levels(value, rules.divisor, make_multiple_test(rules.modulus));
}

static bool make_masks(Solver *solver, TokeruHalvingRules rules, TokeruHalvingNumbers numbers)
{
    MultipleTest test = make_multiple_test(rules.modulus);
    for (gsize i = 0; i < numbers.count; i++) {
        if (i % NUMBERS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(solver->progress))
            return false;
        uint64_t levels = solver->masks[i] = find_levels(numbers.values[i], rules.divisor, test);
        solver->first_last_level =
            MAX(solver->first_last_level, levels ? __builtin_ctzll(levels) : LEVELS);
    }
    return true;
}

/* Halving until all are 0 and removing once always works. */
static int count_plain_moves(TokeruHalvingRules rules, TokeruHalvingNumbers numbers)
{
    uint64_t largest = 0;
    for (gsize i = 0; i < numbers.count; i++)
        largest = MAX(largest, numbers.values[i]);
    int moves = 1;
    for (; largest; largest /= rules.divisor)
        moves++;
    return moves;
}

/* The numbers that the last removal misses, which the levels below it must clear. */
static TokeruHittingProblem pose(Solver *solver, int last_level)
{
    uint64_t last = UINT64_C(1) << last_level;
    TokeruHittingProblem problem = {.masks = solver->masks, .allowed = last - 1};
    for (gsize i = 0; i < solver->count; i++) {
        uint64_t mask = solver->masks[i];
        solver->masks[i] = solver->masks[problem.count];
        solver->masks[problem.count] = mask;
        problem.count += !(mask & last);
    }
    return problem;
}

static void try_last_level(Solver *solver, int last_level, bool greedy)
{
    int fixed_moves = last_level + 1;
    if (solver->bounds[last_level] >= solver->best.moves ||
        tokeru_progress_should_stop(solver->progress))
        return;
    TokeruHittingProblem problem = pose(solver, last_level);
    if (greedy)
        solver->bounds[last_level] = fixed_moves + tokeru_hitting_set_bound(problem);
    uint64_t early = UINT64_MAX;
    bool finished = tokeru_hitting_set_search(problem, solver->best.moves - fixed_moves, greedy,
                                              &early, solver->progress);
    if (early != UINT64_MAX)
        solver->best = (TokeruHalvingAnswer){early, fixed_moves + __builtin_popcountll(early)};
    if (finished && !greedy)
        solver->bounds[last_level] = solver->best.moves;
}

static void search_last_levels(Solver *solver)
{
    int first = solver->first_last_level, end = solver->best.moves - 1;
    for (int level = first; level < end; level++) {
        solver->bounds[level] = level + 1;
        try_last_level(solver, level, true);
    }
    for (int level = first; level < end; level++) {
        double span = MAX(solver->best.moves - first, 1);
        tokeru_progress_set_fraction(solver->progress, MIN((level - first) / span, 1));
        try_last_level(solver, level, false);
    }
    solver->best.bound = solver->best.moves;
    for (int level = first; level < end; level++)
        solver->best.bound = MIN(solver->best.bound, solver->bounds[level]);
}

TokeruHalvingAnswer tokeru_halving_solve(TokeruHalvingRules rules, TokeruHalvingNumbers numbers,
                                         TokeruProgress *progress)
{
    if (numbers.count == 0)
        return (TokeruHalvingAnswer){0};
    g_autofree uint64_t *masks = g_new(uint64_t, numbers.count);
    Solver solver = {
        .masks = masks,
        .count = numbers.count,
        .best = {.moves = count_plain_moves(rules, numbers), .bound = 1},
        .progress = progress,
    };
    if (make_masks(&solver, rules, numbers))
        search_last_levels(&solver);
    return solver.best;
}

TokeruHalvingSequence tokeru_halving_sequence(TokeruHalvingAnswer answer)
{
    TokeruHalvingSequence sequence = {0};
    int length = 0;
    for (uint64_t removals = answer.early_removals; length < answer.moves - 1; removals >>= 1) {
        if (removals & 1)
            sequence.moves[length++] = TOKERU_REMOVE;
        sequence.moves[length++] = TOKERU_HALVE;
    }
    if (answer.moves > 0)
        sequence.moves[length] = TOKERU_REMOVE;
    return sequence;
}
