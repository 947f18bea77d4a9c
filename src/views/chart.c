#include "views/chart.h"

#include "formats/number.h"
#include "views/drawing.h"
#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_HEIGHT 130
#define PAPER_HEIGHT 420
#define TICKS 4
#define BAR_SHARE 0.76
#define WIDEST_SLOT 90.0
#define TEXT_SHARE 0.85
#define MOST_DESCRIBED_BARS 50
#define LARGEST_PLAIN_TICK 1e10

struct _TokeruChart {
    GtkDrawingArea parent_instance;
    const char *label_key;
    const char *const *series_keys;
    TokeruRows *rows;
    int bars, marked;
    int label_column, series[TOKERU_CHART_SERIES], series_count;
    double left, slot; /* as last drawn, for the tooltip */
};

G_DEFINE_FINAL_TYPE(TokeruChart, tokeru_chart, GTK_TYPE_DRAWING_AREA)

static guint activated_signal;

typedef struct {
    TokeruChart *chart;
    GtkWidget *widget;
    cairo_t *cr;
    TokeruPalette palette;
    double text_size;
    double lowest, highest, step;
    double top, bottom, left, right;
    double slot; /* the width that one row has */
} Plot;

static const TokeruColumn *column_of(TokeruChart *self, int column)
{
    return &tokeru_rows_get_kind(self->rows)->columns[column];
}

static double value_at(TokeruChart *self, int bar, int series)
{
    g_auto(TokeruCell) cell = {0};
    tokeru_rows_get_cell(self->rows, bar, self->series[series], &cell);
    TokeruColumnType type = column_of(self, self->series[series])->type;
    if (type == TOKERU_COLUMN_INTEGER)
        return (double)cell.integer;
    if (type == TOKERU_COLUMN_SHARE)
        return cell.share;
    /* Leaves room for the axis to round up. */
    return fmin(g_ascii_strtod(cell.text->str, NULL), G_MAXDOUBLE / 100);
}

static bool shows_shares(TokeruChart *self)
{
    return column_of(self, self->series[0])->type == TOKERU_COLUMN_SHARE;
}

/* The axis goes in steps of 1, 2 or 5 times a power of ten. */
static void choose_scale(Plot *plot)
{
    for (int bar = 0; bar < plot->chart->bars; bar++) {
        for (int series = 0; series < plot->chart->series_count; series++) {
            double value = value_at(plot->chart, bar, series);
            plot->lowest = fmin(plot->lowest, value);
            plot->highest = fmax(plot->highest, value);
        }
    }
    double rough =
        fmax((plot->highest - plot->lowest) / TICKS, shows_shares(plot->chart) ? 1e-6 : 1);
    double power = pow(10, floor(log10(rough)));
    double leading = rough / power;
    plot->step = power * (leading > 5 ? 10 : leading > 2 ? 5 : leading > 1 ? 2 : 1);
    plot->lowest = floor(plot->lowest / plot->step) * plot->step;
    plot->highest = fmax(ceil(plot->highest / plot->step) * plot->step, plot->lowest + plot->step);
}

static double y_of(const Plot *plot, double value)
{
    double share = (value - plot->lowest) / (plot->highest - plot->lowest);
    return round(plot->bottom - share * (plot->bottom - plot->top));
}

static char *format_tick(TokeruChart *self, double value)
{
    if (shows_shares(self))
        return g_strdup_printf("%g%%", value * 100);
    if (fabs(value) >= LARGEST_PLAIN_TICK)
        return g_strdup_printf("%.2g", value);
    g_autofree char *digits = g_strdup_printf("%.0f", value + 0.0);
    return tokeru_format_digits(digits);
}

static void draw_label(const Plot *plot, const char *text, double x, double y,
                       TokeruTextStyle style)
{
    tokeru_set_color(plot->cr, plot->palette.text, plot->palette.high_contrast ? 1 : 0.8);
    tokeru_draw_text(plot->widget, plot->cr, text, x, y, plot->text_size, style);
}

static double measure(const Plot *plot, const char *text)
{
    return tokeru_measure_text(plot->widget, text, plot->text_size, 0);
}

