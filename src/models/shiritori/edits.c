#include "models/shiritori/edits.h"

#include <stdlib.h>

static void clear_edit(void *data)
{
    TokeruShiritoriEdit *edit = data;
    g_free(edit->name);
    g_free(edit->reading);
}

GArray *tokeru_shiritori_edits_new(void)
{
    GArray *edits = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriEdit));
    g_array_set_clear_func(edits, clear_edit);
    return edits;
}

static int compare_entries(const void *first, const void *second)
{
    guint32 a = ((const TokeruShiritoriEdit *)first)->entry;
    guint32 b = ((const TokeruShiritoriEdit *)second)->entry;
    return (a > b) - (a < b);
}

const TokeruShiritoriEdit *tokeru_shiritori_edits_find(const GArray *edits, guint32 entry)
{
    if (!edits || edits->len == 0)
        return NULL;
    TokeruShiritoriEdit key = {.entry = entry};
    return bsearch(&key, edits->data, edits->len, sizeof key, compare_entries);
}

static void append_copy(GArray *edits, TokeruShiritoriEdit edit)
{
    edit.name = g_strdup(edit.name);
    edit.reading = g_strdup(edit.reading);
    g_array_append_val(edits, edit);
}

GArray *tokeru_shiritori_edits_with(const GArray *edits, TokeruShiritoriEdit edit)
{
    GArray *next = tokeru_shiritori_edits_new();
    for (guint i = 0; edits && i < edits->len; i++)
        if (g_array_index(edits, TokeruShiritoriEdit, i).entry != edit.entry)
            append_copy(next, g_array_index(edits, TokeruShiritoriEdit, i));
    if (edit.off || edit.name || edit.reading)
        append_copy(next, edit);
    g_array_sort(next, compare_entries);
    return next;
}

guint32 tokeru_shiritori_edits_count_entries(const GArray *edits, guint32 listed)
{
    if (!edits || edits->len == 0)
        return listed;
    return MAX(listed, g_array_index(edits, TokeruShiritoriEdit, edits->len - 1).entry + 1);
}
