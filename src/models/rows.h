/* Typed columns over packed or computed rows. Rows never change once they are shared, so any
 * thread may read them. The window's tables and charts and every CSV are made from these. */
#pragma once

#include "formats/writer.h"

typedef enum {
    TOKERU_COLUMN_TEXT,
    TOKERU_COLUMN_INTEGER,
    TOKERU_COLUMN_DIGITS, /* an unsigned integer of any size, in the cell's `text` */
    TOKERU_COLUMN_SHARE,  /* 0 to 1, shown as a percentage */
} TokeruColumnType;

typedef enum {
    TOKERU_COLUMN_WIDE = 1 << 0,        /* takes the spare width, and is cut short with … */
    TOKERU_COLUMN_CSV_ONLY = 1 << 1,    /* not shown in the window */
    TOKERU_COLUMN_WINDOW_ONLY = 1 << 2, /* not exported */
    TOKERU_COLUMN_UNSORTED = 1 << 3,
} TokeruColumnFlags;

typedef struct {
    const char *key;   /* the CSV header: lower case, never translated */
    const char *title; /* marked with N_() */
    TokeruColumnType type;
    TokeruColumnFlags flags;

    /* Optional. Sorts by this instead of by the cells, whose texts may not all fit in memory. */
    int (*compare)(const void *data, uint64_t first_row, uint64_t second_row);
} TokeruColumn;

/* A getter sets the one field that the column's type names. Both strings start empty. */
typedef struct {
    int64_t integer;
    double share;
    GString *text;
    GString *label; /* optional: what the window shows instead, such as a translated word */
    bool blank;
} TokeruCell;

typedef struct {
    const TokeruColumn *columns; /* ends with {NULL} */
    void (*get)(const void *data, uint64_t row, int column, TokeruCell *cell);
    GDestroyNotify free_data;

    /* Optional. Filters by this instead of by searching the cells. `key` has been through
     * tokeru_search_key(). */
    bool (*matches)(const void *data, uint64_t row, const char *key);
} TokeruRowsKind;

typedef struct TokeruRows TokeruRows;

/* Computed rows. Takes `data`; copies `kind`, whose columns must last as long as `data`. */
TokeruRows *tokeru_rows_new(const TokeruRowsKind *kind, void *data, uint64_t count);

TokeruRows *tokeru_rows_ref(TokeruRows *rows);
void tokeru_rows_unref(TokeruRows *rows);

uint64_t tokeru_rows_get_count(const TokeruRows *rows);
const TokeruRowsKind *tokeru_rows_get_kind(const TokeruRows *rows);
const void *tokeru_rows_get_data(const TokeruRows *rows);

/* -1 when no column has that key. */
int tokeru_rows_find_column(const TokeruRows *rows, const char *key);

/* `cell` starts as {0}, can be used again and again, and is cleared at the end. */
void tokeru_rows_get_cell(const TokeruRows *rows, uint64_t row, int column, TokeruCell *cell);
void tokeru_cell_clear(TokeruCell *cell);

/* The cell as people read it: with separators, as a percentage, or its label. */
char *tokeru_rows_format_cell(const TokeruRows *rows, uint64_t row, int column);

/* The header and the rows that `order` (of guint32) lists, or all where it is NULL. */
void tokeru_rows_write_csv(const TokeruRows *rows, const GArray *order, TokeruWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruRows, tokeru_rows_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruCell, tokeru_cell_clear)
