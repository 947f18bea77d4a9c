/* Something to be saved to a file. It holds its own share of the data, so the page may change while
 * the user picks a name and a job writes it. */
#pragma once

#include "models/table.h"

typedef struct {
    char *file_name;    /* suggested; a name that ends in .csv gets a byte order mark */
    uint64_t row_count; /* 0 where it is not known or there are no rows */
    int column_count;   /* 0 where it is not known */
    char *question;     /* optional: asked first, such as "Write 4,126,296 rows (210 MB)?" */
    TokeruWriteFunction write;
    void *data;
    GDestroyNotify free_data;
} TokeruExport;

/* Takes `data`. */
TokeruExport *tokeru_export_new(const char *file_name, TokeruWriteFunction write, void *data,
                                GDestroyNotify free_data);

/* The table as shown, sorted and filtered. NULL while it has no rows object. Its `data` is a
 * TokeruArrangement. */
TokeruExport *tokeru_export_new_for_table(const char *file_name, TokeruTable *table);

/* Takes `rows`. NULL for NULL. */
TokeruExport *tokeru_export_new_for_rows(const char *file_name, TokeruRows *rows);

/* Takes `text`. */
TokeruExport *tokeru_export_new_for_text(const char *file_name, char *text);

void tokeru_export_free(TokeruExport *export);

/* Blocks. */
bool tokeru_export_write(const TokeruExport *export, const char *path, TokeruProgress *progress,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruExport, tokeru_export_free)
