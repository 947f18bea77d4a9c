#include "models/rows.h"

#include "formats/csv.h"
#include "formats/number.h"

#define ROWS_PER_REPORT 1024

struct TokeruRows {
    TokeruRowsKind kind;
    void *data;
    uint64_t count;
};

TokeruRows *tokeru_rows_new(const TokeruRowsKind *kind, void *data, uint64_t count)
{
    TokeruRows *rows = g_atomic_rc_box_new(TokeruRows);
    *rows = (TokeruRows){.kind = *kind, .data = data, .count = count};
    return rows;
}

TokeruRows *tokeru_rows_ref(TokeruRows *rows)
{
    return g_atomic_rc_box_acquire(rows);
}

static void clear_rows(void *box)
{
    TokeruRows *rows = box;
    if (rows->kind.free_data)
        rows->kind.free_data(rows->data);
}

void tokeru_rows_unref(TokeruRows *rows)
{
    g_atomic_rc_box_release_full(rows, clear_rows);
}

uint64_t tokeru_rows_get_count(const TokeruRows *rows)
{
    return rows->count;
}

const TokeruRowsKind *tokeru_rows_get_kind(const TokeruRows *rows)
{
    return &rows->kind;
}

const void *tokeru_rows_get_data(const TokeruRows *rows)
{
    return rows->data;
}

int tokeru_rows_find_column(const TokeruRows *rows, const char *key)
{
    for (int column = 0; key && rows->kind.columns[column].key; column++)
        if (g_str_equal(rows->kind.columns[column].key, key))
            return column;
    return -1;
}

static GString *emptied(GString *text)
{
    if (!text)
        return g_string_new(NULL);
    return text->len ? g_string_truncate(text, 0) : text;
}

void tokeru_rows_get_cell(const TokeruRows *rows, uint64_t row, int column, TokeruCell *cell)
{
    *cell = (TokeruCell){.text = emptied(cell->text), .label = emptied(cell->label)};
    rows->kind.get(rows->data, row, column, cell);
}

void tokeru_cell_clear(TokeruCell *cell)
{
    if (cell->text) {
        g_string_free(cell->text, TRUE);
        g_string_free(cell->label, TRUE);
    }
    *cell = (TokeruCell){0};
}

char *tokeru_rows_format_cell(const TokeruRows *rows, uint64_t row, int column)
{
    g_auto(TokeruCell) cell = {0};
    tokeru_rows_get_cell(rows, row, column, &cell);
    if (cell.blank || cell.label->len)
        return g_strdup(cell.label->str);
    switch (rows->kind.columns[column].type) {
    case TOKERU_COLUMN_INTEGER:
        tokeru_append_integer(cell.text, cell.integer);
        return tokeru_format_digits(cell.text->str);
    case TOKERU_COLUMN_DIGITS:
        return tokeru_format_digits(cell.text->str);
    case TOKERU_COLUMN_SHARE:
        return tokeru_format_percent(cell.share);
    default:
        return g_strdup(cell.text->str);
    }
}

static bool write_row(const TokeruRows *rows, uint64_t row, TokeruCell *cell, TokeruWriter *writer)
{
    for (int i = 0; rows->kind.columns[i].key; i++) {
        const TokeruColumn *column = &rows->kind.columns[i];
        if (column->flags & TOKERU_COLUMN_WINDOW_ONLY)
            continue;
        tokeru_rows_get_cell(rows, row, i, cell);
        if (cell->blank)
            tokeru_csv_text(writer, "");
        else if (column->type == TOKERU_COLUMN_INTEGER)
            tokeru_csv_integer(writer, cell->integer);
        else if (column->type == TOKERU_COLUMN_SHARE)
            tokeru_csv_real(writer, cell->share);
        else
            tokeru_csv_text(writer, cell->text->str);
    }
    return tokeru_csv_end_row(writer);
}

void tokeru_rows_write_csv(const TokeruRows *rows, const GArray *order, TokeruWriter *writer)
{
    for (const TokeruColumn *column = rows->kind.columns; column->key; column++)
        if (!(column->flags & TOKERU_COLUMN_WINDOW_ONLY))
            tokeru_csv_text(writer, column->key);
    tokeru_csv_end_row(writer);

    g_auto(TokeruCell) cell = {0};
    uint64_t count = order ? order->len : rows->count;
    for (uint64_t i = 0; i < count; i++) {
        if (!write_row(rows, order ? g_array_index(order, guint32, i) : i, &cell, writer))
            return;
        if (i % ROWS_PER_REPORT == 0) {
            tokeru_progress_set_fraction(writer->progress, (double)i / (double)count);
            tokeru_progress_set_count(writer->progress, i);
        }
    }
}
