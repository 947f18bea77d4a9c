/* Where a board lies in its widget: fitting, zoom, panning and the hit test. No GTK. */
#pragma once

#include <stdbool.h>

typedef struct {
    int column, row; /* from the top left; both -1 for no cell */
} TokeruGridCell;

#define TOKERU_NO_CELL ((TokeruGridCell){-1, -1})

typedef struct {
    int columns, rows;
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
