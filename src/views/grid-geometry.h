/* Where a board lies in its widget: fitting, zoom, panning and the hit test. No GTK. */
#pragma once

#include <stdbool.h>

typedef struct {
    int column, row; /* from the top left; both -1 for no cell */
} TokeruGridCell;

#define TOKERU_NO_CELL ((TokeruGridCell){-1, -1})

typedef enum {
    TOKERU_GRID_SQUARES,
    TOKERU_GRID_HEXAGONS, /* the second, fourth... rows sit half a cell to the right */
    TOKERU_GRID_RING,     /* one row of three or more, clockwise from the top */
} TokeruGridTiling;

typedef struct {
    int columns, rows;
    TokeruGridTiling tiling;
} TokeruGridLayout;

/* In cells, from the top left of the board. */
typedef struct {
    double x, y;
} TokeruGridPoint;

/* The lower right corner of the board, and the centre of a cell. */
TokeruGridPoint tokeru_grid_layout_measure(TokeruGridLayout layout);
TokeruGridPoint tokeru_grid_layout_locate(TokeruGridLayout layout, TokeruGridCell cell);

typedef struct {
    TokeruGridLayout layout;
    double margin; /* in cells, on every side */
    double width, height;
    double zoom;               /* 1 fits the whole board */
    double center_x, center_y; /* the point of the board, in cells, in the middle of the widget */

    /* Worked out by tokeru_grid_geometry_update(), in pixels. */
    double cell_size, left, top;
} TokeruGridGeometry;

/* After any change: keeps zoom and centre within bounds, and places the board. */
void tokeru_grid_geometry_update(TokeruGridGeometry *geometry);

/* Zooms so that the point of the board under (x, y) stays there. */
void tokeru_grid_geometry_zoom(TokeruGridGeometry *geometry, double factor, double x, double y);
void tokeru_grid_geometry_pan(TokeruGridGeometry *geometry, double dx, double dy);

/* Pans as little as brings `cell` into view. */
void tokeru_grid_geometry_reveal(TokeruGridGeometry *geometry, TokeruGridCell cell);

TokeruGridCell tokeru_grid_geometry_hit(const TokeruGridGeometry *geometry, double x, double y);

/* The first visible cell, and the one past the last. */
void tokeru_grid_geometry_visible(const TokeruGridGeometry *geometry, TokeruGridCell *first,
                                  TokeruGridCell *end);

static inline bool tokeru_grid_cell_equal(TokeruGridCell a, TokeruGridCell b)
{
    return a.column == b.column && a.row == b.row;
}
