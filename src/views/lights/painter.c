#include "views/lights/painter.h"

#include "solvers/lights/rules.h"

#include <math.h>

/* Keys lose detail as they shrink, in pixels: first light and shade, then all but their colour. */
#define SMALLEST_SHADED_KEY 24
#define SMALLEST_KEY 9
#define SMALLEST_TEXT_KEY 15

/* In cells. */
#define KEY_GAP 0.06
#define KEY_RADIUS 0.16
#define CASE_RIM 0.14
#define GLOW_RADIUS 1.0
#define SHADOW_DROP 0.03
#define SHADOW_WIDTH 0.24
#define WAVE_WIDTH 0.35 /* of the board's diagonal */

#define SHADOW_LAYERS 8
#define SHADOW_OPACITY 0.025

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xFF) / 255.0, ((hex)&0xFF) / 255.0, 1                \
    }

/* Light needs darkness round it, so the case is dark in every style. */
static const GdkRGBA case_color = RGB(0x1b1d27), white = RGB(0xffffff), black = RGB(0x000000);
static const GdkRGBA ink = RGB(0x241f31), solved_color = RGB(0x57e389), proof_color = RGB(0xe01b24);
static const GdkRGBA state_colors[TOKERU_LIGHTS_MOST_STATES] = {
    RGB(0x383d52), RGB(0xffc433), RGB(0x5fdde0), RGB(0xff8fb3), RGB(0x9be564),
    RGB(0xc9a4ff), RGB(0xff9a52), RGB(0x8fb8ff), RGB(0xf2f0e6), RGB(0xcdab8f),
};

typedef struct {
    cairo_t *cr;
    const TokeruGridScene *scene;
    const TokeruLightsPicture *picture;
    const TokeruLightsEffects *effects;
    double pixel;
} Painter;

typedef struct {
    int x, y, cell;
    GdkRGBA color;
    double brightness; /* 0 for off, 1 for lit */
} Key;

static Key key_at(const Painter *painter, int x, int y)
{
    const TokeruLightsGrid *lights = painter->picture->lights;
    const TokeruLightsEffects *effects = painter->effects;
    int cell = y * lights->width + x, now = lights->cells[cell];
    int before = effects->faded_from ? tokeru_lights_grid_value(effects->faded_from, cell) : now;
    Key key = {x, y, cell,
               tokeru_mix_colors(state_colors[before], state_colors[now], effects->fade),
               (before > 0) + ((now > 0) - (before > 0)) * effects->fade};
    if (effects->cheer > 0 && effects->cheer < 1) {
        double along = (x + y + 1.0) / (lights->width + lights->height);
        double front = effects->cheer * (1 + 2 * WAVE_WIDTH) - WAVE_WIDTH;
        double swell = MAX(0, 1 - fabs(along - front) / WAVE_WIDTH);
        key.color = tokeru_mix_colors(key.color, solved_color, swell);
        key.brightness = MAX(key.brightness, swell);
    }
    return key;
}

static void for_each_key(const Painter *painter, void (*paint)(const Painter *, Key))
{
    const TokeruGridScene *scene = painter->scene;
    const TokeruLightsGrid *lights = painter->picture->lights;
    for (int y = scene->first.row; y < scene->end.row; y++)
        for (int x = scene->first.column; x < scene->end.column; x++)
            if (lights->cells[y * lights->width + x] != TOKERU_LIGHTS_HOLE)
                paint(painter, key_at(painter, x, y));
}

static void trace_key(cairo_t *cr, double x, double y, double inset)
{
    double edge = KEY_GAP + inset;
    tokeru_rounded_rectangle(cr, x + edge, y + edge, 1 - 2 * edge, 1 - 2 * edge,
                             MAX(KEY_RADIUS - inset, 0.04));
}

static void stroke(cairo_t *cr, GdkRGBA color, double opacity, double width)
{
    tokeru_set_color(cr, color, opacity);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void add_stop(cairo_pattern_t *gradient, double offset, GdkRGBA color, double opacity)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, color.red, color.green, color.blue,
                                      opacity);
}

