#include "solvers/lights/grid.h"

#include <string.h>

TokeruLightsGrid *tokeru_lights_grid_new_unset(int width, int height)
{
    g_assert(width > 0 && width <= TOKERU_LIGHTS_LONGEST_SIDE);
    g_assert(height > 0 && height <= TOKERU_LIGHTS_LONGEST_SIDE);
    TokeruLightsGrid *grid = g_atomic_rc_box_alloc(sizeof *grid + (size_t)width * height);
    grid->width = width;
    grid->height = height;
    grid->size = width * height;
    return grid;
}

TokeruLightsGrid *tokeru_lights_grid_new(int width, int height)
{
    TokeruLightsGrid *grid = tokeru_lights_grid_new_unset(width, height);
    memset(grid->cells, 0, grid->size);
    return grid;
}

TokeruLightsGrid *tokeru_lights_grid_new_filled(const TokeruLightsGrid *shape, int value)
{
    TokeruLightsGrid *grid = tokeru_lights_grid_new_unset(shape->width, shape->height);
    for (int i = 0, size = shape->size; i < size; i++)
        grid->cells[i] = shape->cells[i] == TOKERU_LIGHTS_HOLE ? TOKERU_LIGHTS_HOLE : value;
    return grid;
}

TokeruLightsGrid *tokeru_lights_grid_new_shaped(const TokeruLightsGrid *shape,
                                                const uint8_t *values)
{
    TokeruLightsGrid *grid = tokeru_lights_grid_new_unset(shape->width, shape->height);
    for (int i = 0, size = shape->size; i < size; i++) {
        uint8_t value = values[i];
        grid->cells[i] = shape->cells[i] == TOKERU_LIGHTS_HOLE ? TOKERU_LIGHTS_HOLE : value;
    }
    return grid;
}

TokeruLightsGrid *tokeru_lights_grid_new_need(const TokeruLightsGrid *board,
                                              const TokeruLightsGrid *goal, int states)
{
    if (!goal && states == 2)
        return tokeru_lights_grid_ref(board);
    g_assert(!goal || (board->width == goal->width && board->height == goal->height));
    TokeruLightsGrid *need = tokeru_lights_grid_new_unset(board->width, board->height);
    for (int i = 0, size = board->size; i < size; i++) {
        uint8_t shown = board->cells[i], wanted = goal ? tokeru_lights_grid_value(goal, i) : 0;
        uint8_t steps = wanted - shown + (wanted < shown ? states : 0);
        need->cells[i] = shown == TOKERU_LIGHTS_HOLE ? TOKERU_LIGHTS_HOLE : steps;
    }
    return need;
}

TokeruLightsGrid *tokeru_lights_grid_shift(const TokeruLightsGrid *grid, int steps, int states)
{
    if (steps == 0)
        return tokeru_lights_grid_ref(grid);
    TokeruLightsGrid *shifted = tokeru_lights_grid_copy(grid);
    for (int i = 0; i < grid->size; i++)
        if (grid->cells[i] != TOKERU_LIGHTS_HOLE)
            shifted->cells[i] = (grid->cells[i] + steps) % states;
    return shifted;
}

GPtrArray *tokeru_lights_grids_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)tokeru_lights_grid_unref);
}

TokeruLightsGrid *tokeru_lights_grid_copy(const TokeruLightsGrid *grid)
{
    return g_atomic_rc_box_dup(sizeof *grid + grid->size, (TokeruLightsGrid *)grid);
}

TokeruLightsGrid *tokeru_lights_grid_ref(const TokeruLightsGrid *grid)
{
    return g_atomic_rc_box_acquire((TokeruLightsGrid *)grid);
}

void tokeru_lights_grid_unref(TokeruLightsGrid *grid)
{
    g_atomic_rc_box_release(grid);
}

bool tokeru_lights_grid_equal(const TokeruLightsGrid *a, const TokeruLightsGrid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, a->size) == 0;
}

bool tokeru_lights_grid_has_holes(const TokeruLightsGrid *grid)
{
    return memchr(grid->cells, TOKERU_LIGHTS_HOLE, grid->size) != NULL;
}

int tokeru_lights_grid_count_lights(const TokeruLightsGrid *grid)
{
    int lights = 0;
    for (int i = 0; i < grid->size; i++)
        lights += grid->cells[i] != TOKERU_LIGHTS_HOLE;
    return lights;
}

int tokeru_lights_grid_sum(const TokeruLightsGrid *grid)
{
    int sum = 0;
    for (int i = 0; i < grid->size; i++)
        sum += tokeru_lights_grid_value(grid, i);
    return sum;
}

int tokeru_lights_grid_find_only_value(const TokeruLightsGrid *grid)
{
    int only = TOKERU_LIGHTS_HOLE;
    for (int i = 0; i < grid->size; i++) {
        if (only == TOKERU_LIGHTS_HOLE)
            only = grid->cells[i];
        else if (grid->cells[i] != only && grid->cells[i] != TOKERU_LIGHTS_HOLE)
            return -1;
    }
    return only == TOKERU_LIGHTS_HOLE ? 0 : only;
}
