#include "models/export.h"

#include "models/output.h"

TokeruExport *tokeru_export_new(const char *file_name, TokeruWriteFunction write, void *data,
                                GDestroyNotify free_data)
{
    TokeruExport *export = g_new0(TokeruExport, 1);
    export->file_name = g_strdup(file_name);
    export->write = write;
    export->data = data;
    export->free_data = free_data;
    return export;
}

static void write_arrangement(const void *arrangement, TokeruWriter *writer)
{
    tokeru_arrangement_write(arrangement, tokeru_rows_write_csv, writer);
}

static TokeruExport *export_arrangement(const char *file_name, const TokeruArrangement *arrangement)
{
    if (!arrangement->rows)
        return NULL;
    TokeruExport *export =
        tokeru_export_new(file_name, write_arrangement, tokeru_arrangement_copy(arrangement),
                          (GDestroyNotify)tokeru_arrangement_free);
    export->row_count = tokeru_rows_get_count(arrangement->rows);
    while (tokeru_rows_get_kind(arrangement->rows)->columns[export->column_count].key)
        export->column_count++;
    return export;
}

TokeruExport *tokeru_export_new_for_table(const char *file_name, TokeruTable *table)
{
    const TokeruArrangement *arrangement = tokeru_table_get_arrangement(table);
    TokeruExport *export = export_arrangement(file_name, arrangement);
    if (export && arrangement->filter)
        export->row_count = g_list_model_get_n_items(G_LIST_MODEL(table));
    return export;
}

TokeruExport *tokeru_export_new_for_rows(const char *file_name, TokeruRows *rows)
{
    g_autoptr(TokeruRows) taken = rows;
    return export_arrangement(file_name, &(TokeruArrangement){.rows = taken});
}

TokeruExport *tokeru_export_new_for_text(const char *file_name, char *text)
{
    return tokeru_export_new(file_name, tokeru_write_plain_text, text, g_free);
}

void tokeru_export_free(TokeruExport *export)
{
    if (export->free_data)
        export->free_data(export->data);
    g_free(export->file_name);
    g_free(export->question);
    g_free(export);
}

bool tokeru_export_write(const TokeruExport *export, const char *path, TokeruProgress *progress,
                         GError **error)
{
    bool is_csv = g_str_has_suffix(export->file_name, ".csv");
    return tokeru_output_write(path, is_csv ? TOKERU_BYTE_ORDER_MARK : NULL, export->write,
                               export->data, progress, error);
}
