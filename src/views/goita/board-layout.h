/* Where the seats and their tiles lie on the board, in units that are then scaled to fit. */
#pragma once

#include "solvers/goita/seen.h"

#define TOKERU_GOITA_LAID_HEIGHT 33.0

typedef struct {
    double x, y;
} TokeruGoitaPoint;

typedef struct {
    TokeruGoitaPoint corner;
    double height;
    TokeruGoitaPoint hand; /* from the corner */
    double tile_height;
} TokeruGoitaPlace;

typedef struct {
    TokeruGoitaPoint size;
    double seat_width;
    TokeruGoitaPoint laid; /* within a seat */
    TokeruGoitaPlace seats[TOKERU_GOITA_SEATS];
    double scale;
    TokeruGoitaPoint origin; /* in pixels */
} TokeruGoitaLayout;

/* Seats sit round a table, or below one another where that draws them much larger. A viewer, unless
 * that is nobody, sits at the bottom. */
TokeruGoitaLayout tokeru_goita_lay_out(int width, int height, int viewer);

/* Top left corners. A turn's first piece lies above its attack. */
TokeruGoitaPoint tokeru_goita_held_point(const TokeruGoitaLayout *layout, int seat, int place);
TokeruGoitaPoint tokeru_goita_laid_point(const TokeruGoitaLayout *layout, int seat, int turn,
                                         bool is_attack);

/* The place in a seat's hand under a pixel, or -1. */
int tokeru_goita_find_held(const TokeruGoitaLayout *layout, int seat, double x, double y);
