#include "models/table.h"

/* Up to here, sorting at once is quicker than a frame, and the table does not flicker. */
#define MOST_ROWS_SORTED_AT_ONCE 1000

struct _TokeruTable {
    GObject parent_instance;
    TokeruArrangement wanted;
    TokeruJob *job;
    TokeruRows *rows;
    GArray *order; /* NULL for the rows' own */
    guint count;
};

static guint emptied_signal, filled_signal;

G_DEFINE_FINAL_TYPE(TokeruTableRow, tokeru_table_row, G_TYPE_OBJECT)

static void finalize_row(GObject *object)
{
    g_clear_pointer(&TOKERU_TABLE_ROW(object)->rows, tokeru_rows_unref);
    G_OBJECT_CLASS(tokeru_table_row_parent_class)->finalize(object);
}

static void tokeru_table_row_class_init(TokeruTableRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_row;
}

static void tokeru_table_row_init(TokeruTableRow *self)
{
}

static GType get_item_type(GListModel *list)
{
    return TOKERU_TYPE_TABLE_ROW;
}

static guint get_item_count(GListModel *list)
{
    return TOKERU_TABLE(list)->count;
}

static void *get_item(GListModel *list, guint position)
{
    TokeruTable *self = TOKERU_TABLE(list);
    if (position >= self->count)
        return NULL;
    TokeruTableRow *row = g_object_new(TOKERU_TYPE_TABLE_ROW, NULL);
    row->rows = tokeru_rows_ref(self->rows);
    row->number = self->order ? g_array_index(self->order, guint32, position) : position;
    return row;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_item_count;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(TokeruTable, tokeru_table, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

/* Two signals, because one that replaces every row makes GTK fetch them all. */
static void show_order(void *owner, void *order, bool finished)
{
    TokeruTable *self = owner;
    guint removed = self->count;
    self->count = 0;
    if (removed)
        g_list_model_items_changed(G_LIST_MODEL(self), 0, removed, 0);

    g_autoptr(TokeruRows) old_rows = self->rows;
    g_clear_pointer(&self->order, g_array_unref);
    self->rows = self->wanted.rows ? tokeru_rows_ref(self->wanted.rows) : NULL;
    self->order = order;
    g_signal_emit(self, emptied_signal, 0, self->rows == old_rows);

    if (self->rows)
        self->count = order ? self->order->len : MIN(tokeru_rows_get_count(self->rows), G_MAXINT32);
    if (self->count)
        g_list_model_items_changed(G_LIST_MODEL(self), 0, 0, self->count);
    g_signal_emit(self, filled_signal, 0);
}

static void *compute_order(void *arrangement, TokeruProgress *progress, GError **error)
{
    return tokeru_arrangement_compute(arrangement, progress);
}

static const TokeruJobKind arranging = {
    .work = compute_order,
    .free_input = (GDestroyNotify)tokeru_arrangement_free,
    .free_result = (GDestroyNotify)g_array_unref,
    .deliver = show_order,
};

static void arrange(TokeruTable *self)
{
    if (tokeru_arrangement_is_plain(&self->wanted) ||
        tokeru_rows_get_count(self->wanted.rows) <= MOST_ROWS_SORTED_AT_ONCE) {
        tokeru_job_discard(self->job);
        show_order(self, tokeru_arrangement_compute(&self->wanted, NULL), true);
    } else {
        tokeru_job_start(self->job, &arranging, tokeru_arrangement_copy(&self->wanted));
    }
}

void tokeru_table_take_rows(TokeruTable *self, TokeruRows *rows)
{
    g_autoptr(TokeruRows) old_rows = self->wanted.rows;
    self->wanted.rows = rows;
    if (rows != old_rows)
        arrange(self);
}

TokeruRows *tokeru_table_get_rows(TokeruTable *self)
{
    return self->rows;
}

void tokeru_table_sort(TokeruTable *self, const char *key, bool descending)
{
    if (g_strcmp0(key, self->wanted.sort_key) == 0 && descending == self->wanted.descending)
        return;
    g_autofree char *old_key = self->wanted.sort_key;
    self->wanted.sort_key = g_strdup(key);
    self->wanted.descending = descending;
    arrange(self);
}

void tokeru_table_filter(TokeruTable *self, const char *text)
{
    g_autofree char *old_filter = self->wanted.filter;
    self->wanted.filter = g_strstrip(tokeru_search_key(text));
    if (!*self->wanted.filter)
        g_clear_pointer(&self->wanted.filter, g_free);
    if (g_strcmp0(self->wanted.filter, old_filter) != 0)
        arrange(self);
}

const TokeruArrangement *tokeru_table_get_arrangement(TokeruTable *self)
{
    return &self->wanted;
}

guint tokeru_table_find_position(TokeruTable *self, uint64_t number)
{
    if (!self->order)
        return number < self->count ? (guint)number : G_MAXUINT;
    for (guint position = 0; position < self->count; position++)
        if (g_array_index(self->order, guint32, position) == number)
            return position;
    return G_MAXUINT;
}

TokeruJob *tokeru_table_get_job(TokeruTable *self)
{
    return self->job;
}

TokeruTable *tokeru_table_new(void)
{
    return g_object_new(TOKERU_TYPE_TABLE, NULL);
}

static void finalize(GObject *object)
{
    TokeruTable *self = TOKERU_TABLE(object);
    g_object_run_dispose(G_OBJECT(self->job));
    g_clear_object(&self->job);
    tokeru_arrangement_clear(&self->wanted);
    g_clear_pointer(&self->rows, tokeru_rows_unref);
    g_clear_pointer(&self->order, g_array_unref);
    G_OBJECT_CLASS(tokeru_table_parent_class)->finalize(object);
}

static void tokeru_table_class_init(TokeruTableClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    emptied_signal = g_signal_new("emptied", TOKERU_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    filled_signal = g_signal_new("filled", TOKERU_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void tokeru_table_init(TokeruTable *self)
{
    self->job = tokeru_job_new(self);
}
