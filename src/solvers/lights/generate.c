#include "solvers/lights/generate.h"

#include "solvers/lights/census.h"
#include "solvers/lights/fewest.h"
#include "solvers/lights/residues.h"
#include "solvers/lights/sweep.h"
#include "solvers/lights/system.h"

#include <string.h>

/* The climb gives up after this much work, counted in solutions swept, or this many rounds. */
#define MOST_WORK 0x1p35
#define MOST_WORK_PER_ROUND 0x1p31
#define WORK_PER_CELL_AND_GENERATOR 64
#define MOST_ROUNDS 20000
#define MOST_UNPROVED_ROUNDS 8

/* One round in this many keeps a loss, which leads out of dead ends. */
#define ROUNDS_PER_LOSS 64

#define CELLS_BETWEEN_CHECKS 1024
#define SCATTER_TRIES_PER_PRESS 64

typedef struct {
    const TokeruLightsRules *rules;
    const TokeruLightsGrid *goal;
    const TokeruLightsSystem *system;
    TokeruLightsCoset *coset;
    int wanted;
    GRand *random;
    TokeruProgress *progress;
} Maker;

/* Over all of a board's solutions, a cell runs evenly through the values that are some step apart,
 * so its average is at most that of the highest such run. */
static int bound_by_average(const TokeruLightsCoset *coset, const TokeruLightsGrid *shape)
{
    int states = coset->states, twice = 0;
    for (int cell = 0; cell < coset->cells; cell++) {
        if (shape->cells[cell] == TOKERU_LIGHTS_HOLE)
            continue;
        int step = states;
        for (int i = 0; i < coset->count && step > 1; i++)
            step = residue_gcd(coset->generators[i].pattern[cell], step);
        twice += states + step - 2;
    }
    return twice / 2;
}

/* Adds `change` presses at random, or takes them away. There must be room for that. */
static void change_presses(Maker *maker, int change)
{
    TokeruLightsCoset *coset = maker->coset;
    int step = change > 0 ? 1 : -1, limit = change > 0 ? coset->states - 1 : 0, count = 0;
    g_autofree int *open = g_new(int, coset->cells);
    for (int cell = 0; cell < coset->cells; cell++)
        if (maker->goal->cells[cell] != TOKERU_LIGHTS_HOLE && coset->presses[cell] != limit)
            open[count++] = cell;
    for (; change != 0; change -= step) {
        int pick = g_rand_int_range(maker->random, 0, count);
        coset->presses[open[pick]] += step;
        if (coset->presses[open[pick]] == limit)
            open[pick] = open[--count];
    }
}

/* The fewest presses of the coset's board, or -1 where they are not proved. */
static int prove_fewest(Maker *maker)
{
    static const TokeruLightsFewestOptions options = {.proofs_only = true};
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(maker->progress, 0, 0);
    int bound = tokeru_lights_fewest(maker->coset, &options, silent);
    return bound == residues_sum(maker->coset->presses, maker->coset->cells) ? bound : -1;
}

static int count_rounds(const TokeruLightsCoset *coset)
{
    double sweep =
        tokeru_lights_coset_size(coset) * (coset->states > 2 ? TOKERU_LIGHTS_SLOW_SWEEP_FACTOR : 1);
    double work = MIN(sweep, MOST_WORK_PER_ROUND) +
                  (double)WORK_PER_CELL_AND_GENERATOR * coset->cells * (coset->count + 1);
    return CLAMP(MOST_WORK / work, 1, MOST_ROUNDS);
}

static bool climb(Maker *maker)
{
    TokeruLightsCoset *coset = maker->coset;
    g_autofree uint8_t *kept = g_memdup2(coset->presses, coset->cells);
    int rounds = count_rounds(coset), cost = 0, stride = maker->wanted, unproved = 0;
    for (int round = 0; round < rounds && cost < maker->wanted; round++) {
        if (tokeru_progress_should_stop(maker->progress) || unproved == MOST_UNPROVED_ROUNDS)
            return false;
        tokeru_progress_set_fraction(maker->progress, (double)round / rounds);
        change_presses(maker, MIN(stride, maker->wanted - cost));
        int reached = prove_fewest(maker);
        unproved += reached < 0;
        stride = reached > cost ? MIN(2 * stride, maker->wanted) : MAX(1, stride / 4);
        if (reached >= cost || (reached >= 0 && round % ROUNDS_PER_LOSS == ROUNDS_PER_LOSS - 1)) {
            cost = reached;
            memcpy(kept, coset->presses, coset->cells);
        } else {
            memcpy(coset->presses, kept, coset->cells);
        }
    }
    return cost == maker->wanted;
}

