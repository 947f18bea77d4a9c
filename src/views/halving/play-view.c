#include "views/halving/play-view.h"

#include "formats/number.h"
#include "views/drawing.h"
#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths, in the size of the text. */
#define ROW_HEIGHT 2.1
#define GAP 1.0
#define STROKE_REACH 0.3

struct _TokeruHalvingPlayView {
    GtkBox parent_instance;
    GtkWidget *area, *pager, *range;
    GtkAdjustment *columns; /* in numbers */
    GtkAdjustment *rows;
    TokeruHalvingState *state;
    TokeruHalvingPlay play;
    bool overflows;
};

G_DEFINE_FINAL_TYPE(TokeruHalvingPlayView, tokeru_halving_play_view, GTK_TYPE_BOX)

typedef struct {
    TokeruHalvingPlayView *view;
    cairo_t *cr;
    TokeruPalette palette;
    double size, row_height;
    int moves;
} Canvas;

char *tokeru_halving_name_move(TokeruHalvingRules rules, char move)
{
    if (move == TOKERU_REMOVE)
        return g_strdup(_("Remove"));
    return rules.divisor == 2 ? g_strdup(_("Halve"))
                              : g_strdup_printf(_("Divide by %d"), (int)rules.divisor);
}

static double measure(const Canvas *canvas, const char *text)
{
    return tokeru_measure_text(canvas->view->area, text, canvas->size, TOKERU_TEXT_BOLD);
}

static void put(const Canvas *canvas, const char *text, double x, int row, TokeruTextStyle style)
{
    tokeru_draw_text(canvas->view->area, canvas->cr, text, x, (row + 0.5) * canvas->row_height,
                     canvas->size, style);
}

static bool removes(const Canvas *canvas, int row)
{
    return row > 0 && canvas->view->play.moves[row - 1] == TOKERU_REMOVE;
}

static void draw_bands(const Canvas *canvas, int width)
{
    for (int row = 0; row <= canvas->moves; row++) {
        double top = round(row * canvas->row_height);
        tokeru_set_color(canvas->cr, canvas->palette.accent_fill, removes(canvas, row) ? 0.1 : 0);
        cairo_rectangle(canvas->cr, 0, top, width, canvas->row_height);
        cairo_fill(canvas->cr);
        tokeru_set_color(canvas->cr, canvas->palette.text, 0.1);
        cairo_rectangle(canvas->cr, 0, top + canvas->row_height - 1, width, 1);
        cairo_fill(canvas->cr);
    }
}

static char *name_row(const Canvas *canvas, int row)
{
    const TokeruHalvingPlayView *self = canvas->view;
    return row == 0 ? g_strdup(_("Start"))
                    : tokeru_halving_name_move(self->state->rules, self->play.moves[row - 1]);
}

static char *describe_left(const Canvas *canvas, int row)
{
    g_autofree char *count = tokeru_format_count(canvas->view->play.left[row]);
    return g_strdup_printf(_("%s left"), count);
}

/* The number of each move, its name and how many numbers it leaves. Returns the width. */
static double draw_headings(const Canvas *canvas)
{
    double name_width = 0;
    for (int row = 0; row <= canvas->moves; row++) {
        g_autofree char *name = name_row(canvas, row);
        name_width = fmax(name_width, measure(canvas, name));
    }
    g_autofree char *all = describe_left(canvas, 0);
    double name_x = canvas->size * 3;
    double end = name_x + name_width + canvas->size * GAP + measure(canvas, all);
    for (int row = 0; row <= canvas->moves; row++) {
        g_autofree char *number = g_strdup_printf("%.0d", row);
        g_autofree char *name = name_row(canvas, row);
        g_autofree char *left = describe_left(canvas, row);
        bool removal = removes(canvas, row);
        tokeru_set_color(canvas->cr, removal ? canvas->palette.accent : canvas->palette.text, 1);
        put(canvas, name, name_x, row, TOKERU_TEXT_STARTS | TOKERU_TEXT_BOLD);
        tokeru_set_color(canvas->cr, canvas->palette.text, 0.7);
        put(canvas, number, name_x - canvas->size * 0.7, row, TOKERU_TEXT_ENDS);
        if (removal || row == 0)
            put(canvas, left, end, row, TOKERU_TEXT_ENDS);
    }
    end = round(end + canvas->size * GAP);
    tokeru_set_color(canvas->cr, canvas->palette.text, 0.15);
    cairo_rectangle(canvas->cr, end, 0, 1, (canvas->moves + 1) * canvas->row_height);
    cairo_fill(canvas->cr);
    return end;
}

/* A slanted stroke, since a level one turns 0 into something like an 8. */
static void strike(const Canvas *canvas, double width, double right, int row)
{
    double y = (row + 0.5) * canvas->row_height, reach = canvas->size * STROKE_REACH;
    cairo_move_to(canvas->cr, right - width - reach, y + reach);
    cairo_line_to(canvas->cr, right + reach, y - reach);
    cairo_set_line_width(canvas->cr, 1.2);
    cairo_stroke(canvas->cr);
}

