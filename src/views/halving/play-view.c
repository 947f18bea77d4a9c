#include "views/halving/play-view.h"

#include "formats/number.h"
#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_HEIGHT 150

struct _TokeruHalvingPlayView {
    GtkBox parent_instance;
    GtkWidget *area, *pager, *range;
    GtkAdjustment *columns; /* in numbers */
    GtkAdjustment *rows;
    TokeruHalvingState *state;
    TokeruHalvingPlay play;
    double expected_height; /* so that the size stays while an attempt grows */
    bool overflows;
};

G_DEFINE_FINAL_TYPE(TokeruHalvingPlayView, tokeru_halving_play_view, GTK_TYPE_BOX)

static TokeruHalvingSteps steps_from(TokeruHalvingPlayView *self, gsize first)
{
    TokeruHalvingNumbers all = tokeru_halving_state_get_numbers(self->state);
    return (TokeruHalvingSteps){self->state->rules,
                                {first ? all.values + first : all.values, all.count - first},
                                &self->play};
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
    gsize first = (gsize)gtk_adjustment_get_value(self->columns);
    TokeruHalvingSteps steps = steps_from(self, first);
    TokeruHalvingPen pen = tokeru_halving_pen_new(self->area, NULL);
    double needed = tokeru_halving_paint_steps(&pen, steps, width);
    double tall =
        fmax(tokeru_halving_measure_steps_height(&pen, self->play.moves), self->expected_height);
    double scale = first > 0 ? 1 : tokeru_halving_fit_scale(needed + pen.size, tall, width, height);
    cairo_scale(cr, scale, scale);
    pen.cr = cr;
    tokeru_halving_paint_steps(&pen, steps, width / scale);
    /* Only drawing shows whether they fit, and no widget may change while it goes on. */
    self->overflows = first > 0 || needed > width;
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
                                   const TokeruHalvingPlay *play, const TokeruHalvingPlay *best)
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

    TokeruHalvingPen pen = tokeru_halving_pen_new(self->area, NULL);
    self->expected_height = tokeru_halving_measure_steps_height(&pen, best ? best->moves : "");
    gtk_drawing_area_set_content_height(
        GTK_DRAWING_AREA(self->area),
        (int)tokeru_halving_measure_steps_height(&pen, self->play.moves));
    g_autofree char *words = tokeru_halving_describe_moves(state->rules, self->play.moves);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   words, -1);
}

TokeruPicture *tokeru_halving_play_view_create_picture(TokeruHalvingPlayView *self)
{
    return tokeru_halving_create_steps_picture(steps_from(self, 0));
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
    g_object_set(scroller, "overflow", GTK_OVERFLOW_HIDDEN, "min-content-height", SMALLEST_HEIGHT,
                 NULL);
    self->rows = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));

    GtkWidget *slider =
        g_object_new(GTK_TYPE_SCALE, "hexpand", TRUE, "has-origin", FALSE, "round-digits", 0, NULL);
    tokeru_set_accessible_name(slider, _("First number shown"));
    self->columns = gtk_range_get_adjustment(GTK_RANGE(slider));
    g_signal_connect_swapped(self->columns, "value-changed", G_CALLBACK(on_columns_moved), self);
    self->range = tokeru_label_new(NULL, "detail numeric");
    g_object_set(self->range, "wrap", FALSE, "width-chars", 20, NULL);
    self->pager = tokeru_row_new(self->range, slider, NULL);
    gtk_widget_set_visible(self->pager, FALSE);
    gtk_box_append(GTK_BOX(self), scroller);
    gtk_box_append(GTK_BOX(self), self->pager);
}
