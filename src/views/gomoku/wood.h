/* The board and its stones in Cairo. Wood, slate and shell look the same in every style. */
#pragma once

#include "solvers/gomoku/position.h"
#include "views/grid.h"

/* Room around the points, in cells, for the coordinates. */
#define TOKERU_GOMOKU_MARGIN 0.6
#define TOKERU_GOMOKU_STONE_RADIUS 0.47

/* The point of `column` and `row` is `stones[row * stride + column]`. */
typedef struct {
    int width, height, stride;
    const uint8_t *stones;
} TokeruGomokuLayout;

/* It points into the position. */
TokeruGomokuLayout tokeru_gomoku_layout_of(const TokeruGomokuPosition *position);

/* Scales `cr` to cells, with the margin at its origin, and returns the scene of the whole board. */
TokeruGridScene tokeru_gomoku_begin_paper(cairo_t *cr, const TokeruGomokuLayout *layout,
                                          double cell_pixels);

void tokeru_gomoku_paint_board(cairo_t *cr, const TokeruGridScene *scene,
                               const TokeruGomokuLayout *layout);

/* One that is less than opaque casts no shadow. */
void tokeru_gomoku_paint_stone(cairo_t *cr, int column, int row, TokeruGomokuStone stone,
                               double opacity);
