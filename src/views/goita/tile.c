#include "views/goita/tile.h"

#include "formats/goita/pieces.h"
#include "views/drawing.h"

#include <math.h>

/* A tile is drawn this many units high, and scaled. */
#define UNITS 100.0
#define MIDDLE (UNITS * TOKERU_GOITA_TILE_WIDTH / 2)
#define THICKNESS 6
#define GRAIN_LINES 11
#define GLYPH_SIZE 56
#define GLYPH_Y 52

static const GdkRGBA light_wood = {0.98F, 0.88F, 0.66F, 1}, dark_wood = {0.88F, 0.70F, 0.42F, 1},
                     side_wood = {0.62F, 0.43F, 0.21F, 1}, grain = {0.55F, 0.34F, 0.12F, 1},
                     white = {1, 1, 1, 1}, black_ink = {0.10F, 0.06F, 0.03F, 1},
                     red_ink = {0.62F, 0.07F, 0.05F, 1};

static void trace_face(cairo_t *cr, double drop)
{
    cairo_move_to(cr, MIDDLE, 2 + drop);
    cairo_line_to(cr, MIDDLE + 29, 15 + drop);
    cairo_line_to(cr, MIDDLE + 38, 90 + drop);
    cairo_line_to(cr, MIDDLE - 38, 90 + drop);
    cairo_line_to(cr, MIDDLE - 29, 15 + drop);
    cairo_close_path(cr);
}

static void enter_tile(cairo_t *cr, double x, double y, double height)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, height / UNITS, height / UNITS);
}

void tokeru_goita_trace_tile(cairo_t *cr, double x, double y, double height)
{
    enter_tile(cr, x, y, height);
    trace_face(cr, THICKNESS / 2.0);
    cairo_restore(cr);
}

static void draw_body(cairo_t *cr, TokeruGoitaFace face)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 4);
    trace_face(cr, THICKNESS + 2);
    tokeru_set_color(cr, black_ink, 0.25);
    cairo_stroke(cr);
    trace_face(cr, THICKNESS);
    tokeru_set_color(cr, side_wood, 1);
    cairo_fill(cr);

    double shade = face == TOKERU_GOITA_FACE_DOWN ? 0.45 : 0;
    GdkRGBA top = tokeru_mix_colors(light_wood, side_wood, shade);
    GdkRGBA bottom = tokeru_mix_colors(dark_wood, side_wood, shade);
    cairo_pattern_t *light = cairo_pattern_create_linear(MIDDLE / 2, 0, MIDDLE * 1.5, UNITS);
    cairo_pattern_add_color_stop_rgb(light, 0, top.red, top.green, top.blue);
    cairo_pattern_add_color_stop_rgb(light, 1, bottom.red, bottom.green, bottom.blue);
    trace_face(cr, 0);
    cairo_set_source(cr, light);
    cairo_fill(cr);
    cairo_pattern_destroy(light);
}

/* Sines of the line's number stand in for chance, so a kind always has the same grain. */
static void draw_grain_and_bevel(cairo_t *cr, TokeruGoitaKind kind)
{
    cairo_save(cr);
    trace_face(cr, 0);
    cairo_clip(cr);
    for (int line = 0; line < GRAIN_LINES; line++) {
        double chance = sin(line * 12.9 + kind * 4.1), bend = 5 * sin(kind * 2.3 + line * 0.4);
        double x = (line + 0.5 + chance * 0.35) * 2 * MIDDLE / GRAIN_LINES;
        cairo_move_to(cr, x, 0);
        cairo_curve_to(cr, x + bend, UNITS / 3, x - bend, UNITS * 2 / 3, x + bend / 2, UNITS);
        cairo_set_line_width(cr, 1.2 + 0.6 * chance);
        tokeru_set_color(cr, grain, 0.13 + 0.06 * chance);
        cairo_stroke(cr);
    }
    trace_face(cr, 1.5);
    cairo_set_line_width(cr, 5);
    tokeru_set_color(cr, white, 0.3);
    cairo_stroke(cr);
    cairo_restore(cr);

    trace_face(cr, 0);
    cairo_set_line_width(cr, 1.6);
    tokeru_set_color(cr, grain, 0.9);
    cairo_stroke(cr);
}

static void draw_carving(GtkWidget *widget, cairo_t *cr, TokeruGoitaKind kind, TokeruGoitaFace face)
{
    const char *glyph = tokeru_goita_glyph(kind);
    const TokeruTextStyle style = TOKERU_TEXT_SERIF | TOKERU_TEXT_BOLD;
    if (face == TOKERU_GOITA_FACE_DOWN) {
        tokeru_set_color(cr, black_ink, 0.5);
        tokeru_draw_text(widget, cr, glyph, MIDDLE, GLYPH_Y, GLYPH_SIZE * 0.75, style);
        return;
    }
    /* Light catches the lower edge of a cut. */
    tokeru_set_color(cr, white, 0.55);
    tokeru_draw_text(widget, cr, glyph, MIDDLE + 0.8, GLYPH_Y + 1.5, GLYPH_SIZE, style);
    tokeru_set_color(cr, kind == TOKERU_GOITA_KING ? red_ink : black_ink, 1);
    tokeru_draw_text(widget, cr, glyph, MIDDLE, GLYPH_Y, GLYPH_SIZE, style);
}

void tokeru_goita_draw_tile(GtkWidget *widget, cairo_t *cr, TokeruGoitaKind kind,
                            TokeruGoitaFace face, double x, double y, double height)
{
    enter_tile(cr, x, y, height);
    draw_body(cr, kind == TOKERU_GOITA_UNSEEN ? TOKERU_GOITA_FACE_DOWN : face);
    draw_grain_and_bevel(cr, kind);
    if (kind != TOKERU_GOITA_UNSEEN)
        draw_carving(widget, cr, kind, face);
    cairo_new_path(cr);
    cairo_restore(cr);
}
