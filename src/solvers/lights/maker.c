#include "solvers/lights/maker.h"

#include "solvers/lights/fewest.h"
#include "solvers/lights/residues.h"
#include "solvers/lights/sweep.h"
#include "solvers/lights/targets.h"

#include <string.h>

/* The climb gives up after this much work, counted in solutions swept, or this many rounds. */
#define MOST_WORK 0x1p35
#define MOST_WORK_PER_ROUND 0x1p31
#define WORK_PER_CELL_AND_GENERATOR 64
#define MOST_ROUNDS 20000
#define MOST_UNPROVED_ROUNDS 8

/* One round in this many keeps a loss, which leads out of dead ends. */
#define ROUNDS_PER_LOSS 64

/* Every way of pressing is tried only where that is less work than this, counted likewise. */
#define MOST_LISTING_WORK 0x1p30

#define CELLS_BETWEEN_CHECKS 1024
#define SCATTER_TRIES_PER_PRESS 64

struct TokeruLightsMaker {
    const TokeruLightsRules *rules;
    const TokeruLightsGrid *goal;
    TokeruLightsSystem *system;
    TokeruLightsTargets shifts; /* the presses that turn the goal into each of the others */
    TokeruLightsCoset *coset;
    int wanted;
    GRand *random;
    TokeruProgress *progress;
};

typedef TokeruLightsMaker Maker;

/* Over all of a board's solutions, a cell runs evenly through the values that are some step apart,
 * so its average is at most that of the highest such run. */
