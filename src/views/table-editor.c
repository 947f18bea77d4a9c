#include "views/table-editor.h"

#include "views/widgets.h"

#include <glib/gi18n.h>

#define NARROWEST_FIELD 160
#define MOST_FRAMES_TO_WAIT 30

typedef struct {
    const char *key;
    TokeruCellEdited edited;
    void *owner;
} EditableColumn;

struct TokeruTableEditor {
    GtkWidget *overlay, *view, *field;
    GArray *columns;
    EditableColumn column;
    uint64_t number;
    TokeruTableRow *row; /* NULL unless an edit is going on */
    char *old_text;
    graphene_rect_t place;
    int frames_left; /* to wait for the cell */
};

static const EditableColumn *find_column(TokeruTableEditor *editor, const char *key)
{
    for (guint i = 0; i < editor->columns->len; i++)
        if (!key || g_str_equal(g_array_index(editor->columns, EditableColumn, i).key, key))
            return &g_array_index(editor->columns, EditableColumn, i);
    return NULL;
}

/* The content of the edited cell, or NULL while it is out of sight. */
static GtkWidget *find_cell(TokeruTableEditor *editor, GtkWidget *widget)
{
    const char *key = NULL;
    const TokeruTableRow *row = tokeru_table_cell_get_row(widget, &key);
    if (row || !gtk_widget_get_mapped(widget))
        return row && row->number == editor->number && g_str_equal(key, editor->column.key) ? widget
                                                                                            : NULL;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_cell(editor, child);
    return found;
}

static gboolean open_field(GtkWidget *view, GdkFrameClock *clock, void *data)
{
    TokeruTableEditor *editor = data;
    GtkWidget *cell = find_cell(editor, view);
    if (!cell ||
        !gtk_widget_compute_bounds(gtk_widget_get_parent(cell), editor->overlay, &editor->place) ||
        editor->place.size.height <= 0)
        return --editor->frames_left > 0;
    editor->frames_left = 0;
    g_set_object(&editor->row, tokeru_table_cell_get_row(cell, NULL));
    g_auto(TokeruCell) value = {0};
    tokeru_rows_get_cell(editor->row->rows, editor->number,
                         tokeru_rows_find_column(editor->row->rows, editor->column.key), &value);
    g_free(editor->old_text);
    editor->old_text = g_strdup(value.text->str);
    gtk_editable_set_text(GTK_EDITABLE(editor->field), editor->old_text);
    gtk_widget_set_visible(editor->field, TRUE);
    gtk_widget_grab_focus(editor->field);
    return G_SOURCE_REMOVE;
}

/* Gives the focus back to the row first, so that the table keeps it when the edit remakes the rows.
 */
static void end(TokeruTableEditor *editor, bool kept)
{
    g_autoptr(TokeruTableRow) row = g_steal_pointer(&editor->row);
    if (!row)
        return;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(editor->field)));
    GtkWidget *cell = find_cell(editor, editor->view);
    if (cell && gtk_widget_get_focus_child(editor->field))
        gtk_widget_grab_focus(gtk_widget_get_parent(gtk_widget_get_parent(cell)));
    gtk_widget_set_visible(editor->field, FALSE);
    if (kept && !g_str_equal(text, editor->old_text))
        editor->column.edited(editor->column.owner, row, text);
}

static void commit(TokeruTableEditor *editor)
{
    end(editor, true);
}

void tokeru_table_editor_begin(TokeruTableEditor *editor, uint64_t number, const char *key)
{
    const EditableColumn *column = find_column(editor, key);
    if (!column)
        return;
    commit(editor);
    editor->column = *column;
    editor->number = number;
    if (editor->frames_left == 0)
        gtk_widget_add_tick_callback(editor->view, open_field, editor, NULL);
    editor->frames_left = MOST_FRAMES_TO_WAIT;
}

static gboolean on_key(TokeruTableEditor *editor, guint key)
{
    if (key == GDK_KEY_Escape)
        end(editor, false);
    return key == GDK_KEY_Escape;
}

