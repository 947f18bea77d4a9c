#include "solvers/lights/targets.h"

#define MOST_STATES TOKERU_LIGHTS_MOST_STATES

/* A sum of certificates, and what its weights make of a board of ones and of the need. */
typedef struct {
    int of_ones, of_need;
    uint8_t times[MOST_STATES];
} Mixture;

static Mixture weigh(const TokeruLightsGrid *weights, const TokeruLightsGrid *need, int states)
{
    int64_t of_need = 0;
    for (int cell = 0; cell < need->size; cell++)
        of_need += tokeru_lights_grid_value(weights, cell) * tokeru_lights_grid_value(need, cell);
    return (Mixture){tokeru_lights_grid_sum(weights) % states, of_need % states};
}

/* One always exists. Otherwise `of_ones` would decide `of_need`, as a product with some factor,
 * and the certificate for the state that cancels that factor would prove nothing. */
static Mixture find_balanced_mixture(const Mixture *singles, int states)
{
    Mixture queue[MOST_STATES * MOST_STATES] = {{0}};
    bool seen[MOST_STATES][MOST_STATES] = {{true}};
    for (int taken = 0, length = 1; taken < length; taken++) {
        for (int state = 0; state < states; state++) {
            Mixture next = queue[taken];
            next.of_ones = (next.of_ones + singles[state].of_ones) % states;
            next.of_need = (next.of_need + singles[state].of_need) % states;
            next.times[state]++;
            if (next.of_ones == 0 && next.of_need != 0)
                return next;
            if (!seen[next.of_ones][next.of_need])
                queue[length++] = next;
            seen[next.of_ones][next.of_need] = true;
        }
    }
    g_assert_not_reached();
}

static TokeruLightsGrid *combine(TokeruLightsGrid *const *certificates,
                                 const TokeruLightsGrid *need, int states)
{
    Mixture singles[MOST_STATES];
    for (int state = 0; state < states; state++)
        singles[state] = weigh(certificates[state], need, states);
    Mixture mixture = find_balanced_mixture(singles, states);
    TokeruLightsGrid *sum = tokeru_lights_grid_new_filled(need, 0);
    for (int state = 0; state < states; state++)
        for (int cell = 0; mixture.times[state] && cell < sum->size; cell++)
            if (sum->cells[cell] != TOKERU_LIGHTS_HOLE)
                sum->cells[cell] =
                    (sum->cells[cell] + mixture.times[state] * certificates[state]->cells[cell]) %
                    states;
    return sum;
}

TokeruLightsTargets tokeru_lights_targets_find(const TokeruLightsRules *rules,
                                               const TokeruLightsSystem *system,
                                               const TokeruLightsGrid *need)
{
    TokeruLightsTargets targets = {0};
    g_autoptr(GPtrArray) certificates = tokeru_lights_grids_new();
    for (int state = 0; state < tokeru_lights_rules_count_goals(rules); state++) {
        g_autoptr(TokeruLightsGrid) shifted = tokeru_lights_grid_shift(need, state, rules->states);
        bool solvable;
        TokeruLightsGrid *answer = tokeru_lights_system_solve(system, shifted, &solvable);
        if (solvable)
            targets.items[targets.count++] = (TokeruLightsTarget){state, answer};
        else
            g_ptr_array_add(certificates, answer);
    }
    if (targets.count == 0)
        targets.certificate = rules->all_alike ? combine((TokeruLightsGrid **)certificates->pdata,
                                                         need, rules->states)
                                               : g_ptr_array_steal_index(certificates, 0);
    return targets;
}

void tokeru_lights_targets_clear(TokeruLightsTargets *targets)
{
    for (int i = 0; i < targets->count; i++)
        tokeru_lights_grid_unref(targets->items[i].presses);
    g_clear_pointer(&targets->certificate, tokeru_lights_grid_unref);
    targets->count = 0;
}
