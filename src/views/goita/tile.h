/* One wooden piece. */
#pragma once

#include "solvers/goita/seen.h"

#include <gtk/gtk.h>

/* A tile's width for a height of 1, its shadow included. */
#define TOKERU_GOITA_TILE_WIDTH 0.82

typedef enum {
    TOKERU_GOITA_FACE_UP,
    TOKERU_GOITA_FACE_DOWN, /* its kind shows faintly, to whoever knows it */
} TokeruGoitaFace;

/* `x` and `y` are its top left corner. Of an unseen kind, it shows its back. */
void tokeru_goita_draw_tile(GtkWidget *widget, cairo_t *cr, TokeruGoitaKind kind,
                            TokeruGoitaFace face, double x, double y, double height);

/* Adds the pentagon to the path. */
void tokeru_goita_trace_tile(cairo_t *cr, double x, double y, double height);
