#include "views/lights/painter.h"

#include "views/lights/keys.h"

#include <math.h>

/* Keys lose detail as they shrink, in pixels: first light and shade, then all but their colour. */
#define SMALLEST_SHADED_KEY 24
#define SMALLEST_KEY 9
#define SMALLEST_TEXT_KEY 15

/* In cells. */
#define KEY_RADIUS 0.44
#define CASE_RIM 0.14
#define CASE_CORNER 0.36
#define GLOW_RADIUS 1.0
#define WAVE_WIDTH 0.35 /* of the board's diagonal */

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xFF) / 255.0, ((hex)&0xFF) / 255.0, 1                \
    }

/* Light needs darkness round it, so on screen the case is dark in every style. */
static const GdkRGBA dark_case = RGB(0x1b1d27), pale_case = RGB(0xececf0), grey = RGB(0xcfcfcf);
static const GdkRGBA white = RGB(0xffffff), black = RGB(0x000000), ink = RGB(0x241f31);
static const GdkRGBA solved_color = RGB(0x57e389), proof_color = RGB(0xe01b24);
static const GdkRGBA state_colors[TOKERU_LIGHTS_MOST_STATES] = {
    RGB(0x383d52), RGB(0xffc433), RGB(0x5fdde0), RGB(0xff8fb3), RGB(0x9be564),
    RGB(0xc9a4ff), RGB(0xff9a52), RGB(0x8fb8ff), RGB(0xf2f0e6), RGB(0xcdab8f),
};

typedef struct {
    cairo_t *cr;
    const TokeruGridScene *scene;
    const TokeruLightsPicture *picture;
    const TokeruLightsEffects *effects;
    TokeruGridLayout layout;
    double pixel;
    bool on_paper;
    GdkRGBA case_color, line_color;
} Painter;

typedef struct {
    int cell;
    TokeruGridPoint at;
    GdkRGBA color;
    double brightness; /* 0 for off, 1 for lit */
} Key;

TokeruLightsPicture tokeru_lights_picture_of(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *lights)
{
    return (TokeruLightsPicture){*rules, lights, .hint = -1, .source = -1};
}

static GdkRGBA color_of(const Painter *painter, int state)
{
    if (state == TOKERU_LIGHTS_HOLE)
        return painter->case_color;
    if (state == 0 && painter->on_paper)
        return white;
    return painter->picture->saves_ink ? grey : state_colors[state];
}

