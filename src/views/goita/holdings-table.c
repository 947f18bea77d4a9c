#include "views/goita/holdings-table.h"

#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/fraction.h"
#include "views/drawing.h"
#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define KINDS TOKERU_GOITA_KINDS
#define HEADER_ROWS 2
#define LARGEST_SCALE 2

/* Enough for the standard deck, where only pawns come five or more at a time. The last column
 * takes all higher counts, and its tooltip tells them apart. */
#define FEWEST_COLUMNS 6
#define MOST_COLUMNS 12

/* In sizes of the text. */
#define CELL_WIDTH 2.2
#define CELL_HEIGHT 1.45
#define GLYPH_WIDTH 1.4
#define FIGURE_SIZE 0.8

struct _TokeruGoitaHoldingsTable {
    GtkDrawingArea parent_instance;
    const char *title;
    int columns;
    bool last_takes_more;
    double chances[KINDS][MOST_COLUMNS];
    GString *details[KINDS][MOST_COLUMNS];
};

G_DEFINE_FINAL_TYPE(TokeruGoitaHoldingsTable, tokeru_goita_holdings_table, GTK_TYPE_DRAWING_AREA)

static char *format_figure(double chance)
{
    if (chance < 0.0005)
        return g_strdup_printf("<%.1f", 0.1);
    if (chance > 0.9995)
        return g_strdup(chance < 1 - DBL_EPSILON * 8 ? ">99" : "100");
    return g_strdup_printf("%.1f", chance * 100);
}

static void draw_cell(GtkWidget *widget, cairo_t *cr, double chance, double x, double y,
                      double size)
{
    TokeruPalette palette = tokeru_palette_of(widget);
    tokeru_rounded_rectangle(cr, round(x) + 1, round(y) + 1, floor(CELL_WIDTH * size) - 1,
                             floor(CELL_HEIGHT * size) - 1, 3);
    /* The shade stays light enough for the ordinary text colour. */
    tokeru_set_color(cr, chance > 0 ? palette.accent_fill : palette.text,
                     chance > 0 ? 0.06 + 0.6 * chance : 0.03);
    cairo_fill(cr);
    if (chance == 0)
        return;
    g_autofree char *figure = format_figure(chance);
    tokeru_set_color(cr, palette.text, 1);
    tokeru_draw_text(widget, cr, figure, x + CELL_WIDTH * size / 2, y + CELL_HEIGHT * size / 2,
                     size * FIGURE_SIZE, 0);
}

void tokeru_goita_holdings_table_paint(TokeruGoitaHoldingsTable *self, GtkWidget *widget,
                                       cairo_t *cr)
{
    GdkRGBA text = tokeru_palette_of(widget).text;
    double size = tokeru_text_size(widget), left = GLYPH_WIDTH * size, row = CELL_HEIGHT * size;
    tokeru_set_color(cr, text, 1);
    tokeru_draw_text(widget, cr, self->title, left, row / 2, size,
                     TOKERU_TEXT_STARTS | TOKERU_TEXT_BOLD);
    for (int kind = 0; kind < KINDS; kind++)
        tokeru_draw_text(widget, cr, tokeru_goita_glyph(kind), left / 2,
                         (HEADER_ROWS + TOKERU_GOITA_KING - kind + 0.5) * row, size, 0);
    for (int column = 0; column < self->columns; column++) {
        bool takes_more = self->last_takes_more && column == self->columns - 1;
        g_autofree char *count = g_strdup_printf("%d%s", column, takes_more ? "+" : "");
        double x = left + column * CELL_WIDTH * size;
        tokeru_set_color(cr, text, 0.8);
        tokeru_draw_text(widget, cr, count, x + CELL_WIDTH * size / 2, row * 1.5,
                         size * FIGURE_SIZE, TOKERU_TEXT_BOLD);
        for (int kind = 0; kind < KINDS; kind++)
            draw_cell(widget, cr, self->chances[kind][column], x,
                      (HEADER_ROWS + TOKERU_GOITA_KING - kind) * row, size);
    }
}

/* It grows with the room that it is given. */
static double find_scale(GtkWidget *widget)
{
    TokeruGoitaExtent extent =
        tokeru_goita_holdings_table_measure(TOKERU_GOITA_HOLDINGS_TABLE(widget), widget);
    double fit = fmin(gtk_widget_get_width(widget) / extent.width,
                      gtk_widget_get_height(widget) / extent.height);
    return CLAMP(fit, 1, LARGEST_SCALE);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    double scale = find_scale(GTK_WIDGET(area));
    cairo_scale(cr, scale, scale);
    tokeru_goita_holdings_table_paint(TOKERU_GOITA_HOLDINGS_TABLE(area), GTK_WIDGET(area), cr);
}

