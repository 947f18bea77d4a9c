/* The columns of a table view: their cells, and sorting through their headers. */
#pragma once

#include "models/table.h"

#include <gtk/gtk.h>

/* Makes the cells of the column with that key. */
typedef struct {
    const char *key;
    GtkWidget *(*create)(void *owner);
    void (*bind)(void *owner, GtkWidget *cell, const TokeruTableRow *row);
} TokeruCellMaker;

typedef struct TokeruTableColumns TokeruTableColumns;

/* Lives as long as `view`. */
TokeruTableColumns *tokeru_table_columns_new(GtkColumnView *view, TokeruTable *table);

void tokeru_table_columns_add_maker(TokeruTableColumns *columns, const TokeruCellMaker *maker,
                                    void *owner);

/* Rebuilds the columns if the table's rows now have other ones. Call it while the table is empty.
 */
void tokeru_table_columns_update(TokeruTableColumns *columns);

/* Column headers take no keyboard focus, so sorting is also offered in a menu. Its actions belong
 * under the prefix "columns". */
void tokeru_table_columns_fill_sort_menu(TokeruTableColumns *columns, GMenu *menu);
GActionGroup *tokeru_table_columns_create_actions(TokeruTableColumns *columns);

/* The row that `widget` shows, if it is the content of a cell; `key` may be NULL. */
TokeruTableRow *tokeru_table_cell_get_row(GtkWidget *widget, const char **key);
