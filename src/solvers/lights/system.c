#include "solvers/lights/system.h"

#include "solvers/lights/chase.h"
#include "solvers/lights/dense.h"
#include "solvers/lights/residues.h"
#include "solvers/lights/sparse.h"

/* 6 and 10 have two prime factors, and no number of states has more. */
#define MOST_FACTORS 2

typedef struct {
    int prime, modulus;
    TokeruLightsDense *dense;
} Factor;

struct TokeruLightsSystem {
    int states;
    TokeruLightsGrid *shape;
    TokeruLightsSparse *sparse; /* NULL for the classic game */
    Factor factors[MOST_FACTORS];
    int factor_count;
    TokeruLightsChase chase;
};

typedef TokeruLightsSystem System;

static bool is_classic(const TokeruLightsRules *rules, const TokeruLightsGrid *shape)
{
    return rules->states == 2 && rules->pattern == TOKERU_LIGHTS_PLUS && !rules->torus &&
           !rules->wiring && !tokeru_lights_grid_has_holes(shape);
}

static void find_factors(System *system)
{
    for (int prime = 2, rest = system->states; rest > 1; prime++) {
        int modulus = 1;
        for (; rest % prime == 0; rest /= prime)
            modulus *= prime;
        if (modulus > 1)
            system->factors[system->factor_count++] = (Factor){prime, modulus, NULL};
    }
}

static bool prepare_variant(System *system, const TokeruLightsRules *rules,
                            TokeruProgress *progress)
{
    if (system->shape->size > TOKERU_LIGHTS_MOST_VARIANT_CELLS)
        return false;
    system->sparse = tokeru_lights_sparse_new(rules, system->shape, progress);
    if (!system->sparse)
        return false;
    int seeds = tokeru_lights_sparse_count_seeds(system->sparse);
    if (seeds > (int)tokeru_progress_get_budget(progress, TOKERU_LIGHTS_MOST_SEEDS))
        return false;
    find_factors(system);
    double share = 1.0 / (system->factor_count + 1);
    g_autoptr(TokeruProgress) chasing = tokeru_progress_new_step(progress, 0, share);
    g_autofree uint8_t *core = tokeru_lights_sparse_core(system->sparse, chasing);
    for (int i = 0; core && i < system->factor_count; i++) {
        Factor *factor = &system->factors[i];
        g_autoptr(TokeruProgress) step =
            tokeru_progress_new_step(progress, (i + 1) * share, (i + 2) * share);
        factor->dense = tokeru_lights_dense_new(core, seeds, factor->prime, factor->modulus, step);
        if (!factor->dense)
            return false;
    }
    return core != NULL;
}

System *tokeru_lights_system_new(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                                 TokeruProgress *progress)
{
    System *system = g_new0(System, 1);
    system->states = rules->states;
    system->shape = tokeru_lights_grid_ref(shape);
    if (is_classic(rules, shape))
        tokeru_lights_chase_init(&system->chase, shape->width, shape->height);
    else if (!prepare_variant(system, rules, progress))
        g_clear_pointer(&system, tokeru_lights_system_free);
    return system;
}

void tokeru_lights_system_free(System *system)
{
    for (int i = 0; i < system->factor_count; i++)
        g_clear_pointer(&system->factors[i].dense, tokeru_lights_dense_free);
    g_clear_pointer(&system->sparse, tokeru_lights_sparse_free);
    tokeru_lights_grid_unref(system->shape);
    g_free(system);
}

/* Turns numbers modulo a factor into the numbers modulo the states that agree with them and are
 * zero modulo the other factor. */
static void lift(const System *system, const Factor *factor, uint8_t *values, int length)
{
    int other = system->states / factor->modulus;
    int unit = other * residue_divide(1, other, factor->modulus);
    for (int i = 0; i < length; i++)
        values[i] = values[i] * unit % system->states;
}

static bool solve_classic(const TokeruLightsChase *chase, const TokeruLightsGrid *need,
                          uint8_t *answer)
{
    g_autofree uint64_t *need_bits = tokeru_lights_chase_new_bits(chase);
    g_autofree uint64_t *answer_bits = tokeru_lights_chase_new_bits(chase);
    tokeru_lights_chase_pack(chase, need->cells, need_bits);
    bool solvable = tokeru_lights_chase_solve(chase, need_bits, answer_bits);
    tokeru_lights_chase_unpack(chase, answer_bits, answer);
    return solvable;
}

