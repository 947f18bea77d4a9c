/* What the two drawings of this page share: rows of text, and a number that stands out. */
#pragma once

#include "views/drawing.h"

#include <stdint.h>

typedef struct {
    GtkWidget *widget; /* NULL on paper */
    cairo_t *cr;       /* NULL to measure only */
    TokeruPalette palette;
    double size, row_height;
} TokeruHalvingPen;

typedef enum {
    TOKERU_HALVING_PLAIN,
    TOKERU_HALVING_FAINT,
    TOKERU_HALVING_REMOVABLE, /* in an outline */
    TOKERU_HALVING_REMOVED,   /* in a filled one */
} TokeruHalvingLook;

TokeruHalvingPen tokeru_halving_pen_new(GtkWidget *widget, cairo_t *cr);

double tokeru_halving_pen_measure(const TokeruHalvingPen *pen, const char *text);

/* The room that a number needs with its outline, and a gap. */
double tokeru_halving_pen_measure_number(const TokeruHalvingPen *pen, uint64_t value);

void tokeru_halving_pen_write(const TokeruHalvingPen *pen, const char *text, double x, int row,
                              TokeruTextStyle style, double opacity);

/* `right` is the end of its room. */
void tokeru_halving_pen_mark(const TokeruHalvingPen *pen, const char *text, double right, int row,
                             TokeruHalvingLook look);

/* A tint of the accent, or with `is_line` a hairline, over a box of whole rows. */
void tokeru_halving_pen_shade(const TokeruHalvingPen *pen, cairo_rectangle_t box, bool is_line);

/* Explains the two outlines in the first row. Returns the width. */
double tokeru_halving_pen_write_legend(const TokeruHalvingPen *pen, uint64_t modulus);

/* How much a drawing of this size is enlarged to use the room. */
double tokeru_halving_fit_scale(double width, double height, double room_width, double room_height);
