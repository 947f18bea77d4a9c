/* A GtkColumnView over a table. Its columns follow the table's rows, and a click on a header sorts.
 *
 * Signals, each with the TokeruTableRow: `row-selected`, for the user's choice only, and
 * `row-activated`, on Enter or a double click. `selection-changed` has no row, and follows any
 * change. */
#pragma once

#include "views/table-editor.h"

#define TOKERU_TYPE_TABLE_VIEW (tokeru_table_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruTableView, tokeru_table_view, TOKERU, TABLE_VIEW, GtkBox)

GtkWidget *tokeru_table_view_new(const char *accessible_name, TokeruTable *table);

/* The same with a table of its own, which `table` borrows. */
GtkWidget *tokeru_table_view_new_with_table(const char *accessible_name, TokeruTable **table);

/* Adds a filter field and a count of rows above the table. Returns that bar, a GtkBox that can take
 * further controls. */
GtkWidget *tokeru_table_view_add_filter(TokeruTableView *self, const char *hint);

void tokeru_table_view_clear_filter(TokeruTableView *self);

/* What shows while there are no rows. */
void tokeru_table_view_set_empty_text(TokeruTableView *self, const char *text);

/* Shows one column with widgets of the page's own. `maker` must outlive the view. */
void tokeru_table_view_add_cell_maker(TokeruTableView *self, const TokeruCellMaker *maker,
                                      void *owner);

/* Selects the row with that number in the rows and scrolls to it; -1 selects none. The choice
 * outlasts sorting and filtering, but not new rows. */
void tokeru_table_view_select(TokeruTableView *self, int64_t number);

/* The number of the selected row, or -1. */
int64_t tokeru_table_view_get_selected(TokeruTableView *self);

/* Lets Ctrl and Shift select several rows. The choice then also outlasts new rows, if they are as
 * many, and so does the place that the table is scrolled to. */
void tokeru_table_view_allow_several(TokeruTableView *self);

/* The numbers (uint64_t) of the selected rows, in the order in which they show. */
GArray *tokeru_table_view_list_selected(TokeruTableView *self);

/* Lets the user edit a column of text in place. Enter and F2 edit the first such column, and Enter
 * then activates no row. `key` must outlive the view. */
void tokeru_table_view_make_editable(TokeruTableView *self, const char *key,
                                     TokeruCellEdited edited, void *owner);

/* Selects that row, and starts to edit its cell. */
void tokeru_table_view_edit(TokeruTableView *self, uint64_t number, const char *key);
