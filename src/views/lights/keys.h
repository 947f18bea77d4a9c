/* Where the keys of a board lie, and their outlines. One unit is one cell. */
#pragma once

#include "solvers/lights/rules.h"
#include "views/grid-geometry.h"

#include <cairo.h>

TokeruGridLayout tokeru_lights_layout_of(const TokeruLightsRules *rules,
                                         const TokeruLightsGrid *board);

TokeruGridPoint tokeru_lights_locate(TokeruGridLayout layout, int cell);

/* Adds a key to the path. With a `radius` of 0.5, neighbours touch. */
void tokeru_lights_trace_key(cairo_t *cr, TokeruGridTiling tiling, TokeruGridPoint center,
                             double radius);

/* Adds a small map of the board round `center`, `size` across: the lights that `button` changes,
 * or with `others` the rest. A `button` of -1 reaches none. */
void tokeru_lights_trace_map(cairo_t *cr, const TokeruLightsRules *rules,
                             const TokeruLightsGrid *board, int button, bool others,
                             TokeruGridPoint center, double size);
