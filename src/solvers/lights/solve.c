#include "solvers/lights/solve.h"

#include "solvers/lights/fewest.h"
#include "solvers/lights/residues.h"
#include "solvers/lights/targets.h"

/* The share of the progress bar that the algebra gets before a search. */
#define ALGEBRA_SHARE 0.05

/* On a board this large even the quick searches take a while, so the first solution goes ahead. */
#define FEWEST_CELLS_FOR_EARLY_SNAPSHOT 20000

/* The best solution so far for each goal that can be reached. */
typedef struct {
    const TokeruLightsSolveOptions *options;
    TokeruLightsTargets targets;
    int counts[TOKERU_LIGHTS_MOST_STATES], bounds[TOKERU_LIGHTS_MOST_STATES];
    int preferred; /* among equals */
    int current;
} Search;

/* A press advances only so many lights, each by one. */
static int bound_by_reach(const TokeruLightsRules *rules, const TokeruLightsGrid *need, int state)
{
    g_autoptr(TokeruLightsGrid) shifted = tokeru_lights_grid_shift(need, state, rules->states);
    int reach = tokeru_lights_rules_longest_reach(rules, need);
    return (tokeru_lights_grid_sum(shifted) + reach - 1) / reach;
}

static void take_best(TokeruLightsAnswer *answer, const Search *search)
{
    int best = search->preferred;
    answer->bound = search->bounds[best];
    for (int i = 0; i < search->targets.count; i++) {
        best = search->counts[i] < search->counts[best] ? i : best;
        answer->bound = MIN(answer->bound, search->bounds[i]);
    }
    g_clear_pointer(&answer->grid, tokeru_lights_grid_unref);
    answer->grid = tokeru_lights_grid_ref(search->targets.items[best].presses);
    answer->target = search->targets.items[best].state;
    answer->count = search->counts[best];
    answer->goals_reached = search->targets.count;
}

static void take_presses(Search *search, const TokeruLightsCoset *coset, int bound)
{
    TokeruLightsTarget *target = &search->targets.items[search->current];
    g_autoptr(TokeruLightsGrid) old = target->presses;
    target->presses = tokeru_lights_grid_new_shaped(old, coset->presses);
    search->counts[search->current] = residues_sum(coset->presses, coset->cells);
    search->bounds[search->current] = bound;
}

static void send_snapshot(const Search *search)
{
    TokeruLightsAnswer *snapshot = g_new0(TokeruLightsAnswer, 1);
    take_best(snapshot, search);
    search->options->improved(snapshot, search->options->user_data);
}

static void on_improved(const TokeruLightsCoset *coset, int bound, void *search)
{
    take_presses(search, coset, bound);
    send_snapshot(search);
}

static void minimise_current(TokeruLightsAnswer *answer, Search *search, TokeruProgress *progress)
{
    TokeruLightsFewestOptions options = {
        .known_bound = search->bounds[search->current],
        .improved = search->options->improved ? on_improved : NULL,
        .user_data = search,
    };
    g_autoptr(TokeruLightsCoset) coset = tokeru_lights_system_coset(
        answer->system, search->targets.items[search->current].presses, progress);
    answer->out_of_memory = coset->partial && !tokeru_progress_should_stop(progress);
    take_presses(search, coset, tokeru_lights_fewest(coset, &options, progress));
    take_best(answer, search);
}

/* The nearest goal goes first, since its count often rules out the others. */
static void minimise(TokeruLightsAnswer *answer, Search *search, TokeruProgress *progress)
{
    if (search->options->improved && answer->grid->size >= FEWEST_CELLS_FOR_EARLY_SNAPSHOT)
        send_snapshot(search);
    bool searched[TOKERU_LIGHTS_MOST_STATES] = {false};
    int goals = search->targets.count;
    double share = (1 - ALGEBRA_SHARE) / goals;
    for (int turn = 0; turn < goals; turn++) {
        int next = -1;
        for (int i = 0; i < goals; i++)
            if (!searched[i] && (next < 0 || search->bounds[i] < search->bounds[next]))
                next = i;
        if (search->bounds[next] > answer->count)
            return;
        searched[search->current = next] = true;
        double from = ALGEBRA_SHARE + turn * share;
        g_autoptr(TokeruProgress) step =
            progress ? tokeru_progress_new_step(progress, from, from + share) : NULL;
        minimise_current(answer, search, step);
    }
}

static void begin_search(Search *search, const TokeruLightsRules *rules,
                         const TokeruLightsGrid *need, bool unique)
{
    const TokeruLightsAnswer *known = search->options->known;
    for (int i = 0; i < search->targets.count; i++) {
        TokeruLightsTarget *target = &search->targets.items[i];
        if (known && known->target == target->state) {
            tokeru_lights_grid_unref(target->presses);
            target->presses = tokeru_lights_grid_ref(known->grid);
            search->preferred = i;
        }
        search->counts[i] = tokeru_lights_grid_sum(target->presses);
        search->bounds[i] = unique ? search->counts[i] : bound_by_reach(rules, need, target->state);
    }
}

TokeruLightsAnswer *tokeru_lights_solve(const TokeruLightsRules *rules,
                                        const TokeruLightsGrid *need,
                                        const TokeruLightsSolveOptions *options,
                                        TokeruProgress *progress)
{
    static const TokeruLightsSolveOptions defaults;
    TokeruLightsAnswer *answer = g_new0(TokeruLightsAnswer, 1);
    g_autoptr(TokeruProgress) step =
        progress ? tokeru_progress_new_step(progress, 0, ALGEBRA_SHARE) : NULL;
    answer->system = tokeru_lights_system_new(rules, need, step);
    if (!answer->system) {
        bool stopped = tokeru_progress_should_stop(progress);
        answer->verdict = stopped ? TOKERU_LIGHTS_STOPPED : TOKERU_LIGHTS_TOO_LARGE;
        return answer;
    }
    Search search = {options ? options : &defaults,
                     tokeru_lights_targets_find(rules, answer->system, need)};
    if (search.targets.count == 0) {
        answer->verdict = TOKERU_LIGHTS_IMPOSSIBLE;
        answer->grid = search.targets.certificate;
        return answer;
    }
    begin_search(&search, rules, need, tokeru_lights_system_count_generators(answer->system) == 0);
    take_best(answer, &search);
    if (!search.options->any && answer->bound < answer->count)
        minimise(answer, &search, progress);
    tokeru_lights_targets_clear(&search.targets);
    return answer;
}

TokeruLightsAnswer *tokeru_lights_answer_copy(const TokeruLightsAnswer *answer)
{
    TokeruLightsAnswer *copy = g_memdup2(answer, sizeof *answer);
    copy->grid = answer->grid ? tokeru_lights_grid_ref(answer->grid) : NULL;
    copy->system = NULL;
    return copy;
}

void tokeru_lights_answer_free(TokeruLightsAnswer *answer)
{
    g_clear_pointer(&answer->grid, tokeru_lights_grid_unref);
    g_clear_pointer(&answer->system, tokeru_lights_system_free);
    g_free(answer);
}