static Key key_at(const Painter *painter, int x, int y)
{
    const TokeruLightsGrid *lights = painter->picture->lights;
    const TokeruLightsEffects *effects = painter->effects;
    int cell = y * lights->width + x, now = tokeru_lights_grid_value(lights, cell);
    int before = effects->faded_from ? tokeru_lights_grid_value(effects->faded_from, cell) : now;
    Key key = {cell, tokeru_lights_locate(painter->layout, cell),
               tokeru_mix_colors(color_of(painter, before), color_of(painter, now), effects->fade),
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

/* The visible lights, or with `holes` the other cells. */
static void for_each(const Painter *painter, bool holes, void (*paint)(const Painter *, Key))
{
    const TokeruGridScene *scene = painter->scene;
    const TokeruLightsGrid *lights = painter->picture->lights;
    for (int y = scene->first.row; y < scene->end.row; y++)
        for (int x = scene->first.column; x < scene->end.column; x++)
            if ((lights->cells[y * lights->width + x] == TOKERU_LIGHTS_HOLE) == holes)
                paint(painter, key_at(painter, x, y));
}

static void trace_key(const Painter *painter, TokeruGridPoint at, double inset)
{
    tokeru_lights_trace_key(painter->cr, painter->layout.tiling, at, KEY_RADIUS - inset);
}

static void stroke(cairo_t *cr, GdkRGBA color, double opacity, double width)
{
    tokeru_set_color(cr, color, opacity);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void fill_keeping(cairo_t *cr, GdkRGBA color, double opacity)
{
    tokeru_set_color(cr, color, opacity);
    cairo_fill_preserve(cr);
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

static void trace_socket(const Painter *painter, Key key)
{
    trace_key(painter, key.at, KEY_RADIUS - 0.5 - CASE_RIM);
}

/* Only the part near the visible cells is traced: Cairo's coordinates have a limited range. */
static void trace_case(const Painter *painter)
{
    cairo_t *cr = painter->cr;
    TokeruGridPoint extent = tokeru_grid_layout_measure(painter->layout);
    if (painter->layout.tiling == TOKERU_GRID_RING) {
        double middle = extent.x / 2;
        cairo_arc(cr, middle, middle, middle + CASE_RIM, 0, 2 * G_PI);
        cairo_new_sub_path(cr);
        cairo_arc_negative(cr, middle, middle, fmax(middle - 1 - CASE_RIM, 0), 2 * G_PI, 0);
    } else if (painter->layout.tiling == TOKERU_GRID_HEXAGONS &&
               painter->scene->cell_size >= SMALLEST_SHADED_KEY) {
        for_each(painter, false, trace_socket);
        if (painter->picture->shows_holes)
            for_each(painter, true, trace_socket);
    } else {
        double left, top, right, bottom;
        cairo_clip_extents(cr, &left, &top, &right, &bottom);
        left = fmax(left - 1, 0) - CASE_RIM;
        top = fmax(top - 1, 0) - CASE_RIM;
        tokeru_rounded_rectangle(cr, left, top, fmin(right + 1, extent.x) + CASE_RIM - left,
                                 fmin(bottom + 1, extent.y) + CASE_RIM - top, CASE_CORNER);
    }
}

/* The filling covers the inner half of the line, and all the lines between sockets. */
static void paint_case(const Painter *painter)
{
    bool solved = painter->picture->solved;
    trace_case(painter);
    tokeru_set_color(painter->cr, solved ? solved_color : painter->line_color,
                     solved || painter->scene->palette.high_contrast ? 1 : 0.25);
    cairo_set_line_width(painter->cr, solved ? MAX(0.12, 6 * painter->pixel) : 2 * painter->pixel);
    cairo_stroke_preserve(painter->cr);
    tokeru_set_color(painter->cr, painter->case_color, 1);
    cairo_fill(painter->cr);
}

static void paint_glow(const Painter *painter, Key key)
{
    if (key.brightness <= 0)
        return;
    double x = key.at.x, y = key.at.y;
    cairo_pattern_t *glow = cairo_pattern_create_radial(x, y, 0.3, x, y, GLOW_RADIUS);
    add_stop(glow, 0, key.color, 0.42 * key.brightness);
    add_stop(glow, 0.5, key.color, 0.10 * key.brightness);
    add_stop(glow, 1, key.color, 0);
    cairo_arc(painter->cr, x, y, GLOW_RADIUS, 0, 2 * G_PI);
    fill_with(painter->cr, glow);
}

static void paint_shaded_key(const Painter *painter, Key key)
{
    double sunk = key.cell == painter->effects->pressed ? 0.07 * (1 - painter->effects->fade) : 0;
    double x = key.at.x, y = key.at.y - 0.08;
    cairo_pattern_t *face = cairo_pattern_create_radial(x, y - 0.04, 0.02, x, y, 0.68);
    add_stop(face, 0, tokeru_mix_colors(key.color, white, 0.05 + 0.62 * key.brightness), 1);
    add_stop(face, 0.62, key.color, 1);
    add_stop(face, 1, tokeru_mix_colors(key.color, black, 0.14), 1);
    trace_key(painter, key.at, sunk);
    fill_with(painter->cr, face);
    trace_key(painter, key.at, sunk + painter->pixel / 2);
    stroke(painter->cr, white,
           painter->scene->palette.high_contrast ? 0.8 : 0.07 + 0.3 * key.brightness,
           painter->pixel);
}

static void paint_flat_key(const Painter *painter, Key key)
{
    cairo_t *cr = painter->cr;
    if (painter->on_paper || painter->layout.tiling != TOKERU_GRID_SQUARES)
        trace_key(painter, key.at, 0);
    else
        cairo_rectangle(cr, key.at.x - KEY_RADIUS, key.at.y - KEY_RADIUS, 2 * KEY_RADIUS,
                        2 * KEY_RADIUS);
    fill_keeping(cr, key.color, 1);
    if (painter->on_paper)
        stroke(cr, ink, key.brightness > 0 ? 1 : 0.45,
               MIN(painter->pixel * (key.brightness > 0 ? 1.6 : 0.8), 0.08));
    cairo_new_path(cr);
}

static void paint_hole(const Painter *painter, Key key)
{
    cairo_set_dash(painter->cr, (double[]){0.08}, 1, 0);
    trace_key(painter, key.at, 0.04);
    stroke(painter->cr, painter->line_color, 0.35, painter->pixel);
    cairo_set_dash(painter->cr, NULL, 0, 0);
}

static void paint_digit(const Painter *painter, int digit, TokeruGridPoint at, double size,
                        GdkRGBA color)
{
    if (painter->scene->cell_size < SMALLEST_TEXT_KEY && !painter->picture->saves_ink)
        return;
    tokeru_set_color(painter->cr, color, color.alpha);
    tokeru_draw_text(painter->scene->widget, painter->cr, (char[]){'0' + digit, '\0'}, at.x, at.y,
                     size, TOKERU_TEXT_BOLD);
    cairo_new_path(painter->cr);
}

/* Colour alone does not tell the states apart, so each has its digit. */
static void paint_state(const Painter *painter, Key key)
{
    int state = painter->picture->lights->cells[key.cell];
    if (state > 0)
        paint_digit(painter, state, key.at, 0.42, ink);
}

/* Towards the lower right of a key with `side` 1, and the upper left with -1. */
static TokeruGridPoint corner_of(const Painter *painter, TokeruGridPoint at, int side)
{
    double shift = side * (painter->layout.tiling == TOKERU_GRID_SQUARES ? 0.25 : 0.22);
    return (TokeruGridPoint){at.x + shift, at.y + shift};
}

static void paint_swatch(const Painter *painter, TokeruGridPoint at, int state, GdkRGBA rim)
{
    tokeru_lights_trace_key(painter->cr, painter->layout.tiling, at, 0.115);
    fill_keeping(painter->cr, color_of(painter, state), 1);
    stroke(painter->cr, rim, 1, MAX(0.025, painter->pixel));
    if (painter->picture->rules.states > 2 && state > 0)
        paint_digit(painter, state, at, 0.17, ink);
}

static void paint_goal(const Painter *painter, Key key)
{
    int wanted = painter->picture->goal->cells[key.cell];
    if (wanted > 0)
        paint_swatch(painter, corner_of(painter, key.at, -1), wanted, ink);
}

/* A press is a disc and a weight is a diamond. With more than two states, a mark carries its number
 * and makes way for the state's. A worksheet's answers have no states, and need the room. */
static void paint_mark(const Painter *painter, Key key)
{
    const TokeruLightsPicture *picture = painter->picture;
    const TokeruPalette *palette = &painter->scene->palette;
    cairo_t *cr = painter->cr;
    int number = picture->marks->cells[key.cell];
    if (number == 0)
        return;
    bool is_weight = picture->mark_style == TOKERU_LIGHTS_MARK_WEIGHTS;
    bool numbered = picture->rules.states > 2;
    bool fills_key = numbered && picture->saves_ink;
    TokeruGridPoint at = corner_of(painter, key.at, numbered && !fills_key);
    double radius = numbered ? 0.18 : painter->scene->cell_size < SMALLEST_SHADED_KEY ? 0.27 : 0.19;
    radius *= fills_key ? 2 : 1;
    for (int corner = 0; is_weight && corner < 4; corner++)
        cairo_line_to(cr, at.x + 1.25 * radius * cos(corner * G_PI_2),
                      at.y + 1.25 * radius * sin(corner * G_PI_2));
    if (!is_weight)
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
    fill_keeping(cr, picture->saves_ink ? ink : is_weight ? proof_color : palette->accent_fill, 1);
    stroke(cr, white, 1, MAX(numbered ? 0.025 : 0.04, painter->pixel));
    if (numbered)
        paint_digit(painter, number, at, radius * 4 / 3, is_weight ? white : palette->on_accent);
}

static void paint_wires(const Painter *painter, Key key)
{
    const TokeruLightsPicture *picture = painter->picture;
    for (int others = 0; others < 2; others++) {
        tokeru_lights_trace_map(painter->cr, &picture->rules, picture->lights, key.cell, others,
                                key.at, 0.68);
        tokeru_set_color(painter->cr, painter->line_color, others ? 0.16 : 1);
        cairo_fill(painter->cr);
    }
}

static uint32_t pixel_of(const Painter *painter, int x, int y)
{
    const TokeruLightsPicture *picture = painter->picture;
    int cell = y * picture->lights->width + x;
    GdkRGBA color = color_of(painter, picture->lights->cells[cell]);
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
    TokeruGridPoint extent = tokeru_grid_layout_measure(painter->layout);
    cairo_scale(cr, extent.x / painter->layout.columns, extent.y / painter->layout.rows);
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
    bool shaded = painter->scene->cell_size >= SMALLEST_SHADED_KEY && !painter->on_paper;
    if (shaded && !painter->scene->palette.high_contrast) {
        cairo_save(painter->cr);
        trace_case(painter);
        cairo_clip(painter->cr);
        for_each(painter, false, paint_glow);
        cairo_restore(painter->cr);
    }
    for_each(painter, false, shaded ? paint_shaded_key : paint_flat_key);
    if (picture->shows_holes)
        for_each(painter, true, paint_hole);
    if (picture->rules.states > 2)
        for_each(painter, false, paint_state);
    if (picture->goal)
        for_each(painter, false, paint_goal);
    if (picture->marks)
        for_each(painter, false, paint_mark);
}

/* The lights of the button that is being wired. Those of one that is only pointed at each get a
 * swatch of the state that they would take. */
static void paint_reach(const Painter *painter, int button)
{
    const TokeruGridScene *scene = painter->scene;
    const TokeruLightsPicture *picture = painter->picture;
    bool wiring = picture->source >= 0;
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    int count = tokeru_lights_rules_reach(&picture->rules, picture->lights, button, reached);
    for (int i = 0; i < count; i++) {
        int x = reached[i] % picture->lights->width, y = reached[i] / picture->lights->width;
        if (x < scene->first.column || x >= scene->end.column || y < scene->first.row ||
            y >= scene->end.row)
            continue;
        TokeruGridPoint at = tokeru_lights_locate(painter->layout, reached[i]);
        trace_key(painter, at, 0);
        fill_keeping(painter->cr, wiring ? scene->palette.accent_fill : white, wiring ? 0.9 : 0.08);
        stroke(painter->cr, white, wiring ? 1 : 0.85, MAX(0.035, painter->pixel));
        TokeruGridPoint corner = {corner_of(painter, at, 1).x, corner_of(painter, at, -1).y};
        if (!wiring && !picture->shows_wires && scene->cell_size >= SMALLEST_SHADED_KEY)
            paint_swatch(painter, corner,
                         (picture->lights->cells[reached[i]] + 1) % picture->rules.states, white);
    }
}

/* A ring round one cell, large enough to find on any board. */
static void paint_beacon(const Painter *painter, int cell)
{
    TokeruGridPoint at = tokeru_lights_locate(painter->layout, cell);
    double radius = MAX(painter->picture->shows_wires ? 0.48 : 0.34, 10 * painter->pixel);
    for (int pass = 0; pass < 2; pass++) {
        cairo_arc(painter->cr, at.x, at.y, radius, 0, 2 * G_PI);
        stroke(painter->cr, pass ? painter->scene->palette.accent_fill : white, 1,
               MAX(0.34, 10 * painter->pixel) * (pass ? 0.2 : 0.36));
    }
}

void tokeru_lights_paint(cairo_t *cr, const TokeruGridScene *scene,
                         const TokeruLightsPicture *picture, const TokeruLightsEffects *effects)
{
    bool on_paper = !scene->widget;
    Painter painter = {cr,
                       scene,
                       picture,
                       on_paper ? &TOKERU_LIGHTS_NO_EFFECTS : effects,
                       tokeru_lights_layout_of(&picture->rules, picture->lights),
                       1 / scene->cell_size,
                       on_paper,
                       on_paper ? pale_case : dark_case,
                       on_paper ? ink : white};
    if (!picture->saves_ink)
        paint_case(&painter);
    if (scene->cell_size < SMALLEST_KEY && painter.layout.tiling != TOKERU_GRID_RING &&
        !picture->saves_ink)
        paint_as_image(&painter);
    else
        paint_keys(&painter);
    if (picture->source >= 0)
        paint_reach(&painter, picture->source);
    else if (picture->previews && scene->pointed.column >= 0)
        paint_reach(&painter, scene->pointed.row * picture->lights->width + scene->pointed.column);
    if (picture->shows_wires && picture->lights->size <= TOKERU_LIGHTS_MOST_MAPPED_CELLS)
        for_each(&painter, false, paint_wires);
    if (picture->hint >= 0)
        paint_beacon(&painter, picture->hint);
    if (picture->source >= 0)
        paint_beacon(&painter, picture->source);
}

void tokeru_lights_paint_in_box(cairo_t *cr, const TokeruLightsPicture *picture,
                                cairo_rectangle_t box)
{
    const TokeruLightsGrid *lights = picture->lights;
    TokeruGridPoint extent =
        tokeru_grid_layout_measure(tokeru_lights_layout_of(&picture->rules, lights));
    TokeruGridScene scene = {
        .palette = tokeru_palette_of(NULL),
        .cell_size = fmin(box.width / extent.x, box.height / extent.y),
        .end = {lights->width, lights->height},
        .pointed = TOKERU_NO_CELL,
    };
    cairo_save(cr);
    cairo_translate(cr, box.x + (box.width - extent.x * scene.cell_size) / 2, box.y);
    cairo_scale(cr, scene.cell_size, scene.cell_size);
    tokeru_lights_paint(cr, &scene, picture, NULL);
    cairo_restore(cr);
}
