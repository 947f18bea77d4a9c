#include "formats/shiritori/names.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

#define CHUNK_BYTES 65536

TokeruShiritoriNames *tokeru_shiritori_names_new(void)
{
    TokeruShiritoriNames *names = g_atomic_rc_box_new(TokeruShiritoriNames);
    *names = (TokeruShiritoriNames){
        .entries = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriEntry)),
        .origins = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriOrigin)),
        .skipped = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriSkip)),
        .files = g_ptr_array_new_with_free_func(g_free),
        .texts = g_string_chunk_new(CHUNK_BYTES),
    };
    return names;
}

TokeruShiritoriNames *tokeru_shiritori_names_ref(TokeruShiritoriNames *names)
{
    return g_atomic_rc_box_acquire(names);
}

static void clear(gpointer data)
{
    TokeruShiritoriNames *names = data;
    g_array_unref(names->entries);
    g_array_unref(names->origins);
    g_array_unref(names->skipped);
    g_ptr_array_unref(names->files);
    g_string_chunk_free(names->texts);
}

void tokeru_shiritori_names_unref(TokeruShiritoriNames *names)
{
    g_atomic_rc_box_release_full(names, clear);
}

void tokeru_shiritori_names_start_file(TokeruShiritoriNames *names, const char *file)
{
    g_ptr_array_add(names->files, g_strdup(file));
}

static const char *keep(TokeruShiritoriNames *names, TokeruSpan cell)
{
    char *text = g_string_chunk_insert_len(names->texts, cell.text, (gssize)cell.length);
    guint8 highest = 0;
    for (gsize i = 0; i < cell.length; i++) {
        highest = MAX(highest, (guint8)text[i]);
        text[i] = (char)MAX((guint8)text[i], ' ');
    }
    /* Arabic has ligatures of whole phrases, and the rules spell those out. */
    for (const char *at = text; highest >= 0xEF && (at = strstr(at, "\xEF\xB7")); at++)
        names->text_size += 2 * g_unichar_fully_decompose(g_utf8_get_char(at), TRUE, NULL, 0);
    return text;
}

/* Many files, or one that grows when it is decoded, can pass what one file may hold. */
static bool count_text(TokeruShiritoriNames *names, gsize line, gsize size, GError **error)
{
    names->text_size += size;
    return names->text_size <= TOKERU_SHIRITORI_SIZE_LIMIT ||
           tokeru_fail_past_limit(error, line, _("the list has more text than the limit of %s MB"),
                                  TOKERU_SHIRITORI_SIZE_LIMIT / TOKERU_MEGABYTE);
}

static bool is_too_long(TokeruSpan cell)
{
    return cell.length > TOKERU_SHIRITORI_CHARACTER_LIMIT &&
           g_utf8_strlen(cell.text, (gssize)cell.length) > TOKERU_SHIRITORI_CHARACTER_LIMIT;
}

bool tokeru_shiritori_names_add(TokeruShiritoriNames *names, gsize line, TokeruSpan name,
                                TokeruSpan reading, GError **error)
{
    if (names->entries->len == TOKERU_SHIRITORI_WORD_LIMIT)
        return tokeru_fail_past_limit(error, line,
                                      _("the list has more words than the limit of %s"),
                                      TOKERU_SHIRITORI_WORD_LIMIT);
    if (is_too_long(name) || is_too_long(reading))
        return tokeru_fail_past_limit(error, line,
                                      _("a word has more characters than the limit of %s"),
                                      TOKERU_SHIRITORI_CHARACTER_LIMIT);
    if (!count_text(names, line, name.length + reading.length, error))
        return false;

    TokeruShiritoriEntry entry = {keep(names, name), reading.length ? keep(names, reading) : NULL};
    TokeruShiritoriOrigin origin = {names->files->len - 1, line};
    g_array_append_val(names->entries, entry);
    g_array_append_val(names->origins, origin);
    return true;
}

bool tokeru_shiritori_names_skip(TokeruShiritoriNames *names, gsize line, TokeruSpan text,
                                 TokeruShiritoriSkipReason reason, GError **error)
{
    if (names->skipped->len == TOKERU_SHIRITORI_WORD_LIMIT)
        return tokeru_fail_past_limit(error, line,
                                      _("more lines hold no name than the limit of %s"),
                                      TOKERU_SHIRITORI_WORD_LIMIT);
    g_autofree char *excerpt = tokeru_excerpt(text.length ? text.text : "", (gssize)text.length);
    if (!count_text(names, line, strlen(excerpt), error))
        return false;
    TokeruShiritoriSkip skip = {
        .origin = {names->files->len - 1, line},
        .reason = reason,
        .text = g_string_chunk_insert(names->texts, excerpt),
    };
    g_array_append_val(names->skipped, skip);
    return true;
}

bool tokeru_shiritori_names_equal(const TokeruShiritoriNames *a, const TokeruShiritoriNames *b)
{
    if (a->entries->len != b->entries->len)
        return false;
    for (guint i = 0; i < a->entries->len; i++) {
        TokeruShiritoriEntry one = g_array_index(a->entries, TokeruShiritoriEntry, i);
        TokeruShiritoriEntry other = g_array_index(b->entries, TokeruShiritoriEntry, i);
        if (!g_str_equal(one.name, other.name) || g_strcmp0(one.reading, other.reading) != 0)
            return false;
    }
    return true;
}
