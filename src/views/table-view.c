#include "views/table-view.h"

#include "formats/number.h"
#include "views/table-place.h"
#include "views/widgets.h"

#include <glib/gi18n.h>

struct _TokeruTableView {
    GtkBox parent_instance;
    GtkWidget *bar, *filter, *count, *spinner, *empty, *column_view;
    GtkPopoverMenu *sort_menu;
    GtkOverlay *overlay;
    GtkSelectionModel *selection; /* the column view's */
    TokeruTableEditor *editor;    /* NULL unless a column can be edited */
    TokeruTable *table;
    TokeruTableColumns *columns;
    char *empty_text;
    GtkBitset *selected; /* by their numbers in the rows */
    uint64_t row_count;  /* of the rows that those are from */
    bool selecting;
};

G_DEFINE_FINAL_TYPE(TokeruTableView, tokeru_table_view, GTK_TYPE_BOX)

static guint selected_signal, activated_signal, selection_signal;

static void show_count(TokeruTableView *self)
{
    TokeruRows *rows = tokeru_table_get_rows(self->table);
    guint shown = g_list_model_get_n_items(G_LIST_MODEL(self->table));
    uint64_t total = rows ? tokeru_rows_get_count(rows) : 0;
    g_autofree char *all = tokeru_format_plural("%s row", "%s rows", total);
    g_autofree char *some = tokeru_format_count(shown);
    /* Translators: a filter leaves "12" of "176 rows". */
    g_autofree char *part = g_strdup_printf(_("%s of %s"), some, all);
    tokeru_label_show(self->count, !rows ? NULL : shown == total ? all : part);
    tokeru_label_show(self->empty, shown   ? NULL
                                   : total ? _("Nothing matches the filter")
                                           : self->empty_text);
}

/* Returns -1 past the end. */
static int64_t number_at(TokeruTableView *self, guint position)
{
    g_autoptr(TokeruTableRow) row = g_list_model_get_item(G_LIST_MODEL(self->table), position);
    return row ? (int64_t)row->number : -1;
}

static void show_selection(TokeruTableView *self)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->table));
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
    g_autoptr(GtkBitset) positions = gtk_bitset_new_empty();
    if (gtk_bitset_get_size(self->selected) > 1) {
        for (guint position = 0; position < count; position++)
            if (gtk_bitset_contains(self->selected, number_at(self, position)))
                gtk_bitset_add(positions, position);
    } else if (!gtk_bitset_is_empty(self->selected)) {
        gtk_bitset_add(positions, tokeru_table_find_position(
                                      self->table, gtk_bitset_get_minimum(self->selected)));
        gtk_bitset_intersect(positions, all);
    }
    self->selecting = true;
    /* The minimum of an empty set is the position that selects nothing. */
    if (GTK_IS_SINGLE_SELECTION(self->selection))
        gtk_single_selection_set_selected(GTK_SINGLE_SELECTION(self->selection),
                                          gtk_bitset_get_minimum(positions));
    else
        gtk_selection_model_set_selection(self->selection, positions, all);
    self->selecting = false;
    g_signal_emit(self, selection_signal, 0);
}

static void on_items_changed(TokeruTableView *self, guint position, guint removed)
{
    if (removed)
        tokeru_table_place_keep_focus(GTK_COLUMN_VIEW(self->column_view),
                                      GTK_WIDGET(self->sort_menu));
}

static void on_emptied(TokeruTableView *self, gboolean only_rearranged)
{
    TokeruRows *rows = tokeru_table_get_rows(self->table);
    bool edited = !only_rearranged && GTK_IS_MULTI_SELECTION(self->selection) &&
                  (!rows || tokeru_rows_get_count(rows) == self->row_count);
    if (rows)
        self->row_count = tokeru_rows_get_count(rows);
    if (edited)
        tokeru_table_place_keep_offset(GTK_COLUMN_VIEW(self->column_view));
    else if (!only_rearranged)
        gtk_bitset_remove_all(self->selected);
    tokeru_table_columns_update(self->columns);
}

static void on_filled(TokeruTableView *self)
{
    show_count(self);
    show_selection(self);
}

