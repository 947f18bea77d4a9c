#include "views/gomoku/wood.h"

#include <math.h>

#define GRAIN_LINES 110
#define GRAIN_SEED 5
#define LABEL_SIZE 0.4
#define LABEL_DISTANCE 0.24
#define SMALLEST_LABEL_PIXELS 7.0
#define SMALLEST_DRAWN_CELL_PIXELS 7.0
#define DARK_STYLE_SHADE 0.14

static const GdkRGBA ink = {0.22f, 0.14f, 0.05f, 1};
static const GdkRGBA grain = {0.55f, 0.33f, 0.10f, 1};

/* In cells, and the same on every drawing. */
static void paint_grain(cairo_t *cr, double left, double top, double width, double height)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(GRAIN_SEED);
    for (int i = 0; i < GRAIN_LINES; i++) {
        double share = g_rand_double(random), x = left + width * share;
        double sway = width * (0.012 * sin(share * 9) + g_rand_double_range(random, -0.002, 0.002));
        cairo_move_to(cr, x, top);
        cairo_curve_to(cr, x + sway, top + height / 3, x - sway, top + height * 2 / 3, x + sway / 2,
                       top + height);
        cairo_set_line_width(cr, width * g_rand_double_range(random, 0.001, 0.006));
        tokeru_set_color(cr, grain, g_rand_double_range(random, 0.02, 0.08));
        cairo_stroke(cr);
    }
}

static void paint_wood(cairo_t *cr, const TokeruGridScene *scene, const TokeruGomokuLayout *layout)
{
    double pixel = 1 / scene->cell_size, edge = -TOKERU_GOMOKU_MARGIN;
    double width = layout->width - 2 * edge, height = layout->height - 2 * edge;
    cairo_pattern_t *light = cairo_pattern_create_linear(0, 0, width, height);
    cairo_pattern_add_color_stop_rgb(light, 0, 0.94, 0.79, 0.52);
    cairo_pattern_add_color_stop_rgb(light, 1, 0.86, 0.67, 0.38);
    cairo_save(cr);
    tokeru_rounded_rectangle(cr, edge, edge, width, height, MIN(8 * pixel, 0.5));
    cairo_clip(cr);
    cairo_set_source(cr, light);
    cairo_paint(cr);
    cairo_pattern_destroy(light);
    if (!scene->palette.high_contrast)
        paint_grain(cr, edge, edge, width, height);
    if (scene->palette.dark && !scene->palette.high_contrast) {
        tokeru_set_color(cr, ink, DARK_STYLE_SHADE);
        cairo_paint(cr);
    }
    tokeru_rounded_rectangle(cr, edge, edge, width, height, MIN(8 * pixel, 0.5));
    tokeru_set_color(cr, grain, 0.55);
    cairo_set_line_width(cr, 3 * pixel);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A rectangle one or more pixels thick, on whole pixels so that it stays sharp. */
static void add_line(cairo_t *cr, double x, double y, double to_x, double to_y, int pixels)
{
    cairo_user_to_device(cr, &x, &y);
    cairo_user_to_device(cr, &to_x, &to_y);
    x = round(x - pixels / 2.0);
    y = round(y - pixels / 2.0);
    to_x = round(to_x + pixels / 2.0);
    to_y = round(to_y + pixels / 2.0);
    cairo_device_to_user(cr, &x, &y);
    cairo_device_to_user(cr, &to_x, &to_y);
    cairo_rectangle(cr, x, y, to_x - x, to_y - y);
}

static void paint_lines(cairo_t *cr, const TokeruGridScene *scene, const TokeruGomokuLayout *layout)
{
    double right = layout->width - 0.5, bottom = layout->height - 0.5;
    for (int x = scene->first.column; x < scene->end.column; x++)
        add_line(cr, x + 0.5, 0.5, x + 0.5, bottom, x == 0 || x == layout->width - 1 ? 2 : 1);
    for (int y = scene->first.row; y < scene->end.row; y++)
        add_line(cr, 0.5, y + 0.5, right, y + 0.5, y == 0 || y == layout->height - 1 ? 2 : 1);
    tokeru_set_color(cr, ink, scene->palette.high_contrast ? 1 : 0.75);
    cairo_fill(cr);
}

static void add_star(cairo_t *cr, int column, int row, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, column + 0.5, row + 0.5, radius, 0, 2 * G_PI);
}

static void paint_stars(cairo_t *cr, const TokeruGridScene *scene, const TokeruGomokuLayout *layout)
{
    int side = MIN(layout->width, layout->height), inset = side >= 13 ? 3 : 2;
    double radius = MIN(0.11, 4.5 / scene->cell_size);
    if (layout->width % 2 && layout->height % 2)
        add_star(cr, layout->width / 2, layout->height / 2, radius);
    for (int corner = 0; side >= 9 && corner < 4; corner++)
        add_star(cr, corner % 2 ? inset : layout->width - 1 - inset,
                 corner / 2 ? inset : layout->height - 1 - inset, radius);
    tokeru_set_color(cr, ink, 1);
    cairo_fill(cr);
}

