/* A Cairo board: geometry, hit test, hover, keyboard cursor, zoom and panning. A puzzle paints the
 * cells, and hears what the user did.
 *
 * Keys: arrows, Home, End, Page Up and Page Down move the cursor; Space or Enter is a click, and
 * with Shift a secondary click; + - 0 zoom. Ctrl+wheel zooms; the wheel and the middle button pan.
 */
#pragma once

#include "views/drawing.h"
#include "views/grid-geometry.h"
#include "views/picture.h"

#define TOKERU_TYPE_GRID (tokeru_grid_get_type())
G_DECLARE_FINAL_TYPE(TokeruGrid, tokeru_grid, TOKERU, GRID, GtkDrawingArea)

typedef struct {
    GtkWidget *widget; /* NULL on paper */
    TokeruPalette palette;
    double cell_size;          /* in pixels; one pixel is 1 / cell_size units */
    TokeruGridCell first, end; /* paint only these cells; `end` is past the last */
    TokeruGridCell pointed;    /* under the mouse or the keyboard cursor */
} TokeruGridScene;

typedef struct {
    /* One unit is one cell, and cell (0, 0) is the square from (0, 0) to (1, 1). The keyboard
     * cursor is drawn afterwards. */
    void (*paint)(void *owner, cairo_t *cr, const TokeruGridScene *scene);

    /* What a screen reader says of a cell, such as "h8, black". */
    char *(*describe)(void *owner, TokeruGridCell cell);

    void (*activate)(void *owner, TokeruGridCell cell, bool secondary);

    /* Optional: each further cell that the held button passes over. */
    void (*drag)(void *owner, TokeruGridCell cell, bool secondary);

    /* Optional: `pointed` has changed, perhaps to TOKERU_NO_CELL. */
    void (*point)(void *owner, TokeruGridCell cell);
} TokeruGridDelegate;

GtkWidget *tokeru_grid_new(const char *accessible_name, const TokeruGridDelegate *delegate,
                           void *owner);

/* `margin` is room around the board, in cells. A new size shows the whole board again. */
void tokeru_grid_set_size(TokeruGrid *self, int columns, int rows, double margin);

/* The same for cells that need not be squares. */
void tokeru_grid_set_layout(TokeruGrid *self, TokeruGridLayout layout, double margin);

/* Moves the keyboard cursor, and brings it into view. */
void tokeru_grid_set_cursor(TokeruGrid *self, TokeruGridCell cell);

/* Buttons to zoom out, to fit and to zoom in. */
GtkWidget *tokeru_grid_new_zoom_buttons(TokeruGrid *self);

/* The whole board, as its delegate paints it now. */
TokeruPicture *tokeru_grid_create_picture(TokeruGrid *self);