TokeruGoitaExtent tokeru_goita_holdings_table_measure(TokeruGoitaHoldingsTable *self,
                                                      GtkWidget *widget)
{
    double size = tokeru_text_size(widget);
    return (TokeruGoitaExtent){ceil((GLYPH_WIDTH + self->columns * CELL_WIDTH) * size) + 1,
                               ceil((HEADER_ROWS + KINDS) * CELL_HEIGHT * size) + 1};
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    TokeruGoitaExtent extent =
        tokeru_goita_holdings_table_measure(TOKERU_GOITA_HOLDINGS_TABLE(widget), widget);
    *minimum = *natural =
        (int)(orientation == GTK_ORIENTATION_HORIZONTAL ? extent.width : extent.height);
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
    TokeruGoitaHoldingsTable *self = TOKERU_GOITA_HOLDINGS_TABLE(widget);
    double size = tokeru_text_size(widget) * find_scale(widget);
    int column = (int)floor((x / size - GLYPH_WIDTH) / CELL_WIDTH);
    int kind = TOKERU_GOITA_KING + HEADER_ROWS - (int)floor(y / size / CELL_HEIGHT);
    if (column < 0 || column >= self->columns || kind < 0 || kind >= KINDS)
        return FALSE;
    gtk_tooltip_set_text(tooltip, self->details[kind][column]->str);
    return self->details[kind][column]->len > 0;
}

static void add_chance(TokeruGoitaHoldingsTable *self, int kind, int count, const mpq_t chance,
                       GString *spoken)
{
    int column = MIN(count, self->columns - 1);
    g_autofree char *percent = tokeru_format_percent(mpq_get_d(chance));
    g_autofree char *fraction = tokeru_goita_fraction_text(chance);
    GString *details = self->details[kind][column];
    self->chances[kind][column] += mpq_get_d(chance);
    self->last_takes_more = self->last_takes_more || count > column;
    g_string_append_printf(details, "%s%s × %d: %s = %s", details->len ? "\n" : "",
                           tokeru_goita_glyph(kind), count, percent, fraction);
    g_string_append_printf(spoken, "%s × %d: %s; ", tokeru_goita_glyph(kind), count, percent);
}

static void fill(TokeruGoitaHoldingsTable *self, const TokeruGoitaHoldings *holdings, int holder,
                 GString *spoken)
{
    self->columns = FEWEST_COLUMNS;
    self->last_takes_more = false;
    for (int kind = TOKERU_GOITA_PAWN + 1; kind < KINDS; kind++)
        self->columns = CLAMP(holdings->most[kind] + 1, self->columns, MOST_COLUMNS);
    for (int kind = TOKERU_GOITA_KING; kind >= 0; kind--)
        for (int count = 0; count <= holdings->most[kind]; count++)
            if (mpq_sgn(holdings->chances[kind].of[holder][count]) > 0)
                add_chance(self, kind, count, holdings->chances[kind].of[holder][count], spoken);
}

void tokeru_goita_holdings_table_show(TokeruGoitaHoldingsTable *self, const char *title,
                                      const TokeruGoitaHoldings *holdings, int holder)
{
    self->title = title;
    memset(self->chances, 0, sizeof self->chances);
    for (int kind = 0; kind < KINDS; kind++)
        for (int column = 0; column < MOST_COLUMNS; column++)
            g_string_truncate(self->details[kind][column], 0);
    g_autoptr(GString) spoken = g_string_new(NULL);
    if (holdings)
        fill(self, holdings, holder, spoken);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

GtkWidget *tokeru_goita_holdings_table_new(void)
{
    return g_object_new(TOKERU_TYPE_GOITA_HOLDINGS_TABLE, "has-tooltip", TRUE, NULL);
}

static void finalize(GObject *object)
{
    for (int kind = 0; kind < KINDS; kind++)
        for (int column = 0; column < MOST_COLUMNS; column++)
            g_string_free(TOKERU_GOITA_HOLDINGS_TABLE(object)->details[kind][column], TRUE);
    G_OBJECT_CLASS(tokeru_goita_holdings_table_parent_class)->finalize(object);
}

static void tokeru_goita_holdings_table_class_init(TokeruGoitaHoldingsTableClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void tokeru_goita_holdings_table_init(TokeruGoitaHoldingsTable *self)
{
    self->title = "";
    self->columns = FEWEST_COLUMNS;
    for (int kind = 0; kind < KINDS; kind++)
        for (int column = 0; column < MOST_COLUMNS; column++)
            self->details[kind][column] = g_string_new(NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    tokeru_follow_style(GTK_WIDGET(self));
}