static void paint_label(cairo_t *cr, const TokeruGridScene *scene, const char *text, double x,
                        double y, bool pointed)
{
    double size = MIN(LABEL_SIZE, 1.2 * tokeru_text_size(scene->widget) / scene->cell_size);
    tokeru_set_color(cr, ink, pointed || scene->palette.high_contrast ? 1 : 0.8);
    tokeru_draw_text(scene->widget, cr, text, x, y,
                     MAX(size, SMALLEST_LABEL_PIXELS / scene->cell_size),
                     pointed ? TOKERU_TEXT_BOLD : TOKERU_TEXT_CENTERED);
}

static void paint_coordinates(cairo_t *cr, const TokeruGridScene *scene,
                              const TokeruGomokuLayout *layout)
{
    for (int x = 0; x < layout->width; x++)
        paint_label(cr, scene, (char[]){'a' + x, '\0'}, x + 0.5, layout->height + LABEL_DISTANCE,
                    x == scene->pointed.column);
    for (int y = 0; y < layout->height; y++) {
        g_autofree char *number = g_strdup_printf("%d", layout->height - y);
        paint_label(cr, scene, number, -LABEL_DISTANCE, y + 0.5, y == scene->pointed.row);
    }
}

static void fill_disc(cairo_t *cr, cairo_pattern_t *pattern, double x, double y, double radius)
{
    cairo_new_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_set_source(cr, pattern);
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
}

static void paint_shadow(cairo_t *cr, double x, double y)
{
    double radius = TOKERU_GOMOKU_STONE_RADIUS * 1.14;
    cairo_pattern_t *shadow = cairo_pattern_create_radial(x, y, radius * 0.68, x, y, radius);
    cairo_pattern_add_color_stop_rgba(shadow, 0, 0.15, 0.08, 0, 0.55);
    cairo_pattern_add_color_stop_rgba(shadow, 1, 0.15, 0.08, 0, 0);
    fill_disc(cr, shadow, x, y, radius);
}

void tokeru_gomoku_paint_stone(cairo_t *cr, int column, int row, TokeruGomokuStone stone,
                               double opacity)
{
    /* Greys from the highlight to the far rim. */
    static const double stops[] = {0, 0.4, 1};
    static const double greys[][3] = {
        [TOKERU_GOMOKU_BLACK] = {0.48, 0.17, 0.03},
        [TOKERU_GOMOKU_WHITE] = {1, 0.96, 0.72},
    };
    double x = column + 0.5, y = row + 0.5, radius = TOKERU_GOMOKU_STONE_RADIUS;
    if (opacity >= 1)
        paint_shadow(cr, x + 0.03, y + 0.05);
    cairo_pattern_t *body =
        cairo_pattern_create_radial(x - 0.16, y - 0.18, 0.02, x - 0.05, y - 0.06, radius * 1.2);
    for (gsize i = 0; i < G_N_ELEMENTS(stops); i++) {
        double grey = greys[stone][i];
        cairo_pattern_add_color_stop_rgba(body, stops[i], grey, grey, grey, opacity);
    }
    fill_disc(cr, body, x, y, radius);
}

/* A pixel for each point, since a million shaded stones would take seconds. */
static void paint_pixels(cairo_t *cr, const TokeruGomokuLayout *layout)
{
    static const guint32 colors[] = {0, 0xff101010, 0xffffffff};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, layout->width, layout->height);
    guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    int stride = cairo_image_surface_get_stride(image) / (int)sizeof *pixels;
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            pixels[y * stride + x] = colors[layout->stones[y * layout->stride + x]];
    cairo_surface_mark_dirty(image);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

TokeruGomokuLayout tokeru_gomoku_layout_of(const TokeruGomokuPosition *position)
{
    return (TokeruGomokuLayout){position->rules.width, position->rules.height,
                                TOKERU_GOMOKU_MAX_SIZE, position->stones};
}

TokeruGridScene tokeru_gomoku_begin_paper(cairo_t *cr, const TokeruGomokuLayout *layout,
                                          double cell_pixels)
{
    cairo_scale(cr, cell_pixels, cell_pixels);
    cairo_translate(cr, TOKERU_GOMOKU_MARGIN, TOKERU_GOMOKU_MARGIN);
    return (TokeruGridScene){.palette = tokeru_palette_of(NULL),
                             .cell_size = cell_pixels,
                             .end = {.column = layout->width, .row = layout->height},
                             .pointed = TOKERU_NO_CELL};
}

void tokeru_gomoku_paint_board(cairo_t *cr, const TokeruGridScene *scene,
                               const TokeruGomokuLayout *layout)
{
    paint_wood(cr, scene, layout);
    if (scene->cell_size < SMALLEST_DRAWN_CELL_PIXELS) {
        paint_pixels(cr, layout);
        return;
    }
    paint_lines(cr, scene, layout);
    paint_stars(cr, scene, layout);
    if (MAX(layout->width, layout->height) <= TOKERU_GOMOKU_MAX_SIZE)
        paint_coordinates(cr, scene, layout);
    for (int y = scene->first.row; y < scene->end.row; y++)
        for (int x = scene->first.column; x < scene->end.column; x++)
            if (layout->stones[y * layout->stride + x])
                tokeru_gomoku_paint_stone(cr, x, y, layout->stones[y * layout->stride + x], 1);
}
