#include "solvers/lights/solve.h"

#include "solvers/lights/fewest.h"
#include "solvers/lights/residues.h"

/* The share of the progress bar that the algebra gets before a search. */
#define ALGEBRA_SHARE 0.05

/* On a board this large even the quick searches take a while, so the first solution goes ahead. */
#define FEWEST_CELLS_FOR_EARLY_SNAPSHOT 20000

typedef struct {
    const TokeruLightsGrid *shape;
    const TokeruLightsSolveOptions *options;
} Listener;

/* A press advances only so many lights, each by one. */
static int bound_by_reach(const TokeruLightsRules *rules, const TokeruLightsGrid *need)
{
    int reach = tokeru_lights_rules_longest_reach(rules, need);
    return (tokeru_lights_grid_sum(need) + reach - 1) / reach;
}

static void take_presses(TokeruLightsAnswer *answer, const TokeruLightsGrid *shape,
                         const TokeruLightsCoset *coset)
{
    g_clear_pointer(&answer->grid, tokeru_lights_grid_unref);
    answer->grid = tokeru_lights_grid_new_shaped(shape, coset->presses);
    answer->count = residues_sum(coset->presses, coset->cells);
}

static void send_snapshot(const TokeruLightsCoset *coset, int bound, void *user_data)
{
    const Listener *listener = user_data;
    TokeruLightsAnswer *snapshot = g_new0(TokeruLightsAnswer, 1);
    take_presses(snapshot, listener->shape, coset);
    snapshot->bound = bound;
    listener->options->improved(snapshot, listener->options->user_data);
}

static void minimise(TokeruLightsAnswer *answer, const TokeruLightsGrid *need,
                     const TokeruLightsSolveOptions *options, TokeruProgress *progress)
{
    if (options->improved && need->size >= FEWEST_CELLS_FOR_EARLY_SNAPSHOT) {
        TokeruLightsAnswer first = {
            .grid = tokeru_lights_grid_ref(answer->grid), answer->count, answer->bound};
        options->improved(g_memdup2(&first, sizeof first), options->user_data);
    }
    Listener listener = {need, options};
    TokeruLightsFewestOptions search = {
        .known_bound = answer->bound,
        .improved = options->improved ? send_snapshot : NULL,
        .user_data = &listener,
    };
    g_autoptr(TokeruProgress) step =
        progress ? tokeru_progress_new_step(progress, ALGEBRA_SHARE, 1) : NULL;
    g_autoptr(TokeruLightsCoset) coset =
        tokeru_lights_system_coset(answer->system, answer->grid, step);
    answer->out_of_memory = coset->partial && !tokeru_progress_should_stop(step);
    answer->bound = tokeru_lights_fewest(coset, &search, step);
    take_presses(answer, need, coset);
}

TokeruLightsAnswer *tokeru_lights_solve(const TokeruLightsRules *rules,
                                        const TokeruLightsGrid *need,
                                        const TokeruLightsSolveOptions *options,
                                        TokeruProgress *progress)
{
    static const TokeruLightsSolveOptions defaults;
    options = options ? options : &defaults;
    TokeruLightsAnswer *answer = g_new0(TokeruLightsAnswer, 1);
    g_autoptr(TokeruProgress) step =
        progress ? tokeru_progress_new_step(progress, 0, ALGEBRA_SHARE) : NULL;
    answer->system = tokeru_lights_system_new(rules, need, step);
    if (!answer->system) {
        bool stopped = tokeru_progress_should_stop(progress);
        answer->verdict = stopped ? TOKERU_LIGHTS_STOPPED : TOKERU_LIGHTS_TOO_LARGE;
        return answer;
    }
    bool solvable = true;
    answer->grid = options->known ? tokeru_lights_grid_ref(options->known)
                                  : tokeru_lights_system_solve(answer->system, need, &solvable);
    if (!solvable) {
        answer->verdict = TOKERU_LIGHTS_IMPOSSIBLE;
        return answer;
    }
    answer->count = tokeru_lights_grid_sum(answer->grid);
    bool unique = tokeru_lights_system_count_generators(answer->system) == 0;
    answer->bound = unique ? answer->count : bound_by_reach(rules, need);
    if (!options->any && answer->bound < answer->count)
        minimise(answer, need, options, progress);
    return answer;
}

void tokeru_lights_answer_free(TokeruLightsAnswer *answer)
{
    g_clear_pointer(&answer->grid, tokeru_lights_grid_unref);
    g_clear_pointer(&answer->system, tokeru_lights_system_free);
    g_free(answer);
}