static void on_press(TokeruTableEditor *editor, int presses, double x, double y, GtkGesture *click)
{
    commit(editor);
    GtkWidget *widget = presses == 2 ? gtk_widget_pick(editor->view, x, y, GTK_PICK_DEFAULT) : NULL;
    const char *key = NULL;
    const TokeruTableRow *row = NULL;
    /* An empty label is easily missed, so the cell around it counts too. */
    if (widget && gtk_widget_get_first_child(widget))
        row = tokeru_table_cell_get_row(gtk_widget_get_first_child(widget), &key);
    for (; widget && !row; widget = gtk_widget_get_parent(widget))
        row = tokeru_table_cell_get_row(widget, &key);
    if (row && find_column(editor, key)) {
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
        tokeru_table_editor_begin(editor, row->number, key);
    }
}

static void commit_later(GtkWidget *field)
{
    TokeruTableEditor *editor = g_object_get_data(G_OBJECT(field), "editor");
    if (gtk_widget_get_root(field) && !gtk_widget_get_focus_child(field))
        commit(editor);
    g_object_unref(field);
}

/* GTK is in the middle of moving the focus, and the field must not be hidden under it. */
static void on_focus_left(GtkWidget *field)
{
    g_idle_add_once((GSourceOnceFunc)commit_later, g_object_ref(field));
}

static gboolean place_field(TokeruTableEditor *editor, GtkWidget *child, GdkRectangle *place)
{
    if (child != editor->field)
        return FALSE;
    int room = gtk_widget_get_width(editor->overlay);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &place->height, NULL, NULL, NULL);
    place->width = MIN(MAX((int)editor->place.size.width, NARROWEST_FIELD), room);
    place->x = CLAMP((int)editor->place.origin.x, 0, room - place->width);
    place->y =
        (int)(editor->place.origin.y + (editor->place.size.height - (float)place->height) / 2);
    return TRUE;
}

void tokeru_table_editor_allow(TokeruTableEditor *editor, const char *key, TokeruCellEdited edited,
                               void *owner)
{
    g_array_append_vals(editor->columns, &(EditableColumn){key, edited, owner}, 1);
}

static void editor_free(void *data)
{
    TokeruTableEditor *editor = data;
    g_clear_object(&editor->row);
    g_array_unref(editor->columns);
    g_free(editor->old_text);
    g_free(editor);
}

static GtkEventController *listen_to(GtkWidget *widget, GtkEventController *controller,
                                     const char *signal, GCallback handler,
                                     TokeruTableEditor *editor)
{
    g_signal_connect_swapped(controller, signal, handler, editor);
    gtk_widget_add_controller(widget, controller);
    return controller;
}

TokeruTableEditor *tokeru_table_editor_new(GtkOverlay *overlay, GtkColumnView *view)
{
    TokeruTableEditor *editor = g_new0(TokeruTableEditor, 1);
    editor->overlay = GTK_WIDGET(overlay);
    editor->view = GTK_WIDGET(view);
    editor->columns = g_array_new(FALSE, FALSE, sizeof(EditableColumn));
    editor->field = g_object_new(GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 1, NULL);
    gtk_widget_add_css_class(editor->field, "cell-editor");
    tokeru_set_accessible_name(editor->field, _("Edit the cell"));
    g_object_set_data_full(G_OBJECT(overlay), "editor", editor, editor_free);
    g_object_set_data(G_OBJECT(editor->field), "editor", editor);
    gtk_overlay_add_overlay(overlay, editor->field);
    g_signal_connect_swapped(overlay, "get-child-position", G_CALLBACK(place_field), editor);
    g_signal_connect_swapped(editor->field, "activate", G_CALLBACK(commit), editor);
    tokeru_add_controller(editor->field, gtk_event_controller_focus_new(), "leave",
                          G_CALLBACK(on_focus_left));
    listen_to(editor->field, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
              editor);
    gtk_event_controller_set_propagation_phase(
        listen_to(editor->view, GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "pressed",
                  G_CALLBACK(on_press), editor),
        GTK_PHASE_CAPTURE);
    return editor;
}