static void draw_column(const Canvas *canvas, uint64_t value, double right)
{
    const TokeruHalvingPlayView *self = canvas->view;
    bool present = true;
    for (int row = 0; row <= canvas->moves && present; row++) {
        if (row > 0)
            present = tokeru_halving_move(self->state->rules, self->play.moves[row - 1], &value);
        bool removable = value % self->state->rules.modulus == 0;
        GdkRGBA color = !present    ? canvas->palette.error
                        : removable ? canvas->palette.accent
                                    : canvas->palette.text;
        g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);
        tokeru_set_color(canvas->cr, color, 1);
        put(canvas, text, right, row,
            TOKERU_TEXT_ENDS | (removable && present ? TOKERU_TEXT_BOLD : 0));
        if (!present)
            strike(canvas, measure(canvas, text), right, row);
    }
}

static double column_width(const Canvas *canvas, uint64_t value)
{
    g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);
    return measure(canvas, text) + canvas->size * GAP * 1.5;
}

static gboolean show_pager(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    gtk_widget_set_visible(TOKERU_HALVING_PLAY_VIEW(widget)->pager,
                           TOKERU_HALVING_PLAY_VIEW(widget)->overflows);
    return G_SOURCE_REMOVE;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    TokeruHalvingPlayView *self = data;
    Canvas canvas = {self, cr, tokeru_palette_of(self->area), tokeru_text_size(self->area)};
    canvas.row_height = round(canvas.size * ROW_HEIGHT);
    canvas.moves = (int)strlen(self->play.moves);
    draw_bands(&canvas, width);
    double x = draw_headings(&canvas);
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(self->state);
    gsize first = (gsize)gtk_adjustment_get_value(self->columns), i = first;
    for (; i < numbers.count && x < width; i++) {
        x += column_width(&canvas, numbers.values[i]);
        draw_column(&canvas, numbers.values[i], x);
    }
    /* Only drawing shows whether they fit, and no widget may change while it goes on. */
    self->overflows = first > 0 || i < numbers.count || x > width;
    if (self->overflows != (bool)gtk_widget_get_visible(self->pager))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), show_pager, NULL, NULL);
}

static void on_columns_moved(TokeruHalvingPlayView *self)
{
    g_autofree char *first =
        tokeru_format_count((gsize)gtk_adjustment_get_value(self->columns) + 1);
    g_autofree char *count = tokeru_format_count(self->play.left[0]);
    g_autofree char *text = g_strdup_printf(_("From number %s of %s"), first, count);
    gtk_label_set_text(GTK_LABEL(self->range), text);
    gtk_widget_queue_draw(self->area);
}

static gboolean on_scroll(TokeruHalvingPlayView *self, double dx, double dy)
{
    gtk_adjustment_set_value(self->columns, gtk_adjustment_get_value(self->columns) + dx);
    return dx != 0;
}

static void scroll_to_end(GtkAdjustment *rows)
{
    gtk_adjustment_set_value(rows, gtk_adjustment_get_upper(rows));
}

void tokeru_halving_play_view_show(TokeruHalvingPlayView *self, const TokeruHalvingState *state,
                                   const TokeruHalvingPlay *play)
{
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(state);
    bool same_numbers = self->state && self->state->cases == state->cases &&
                        self->state->selected == state->selected;
    tokeru_state_unref(self->state);
    self->state = tokeru_state_ref(state);
    self->play = play ? *play : (TokeruHalvingPlay){.left = {numbers.count}};
    if (!same_numbers)
        gtk_adjustment_configure(self->columns, 0, 0, MAX((double)numbers.count - 1, 0), 1, 10, 0);
    on_columns_moved(self);

    double row_height = round(tokeru_text_size(self->area) * ROW_HEIGHT);
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->area),
                                        (int)(row_height * (strlen(self->play.moves) + 1)));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   self->play.moves, -1);
}

GtkWidget *tokeru_halving_play_view_new(const char *accessible_name, bool follows_end)
{
    TokeruHalvingPlayView *self = g_object_new(TOKERU_TYPE_HALVING_PLAY_VIEW, "orientation",
                                               GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    tokeru_set_accessible_name(self->area, accessible_name);
    if (follows_end)
        g_signal_connect(self->rows, "notify::upper", G_CALLBACK(scroll_to_end), NULL);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    tokeru_state_unref(TOKERU_HALVING_PLAY_VIEW(object)->state);
    G_OBJECT_CLASS(tokeru_halving_play_view_parent_class)->finalize(object);
}

static void tokeru_halving_play_view_class_init(TokeruHalvingPlayViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void tokeru_halving_play_view_init(TokeruHalvingPlayView *self)
{
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                              "hexpand", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    tokeru_follow_style(self->area);
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(self->area, scroll);

    GtkWidget *scroller = tokeru_scroller_new(self->area);
    gtk_widget_add_css_class(scroller, "panel");
    gtk_widget_set_overflow(scroller, GTK_OVERFLOW_HIDDEN);
    self->rows = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));

    GtkWidget *slider =
        g_object_new(GTK_TYPE_SCALE, "hexpand", TRUE, "has-origin", FALSE, "round-digits", 0, NULL);
    tokeru_set_accessible_name(slider, _("First number shown"));
    self->columns = gtk_range_get_adjustment(GTK_RANGE(slider));
    g_signal_connect_swapped(self->columns, "value-changed", G_CALLBACK(on_columns_moved), self);
    self->range = tokeru_label_new(NULL, "detail numeric");
    g_object_set(self->range, "wrap", FALSE, "width-chars", 24, NULL);
    self->pager = tokeru_row_new(self->range, slider, NULL);
    gtk_widget_set_visible(self->pager, FALSE);
    gtk_box_append(GTK_BOX(self), scroller);
    gtk_box_append(GTK_BOX(self), self->pager);
}