int tokeru_lights_maker_bound(const Maker *maker)
{
    const TokeruLightsCoset *coset = maker->coset;
    int states = coset->states, twice = 0;
    for (int cell = 0; cell < coset->cells; cell++) {
        if (maker->goal->cells[cell] == TOKERU_LIGHTS_HOLE)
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

/* Leaves a cheapest solution of the coset's board, for any of the goals, and returns its cost, or
 * -1 where that is not proved. */
static int prove_fewest(Maker *maker)
{
    static const TokeruLightsFewestOptions options = {.proofs_only = true};
    TokeruLightsCoset *coset = maker->coset;
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(maker->progress, 0, 0);
    int bound = tokeru_lights_fewest(coset, &options, silent);
    int cost = residues_sum(coset->presses, coset->cells);
    if (maker->shifts.count == 1)
        return bound == cost ? cost : -1;
    g_autofree uint8_t *first = g_memdup2(coset->presses, coset->cells);
    g_autofree uint8_t *best = g_memdup2(first, coset->cells);
    for (int i = 1; i < maker->shifts.count; i++) {
        for (int cell = 0; cell < coset->cells; cell++)
            coset->presses[cell] =
                (first[cell] + tokeru_lights_grid_value(maker->shifts.items[i].presses, cell)) %
                coset->states;
        int other_bound = tokeru_lights_fewest(coset, &options, silent);
        int other_cost = residues_sum(coset->presses, coset->cells);
        if (other_cost < cost)
            memcpy(best, coset->presses, coset->cells);
        bound = MIN(bound, other_bound);
        cost = MIN(cost, other_cost);
    }
    memcpy(coset->presses, best, coset->cells);
    return bound == cost ? cost : -1;
}

static double estimate_proof(const TokeruLightsCoset *coset)
{
    double sweep =
        tokeru_lights_coset_size(coset) * (coset->states > 2 ? TOKERU_LIGHTS_SLOW_SWEEP_FACTOR : 1);
    return MIN(sweep, MOST_WORK_PER_ROUND) +
           (double)WORK_PER_CELL_AND_GENERATOR * coset->cells * (coset->count + 1);
}

static bool climb(Maker *maker)
{
    TokeruLightsCoset *coset = maker->coset;
    memset(coset->presses, 0, coset->cells);
    g_autofree uint8_t *kept = g_memdup2(coset->presses, coset->cells);
    int rounds = CLAMP(MOST_WORK / estimate_proof(coset), 1, MOST_ROUNDS) / maker->shifts.count;
    rounds = MAX(rounds, 1);
    int cost = 0, stride = maker->wanted, unproved = 0;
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

/* The same, from any one of the goals. */
static TokeruLightsGrid *unplay_from_any_goal(const Maker *maker)
{
    g_autoptr(TokeruLightsGrid) board = unplay(maker);
    int states = maker->rules->states;
    int steps = maker->rules->all_alike ? g_rand_int_range(maker->random, 0, states) : 0;
    return board ? tokeru_lights_grid_shift(board, steps, states) : NULL;
}

TokeruLightsGrid *tokeru_lights_maker_climb(Maker *maker, int presses)
{
    maker->wanted = presses;
    bool made =
        (!maker->coset->partial && climb(maker)) || (maker->shifts.count == 1 && scatter(maker));
    return made ? unplay_from_any_goal(maker) : NULL;
}

TokeruLightsGrid *tokeru_lights_maker_descend(Maker *maker, const TokeruLightsGrid *need,
                                              int presses)
{
    g_auto(TokeruLightsTargets) targets =
        tokeru_lights_targets_find(maker->rules, maker->system, need);
    for (int cell = 0; cell < need->size; cell++)
        maker->coset->presses[cell] = tokeru_lights_grid_value(targets.items[0].presses, cell);
    int fewest = prove_fewest(maker);
    if (fewest < presses)
        return NULL;
    change_presses(maker, presses - fewest);
    return unplay_from_any_goal(maker);
}

/* Puts `presses` on the cells from `first` on, as early as they fit. False where they do not. */
static bool pack(const Maker *maker, uint8_t *way, int first, int presses)
{
    for (int cell = first; cell < maker->goal->size; cell++) {
        bool is_hole = maker->goal->cells[cell] == TOKERU_LIGHTS_HOLE;
        way[cell] = is_hole ? 0 : MIN(presses, maker->rules->states - 1);
        presses -= way[cell];
    }
    return presses == 0;
}

/* The next way with as many presses, in falling dictionary order. False after the last. */
static bool advance_way(const Maker *maker, uint8_t *way)
{
    for (int cell = maker->goal->size - 1, later = 0, room = 0; cell >= 0; cell--) {
        if (way[cell] > 0 && room > later) {
            way[cell]--;
            return pack(maker, way, cell + 1, later + 1);
        }
        later += way[cell];
        room += maker->goal->cells[cell] == TOKERU_LIGHTS_HOLE ? 0 : maker->rules->states - 1;
    }
    return false;
}

static bool ways_are_few(const Maker *maker, uint8_t *way, int presses)
{
    double left = MOST_LISTING_WORK / estimate_proof(maker->coset) / maker->shifts.count;
    for (bool more = pack(maker, way, 0, presses); more && left >= 0; left--)
        more = advance_way(maker, way);
    return left >= 0;
}

bool tokeru_lights_maker_list_all(Maker *maker, int presses, GHashTable *boards)
{
    TokeruLightsCoset *coset = maker->coset;
    g_autofree uint8_t *way = g_malloc(coset->cells);
    if (coset->partial || !ways_are_few(maker, way, presses))
        return false;
    for (bool more = pack(maker, way, 0, presses); more; more = advance_way(maker, way)) {
        memcpy(coset->presses, way, coset->cells);
        int fewest = prove_fewest(maker);
        g_autoptr(TokeruLightsGrid) board = fewest < 0 ? NULL : unplay(maker);
        if (!board)
            return false;
        int goals = fewest == presses ? tokeru_lights_rules_count_goals(maker->rules) : 0;
        for (int steps = 0; steps < goals; steps++)
            g_hash_table_add(boards, tokeru_lights_grid_shift(board, steps, coset->states));
    }
    return true;
}

Maker *tokeru_lights_maker_new(const TokeruLightsRules *rules, const TokeruLightsGrid *goal,
                               GRand *random, TokeruProgress *progress)
{
    TokeruLightsSystem *system = tokeru_lights_system_new(rules, goal, progress);
    if (!system)
        return NULL;
    g_autoptr(TokeruLightsGrid) nothing = tokeru_lights_grid_new_filled(goal, 0);
    Maker maker = {
        .rules = rules,
        .goal = goal,
        .system = system,
        .shifts = tokeru_lights_targets_find(rules, system, nothing),
        .coset = tokeru_lights_system_coset(system, nothing, progress),
        .random = random,
        .progress = progress,
    };
    return g_memdup2(&maker, sizeof maker);
}

void tokeru_lights_maker_free(Maker *maker)
{
    tokeru_lights_coset_free(maker->coset);
    tokeru_lights_targets_clear(&maker->shifts);
    tokeru_lights_system_free(maker->system);
    g_free(maker);
}
