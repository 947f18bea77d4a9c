/* What the views with a board share: the board, with a column beside it or, in a narrow window,
 * below it. The struct of such a view starts with a TokeruGomokuBoardPanel. */
#pragma once

#include "views/gomoku/marks.h"
#include "views/gomoku/panels.h"
#include "views/gomoku/wood.h"

/* Each is optional, and takes the view's struct. */
typedef struct {
    /* Over the stones, their numbers and the study's own marks. */
    void (*paint)(void *self, const TokeruGomokuCanvas *canvas);

    /* A click that neither sets up nor marks. Without this, it is a move. */
    void (*activate)(void *self, TokeruGomokuPoint point);

    /* Puts stones of its own on the study's position, and returns true if it numbers any. The
     * study's numbers, marks and branches are then left out. */
    bool (*alter)(void *self, TokeruGomokuPosition *position);
} TokeruGomokuBoardKind;

typedef struct {
    TokeruPanel panel;
    const TokeruGomokuBoardKind *kind;
    GtkWidget *grid;
    GtkWidget *main_column, *side; /* boxes for the view to fill: under the board, and beside it */

    TokeruGomokuPosition position; /* as on show */
    bool altered;
    GtkWidget *explanation;
    TokeruGomokuLayout layout;
    TokeruGridCell pointed;
} TokeruGomokuBoardPanel;

/* For the view's `build`, and for the start of its `refresh`. */
GtkWidget *tokeru_gomoku_board_panel_build(TokeruGomokuBoardPanel *self,
                                           const TokeruGomokuBoardKind *kind);
void tokeru_gomoku_board_panel_refresh(TokeruGomokuBoardPanel *self);

/* Adds the children up to a NULL to the side. */
void tokeru_gomoku_board_panel_add(TokeruGomokuBoardPanel *self, GtkWidget *first,
                                   ...) G_GNUC_NULL_TERMINATED;

/* For a picture that holds more than the board: paints that `width` pixels wide from the top left.
 */
void tokeru_gomoku_board_panel_paint(TokeruGomokuBoardPanel *self, cairo_t *cr, double width);

/* A label that wraps to the width of the side, so that the board never moves. */
GtkWidget *tokeru_gomoku_side_label_new(const char *classes);
