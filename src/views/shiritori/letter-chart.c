#include "views/shiritori/letter-chart.h"

#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* In cells. */
#define GAP 0.05
#define CORNER 0.14
#define LETTER_SIZE 0.48
#define MARK_RADIUS 0.085
#define MARK_PLACE 0.79

#define SMALLEST_LETTERED_CELL 10
#define LEAST_HEIGHT 220

typedef struct {
    char text[16];                         /* empty where the chart has a hole */
    const TokeruShiritoriWordGroup *group; /* NULL for a letter that no word has */
} Cell;

typedef struct {
    const char *cells; /* row by row, with a space for a hole */
    int columns;
} Layout;

/* Of those that hold most of a list's letters, the first is taken. */
static const Layout layouts[] = {
    {"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤ ユ ヨラリルレロワ   ヲ",
     5},
    {"アイウエオ   ヴ  カキクケコ ガギグゲゴサシスセソ ザジズゼゾタチツテト ダヂヅデドナニヌネノ      "
     "ハヒフヘホ バビブベボマミムメモ パピプペポヤ ユ ヨ      ラリルレロ      ワ   ヲ      ",
     11},
    {"abcdefghijklmnopqrstuvwxyz", 5},
};

static const char *letter_of(const TokeruShiritoriLetterChart *self, guint index)
{
    guint32 letter = g_array_index(self->analysis->groups, TokeruShiritoriWordGroup, index).letter;
    return self->analysis->turn->lexicon->list->letters[letter];
}

/* The letter's place in the layout, or -1. */
static long find_place(const Layout *layout, const char *letter)
{
    const char *found = g_utf8_strlen(letter, -1) == 1 ? strstr(layout->cells, letter) : NULL;
    return found ? g_utf8_pointer_to_offset(layout->cells, found) : -1;
}

static Layout choose_layout(const TokeruShiritoriLetterChart *self)
{
    guint count = self->analysis->groups->len, most = count / 3;
    Layout best = {"", MAX(1, (int)ceil(sqrt(count)))};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        guint held = 0;
        for (guint k = 0; k < count; k++)
            held += find_place(&layouts[i], letter_of(self, k)) >= 0;
        best = held > most ? layouts[i] : best;
        most = MAX(most, held);
    }
    return best;
}

/* Letters that the layout lacks come after it. */
static void lay_out(TokeruShiritoriLetterChart *self)
{
    Layout layout = choose_layout(self);
    for (const char *at = layout.cells; *at; at = g_utf8_next_char(at)) {
        Cell cell = {0};
        g_utf8_strncpy(cell.text, at, *at != ' ');
        g_array_append_val(self->cells, cell);
    }
    for (guint i = 0; i < self->analysis->groups->len; i++) {
        Cell cell = {.group = &g_array_index(self->analysis->groups, TokeruShiritoriWordGroup, i)};
        g_strlcpy(cell.text, letter_of(self, i), sizeof cell.text);
        long place = find_place(&layout, cell.text);
        if (place < 0)
            g_array_append_val(self->cells, cell);
        else
            g_array_index(self->cells, Cell, place) = cell;
    }
    self->columns = layout.columns;
}

static const Cell *cell_at(const TokeruShiritoriLetterChart *self, TokeruGridCell place)
{
    static const Cell hole;
    guint index = place.row * self->columns + place.column;
    return index < self->cells->len ? &g_array_index(self->cells, Cell, index) : &hole;
}

static void paint_mark(cairo_t *cr, const TokeruGridScene *scene, TokeruShiritoriVerdict verdict)
{
    cairo_new_path(cr);
    if (verdict == TOKERU_SHIRITORI_UNDECIDED) {
        tokeru_draw_text(scene->widget, cr, "?", MARK_PLACE, MARK_PLACE, 3 * MARK_RADIUS,
                         TOKERU_TEXT_BOLD);
        return;
    }
    if (verdict == TOKERU_SHIRITORI_WINS)
        cairo_arc(cr, MARK_PLACE, MARK_PLACE, MARK_RADIUS, 0, 2 * G_PI);
    for (int side = -1; verdict == TOKERU_SHIRITORI_LOSES && side <= 1; side += 2) {
        cairo_move_to(cr, MARK_PLACE - MARK_RADIUS, MARK_PLACE + side * MARK_RADIUS);
        cairo_line_to(cr, MARK_PLACE + MARK_RADIUS, MARK_PLACE - side * MARK_RADIUS);
    }
    cairo_set_line_width(cr, MARK_RADIUS / 2);
    cairo_stroke(cr);
}

