/* What all Cairo drawing shares: the theme's colours, text and a few shapes.
 *
 * A NULL `widget` stands for paper, which is always light and may be drawn on in any thread. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    GdkRGBA text, background;
    GdkRGBA accent, success, warning, error; /* readable as text on the background */
    GdkRGBA accent_fill, on_accent;          /* a filled shape, and text on it */
    bool dark, high_contrast;
} TokeruPalette;

TokeruPalette tokeru_palette_of(GtkWidget *widget);

/* Redraws `widget` when the style changes. */
void tokeru_follow_style(GtkWidget *widget);

void tokeru_set_color(cairo_t *cr, GdkRGBA color, double opacity);

/* `share` of the way from `from` to `to`. */
GdkRGBA tokeru_mix_colors(GdkRGBA from, GdkRGBA to, double share);

void tokeru_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                              double radius);

typedef enum {
    TOKERU_TEXT_CENTERED = 0,
    TOKERU_TEXT_STARTS = 1 << 0, /* at x */
    TOKERU_TEXT_ENDS = 1 << 1,   /* at x */
    TOKERU_TEXT_BOLD = 1 << 2,
    TOKERU_TEXT_SERIF = 1 << 3,
} TokeruTextStyle;

/* For text that needs wrapping or cutting short. `size` is in pixels. */
PangoLayout *tokeru_create_layout(GtkWidget *widget, const char *text, double size,
                                  TokeruTextStyle style);

/* One line of plain text in the current colour, centred on `y`. All is in the user's units, so it
 * works under any scale or turn. Both return the width. */
double tokeru_draw_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                        double size, TokeruTextStyle style);
double tokeru_measure_text(GtkWidget *widget, const char *text, double size, TokeruTextStyle style);

/* The size of the widget's own text in pixels, which follows the large-text setting. */
double tokeru_text_size(GtkWidget *widget);
