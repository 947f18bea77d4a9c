#include "models/shiritori/word-edits.h"

#include <stdlib.h>

static void clear_edit(void *data)
{
    TokeruShiritoriWordEdit *edit = data;
    g_free(edit->name);
    g_free(edit->reading);
}

GArray *tokeru_shiritori_word_edits_new(void)
{
    GArray *edits = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriWordEdit));
    g_array_set_clear_func(edits, clear_edit);
    return edits;
}

static int compare_entries(const void *first, const void *second)
{
    guint32 a = ((const TokeruShiritoriWordEdit *)first)->entry;
    guint32 b = ((const TokeruShiritoriWordEdit *)second)->entry;
    return (a > b) - (a < b);
}

const TokeruShiritoriWordEdit *tokeru_shiritori_word_edits_find(const GArray *edits, guint32 entry)
{
    if (!edits || edits->len == 0)
        return NULL;
    TokeruShiritoriWordEdit key = {.entry = entry};
    return bsearch(&key, edits->data, edits->len, sizeof key, compare_entries);
}

static void append_copy(GArray *edits, TokeruShiritoriWordEdit edit)
{
    edit.name = g_strdup(edit.name);
    edit.reading = g_strdup(edit.reading);
    g_array_append_val(edits, edit);
}

GArray *tokeru_shiritori_word_edits_with(const GArray *edits,
                                         const TokeruShiritoriWordEdit *changes, guint count)
{
    GArray *next = tokeru_shiritori_word_edits_new();
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++) {
        g_hash_table_add(changed, GUINT_TO_POINTER(changes[i].entry));
        if (changes[i].off || changes[i].name || changes[i].reading)
            append_copy(next, changes[i]);
    }
    for (guint i = 0; edits && i < edits->len; i++) {
        TokeruShiritoriWordEdit edit = g_array_index(edits, TokeruShiritoriWordEdit, i);
        if (!g_hash_table_contains(changed, GUINT_TO_POINTER(edit.entry)))
            append_copy(next, edit);
    }
    g_array_sort(next, compare_entries);
    return next;
}

guint32 tokeru_shiritori_word_edits_count_entries(const GArray *edits, guint32 listed)
{
    if (!edits || edits->len == 0)
        return listed;
    return MAX(listed, g_array_index(edits, TokeruShiritoriWordEdit, edits->len - 1).entry + 1);
}
