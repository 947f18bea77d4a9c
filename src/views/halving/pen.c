#include "views/halving/pen.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths, in the size of the text. */
#define ROW_HEIGHT 2.1
#define OUTLINE_HEIGHT 1.55
#define PADDING 0.45
#define GAP 0.25

#define LARGEST_SCALE 1.8

typedef TokeruHalvingPen Pen;

Pen tokeru_halving_pen_new(GtkWidget *widget, cairo_t *cr)
{
    double size = tokeru_text_size(widget);
    return (Pen){widget, cr, tokeru_palette_of(widget), size, round(size * ROW_HEIGHT)};
}

double tokeru_halving_pen_measure(const Pen *pen, const char *text)
{
    return tokeru_measure_text(pen->widget, text, pen->size, TOKERU_TEXT_BOLD);
}

double tokeru_halving_pen_measure_number(const Pen *pen, uint64_t value)
{
    g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);
    return ceil(tokeru_halving_pen_measure(pen, text) + 2 * (PADDING + GAP) * pen->size);
}

static void put(const Pen *pen, const char *text, double x, int row, TokeruTextStyle style)
{
    tokeru_draw_text(pen->widget, pen->cr, text, x, (row + 0.5) * pen->row_height, pen->size,
                     style);
    cairo_new_path(pen->cr);
}

void tokeru_halving_pen_write(const Pen *pen, const char *text, double x, int row,
                              TokeruTextStyle style, double opacity)
{
    if (!pen->cr)
        return;
    tokeru_set_color(pen->cr, pen->palette.text, pen->palette.high_contrast ? 1 : opacity);
    put(pen, text, x, row, style);
}

void tokeru_halving_pen_mark(const Pen *pen, const char *text, double right, int row,
                             TokeruHalvingLook look)
{
    double end = right - (PADDING + GAP) * pen->size;
    if (!pen->cr || look <= TOKERU_HALVING_FAINT) {
        tokeru_halving_pen_write(pen, text, end, row, TOKERU_TEXT_ENDS,
                                 look == TOKERU_HALVING_FAINT ? 0.5 : 1);
        return;
    }
    double width = tokeru_halving_pen_measure(pen, text) + 2 * PADDING * pen->size;
    double height = OUTLINE_HEIGHT * pen->size;
    tokeru_rounded_rectangle(pen->cr, right - GAP * pen->size - width,
                             (row + 0.5) * pen->row_height - height / 2, width, height, height / 3);
    bool filled = look == TOKERU_HALVING_REMOVED;
    tokeru_set_color(pen->cr, filled ? pen->palette.accent_fill : pen->palette.accent, 1);
    cairo_set_line_width(pen->cr, 1.3);
    (filled ? cairo_fill : cairo_stroke)(pen->cr);
    tokeru_set_color(pen->cr, filled ? pen->palette.on_accent : pen->palette.accent, 1);
    put(pen, text, end, row, TOKERU_TEXT_ENDS | TOKERU_TEXT_BOLD);
}

void tokeru_halving_pen_shade(const Pen *pen, cairo_rectangle_t box, bool is_line)
{
    if (!pen->cr)
        return;
    tokeru_set_color(pen->cr, is_line ? pen->palette.text : pen->palette.accent_fill, 0.11);
    cairo_rectangle(pen->cr, box.x, box.y * pen->row_height, box.width,
                    is_line ? 1 : box.height * pen->row_height);
    cairo_fill(pen->cr);
}

double tokeru_halving_pen_write_legend(const Pen *pen, uint64_t modulus)
{
    const char *meanings[] = {_("can be removed"), _("is removed")};
    g_autofree char *sample = g_strdup_printf("%" G_GUINT64_FORMAT, modulus);
    double x = pen->size / 2;
    for (int i = 0; i < 2; i++) {
        x += tokeru_halving_pen_measure_number(pen, modulus);
        tokeru_halving_pen_mark(pen, sample, x, 0, TOKERU_HALVING_REMOVABLE + i);
        tokeru_halving_pen_write(pen, meanings[i], x + GAP * pen->size, 0, TOKERU_TEXT_STARTS,
                                 0.75);
        x += tokeru_halving_pen_measure(pen, meanings[i]) + pen->size / 2;
    }
    return x;
}

double tokeru_halving_fit_scale(double width, double height, double room_width, double room_height)
{
    return CLAMP(fmin(room_width / width, room_height / height), 1, LARGEST_SCALE);
}
