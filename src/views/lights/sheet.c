#include "views/lights/sheet.h"

#include "models/lights/report.h"
#include "views/lights/keys.h"
#include "views/lights/painter.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels. */
#define TEXT_SIZE 14
#define HEADING_HEIGHT 96
#define LABEL_HEIGHT 24
#define GUTTER 26
#define SMALLEST_ANSWER_CELL 18
#define SMALLEST_NUMBERED_CELL 22

#define MOST_ANSWER_COLUMNS 6

typedef struct {
    int columns, rows;
    double width, height; /* of a board */
} Tiles;

/* Before the first puzzle come the tiles that show the rules, where words cannot. */
typedef struct {
    TokeruLightsBatch *batch;
    bool shows_goal, shows_wiring;
    Tiles puzzles, answers;
    int puzzle_pages;
} Sheets;

static Tiles plan_tiles(TokeruGridPoint extent, int columns)
{
    double width = (TOKERU_PAPER_WIDTH + GUTTER) / (double)columns - GUTTER;
    double room = TOKERU_PAPER_HEIGHT - HEADING_HEIGHT + GUTTER, extra = LABEL_HEIGHT + GUTTER;
    double height = width * fmin(extent.y / extent.x, 1);
    /* Boards shrink a little for the sake of another row. */
    int rows = MAX((int)(room / (height + extra) + 0.85), 1);
    return (Tiles){columns, rows, width, fmin(height, room / rows - extra)};
}

static int count_pages(Tiles tiles, int count)
{
    return (count + tiles.columns * tiles.rows - 1) / (tiles.columns * tiles.rows);
}

static int count_rule_tiles(const Sheets *sheets)
{
    return sheets->shows_goal + sheets->shows_wiring;
}

