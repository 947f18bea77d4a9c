#include "views/table-columns.h"

#include <glib/gi18n.h>

#define ITEM_KEY "tokeru-item"
#define COLUMN_KEY "tokeru-column"
#define WIDE_CHARACTERS 10
#define NARROW_CHARACTERS 24
/* Pango is slow on a long line, even one that is cut short. */
#define MOST_CELL_CHARACTERS 300

typedef struct {
    const TokeruCellMaker *maker;
    void *owner;
} Maker;

struct TokeruTableColumns {
    GtkColumnView *view;
    TokeruTable *table;
    GArray *makers;
    char *signature; /* the keys and titles of the columns that show */
    const char *asked_key;
    bool rebuilding;
};

typedef struct {
    TokeruTableColumns *columns;
    char *key;
    int number;
    TokeruColumnType type;
    bool wide;
    Maker custom;
} Column;

static void column_free(void *data)
{
    g_free(((Column *)data)->key);
    g_free(data);
}

static GtkWidget *create_label(const Column *column)
{
    GtkWidget *label = gtk_label_new(NULL);
    bool is_text = column->type == TOKERU_COLUMN_TEXT;
    g_object_set(label, "xalign", is_text ? 0.0 : 1.0, "single-line-mode", TRUE, NULL);
    if (!is_text)
        gtk_widget_add_css_class(label, "numeric");
    if (is_text || column->type == TOKERU_COLUMN_DIGITS)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                     column->wide ? WIDE_CHARACTERS : NARROW_CHARACTERS, NULL);
    return label;
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, Column *column)
{
    const TokeruCellMaker *maker = column->custom.maker;
    GtkWidget *cell = maker ? maker->create(column->custom.owner) : create_label(column);
    g_object_set_data(G_OBJECT(cell), ITEM_KEY, item);
    g_object_set_data(G_OBJECT(cell), COLUMN_KEY, column->key);
    gtk_list_item_set_child(item, cell);
}

TokeruTableRow *tokeru_table_cell_get_row(GtkWidget *widget, const char **key)
{
    GtkListItem *item = g_object_get_data(G_OBJECT(widget), ITEM_KEY);
    if (key)
        *key = g_object_get_data(G_OBJECT(widget), COLUMN_KEY);
    return item ? gtk_list_item_get_item(item) : NULL;
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item, Column *column)
{
    const TokeruTableRow *row = gtk_list_item_get_item(item);
    GtkWidget *cell = gtk_list_item_get_child(item);
    if (column->custom.maker) {
        column->custom.maker->bind(column->custom.owner, cell, row);
        return;
    }
    g_autofree char *text = tokeru_rows_format_cell(row->rows, row->number, column->number);
    if (g_utf8_strlen(text, -1) > MOST_CELL_CHARACTERS)
        memcpy(g_utf8_offset_to_pointer(text, MOST_CELL_CHARACTERS - 3), "…", sizeof "…");
    gtk_label_set_text(GTK_LABEL(cell), text);
}

/* GTK 4.8 does not tell which column sorts. Each column's sorter therefore notes that it was asked,
 * and the sign that comes back through the view's sorter gives the direction. */
static int note_being_asked(const void *a, const void *b, void *data)
{
    Column *column = data;
    column->columns->asked_key = column->key;
    return GTK_ORDERING_SMALLER;
}

static void on_sorter_changed(GtkSorter *sorter, GtkSorterChange change,
                              TokeruTableColumns *columns)
{
    /* A view that is being destroyed has no parent, and drops its columns one by one. */
    if (columns->rebuilding || !gtk_widget_get_parent(GTK_WIDGET(columns->view)))
        return;
    columns->asked_key = NULL;
    GtkOrdering order = gtk_sorter_compare(sorter, columns->view, columns->table);
    tokeru_table_sort(columns->table, columns->asked_key, order == GTK_ORDERING_LARGER);
}

/* GTK has no call for this. Turning the newest header round also puts its sorting arrow on the
 * left, so that the title ends where the figures do. */
static void align_last_title_to_end(GtkColumnView *view)
{
    GtkWidget *header = gtk_widget_get_first_child(GTK_WIDGET(view));
    gtk_widget_set_direction(gtk_widget_get_first_child(gtk_widget_get_last_child(header)),
                             GTK_TEXT_DIR_RTL);
}

static void add_column(TokeruTableColumns *columns, const TokeruColumn *source, int number)
{
    Column *column = g_new(Column, 1);
    *column = (Column){columns, g_strdup(source->key), number, source->type,
                       source->flags & TOKERU_COLUMN_WIDE};
    for (guint i = 0; i < columns->makers->len; i++)
        if (g_str_equal(g_array_index(columns->makers, Maker, i).maker->key, source->key))
            column->custom = g_array_index(columns->makers, Maker, i);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data_full(G_OBJECT(factory), "column", column, column_free);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), column);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), column);
    const char *title = source->title && *source->title ? _(source->title) : "";
    g_autoptr(GtkColumnViewColumn) shown = gtk_column_view_column_new(title, factory);
    g_object_set(shown, "expand", column->wide, "resizable", TRUE, NULL);
    gtk_column_view_append_column(columns->view, shown);
    if (column->type != TOKERU_COLUMN_TEXT && !column->custom.maker)
        align_last_title_to_end(columns->view);
    if (source->flags & TOKERU_COLUMN_UNSORTED)
        return;

    g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(note_being_asked, column, NULL);
    gtk_column_view_column_set_sorter(shown, GTK_SORTER(sorter));
    const TokeruArrangement *arrangement = tokeru_table_get_arrangement(columns->table);
    if (g_strcmp0(arrangement->sort_key, source->key) == 0)
        gtk_column_view_sort_by_column(columns->view, shown,
                                       arrangement->descending ? GTK_SORT_DESCENDING
                                                               : GTK_SORT_ASCENDING);
}

