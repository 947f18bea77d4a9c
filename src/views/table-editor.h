/* A text field that lies over one cell of a table while that cell is edited. It is not part of the
 * cell, so the rows can be made anew under it. */
#pragma once

#include "views/table-columns.h"

/* `row` is of the rows as they were when the editing began. */
typedef void (*TokeruCellEdited)(void *owner, const TokeruTableRow *row, const char *text);

typedef struct TokeruTableEditor TokeruTableEditor;

/* Lives as long as `overlay`, which holds `view`. A double click, Enter or F2 begins an edit. */
TokeruTableEditor *tokeru_table_editor_new(GtkOverlay *overlay, GtkColumnView *view);

/* Keys edit the column that was allowed first. `key` must outlive the editor. */
void tokeru_table_editor_allow(TokeruTableEditor *editor, const char *key, TokeruCellEdited edited,
                               void *owner);

/* Begins as soon as the cell has been drawn. A NULL `key` is the first that was allowed. */
void tokeru_table_editor_begin(TokeruTableEditor *editor, uint64_t number, const char *key);
