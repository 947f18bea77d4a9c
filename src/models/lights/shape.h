/* The shapes that people know. Each is no more than a grid with certain holes and rules: a row has
 * one row, a ring is a row that wraps, and a hexagon is a hex grid without its corners. */
#pragma once

#include "solvers/lights/rules.h"

#define TOKERU_LIGHTS_SMALLEST_RING 3
#define TOKERU_LIGHTS_SMALLEST_HEXAGON 2

typedef enum {
    TOKERU_LIGHTS_GRID,
    TOKERU_LIGHTS_ROW,
    TOKERU_LIGHTS_LOOP, /* a ring, whose name a pattern has */
    TOKERU_LIGHTS_HEXAGON,
    TOKERU_LIGHTS_SHAPE_COUNT
} TokeruLightsShape;

TokeruLightsShape tokeru_lights_shape_of(const TokeruLightsRules *rules,
                                         const TokeruLightsGrid *board);

/* A dark board. `length` is the lights of a row or a ring, and the side of the others. It sets the
 * pattern and the torus of `rules`. */
TokeruLightsGrid *tokeru_lights_shape_new_board(TokeruLightsShape shape, int length,
                                                TokeruLightsRules *rules);

/* The length that each has most often. */
int tokeru_lights_shape_usual_length(TokeruLightsShape shape);
