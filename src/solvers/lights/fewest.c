#include "solvers/lights/fewest.h"

#include "solvers/lights/descent.h"
#include "solvers/lights/residues.h"
#include "solvers/lights/split.h"
#include "solvers/lights/sweep.h"

/* Too few solutions for separating the parts to pay. */
#define FEW_SOLUTIONS 256

/* Sizes of sweeps, in solutions at the fast transform's speed: done in a moment, in seconds, and
 * in minutes. */
#define QUICK_SWEEP 0x1p26
#define SHORT_SWEEP 0x1p34
#define LONG_SWEEP 0x1p42

/* A little local search before a long sweep gives a good answer to whoever stops it early. */
#define WARM_UP_EFFORT 0.02

typedef struct {
    TokeruLightsCoset *whole;
    const TokeruLightsFewestOptions *options;
    GPtrArray *parts;
    int *bounds;    /* for each part */
    int fixed_cost; /* of the cells that are in no part */
} Fewest;

static int cost_of(const TokeruLightsCoset *coset)
{
    return residues_sum(coset->presses, coset->cells);
}

static double sweep_work(const TokeruLightsCoset *part)
{
    return tokeru_lights_coset_size(part) *
           (tokeru_lights_sweep_is_fast(part) ? 1 : TOKERU_LIGHTS_SLOW_SWEEP_FACTOR);
}

static int total_bound(const Fewest *fewest)
{
    int bound = fewest->fixed_cost;
    for (guint i = 0; i < fewest->parts->len; i++)
        bound += fewest->bounds[i];
    return MAX(fewest->whole->partial ? 0 : bound, fewest->options->known_bound);
}

static void copy_back(Fewest *fewest, const TokeruLightsCoset *part)
{
    for (int i = 0; i < part->cells; i++)
        fewest->whole->presses[part->places[i]] = part->presses[i];
}

static void report(const Fewest *fewest)
{
    const TokeruLightsFewestOptions *options = fewest->options;
    if (options->improved)
        options->improved(fewest->whole, total_bound(fewest), options->user_data);
}

static void on_part_improved(const TokeruLightsCoset *part, void *user_data)
{
    copy_back(user_data, part);
    report(user_data);
}

static int search_quickly(TokeruLightsCoset *part, TokeruProgress *progress)
{
    if (sweep_work(part) <= QUICK_SWEEP)
        return tokeru_lights_sweep(part, progress) ? cost_of(part) : 0;
    if (tokeru_lights_split_applies(part))
        return tokeru_lights_split(part, progress);
    return tokeru_lights_descent_probe(part, progress);
}

static int search_at_length(Fewest *fewest, TokeruLightsCoset *part, int bound, double effort,
                            TokeruProgress *progress)
{
    double work = sweep_work(part);
    if (work > SHORT_SWEEP && fewest->options->proofs_only)
        return bound;
    if (work > LONG_SWEEP) {
        tokeru_lights_descent(part, effort, bound, on_part_improved, fewest, progress);
        return bound;
    }
    if (work > SHORT_SWEEP) {
        g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(progress, 0, 0);
        tokeru_lights_descent(part, WARM_UP_EFFORT, bound, on_part_improved, fewest, silent);
    }
    return tokeru_lights_sweep(part, progress) ? cost_of(part) : bound;
}

/* Returns how many parts are left without a proof. */
static int search_all_quickly(Fewest *fewest, TokeruProgress *progress)
{
    int open = 0;
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(progress, 0, 0);
    for (guint i = 0; i < fewest->parts->len; i++) {
        TokeruLightsCoset *part = fewest->parts->pdata[i];
        fewest->fixed_cost -= cost_of(part);
        if (!tokeru_progress_should_stop(progress))
            fewest->bounds[i] = search_quickly(part, silent);
        copy_back(fewest, part);
        open += fewest->bounds[i] < cost_of(part);
    }
    return open;
}

static void search_open_parts(Fewest *fewest, int open, TokeruProgress *progress)
{
    double share = 1.0 / open, done = 0;
    for (guint i = 0; i < fewest->parts->len && !tokeru_progress_should_stop(progress); i++) {
        TokeruLightsCoset *part = fewest->parts->pdata[i];
        if (fewest->bounds[i] == cost_of(part))
            continue;
        if (cost_of(fewest->whole) <= fewest->options->known_bound)
            return;
        report(fewest);
        g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, done, done + share);
        fewest->bounds[i] = search_at_length(fewest, part, fewest->bounds[i], share, step);
        copy_back(fewest, part);
        done += share;
    }
}

int tokeru_lights_fewest(TokeruLightsCoset *coset, const TokeruLightsFewestOptions *options,
                         TokeruProgress *progress)
{
    if (cost_of(coset) <= options->known_bound)
        return options->known_bound;
    if (tokeru_lights_coset_size(coset) <= FEW_SOLUTIONS) {
        bool proved = tokeru_lights_sweep(coset, progress) && !coset->partial;
        return proved ? cost_of(coset) : options->known_bound;
    }
    g_autoptr(GPtrArray) parts = tokeru_lights_coset_separate(coset, progress);
    if (!parts)
        return options->known_bound;
    g_autofree int *bounds = g_new0(int, parts->len);
    Fewest fewest = {coset, options, parts, bounds, cost_of(coset)};
    int open = search_all_quickly(&fewest, progress);
    if (open > 0)
        search_open_parts(&fewest, open, progress);
    return total_bound(&fewest);
}