static void paint_words(cairo_t *cr, const char *text, double y, TokeruTextStyle style)
{
    g_autoptr(PangoLayout) layout = tokeru_create_layout(NULL, text, TEXT_SIZE, style);
    pango_layout_set_width(layout, TOKERU_PAPER_WIDTH * PANGO_SCALE);
    cairo_move_to(cr, 0, y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void paint_heading(const Sheets *sheets, cairo_t *cr, bool answers)
{
    const TokeruLightsBatch *batch = sheets->batch;
    tokeru_set_color(cr, tokeru_palette_of(NULL).text, 1);
    if (answers) {
        paint_words(cr, _("Answers"), 0, TOKERU_TEXT_BOLD);
        paint_words(cr,
                    batch->rules.states > 2
                        ? _("Press each light with a dot as often as its dot says, in any order. "
                            "Other answers may be just as short.")
                        : _("Press the lights with a dot, in any order. Other answers may be just "
                            "as short."),
                    2 * TEXT_SIZE, TOKERU_TEXT_STARTS);
        return;
    }
    paint_words(cr, _("Name: ______________________________"), 0, TOKERU_TEXT_STARTS);
    g_autofree char *press = tokeru_lights_describe_press(&batch->rules, batch->goal);
    g_autofree char *goal = tokeru_lights_describe_goal(&batch->rules, batch->goal);
    g_autofree char *task =
        g_strdup_printf(_("Grey lights are on. %1$s %2$s Mark the lights to press."), press, goal);
    paint_words(cr, task, 2 * TEXT_SIZE, TOKERU_TEXT_STARTS);
}

static void paint_tile(cairo_t *cr, Tiles tiles, int place, const char *label,
                       TokeruLightsPicture picture)
{
    int column = place % tiles.columns, row = place / tiles.columns;
    double x = column * (tiles.width + GUTTER);
    double y = HEADING_HEIGHT + row * (tiles.height + LABEL_HEIGHT + GUTTER);
    tokeru_set_color(cr, tokeru_palette_of(NULL).text, 1);
    tokeru_draw_text(NULL, cr, label, x + tiles.width / 2, y + LABEL_HEIGHT / 2.0 - 2, TEXT_SIZE,
                     TOKERU_TEXT_CENTERED);
    cairo_new_path(cr);
    picture.saves_ink = true;
    tokeru_lights_paint_in_box(cr, &picture,
                               (cairo_rectangle_t){x, y + LABEL_HEIGHT, tiles.width, tiles.height});
}

static void paint_rule_tiles(const Sheets *sheets, cairo_t *cr)
{
    const TokeruLightsBatch *batch = sheets->batch;
    TokeruLightsPicture picture = tokeru_lights_picture_of(&batch->rules, batch->goal);
    if (sheets->shows_goal)
        paint_tile(cr, sheets->puzzles, 0, _("The goal"), picture);
    g_autoptr(TokeruLightsGrid) dark = tokeru_lights_grid_new_filled(batch->goal, 0);
    picture.lights = dark;
    picture.shows_wires = true;
    if (sheets->shows_wiring)
        paint_tile(cr, sheets->puzzles, sheets->shows_goal, _("What each press changes"), picture);
}

static void paint_page(const void *data, cairo_t *cr, int page)
{
    const Sheets *sheets = data;
    const TokeruLightsBatch *batch = sheets->batch;
    bool answers = page >= sheets->puzzle_pages;
    Tiles tiles = answers ? sheets->answers : sheets->puzzles;
    int places = tiles.columns * tiles.rows;
    int first =
        answers ? (page - sheets->puzzle_pages) * places : page * places - count_rule_tiles(sheets);
    paint_heading(sheets, cr, answers);
    if (page == 0)
        paint_rule_tiles(sheets, cr);
    g_autoptr(TokeruLightsGrid) dark = tokeru_lights_grid_new_filled(batch->goal, 0);
    for (int i = MAX(first, 0); i < MIN(first + places, (int)batch->boards->len); i++) {
        g_autofree char *presses =
            tokeru_lights_format_presses(g_array_index(batch->presses, int, i));
        g_autofree char *label =
            answers ? g_strdup_printf("(%d)", i + 1) : g_strdup_printf("(%d)  %s", i + 1, presses);
        TokeruLightsPicture picture = tokeru_lights_picture_of(
            &batch->rules, answers && batch->rules.states > 2 ? dark : batch->boards->pdata[i]);
        picture.marks = answers ? batch->solutions->pdata[i] : NULL;
        paint_tile(cr, tiles, i - first, label, picture);
    }
}

static void free_sheets(void *sheets)
{
    tokeru_lights_batch_unref(((Sheets *)sheets)->batch);
    g_free(sheets);
}

TokeruPicture *tokeru_lights_create_sheets(const TokeruLightsBatch *batch,
                                           TokeruLightsTileSize size)
{
    static const int columns[] = {[TOKERU_LIGHTS_SMALL_TILES] = 4,
                                  [TOKERU_LIGHTS_MEDIUM_TILES] = 3,
                                  [TOKERU_LIGHTS_LARGE_TILES] = 2};
    TokeruGridPoint extent =
        tokeru_grid_layout_measure(tokeru_lights_layout_of(&batch->rules, batch->goal));
    double answer_width = fmax(extent.x, extent.y) *
                          (batch->rules.states > 2 ? SMALLEST_NUMBERED_CELL : SMALLEST_ANSWER_CELL);
    int answer_columns = (int)((TOKERU_PAPER_WIDTH + GUTTER) / (answer_width + GUTTER));
    Sheets sheets = {
        .batch = tokeru_lights_batch_ref(batch),
        .shows_goal = tokeru_lights_grid_find_only_value(batch->goal) < 0,
        .shows_wiring = batch->rules.wiring && batch->goal->size <= TOKERU_LIGHTS_MOST_MAPPED_CELLS,
        .puzzles = plan_tiles(extent, columns[size]),
        .answers = plan_tiles(extent, CLAMP(answer_columns, columns[size], MOST_ANSWER_COLUMNS)),
    };
    int boards = (int)batch->boards->len;
    sheets.puzzle_pages = count_pages(sheets.puzzles, boards + count_rule_tiles(&sheets));
    TokeruPicture *picture =
        tokeru_picture_new(TOKERU_PAPER_WIDTH, TOKERU_PAPER_HEIGHT,
                           sheets.puzzle_pages + count_pages(sheets.answers, boards), paint_page,
                           g_memdup2(&sheets, sizeof sheets), free_sheets);
    tokeru_picture_set_title(picture, _("Lights Out"), NULL);
    return picture;
}
