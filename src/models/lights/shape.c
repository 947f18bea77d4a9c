#include "models/lights/shape.h"

#include <stdlib.h>

/* Counted in half cells across, from the middle of a board of 2 * side - 1 rows. */
static bool is_in_hexagon(int side, int x, int y)
{
    int middle = side - 1;
    return abs(2 * (x - middle) + y % 2 - middle % 2) + abs(y - middle) <= 2 * middle;
}

static bool has_no_corners(const TokeruLightsGrid *board)
{
    int side = (board->width + 1) / 2;
    if (board->width != board->height || board->width % 2 == 0)
        return false;
    for (int cell = 0; cell < board->size; cell++)
        if (board->cells[cell] != TOKERU_LIGHTS_HOLE &&
            !is_in_hexagon(side, cell % board->width, cell / board->width))
            return false;
    return true;
}

TokeruLightsShape tokeru_lights_shape_of(const TokeruLightsRules *rules,
                                         const TokeruLightsGrid *board)
{
    if (board->height == 1)
        return rules->torus && board->width >= TOKERU_LIGHTS_SMALLEST_RING ? TOKERU_LIGHTS_LOOP
                                                                           : TOKERU_LIGHTS_ROW;
    return rules->pattern == TOKERU_LIGHTS_HEX && has_no_corners(board) ? TOKERU_LIGHTS_HEXAGON
                                                                        : TOKERU_LIGHTS_GRID;
}

TokeruLightsGrid *tokeru_lights_shape_new_board(TokeruLightsShape shape, int length,
                                                TokeruLightsRules *rules)
{
    rules->pattern = shape == TOKERU_LIGHTS_HEXAGON ? TOKERU_LIGHTS_HEX : TOKERU_LIGHTS_PLUS;
    rules->torus = shape == TOKERU_LIGHTS_LOOP;
    if (shape != TOKERU_LIGHTS_HEXAGON)
        return tokeru_lights_grid_new(length, shape == TOKERU_LIGHTS_GRID ? length : 1);
    TokeruLightsGrid *board = tokeru_lights_grid_new(2 * length - 1, 2 * length - 1);
    for (int cell = 0; cell < board->size; cell++)
        if (!is_in_hexagon(length, cell % board->width, cell / board->width))
            board->cells[cell] = TOKERU_LIGHTS_HOLE;
    return board;
}

int tokeru_lights_shape_usual_length(TokeruLightsShape shape)
{
    static const int lengths[] = {[TOKERU_LIGHTS_GRID] = 5,
                                  [TOKERU_LIGHTS_ROW] = 5,
                                  [TOKERU_LIGHTS_LOOP] = 8,
                                  [TOKERU_LIGHTS_HEXAGON] = 3};
    return lengths[shape];
}
