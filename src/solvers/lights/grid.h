/* A rectangle of small numbers: the lights of a board, a goal, the presses of a solution or the
 * weights of a certificate. Cells are numbered from 0 in row order, holes included.
 *
 * Grids are counted references, so that a large one can be shared between threads. Change one
 * only while nobody else holds it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define TOKERU_LIGHTS_LONGEST_SIDE 4096

/* The value of a cell that has no light and no button. */
#define TOKERU_LIGHTS_HOLE 0xFF

typedef struct {
    int width, height;
    int size; /* width times height */
    uint8_t cells[];
} TokeruLightsGrid;

TokeruLightsGrid *tokeru_lights_grid_new(int width, int height);

/* For a caller that writes every cell itself. */
TokeruLightsGrid *tokeru_lights_grid_new_unset(int width, int height);

/* Has the size and holes of `shape`, and `value` in every other cell. */
TokeruLightsGrid *tokeru_lights_grid_new_filled(const TokeruLightsGrid *shape, int value);

/* Has the size and holes of `shape`, and the other cells of `values`. */
TokeruLightsGrid *tokeru_lights_grid_new_shaped(const TokeruLightsGrid *shape,
                                                const uint8_t *values);

/* How far each light of `board` must advance to show `goal`, which has the same size, or is NULL
 * for all off. A hole of the goal where the board has a light counts as off. */
TokeruLightsGrid *tokeru_lights_grid_new_need(const TokeruLightsGrid *board,
                                              const TokeruLightsGrid *goal, int states);

/* With every light advanced by `steps`: for 0, the same grid. */
TokeruLightsGrid *tokeru_lights_grid_shift(const TokeruLightsGrid *grid, int steps, int states);

/* An empty array that owns its grids. */
GPtrArray *tokeru_lights_grids_new(void);

TokeruLightsGrid *tokeru_lights_grid_copy(const TokeruLightsGrid *grid);
TokeruLightsGrid *tokeru_lights_grid_ref(const TokeruLightsGrid *grid);
void tokeru_lights_grid_unref(TokeruLightsGrid *grid);

bool tokeru_lights_grid_equal(const TokeruLightsGrid *a, const TokeruLightsGrid *b);
bool tokeru_lights_grid_has_holes(const TokeruLightsGrid *grid);

/* The number of cells that are not holes, and the sum of their values. */
int tokeru_lights_grid_count_lights(const TokeruLightsGrid *grid);
int tokeru_lights_grid_sum(const TokeruLightsGrid *grid);

/* The value that all its lights have, or -1. */
int tokeru_lights_grid_find_only_value(const TokeruLightsGrid *grid);

/* The value of a cell, with 0 for a hole. */
static inline uint8_t tokeru_lights_grid_value(const TokeruLightsGrid *grid, int cell)
{
    return grid->cells[cell] == TOKERU_LIGHTS_HOLE ? 0 : grid->cells[cell];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsGrid, tokeru_lights_grid_unref)