static bool solve_variant(const System *system, const TokeruLightsGrid *need, uint8_t *answer)
{
    int count = tokeru_lights_sparse_count_seeds(system->sparse);
    g_autofree uint8_t *right = g_malloc(count);
    g_autofree uint8_t *part = g_malloc(count);
    g_autofree uint8_t *seeds = g_malloc0(count);
    tokeru_lights_sparse_right_side(system->sparse, need, right);
    for (int i = 0; i < system->factor_count; i++) {
        bool solvable = tokeru_lights_dense_solve(system->factors[i].dense, right, part);
        lift(system, &system->factors[i], part, count);
        if (!solvable) {
            tokeru_lights_sparse_weights(system->sparse, part, answer);
            return false;
        }
        residues_add(seeds, part, count, system->states);
    }
    tokeru_lights_sparse_presses(system->sparse, need, seeds, answer);
    return true;
}

TokeruLightsGrid *tokeru_lights_system_solve(const System *system, const TokeruLightsGrid *need,
                                             bool *solvable)
{
    if (!system->sparse) {
        TokeruLightsGrid *answer = tokeru_lights_grid_new_unset(need->width, need->height);
        *solvable = solve_classic(&system->chase, need, answer->cells);
        return answer;
    }
    g_autofree uint8_t *answer = g_malloc(need->size);
    *solvable = solve_variant(system, need, answer);
    return tokeru_lights_grid_new_shaped(system->shape, answer);
}

int tokeru_lights_system_count_generators(const System *system)
{
    int count = system->chase.nullity;
    for (int i = 0; i < system->factor_count; i++)
        count += tokeru_lights_dense_count_generators(system->factors[i].dense);
    return count;
}

/* The factor that a generator belongs to; `index` becomes its number there. */
static const Factor *find_factor(const System *system, int *index)
{
    const Factor *factor = system->factors;
    while (*index >= tokeru_lights_dense_count_generators(factor->dense))
        *index -= tokeru_lights_dense_count_generators(factor++->dense);
    return factor;
}

static int order_of(const System *system, int index)
{
    if (!system->sparse)
        return 2;
    const Factor *factor = find_factor(system, &index);
    return tokeru_lights_dense_order(factor->dense, index);
}

static void write_generator(const System *system, int index, uint8_t *pattern)
{
    if (!system->sparse) {
        g_autofree uint64_t *bits = tokeru_lights_chase_new_bits(&system->chase);
        tokeru_lights_chase_quiet(&system->chase, index, bits);
        tokeru_lights_chase_unpack(&system->chase, bits, pattern);
        return;
    }
    const Factor *factor = find_factor(system, &index);
    int count = tokeru_lights_sparse_count_seeds(system->sparse);
    g_autofree uint8_t *seeds = g_malloc(count);
    tokeru_lights_dense_generator(factor->dense, index, seeds);
    lift(system, factor, seeds, count);
    tokeru_lights_sparse_presses(system->sparse, NULL, seeds, pattern);
}

TokeruLightsGrid *tokeru_lights_system_generator(const System *system, int index)
{
    g_autofree uint8_t *pattern = g_malloc(system->shape->size);
    write_generator(system, index, pattern);
    return tokeru_lights_grid_new_shaped(system->shape, pattern);
}

void tokeru_lights_system_count_quiet(const System *system, mpz_t count)
{
    mpz_set_ui(count, 1);
    for (int i = tokeru_lights_system_count_generators(system) - 1; i >= 0; i--)
        mpz_mul_ui(count, count, order_of(system, i));
}

TokeruLightsCoset *tokeru_lights_system_coset(const System *system, const TokeruLightsGrid *presses,
                                              TokeruProgress *progress)
{
    int cells = presses->size, all = tokeru_lights_system_count_generators(system);
    int budget = (int)tokeru_progress_get_budget(progress, TOKERU_LIGHTS_MOST_QUIET_BYTES);
    int room = MIN(all, budget / cells), made = 0;
    TokeruLightsCoset *coset = tokeru_lights_coset_new(system->states, cells, room);
    coset->width = presses->width;
    for (int i = 0; i < cells; i++)
        coset->presses[i] = tokeru_lights_grid_value(presses, i);
    for (; made < room && !tokeru_progress_should_stop(progress); made++) {
        write_generator(system, made, coset->generators[made].pattern);
        coset->generators[made].order = order_of(system, made);
    }
    coset->count = made;
    coset->partial = made < all;
    return coset;
}