GArray *tokeru_table_view_list_selected(TokeruTableView *self)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    g_autoptr(GtkBitset) positions = gtk_selection_model_get_selection(self->selection);
    GtkBitsetIter iterator;
    guint position = 0;
    for (bool more = gtk_bitset_iter_init_first(&iterator, positions, &position); more;
         more = gtk_bitset_iter_next(&iterator, &position))
        if (position < g_list_model_get_n_items(G_LIST_MODEL(self->table)))
            g_array_append_vals(numbers, &(uint64_t){number_at(self, position)}, 1);
    return numbers;
}

static void on_selection_changed(TokeruTableView *self)
{
    if (self->selecting)
        return;
    g_autoptr(GArray) numbers = tokeru_table_view_list_selected(self);
    if (numbers->len == 0 && GTK_IS_SINGLE_SELECTION(self->selection))
        return;
    gtk_bitset_remove_all(self->selected);
    for (guint i = 0; i < numbers->len; i++)
        gtk_bitset_add(self->selected, g_array_index(numbers, uint64_t, i));
    g_autoptr(GtkBitset) positions = gtk_selection_model_get_selection(self->selection);
    g_autoptr(TokeruTableRow) row =
        g_list_model_get_item(G_LIST_MODEL(self->table), gtk_bitset_get_minimum(positions));
    g_signal_emit(self, selection_signal, 0);
    if (numbers->len == 1)
        g_signal_emit(self, selected_signal, 0, row);
}

/* Takes `selection`. */
static void use_selection(TokeruTableView *self, GtkSelectionModel *selection)
{
    self->selection = selection;
    g_signal_connect_object(selection, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_column_view_set_model(GTK_COLUMN_VIEW(self->column_view), selection);
    g_object_unref(selection);
}

void tokeru_table_view_allow_several(TokeruTableView *self)
{
    use_selection(self, GTK_SELECTION_MODEL(
                            gtk_multi_selection_new(G_LIST_MODEL(g_object_ref(self->table)))));
}

void tokeru_table_view_make_editable(TokeruTableView *self, const char *key,
                                     TokeruCellEdited edited, void *owner)
{
    if (!self->editor)
        self->editor = tokeru_table_editor_new(self->overlay, GTK_COLUMN_VIEW(self->column_view));
    tokeru_table_editor_allow(self->editor, key, edited, owner);
}

void tokeru_table_view_edit(TokeruTableView *self, uint64_t number, const char *key)
{
    g_return_if_fail(self->editor);
    tokeru_table_view_select(self, (int64_t)number);
    tokeru_table_place_show_selection(GTK_COLUMN_VIEW(self->column_view));
    tokeru_table_editor_begin(self->editor, number, key);
}

static gboolean edit_selected(GtkWidget *widget, GVariant *arguments, void *data)
{
    TokeruTableView *self = TOKERU_TABLE_VIEW(widget);
    if (!self->editor || gtk_bitset_is_empty(self->selected))
        return FALSE;
    tokeru_table_view_edit(self, gtk_bitset_get_minimum(self->selected), NULL);
    return TRUE;
}

static void on_activated(TokeruTableView *self, guint position)
{
    g_autoptr(TokeruTableRow) row = g_list_model_get_item(G_LIST_MODEL(self->table), position);
    if (self->editor)
        tokeru_table_view_edit(self, row->number, NULL);
    else
        g_signal_emit(self, activated_signal, 0, row);
}

static void on_filter_changed(TokeruTableView *self)
{
    tokeru_table_filter(self->table, gtk_editable_get_text(GTK_EDITABLE(self->filter)));
}

void tokeru_table_view_clear_filter(TokeruTableView *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->filter), "");
}

/* Escape in the field empties it, and otherwise means what it means everywhere. */
static void on_filter_dismissed(TokeruTableView *self)
{
    if (*gtk_editable_get_text(GTK_EDITABLE(self->filter)))
        tokeru_table_view_clear_filter(self);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.stop", NULL);
}

static gboolean offer_sorting(GtkWidget *widget, GVariant *arguments, void *data)
{
    TokeruTableView *self = TOKERU_TABLE_VIEW(widget);
    g_autoptr(GMenu) menu = g_menu_new();
    tokeru_table_columns_fill_sort_menu(self->columns, menu);
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        return FALSE;
    GdkRectangle top = {.width = gtk_widget_get_width(widget), .height = 1};
    gtk_popover_menu_set_menu_model(self->sort_menu, G_MENU_MODEL(menu));
    gtk_popover_set_pointing_to(GTK_POPOVER(self->sort_menu), &top);
    gtk_popover_popup(GTK_POPOVER(self->sort_menu));
    return TRUE;
}

