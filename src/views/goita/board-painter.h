/* Draws a round at one of its positions: four seats with their hands and the pieces laid. */
#pragma once

#include "solvers/goita/game.h"

#include <gtk/gtk.h>

#define TOKERU_GOITA_NO_PLACE (-1)

typedef struct {
    TokeruGoitaRound round;
    int shown;
    TokeruGoitaPosition position;
    char *titles[TOKERU_GOITA_SEATS];

    /* For the seat to move, by place in its hand from the highest piece down. */
    unsigned playable;
    int picked, hovered;
} TokeruGoitaScene;

void tokeru_goita_paint_board(GtkWidget *widget, cairo_t *cr, int width, int height,
                              const TokeruGoitaScene *scene);