/* Carries the rows to the edge, and leaves the figures under their titles. */
static void add_filler(GtkColumnView *view)
{
    g_autoptr(GtkColumnViewColumn) filler = gtk_column_view_column_new(NULL, NULL);
    gtk_column_view_column_set_expand(filler, TRUE);
    gtk_column_view_append_column(view, filler);
}

static char *make_signature(const TokeruColumn *column)
{
    GString *signature = g_string_new(NULL);
    for (; column->key; column++)
        g_string_append_printf(signature, "%s\n%s\n%d %d\n", column->key,
                               column->title ? column->title : "", column->type, column->flags);
    return g_string_free(signature, FALSE);
}

static void remove_columns(GtkColumnView *view)
{
    gtk_column_view_sort_by_column(view, NULL, GTK_SORT_ASCENDING);
    GListModel *shown = gtk_column_view_get_columns(view);
    while (g_list_model_get_n_items(shown) > 0) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(shown, 0);
        gtk_column_view_remove_column(view, column);
    }
}

void tokeru_table_columns_update(TokeruTableColumns *columns)
{
    TokeruRows *rows = tokeru_table_get_rows(columns->table);
    if (!rows)
        return;
    const TokeruColumn *sources = tokeru_rows_get_kind(rows)->columns;
    g_autofree char *old_signature = columns->signature;
    columns->signature = make_signature(sources);
    if (g_strcmp0(columns->signature, old_signature) == 0)
        return;
    columns->rebuilding = true;
    remove_columns(columns->view);
    TokeruColumnFlags flags = 0;
    for (int i = 0; sources[i].key; i++) {
        if (!(sources[i].flags & TOKERU_COLUMN_CSV_ONLY)) {
            add_column(columns, &sources[i], i);
            flags |= sources[i].flags;
        }
    }
    if (!(flags & TOKERU_COLUMN_WIDE))
        add_filler(columns->view);
    columns->rebuilding = false;
}

void tokeru_table_columns_add_maker(TokeruTableColumns *columns, const TokeruCellMaker *maker,
                                    void *owner)
{
    g_array_append_vals(columns->makers, &(Maker){maker, owner}, 1);
    g_clear_pointer(&columns->signature, g_free);
    tokeru_table_columns_update(columns);
}

static void sort_by_column(GSimpleAction *action, GVariant *parameter, void *data)
{
    TokeruTableColumns *columns = data;
    guint number = 0;
    gboolean descending = FALSE;
    g_variant_get(parameter, "(ub)", &number, &descending);
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(columns->view), number);
    gtk_column_view_sort_by_column(columns->view, column,
                                   descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

void tokeru_table_columns_fill_sort_menu(TokeruTableColumns *columns, GMenu *menu)
{
    GListModel *shown = gtk_column_view_get_columns(columns->view);
    g_menu_remove_all(menu);
    for (guint i = 0; i < g_list_model_get_n_items(shown); i++) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(shown, i);
        for (int down = 0; down < 2 && gtk_column_view_column_get_sorter(column); down++) {
            g_autofree char *label =
                g_strdup_printf(down ? _("%s, descending") : _("%s, ascending"),
                                gtk_column_view_column_get_title(column));
            g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
            g_menu_item_set_action_and_target(item, "columns.sort", "(ub)", i, down);
            g_menu_append_item(menu, item);
        }
    }
}

GActionGroup *tokeru_table_columns_create_actions(TokeruTableColumns *columns)
{
    static const GActionEntry entries[] = {{"sort", sort_by_column, "(ub)"}};
    GSimpleActionGroup *actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), columns);
    return G_ACTION_GROUP(actions);
}

static void columns_free(void *data)
{
    TokeruTableColumns *columns = data;
    g_object_unref(columns->table);
    g_array_unref(columns->makers);
    g_free(columns->signature);
    g_free(columns);
}

TokeruTableColumns *tokeru_table_columns_new(GtkColumnView *view, TokeruTable *table)
{
    TokeruTableColumns *columns = g_new0(TokeruTableColumns, 1);
    columns->view = view;
    columns->table = g_object_ref(table);
    columns->makers = g_array_new(FALSE, FALSE, sizeof(Maker));
    g_object_set_data_full(G_OBJECT(view), "tokeru-columns", columns, columns_free);
    g_signal_connect(gtk_column_view_get_sorter(view), "changed", G_CALLBACK(on_sorter_changed),
                     columns);
    tokeru_table_columns_update(columns);
    return columns;
}