static void draw_axis(Plot *plot)
{
    TokeruChart *self = plot->chart;
    g_autofree char *lowest = format_tick(self, plot->lowest);
    g_autofree char *highest = format_tick(self, plot->highest);
    plot->left = fmax(measure(plot, lowest), measure(plot, highest)) + plot->text_size * 1.5;
    plot->slot = fmin((plot->right - plot->left) / self->bars, WIDEST_SLOT);
    long last = lround(plot->highest / plot->step);
    for (long tick = lround(plot->lowest / plot->step); tick <= last; tick++) {
        double y = y_of(plot, (double)tick * plot->step);
        g_autofree char *text = format_tick(self, (double)tick * plot->step);
        draw_label(plot, text, plot->left - plot->text_size / 2, y, TOKERU_TEXT_ENDS);
        tokeru_set_color(plot->cr, plot->palette.text, tick == 0 ? 0.5 : 0.12);
        cairo_rectangle(plot->cr, plot->left, y, plot->slot * self->bars, 1);
        cairo_fill(plot->cr);
    }
}

/* The series differ in weight as well as in hue: solid, outlined, grey. */
static void paint_bar(const Plot *plot, int series, double x, double y, double width, double height)
{
    cairo_t *cr = plot->cr;
    bool outlined = series == 1 && width > 3 && height > 2;
    double inset = outlined ? 0.5 : 0;
    tokeru_rounded_rectangle(cr, x + inset, y + inset, width - 2 * inset, height - 2 * inset, 2);
    GdkRGBA colors[] = {plot->palette.accent_fill, plot->palette.warning, plot->palette.text};
    tokeru_set_color(cr, colors[series], outlined ? 0.3 : series == 2 ? 0.6 : 1);
    cairo_fill_preserve(cr);
    tokeru_set_color(cr, colors[series], outlined);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void draw_bars(const Plot *plot, int bar)
{
    TokeruChart *self = plot->chart;
    double start = plot->left + bar * plot->slot;
    if (bar == self->marked) {
        tokeru_set_color(plot->cr, plot->palette.accent, 0.15);
        cairo_rectangle(plot->cr, start, plot->top, plot->slot, plot->bottom - plot->top);
        cairo_fill(plot->cr);
    }
    double width = plot->slot * BAR_SHARE / self->series_count;
    for (int series = 0; series < self->series_count; series++) {
        double value = value_at(self, bar, series);
        if (value == 0)
            continue;
        /* A rare case keeps a sliver, so that it does not look impossible. */
        double height = fmax(fabs(y_of(plot, value) - y_of(plot, 0)), 1);
        double x = round(start + plot->slot * (1 - BAR_SHARE) / 2 + series * width);
        paint_bar(plot, series, x, y_of(plot, 0) - (value > 0 ? height : 0), fmax(floor(width), 1),
                  height);
    }
}

static void draw_labels(const Plot *plot)
{
    TokeruChart *self = plot->chart;
    g_autofree char *last = tokeru_rows_format_cell(self->rows, self->bars - 1, self->label_column);
    int stride = (int)ceil((measure(plot, last) + plot->text_size / 3) / fmax(plot->slot, 0.01));
    for (int bar = 0; bar < self->bars; bar += stride) {
        g_autofree char *label = tokeru_rows_format_cell(self->rows, bar, self->label_column);
        draw_label(plot, label, plot->left + (bar + 0.5) * plot->slot,
                   plot->bottom + plot->text_size, 0);
    }
    draw_label(plot, _(column_of(self, self->label_column)->title),
               plot->left + plot->slot * self->bars / 2, plot->bottom + plot->text_size * 2.4, 0);
}

static void draw_legend(const Plot *plot)
{
    double size = plot->text_size, x = plot->left;
    for (int series = 0; series < plot->chart->series_count; series++) {
        const char *title = _(column_of(plot->chart, plot->chart->series[series])->title);
        paint_bar(plot, series, round(x), round(size / 3), round(size), round(size));
        draw_label(plot, title, x + size * 1.4, size * 0.85, TOKERU_TEXT_STARTS);
        x += measure(plot, title) + size * 3;
    }
}

static Plot paint(TokeruChart *self, GtkWidget *widget, cairo_t *cr, int width, int height)
{
    Plot plot = {self, widget, cr, tokeru_palette_of(widget)};
    plot.text_size = tokeru_text_size(widget) * TEXT_SHARE;
    plot.top = plot.text_size * 2.4;
    plot.bottom = height - plot.text_size * 3.2;
    plot.right = width - plot.text_size / 2;
    choose_scale(&plot);
    draw_axis(&plot);
    for (int bar = 0; bar < self->bars; bar++)
        draw_bars(&plot, bar);
    draw_labels(&plot);
    draw_legend(&plot);
    return plot;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    TokeruChart *self = TOKERU_CHART(area);
    if (self->bars == 0)
        return;
    Plot plot = paint(self, GTK_WIDGET(self), cr, width, height);
    self->left = plot.left;
    self->slot = plot.slot;
}

static void paint_on_paper(const void *chart, cairo_t *cr, int page)
{
    paint((TokeruChart *)chart, NULL, cr, TOKERU_PAPER_WIDTH, PAPER_HEIGHT);
}

TokeruPicture *tokeru_chart_create_picture(TokeruChart *self)
{
    return self->bars
               ? tokeru_picture_record(TOKERU_PAPER_WIDTH, PAPER_HEIGHT, paint_on_paper, self)
               : NULL;
}

/* -1 for none. */
static int find_bar(TokeruChart *self, double x)
{
    bool inside = self->slot > 0 && x >= self->left && x < self->left + self->slot * self->bars;
    return inside ? (int)((x - self->left) / self->slot) : -1;
}

static void on_click(TokeruChart *self, int presses, double x, double y)
{
    if (find_bar(self, x) >= 0)
        g_signal_emit(self, activated_signal, 0, find_bar(self, x));
}

static void describe_bar(TokeruChart *self, int bar, const char *separator, GString *text)
{
    for (int i = -1; i < self->series_count; i++) {
        int column = i < 0 ? self->label_column : self->series[i];
        g_autofree char *value = tokeru_rows_format_cell(self->rows, bar, column);
        g_string_append_printf(text, "%s%s: %s", text->len ? separator : "",
                               _(column_of(self, column)->title), value);
    }
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
    TokeruChart *self = TOKERU_CHART(widget);
    if (find_bar(self, x) < 0)
        return FALSE;
    g_autoptr(GString) text = g_string_new(NULL);
    describe_bar(self, find_bar(self, x), "\n", text);
    gtk_tooltip_set_text(tooltip, text->str);
    return TRUE;
}

void tokeru_chart_set_rows(TokeruChart *self, TokeruRows *rows, int most_bars)
{
    g_autoptr(TokeruRows) old_rows = self->rows;
    self->rows = rows ? tokeru_rows_ref(rows) : NULL;
    if (rows == old_rows)
        return;
    self->bars = rows ? (int)MIN(tokeru_rows_get_count(rows), (uint64_t)most_bars) : 0;
    if (rows)
        self->label_column = tokeru_rows_find_column(rows, self->label_key);
    for (int i = 0; rows && i < self->series_count; i++)
        self->series[i] = tokeru_rows_find_column(rows, self->series_keys[i]);

    g_autoptr(GString) description = g_string_new(NULL);
    for (int bar = 0; bar < MIN(self->bars, MOST_DESCRIBED_BARS); bar++)
        describe_bar(self, bar, "; ", description);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description->str, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void tokeru_chart_set_marked(TokeruChart *self, int row)
{
    self->marked = row;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *tokeru_chart_new(const char *accessible_name, const char *label_key,
                            const char *const *series)
{
    TokeruChart *self = g_object_new(TOKERU_TYPE_CHART, "has-tooltip", TRUE, "hexpand", TRUE,
                                     "content-height", SMALLEST_HEIGHT, NULL);
    self->label_key = label_key;
    self->series_keys = series;
    self->series_count = (int)MIN(g_strv_length((char **)series), TOKERU_CHART_SERIES);
    tokeru_set_accessible_name(GTK_WIDGET(self), accessible_name);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TOKERU_CHART(object)->rows, tokeru_rows_unref);
    G_OBJECT_CLASS(tokeru_chart_parent_class)->finalize(object);
}

static void tokeru_chart_class_init(TokeruChartClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    activated_signal = g_signal_new("bar-activated", TOKERU_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    GTK_WIDGET_CLASS(class)->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void tokeru_chart_init(TokeruChart *self)
{
    self->marked = -1;
    tokeru_add_controller(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_click));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    tokeru_follow_style(GTK_WIDGET(self));
}
