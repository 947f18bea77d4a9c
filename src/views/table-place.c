#include "views/table-place.h"

#define PLACE_KEY "tokeru-table-place"

/* What is to be put right in the next frame. */
typedef struct {
    bool focus, scroll, reveal;
    double offset;
} Place;

/* The list inside the column view owns the rows and the action that scrolls. */
static GtkWidget *find_list(GtkColumnView *view)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(view));
    while (!GTK_IS_LIST_VIEW(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkAdjustment *get_adjustment(GtkColumnView *view)
{
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
}

static void scroll_to_selection(GtkColumnView *view)
{
    g_autoptr(GtkBitset) selected =
        gtk_selection_model_get_selection(gtk_column_view_get_model(view));
    if (!gtk_bitset_is_empty(selected))
        gtk_widget_activate_action(find_list(view), "list.scroll-to-item", "u",
                                   gtk_bitset_get_minimum(selected));
}

/* A sort starts from the top, and the focus must not pull it away to the selected row. */
static void focus_row(GtkColumnView *view, bool selected)
{
    GtkWidget *chosen = gtk_widget_get_first_child(find_list(view));
    for (GtkWidget *row = chosen; selected && row; row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
            chosen = row;
    if (chosen)
        gtk_widget_grab_focus(chosen);
}

static void restore(GtkColumnView *view)
{
    g_autofree Place *place = g_object_steal_data(G_OBJECT(view), PLACE_KEY);
    if (place->scroll)
        gtk_adjustment_set_value(get_adjustment(view), place->offset);
    if (place->reveal)
        scroll_to_selection(view);
    if (place->focus && gtk_widget_get_mapped(GTK_WIDGET(view)))
        focus_row(view, place->scroll);
}

static void on_laid_out(GdkFrameClock *clock, GtkColumnView *view)
{
    g_signal_handlers_disconnect_by_func(clock, on_laid_out, view);
    if (gtk_column_view_get_model(view))
        restore(view);
}

/* An offset means nothing until the new rows have their heights. GTK lays the frame out again
 * before it draws, so the rows are never seen out of place. */
static gboolean wait_for_layout(GtkWidget *view, GdkFrameClock *clock, void *data)
{
    g_signal_connect_object(clock, "layout", G_CALLBACK(on_laid_out), view, G_CONNECT_AFTER);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
    return G_SOURCE_REMOVE;
}

static Place *plan_restoring(GtkColumnView *view)
{
    Place *place = g_object_get_data(G_OBJECT(view), PLACE_KEY);
    if (!place) {
        place = g_new0(Place, 1);
        place->offset = gtk_adjustment_get_value(get_adjustment(view));
        g_object_set_data_full(G_OBJECT(view), PLACE_KEY, place, g_free);
        gtk_widget_add_tick_callback(GTK_WIDGET(view), wait_for_layout, NULL, NULL);
    }
    return place;
}

void tokeru_table_place_keep_focus(GtkColumnView *view, GtkWidget *menu)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(view));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus &&
        (gtk_widget_is_ancestor(focus, find_list(view)) || gtk_widget_is_ancestor(focus, menu)))
        plan_restoring(view)->focus = true;
}

void tokeru_table_place_keep_offset(GtkColumnView *view)
{
    plan_restoring(view)->scroll = true;
}

void tokeru_table_place_show_selection(GtkColumnView *view)
{
    tokeru_table_place_keep_offset(view);
    plan_restoring(view)->reveal = true;
}
