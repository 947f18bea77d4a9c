#include "solvers/lights/referee.h"

#define FARTHEST_STEP 2

/* `row` is the button's. */
static bool is_step(TokeruLightsPattern pattern, int row, int dx, int dy)
{
    int squared = dx * dx + dy * dy;
    int halves = 2 * dx + ((row + dy) & 1) - (row & 1);
    switch (pattern) {
    case TOKERU_LIGHTS_PLUS:
        return squared <= 1;
    case TOKERU_LIGHTS_X:
        return squared == 0 || squared == 2;
    case TOKERU_LIGHTS_BOX:
        return squared <= 2;
    case TOKERU_LIGHTS_RING:
        return squared == 1 || squared == 2;
    case TOKERU_LIGHTS_KNIGHT:
        return squared == 0 || squared == 5;
    case TOKERU_LIGHTS_HEX: /* centres at most one cell apart, with rows √3/2 apart */
        return halves * halves + 3 * dy * dy <= 4;
    default:
        return dx == 0 || dy == 0;
    }
}

bool referee_reaches(const TokeruLightsRules *rules, const TokeruLightsGrid *shape, int button,
                     int light)
{
    if (shape->cells[button] == TOKERU_LIGHTS_HOLE || shape->cells[light] == TOKERU_LIGHTS_HOLE)
        return false;
    if (rules->wiring)
        return tokeru_lights_wiring_get(rules->wiring, button, light);
    int width = shape->width, height = shape->height;
    int across = light % width - button % width, down = light / width - button / width;
    if (!rules->torus || rules->pattern == TOKERU_LIGHTS_CROSS)
        return is_step(rules->pattern, button / width, across, down);
    for (int dx = -FARTHEST_STEP; dx <= FARTHEST_STEP; dx++)
        for (int dy = -FARTHEST_STEP; (dx - across) % width == 0 && dy <= FARTHEST_STEP; dy++)
            if ((dy - down) % height == 0 && is_step(rules->pattern, button / width, dx, dy))
                return true;
    return false;
}

/* For each cell, the sum of the values of the buttons that reach it, or of the lights that it
 * reaches. */
static TokeruLightsGrid *sum_over_wires(const TokeruLightsRules *rules,
                                        const TokeruLightsGrid *values, bool over_buttons)
{
    TokeruLightsGrid *sums = tokeru_lights_grid_copy(values);
    int width = values->width, height = values->height;
    bool is_local = !rules->wiring && rules->pattern != TOKERU_LIGHTS_CROSS;
    int rows = is_local ? MIN(height, 2 * FARTHEST_STEP + 1) : height;
    int columns = is_local ? MIN(width, 2 * FARTHEST_STEP + 1) : width;
    for (int cell = 0; cell < values->size; cell++) {
        int top = cell / width + FARTHEST_STEP * (height - 1);
        int left = cell % width + FARTHEST_STEP * (width - 1), sum = 0;
        for (int i = 0; i < rows * columns; i++) {
            int other = (top + i / columns) % height * width + (left + i % columns) % width;
            if (values->cells[other] && referee_reaches(rules, values, over_buttons ? other : cell,
                                                        over_buttons ? cell : other))
                sum += values->cells[other];
        }
        if (values->cells[cell] != TOKERU_LIGHTS_HOLE)
            sums->cells[cell] = sum % rules->states;
    }
    return sums;
}

TokeruLightsGrid *referee_play(const TokeruLightsRules *rules, const TokeruLightsGrid *presses)
{
    return sum_over_wires(rules, presses, true);
}

void referee_check(const TokeruLightsRules *rules, const TokeruLightsGrid *need,
                   const TokeruLightsAnswer *answer)
{
    bool solvable = answer->verdict == TOKERU_LIGHTS_SOLVABLE;
    g_assert_true(solvable || answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE);
    g_autoptr(TokeruLightsGrid) sums = sum_over_wires(rules, answer->grid, solvable);
    int total = 0;
    for (int cell = 0; cell < need->size; cell++) {
        int value = answer->grid->cells[cell];
        if (need->cells[cell] == TOKERU_LIGHTS_HOLE) {
            g_assert_cmpint(value, ==, TOKERU_LIGHTS_HOLE);
            continue;
        }
        g_assert_cmpint(value, <, rules->states);
        g_assert_cmpint(sums->cells[cell], ==,
                        solvable ? (need->cells[cell] + answer->target) % rules->states : 0);
        total += solvable ? value : value * need->cells[cell];
    }
    if (solvable)
        g_assert_true(total == answer->count && answer->bound <= total);
    else
        g_assert_cmpint(total % rules->states, !=, 0);
    if (!rules->all_alike)
        g_assert_cmpint(answer->target, ==, 0);
    else if (!solvable)
        g_assert_cmpint(tokeru_lights_grid_sum(answer->grid) % rules->states, ==, 0);
}

TokeruLightsAnswer *referee_solve(const TokeruLightsRules *rules, const TokeruLightsGrid *need)
{
    TokeruLightsAnswer *answer = tokeru_lights_solve(rules, need, NULL, NULL);
    referee_check(rules, need, answer);
    return answer;
}

TokeruLightsGrid *referee_random_grid(GRand *random, int width, int height, int states,
                                      double hole_share)
{
    TokeruLightsGrid *grid = tokeru_lights_grid_new(width, height);
    for (int cell = 0; cell < grid->size; cell++)
        grid->cells[cell] = g_rand_double(random) < hole_share
                                ? TOKERU_LIGHTS_HOLE
                                : g_rand_int_range(random, 0, states);
    return grid;
}

TokeruLightsGrid *referee_random_need(GRand *random, const TokeruLightsRules *rules, int width,
                                      int height, double hole_share)
{
    g_autoptr(TokeruLightsGrid) presses =
        referee_random_grid(random, width, height, rules->states, hole_share);
    return referee_play(rules, presses);
}

/* `nullity` lights are wired to nothing, so the other equations leave that much freedom. */
TokeruLightsWiring *referee_random_wiring(GRand *random, int cells, int nullity)
{
    TokeruLightsWiring *wiring = tokeru_lights_wiring_new(cells);
    for (int button = 0; button < cells; button++)
        for (int light = nullity; light < cells; light++)
            tokeru_lights_wiring_set(wiring, button, light, g_rand_boolean(random));
    return wiring;
}