/* Takes `gradient`. */
static void fill_with(cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

/* Only the part near the visible cells is traced: Cairo's coordinates have a limited range. */
static void trace_case(const Painter *painter, double drop)
{
    const TokeruGridScene *scene = painter->scene;
    const TokeruLightsGrid *lights = painter->picture->lights;
    double rim = CASE_RIM;
    double left = MAX(scene->first.column - 1, 0),
           right = MIN(scene->end.column + 1, lights->width);
    double top = MAX(scene->first.row - 1, 0), bottom = MIN(scene->end.row + 1, lights->height);
    tokeru_rounded_rectangle(painter->cr, left - rim, top - rim + drop, right - left + 2 * rim,
                             bottom - top + 2 * rim, KEY_RADIUS + KEY_GAP + rim);
}

static void paint_case(const Painter *painter)
{
    cairo_t *cr = painter->cr;
    for (int layer = 0; layer < SHADOW_LAYERS; layer++) {
        trace_case(painter, SHADOW_DROP);
        stroke(cr, black, SHADOW_OPACITY, SHADOW_WIDTH * (layer + 1) / SHADOW_LAYERS);
    }
    trace_case(painter, 0);
    tokeru_set_color(cr, case_color, 1);
    cairo_fill_preserve(cr);
    if (painter->picture->solved)
        stroke(cr, solved_color, 1, MAX(0.06, 3 * painter->pixel));
    else
        stroke(cr, white, painter->scene->palette.high_contrast ? 0.8 : 0.22, painter->pixel);
}

static void paint_glow(const Painter *painter, Key key)
{
    if (key.brightness <= 0)
        return;
    double x = key.x + 0.5, y = key.y + 0.5;
    cairo_pattern_t *glow = cairo_pattern_create_radial(x, y, 0.3, x, y, GLOW_RADIUS);
    add_stop(glow, 0, key.color, 0.42 * key.brightness);
    add_stop(glow, 0.5, key.color, 0.10 * key.brightness);
    add_stop(glow, 1, key.color, 0);
    cairo_arc(painter->cr, x, y, GLOW_RADIUS, 0, 2 * G_PI);
    fill_with(painter->cr, glow);
}

static void paint_shaded_key(const Painter *painter, Key key)
{
    cairo_t *cr = painter->cr;
    double sunk = key.cell == painter->effects->pressed ? 0.07 * (1 - painter->effects->fade) : 0;
    double x = key.x + 0.5, y = key.y + 0.42;
    cairo_pattern_t *face = cairo_pattern_create_radial(x, y - 0.04, 0.02, x, y, 0.68);
    add_stop(face, 0, tokeru_mix_colors(key.color, white, 0.05 + 0.62 * key.brightness), 1);
    add_stop(face, 0.62, key.color, 1);
    add_stop(face, 1, tokeru_mix_colors(key.color, black, 0.14), 1);
    trace_key(cr, key.x, key.y, sunk);
    fill_with(cr, face);
    trace_key(cr, key.x, key.y, sunk + painter->pixel / 2);
    stroke(cr, white, painter->scene->palette.high_contrast ? 0.8 : 0.07 + 0.3 * key.brightness,
           painter->pixel);
}

static void paint_flat_key(const Painter *painter, Key key)
{
    tokeru_set_color(painter->cr, key.color, 1);
    cairo_rectangle(painter->cr, key.x + KEY_GAP, key.y + KEY_GAP, 1 - 2 * KEY_GAP,
                    1 - 2 * KEY_GAP);
    cairo_fill(painter->cr);
}

static void paint_digit(const Painter *painter, int digit, double x, double y, double size,
                        GdkRGBA color)
{
    if (painter->scene->cell_size < SMALLEST_TEXT_KEY)
        return;
    tokeru_set_color(painter->cr, color, color.alpha);
    tokeru_draw_text(painter->scene->widget, painter->cr, (char[]){'0' + digit, '\0'}, x, y, size,
                     TOKERU_TEXT_BOLD);
    cairo_new_path(painter->cr);
}

/* Colour alone does not tell the states apart, so each has its digit. */
static void paint_state(const Painter *painter, Key key)
{
    int state = painter->picture->lights->cells[key.cell];
    if (state > 0)
        paint_digit(painter, state, key.x + 0.5, key.y + 0.5, 0.42, ink);
}

static void paint_goal(const Painter *painter, Key key)
{
    cairo_t *cr = painter->cr;
    int wanted = painter->picture->goal->cells[key.cell];
    if (wanted == 0)
        return;
    tokeru_rounded_rectangle(cr, key.x + 0.14, key.y + 0.14, 0.22, 0.22, 0.06);
    tokeru_set_color(cr, state_colors[wanted], 1);
    cairo_fill_preserve(cr);
    stroke(cr, ink, 1, MAX(0.025, painter->pixel));
    if (painter->picture->states > 2)
        paint_digit(painter, wanted, key.x + 0.25, key.y + 0.25, 0.17, ink);
}

/* A press is a disc and a weight is a diamond. With more than two states, a mark carries its number
 * and makes way for the state's. */
static void paint_mark_at(const Painter *painter, int column, int row, int number, bool is_weight)
{
    cairo_t *cr = painter->cr;
    const TokeruPalette *palette = &painter->scene->palette;
    bool numbered = painter->picture->states > 2;
    double x = column + (numbered ? 0.76 : 0.5), y = row + (numbered ? 0.76 : 0.5);
    double radius = numbered ? 0.18 : painter->scene->cell_size < SMALLEST_SHADED_KEY ? 0.27 : 0.19;
    for (int corner = 0; is_weight && corner < 4; corner++)
        cairo_line_to(cr, x + 1.25 * radius * cos(corner * G_PI_2),
                      y + 1.25 * radius * sin(corner * G_PI_2));
    if (!is_weight)
        cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
    tokeru_set_color(cr, is_weight ? proof_color : palette->accent_fill, 1);
    cairo_fill_preserve(cr);
    stroke(cr, white, 1, MAX(numbered ? 0.025 : 0.04, painter->pixel));
    if (numbered)
        paint_digit(painter, number, x, y, 0.24, is_weight ? white : palette->on_accent);
}

static void paint_mark(const Painter *painter, Key key)
{
    int number = painter->picture->marks->cells[key.cell];
    if (number > 0)
        paint_mark_at(painter, key.x, key.y, number,
                      painter->picture->mark_style == TOKERU_LIGHTS_MARK_WEIGHTS);
}

static uint32_t pixel_of(const Painter *painter, int x, int y)
{
    const TokeruLightsPicture *picture = painter->picture;
    int cell = y * picture->lights->width + x, state = picture->lights->cells[cell];
    GdkRGBA color = state == TOKERU_LIGHTS_HOLE ? case_color : state_colors[state];
    if (picture->marks && tokeru_lights_grid_value(picture->marks, cell)) {
        bool is_weight = picture->mark_style == TOKERU_LIGHTS_MARK_WEIGHTS;
        color = tokeru_mix_colors(
            color, is_weight ? proof_color : painter->scene->palette.accent_fill, 0.75);
    }
    return (uint32_t)(color.red * 255) << 16 | (uint32_t)(color.green * 255) << 8 |
           (uint32_t)(color.blue * 255);
}

/* A pixel a cell, or where cells are smaller than pixels, a pixel for a sample of them. */
static void paint_as_image(const Painter *painter)
{
    const TokeruGridScene *scene = painter->scene;
    int step = ceil(painter->pixel);
    int columns = scene->end.column - scene->first.column, rows = scene->end.row - scene->first.row;
    int width = (columns + step - 1) / step, height = (rows + step - 1) / step;
    if (width <= 0 || height <= 0)
        return;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    for (int y = 0; y < height; y++) {
        void *line =
            cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
        for (int x = 0; x < width; x++)
            ((uint32_t *)line)[x] =
                pixel_of(painter, scene->first.column + x * step, scene->first.row + y * step);
    }
    cairo_surface_mark_dirty(image);
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_translate(cr, scene->first.column, scene->first.row);
    cairo_scale(cr, (double)columns / width, (double)rows / height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

static void paint_keys(const Painter *painter)
{
    const TokeruLightsPicture *picture = painter->picture;
    bool shaded = painter->scene->cell_size >= SMALLEST_SHADED_KEY;
    if (shaded && !painter->scene->palette.high_contrast) {
        cairo_save(painter->cr);
        trace_case(painter, 0);
        cairo_clip(painter->cr);
        for_each_key(painter, paint_glow);
        cairo_restore(painter->cr);
    }
    for_each_key(painter, shaded ? paint_shaded_key : paint_flat_key);
    if (picture->states > 2)
        for_each_key(painter, paint_state);
    if (picture->goal)
        for_each_key(painter, paint_goal);
    if (picture->marks)
        for_each_key(painter, paint_mark);
}

static void paint_reach(const Painter *painter)
{
    const TokeruGridScene *scene = painter->scene;
    int width = painter->picture->lights->width;
    bool wiring = painter->picture->source >= 0;
    for (int i = 0; i < painter->effects->reached_count; i++) {
        int x = painter->effects->reached[i] % width, y = painter->effects->reached[i] / width;
        if (x < scene->first.column || x >= scene->end.column || y < scene->first.row ||
            y >= scene->end.row)
            continue;
        trace_key(painter->cr, x, y, 0);
        tokeru_set_color(painter->cr, wiring ? scene->palette.accent_fill : white,
                         wiring ? 0.9 : 0.08);
        cairo_fill_preserve(painter->cr);
        stroke(painter->cr, white, wiring ? 1 : 0.55, MAX(wiring ? 0.04 : 0.02, painter->pixel));
    }
}

/* A ring round one cell, large enough to find on any board. */
static void paint_beacon(const Painter *painter, int cell)
{
    int width = painter->picture->lights->width, column = cell % width, row = cell / width;
    double radius = MAX(0.34, 10 * painter->pixel);
    for (int pass = 0; pass < 2; pass++) {
        cairo_arc(painter->cr, column + 0.5, row + 0.5, radius, 0, 2 * G_PI);
        stroke(painter->cr, pass ? painter->scene->palette.accent_fill : white, 1,
               radius * (pass ? 0.2 : 0.36));
    }
}

void tokeru_lights_paint(cairo_t *cr, const TokeruGridScene *scene,
                         const TokeruLightsPicture *picture, const TokeruLightsEffects *effects)
{
    Painter painter = {cr, scene, picture, effects, 1 / scene->cell_size};
    paint_case(&painter);
    if (scene->cell_size < SMALLEST_KEY)
        paint_as_image(&painter);
    else
        paint_keys(&painter);
    paint_reach(&painter);
    if (picture->hint >= 0)
        paint_beacon(&painter, picture->hint);
    if (picture->source >= 0)
        paint_beacon(&painter, picture->source);
}