static void paint_cell(cairo_t *cr, const TokeruGridScene *scene, const Cell *cell, bool pointed)
{
    const TokeruPalette *palette = &scene->palette;
    TokeruShiritoriVerdict verdict = cell->group
                                         ? tokeru_shiritori_verdict_for_mover(cell->group->totals)
                                         : TOKERU_SHIRITORI_UNDECIDED;
    GdkRGBA color = (GdkRGBA[]){palette->text, palette->success, palette->error}[verdict];
    tokeru_rounded_rectangle(cr, GAP, GAP, 1 - 2 * GAP, 1 - 2 * GAP, CORNER);
    tokeru_set_color(cr, color, !cell->group ? 0.03 : pointed ? 0.35 : 0.18);
    cairo_fill(cr);
    if (scene->cell_size < SMALLEST_LETTERED_CELL)
        return;
    g_autofree char *capital = g_utf8_strup(cell->text, -1);
    bool single = g_utf8_strlen(capital, -1) == 1;
    tokeru_set_color(cr, palette->text, cell->group ? 1 : 0.3);
    tokeru_draw_text(scene->widget, cr, single ? capital : cell->text, 0.46, 0.46,
                     single ? LETTER_SIZE : 0.75 * LETTER_SIZE, TOKERU_TEXT_CENTERED);
    tokeru_set_color(cr, color, 1);
    if (cell->group)
        paint_mark(cr, scene, verdict);
}

static void paint(void *owner, cairo_t *cr, const TokeruGridScene *scene)
{
    for (int row = scene->first.row; row < scene->end.row; row++) {
        for (int column = scene->first.column; column < scene->end.column; column++) {
            TokeruGridCell place = {column, row};
            if (!*cell_at(owner, place)->text)
                continue;
            cairo_save(cr);
            cairo_translate(cr, column, row);
            paint_cell(cr, scene, cell_at(owner, place),
                       tokeru_grid_cell_equal(place, scene->pointed));
            cairo_restore(cr);
        }
    }
}

static char *describe(void *owner, TokeruGridCell place)
{
    const Cell *cell = cell_at(owner, place);
    if (!cell->group)
        return g_strdup(cell->text);
    return g_strdup_printf(
        "%s, %s", cell->text,
        tokeru_shiritori_verdict_label(tokeru_shiritori_verdict_for_mover(cell->group->totals)));
}

static void activate(void *owner, TokeruGridCell place, bool secondary)
{
    const TokeruShiritoriLetterChart *self = owner;
    if (cell_at(self, place)->group)
        self->chosen(self->owner, cell_at(self, place)->group);
}

static const char *legend(void)
{
    return _("For whoever must begin with the letter:\n○ wins, × loses, ? not decided");
}

GtkWidget *tokeru_shiritori_letter_chart_init(TokeruShiritoriLetterChart *chart,
                                              TokeruShiritoriLetterChosen chosen, void *owner)
{
    static const TokeruGridDelegate delegate = {paint, describe, activate};
    *chart = (TokeruShiritoriLetterChart){
        .cells = g_array_new(FALSE, FALSE, sizeof(Cell)), 1, chosen, owner};
    chart->grid = tokeru_grid_new(_("Chart of the letters"), &delegate, chart);
    gtk_widget_set_size_request(chart->grid, -1, LEAST_HEIGHT);
    return tokeru_column_new(chart->grid, tokeru_label_new(legend(), "detail caption"), NULL);
}

void tokeru_shiritori_letter_chart_clear(TokeruShiritoriLetterChart *chart)
{
    g_clear_pointer(&chart->analysis, tokeru_shiritori_analysis_unref);
    g_clear_pointer(&chart->cells, g_array_unref);
}

void tokeru_shiritori_letter_chart_show(TokeruShiritoriLetterChart *chart,
                                        const TokeruShiritoriAnalysis *analysis)
{
    g_clear_pointer(&chart->analysis, tokeru_shiritori_analysis_unref);
    g_array_set_size(chart->cells, 0);
    if (analysis) {
        chart->analysis = tokeru_shiritori_analysis_ref(analysis);
        lay_out(chart);
        int rows = ((int)chart->cells->len + chart->columns - 1) / chart->columns;
        tokeru_grid_set_size(TOKERU_GRID(chart->grid), chart->columns, MAX(rows, 1), 0);
    }
    gtk_widget_queue_draw(chart->grid);
}

TokeruPicture *tokeru_shiritori_letter_chart_create_picture(TokeruShiritoriLetterChart *chart,
                                                            const char *title)
{
    if (!chart->analysis)
        return NULL;
    TokeruPicture *picture = tokeru_grid_create_picture(TOKERU_GRID(chart->grid));
    tokeru_picture_set_title(picture, title, legend());
    return picture;
}