void tokeru_table_view_select(TokeruTableView *self, int64_t number)
{
    if (number == tokeru_table_view_get_selected(self) && gtk_bitset_get_size(self->selected) <= 1)
        return;
    gtk_bitset_remove_all(self->selected);
    if (number >= 0)
        gtk_bitset_add(self->selected, number);
    show_selection(self);
    tokeru_table_place_show_selection(GTK_COLUMN_VIEW(self->column_view));
}

int64_t tokeru_table_view_get_selected(TokeruTableView *self)
{
    return gtk_bitset_is_empty(self->selected) ? -1
                                               : (int64_t)gtk_bitset_get_minimum(self->selected);
}

GtkWidget *tokeru_table_view_add_filter(TokeruTableView *self, const char *hint)
{
    g_object_set(self->filter, "placeholder-text", hint, NULL);
    tokeru_set_accessible_name(self->filter, hint);
    gtk_widget_set_visible(self->bar, TRUE);
    return self->bar;
}

void tokeru_table_view_set_empty_text(TokeruTableView *self, const char *text)
{
    g_autofree char *old_text = self->empty_text;
    self->empty_text = g_strdup(text);
    show_count(self);
}

void tokeru_table_view_add_cell_maker(TokeruTableView *self, const TokeruCellMaker *maker,
                                      void *owner)
{
    tokeru_table_columns_add_maker(self->columns, maker, owner);
}

GtkWidget *tokeru_table_view_new(const char *accessible_name, TokeruTable *table)
{
    TokeruTableView *self = g_object_new(TOKERU_TYPE_TABLE_VIEW, NULL);
    self->table = g_object_ref(table);
    self->columns = tokeru_table_columns_new(GTK_COLUMN_VIEW(self->column_view), table);
    GActionGroup *actions = tokeru_table_columns_create_actions(self->columns);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "columns", actions);
    g_object_unref(actions);
    /* Connected first, so that it runs while GTK still has the old rows. */
    g_signal_connect_object(table, "items-changed", G_CALLBACK(on_items_changed), self,
                            G_CONNECT_SWAPPED);
    use_selection(self, g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect",
                                     TRUE, "model", table, NULL));
    tokeru_set_accessible_name(self->column_view, accessible_name);
    g_signal_connect_object(table, "emptied", G_CALLBACK(on_emptied), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "filled", G_CALLBACK(on_filled), self, G_CONNECT_SWAPPED);
    g_object_bind_property(tokeru_table_get_job(table), "running", self->spinner, "visible",
                           G_BINDING_SYNC_CREATE);
    show_count(self);
    return GTK_WIDGET(self);
}

GtkWidget *tokeru_table_view_new_with_table(const char *accessible_name, TokeruTable **table)
{
    g_autoptr(TokeruTable) own = tokeru_table_new();
    *table = own;
    return tokeru_table_view_new(accessible_name, own);
}

static void dispose(GObject *object)
{
    TokeruTableView *self = TOKERU_TABLE_VIEW(object);
    if (self->table)
        g_signal_handlers_disconnect_by_data(self->table, self);
    g_clear_object(&self->table);
    g_clear_pointer(&self->empty_text, g_free);
    g_clear_pointer(&self->selected, gtk_bitset_unref);
    self->selecting = true;
    gtk_widget_dispose_template(GTK_WIDGET(self), TOKERU_TYPE_TABLE_VIEW);
    G_OBJECT_CLASS(tokeru_table_view_parent_class)->dispose(object);
}

static guint add_row_signal(const char *name)
{
    return g_signal_new(name, TOKERU_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, TOKERU_TYPE_TABLE_ROW);
}

static void tokeru_table_view_class_init(TokeruTableViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    selected_signal = add_row_signal("row-selected");
    activated_signal = add_row_signal("row-activated");
    selection_signal = g_signal_new("selection-changed", TOKERU_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST,
                                    0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F2, 0, edit_selected, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, offer_sorting, NULL);

    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/table-view.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, bar);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, filter);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, count);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, spinner);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, empty);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, column_view);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, overlay);
    gtk_widget_class_bind_template_child(widget_class, TokeruTableView, sort_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_filter_dismissed);
}

static void tokeru_table_view_init(TokeruTableView *self)
{
    self->selected = gtk_bitset_new_empty();
    gtk_widget_init_template(GTK_WIDGET(self));
}
