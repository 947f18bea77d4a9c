#include "models/rows-builder.h"

#define STRING_BLOCK_SIZE 4096

typedef struct {
    union {
        int64_t integer;
        double share;
        const char *text;
    };
    const char *label;
    bool blank;
} StoredCell;

struct TokeruRowsBuilder {
    TokeruColumn *columns;
    int column_count;
    GArray *cells;
    GStringChunk *strings;
};

static const char *keep(TokeruRowsBuilder *builder, const char *text)
{
    return text ? g_string_chunk_insert(builder->strings, text) : NULL;
}

TokeruRowsBuilder *tokeru_rows_builder_new(const TokeruColumn *columns)
{
    TokeruRowsBuilder *builder = g_new0(TokeruRowsBuilder, 1);
    builder->cells = g_array_new(FALSE, FALSE, sizeof(StoredCell));
    builder->strings = g_string_chunk_new(STRING_BLOCK_SIZE);
    while (columns[builder->column_count].key)
        builder->column_count++;
    builder->columns = g_memdup2(columns, (builder->column_count + 1) * sizeof *columns);
    for (TokeruColumn *column = builder->columns; column->key; column++) {
        column->key = keep(builder, column->key);
        column->title = keep(builder, column->title);
    }
    return builder;
}

static void add_cell(TokeruRowsBuilder *builder, StoredCell cell)
{
    g_array_append_val(builder->cells, cell);
}

void tokeru_rows_add_text(TokeruRowsBuilder *builder, const char *text)
{
    add_cell(builder, (StoredCell){.text = keep(builder, text), .blank = !text});
}

void tokeru_rows_add_integer(TokeruRowsBuilder *builder, int64_t value)
{
    add_cell(builder, (StoredCell){.integer = value});
}

void tokeru_rows_add_share(TokeruRowsBuilder *builder, double share)
{
    add_cell(builder, (StoredCell){.share = share});
}

void tokeru_rows_add_blank(TokeruRowsBuilder *builder)
{
    add_cell(builder, (StoredCell){.blank = true});
}

void tokeru_rows_set_label(TokeruRowsBuilder *builder, const char *label)
{
    g_array_index(builder->cells, StoredCell, builder->cells->len - 1).label = keep(builder, label);
}

static void get_stored_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruRowsBuilder *stored = data;
    StoredCell found =
        g_array_index(stored->cells, StoredCell, row * stored->column_count + column);
    TokeruColumnType type = stored->columns[column].type;
    if (found.label)
        g_string_append(cell->label, found.label);
    if (found.blank)
        cell->blank = true;
    else if (type == TOKERU_COLUMN_INTEGER)
        cell->integer = found.integer;
    else if (type == TOKERU_COLUMN_SHARE)
        cell->share = found.share;
    else
        g_string_append(cell->text, found.text);
}

static void free_stored(void *data)
{
    TokeruRowsBuilder *stored = data;
    g_free(stored->columns);
    g_array_unref(stored->cells);
    g_string_chunk_free(stored->strings);
    g_free(stored);
}

TokeruRows *tokeru_rows_builder_end(TokeruRowsBuilder *builder)
{
    g_assert(builder->column_count > 0 && builder->cells->len % builder->column_count == 0);
    TokeruRowsKind kind = {builder->columns, get_stored_cell, free_stored};
    return tokeru_rows_new(&kind, builder, builder->cells->len / builder->column_count);
}
