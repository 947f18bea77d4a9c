/* A GListModel over rows. It makes a row object only when asked, and sorts and filters an index
 * off the main thread. The sort and the filter outlast a change of rows. */
#pragma once

#include "models/arrangement.h"
#include "models/job.h"

#define TOKERU_TYPE_TABLE (tokeru_table_get_type())
G_DECLARE_FINAL_TYPE(TokeruTable, tokeru_table, TOKERU, TABLE, GObject)

#define TOKERU_TYPE_TABLE_ROW (tokeru_table_row_get_type())
G_DECLARE_FINAL_TYPE(TokeruTableRow, tokeru_table_row, TOKERU, TABLE_ROW, GObject)

struct _TokeruTableRow {
    GObject parent_instance;
    TokeruRows *rows;
    uint64_t number; /* in `rows`, whatever the sort */
};

/* Signals: emptied(gboolean only_rearranged), between the old rows and the new, and filled(), after
 * the new. */
TokeruTable *tokeru_table_new(void);

/* Takes `rows`. NULL empties the table at once; otherwise the old rows show until the new ones are
 * in order. */
void tokeru_table_take_rows(TokeruTable *self, TokeruRows *rows);

/* The rows that show now, or NULL. */
TokeruRows *tokeru_table_get_rows(TokeruTable *self);

/* A NULL `key` gives the rows' own order. */
void tokeru_table_sort(TokeruTable *self, const char *key, bool descending);
void tokeru_table_filter(TokeruTable *self, const char *text);

const TokeruArrangement *tokeru_table_get_arrangement(TokeruTable *self);

/* Where row `number` shows, or G_MAXUINT. */
guint tokeru_table_find_position(TokeruTable *self, uint64_t number);

/* Runs while a large table is being put in order. */
TokeruJob *tokeru_table_get_job(TokeruTable *self);