static TokeruLightsOutcome ask_census(Maker *maker, int *most_presses)
{
    const TokeruLightsRules *rules = maker->rules;
    if (!tokeru_lights_census_fits(rules->states, tokeru_lights_grid_count_lights(maker->goal),
                                   false))
        return TOKERU_LIGHTS_NONE_FOUND;
    g_autoptr(TokeruLightsCensus) census =
        tokeru_lights_census_new(rules, maker->goal, false, maker->progress);
    if (!census)
        return TOKERU_LIGHTS_NONE_FOUND;
    *most_presses = census->most_presses;
    if (maker->wanted > census->most_presses)
        return TOKERU_LIGHTS_NEVER_NEEDED;
    bool solvable;
    g_autoptr(TokeruLightsGrid) presses =
        tokeru_lights_system_solve(maker->system, census->hardest, &solvable);
    for (int cell = 0; cell < presses->size; cell++)
        maker->coset->presses[cell] = tokeru_lights_grid_value(presses, cell);
    if (prove_fewest(maker) != census->most_presses)
        return TOKERU_LIGHTS_NONE_FOUND;
    change_presses(maker, maker->wanted - census->most_presses);
    return TOKERU_LIGHTS_MADE;
}

/* Places presses that each reach as many lights as a press can, and share none. Fewer presses
 * cannot then reach them all, whatever the quiet patterns are. */
static bool scatter(Maker *maker)
{
    const TokeruLightsGrid *goal = maker->goal;
    int longest = tokeru_lights_rules_longest_reach(maker->rules, goal), placed = 0;
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    g_autofree bool *taken = g_new0(bool, goal->size);
    memset(maker->coset->presses, 0, goal->size);
    int64_t tries = (int64_t)maker->wanted * SCATTER_TRIES_PER_PRESS;
    for (; placed < maker->wanted && tries > 0 && !tokeru_progress_should_stop(maker->progress);
         tries--) {
        int button = g_rand_int_range(maker->random, 0, goal->size), untaken = 0;
        int count = tokeru_lights_rules_reach(maker->rules, goal, button, reached);
        for (int i = 0; i < count; i++)
            untaken += !taken[reached[i]];
        if (untaken < longest)
            continue;
        for (int i = 0; i < count; i++)
            taken[reached[i]] = true;
        maker->coset->presses[button] = 1;
        placed++;
    }
    return placed == maker->wanted;
}

/* Plays the solution backwards from the goal. NULL when stopped. */
static TokeruLightsGrid *unplay(const Maker *maker)
{
    g_autoptr(TokeruLightsGrid) board = tokeru_lights_grid_copy(maker->goal);
    for (int cell = 0; cell < board->size; cell++) {
        if (cell % CELLS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(maker->progress))
            return NULL;
        int times = maker->coset->presses[cell];
        if (times)
            tokeru_lights_rules_press(maker->rules, board, cell, maker->rules->states - times);
    }
    return g_steal_pointer(&board);
}

TokeruLightsGenerated tokeru_lights_generate(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *goal, int presses,
                                             uint32_t seed, TokeruProgress *progress)
{
    TokeruLightsGenerated made = {.outcome = TOKERU_LIGHTS_NONE_FOUND};
    g_autoptr(TokeruLightsSystem) system = tokeru_lights_system_new(rules, goal, progress);
    if (!system) {
        if (!tokeru_progress_should_stop(progress))
            made.outcome = TOKERU_LIGHTS_SHAPE_TOO_LARGE;
        return made;
    }
    g_autoptr(TokeruLightsGrid) nothing = tokeru_lights_grid_new_filled(goal, 0);
    g_autoptr(TokeruLightsCoset) coset = tokeru_lights_system_coset(system, nothing, progress);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Maker maker = {rules, goal, system, coset, presses, random, progress};

    made.most_presses = bound_by_average(coset, goal);
    if (presses > made.most_presses)
        made.outcome = TOKERU_LIGHTS_NEVER_NEEDED;
    else if ((!coset->partial && climb(&maker)) || scatter(&maker))
        made.outcome = TOKERU_LIGHTS_MADE;
    else
        made.outcome = ask_census(&maker, &made.most_presses);
    if (made.outcome == TOKERU_LIGHTS_MADE && !(made.board = unplay(&maker)))
        made.outcome = TOKERU_LIGHTS_NONE_FOUND;
    return made;
}
