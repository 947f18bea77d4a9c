#include "formats/shiritori/kept-list.h"

#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define HEADER "kind,line,text,reading\n"
#define END "end" /* the kind of the last row, which shows that the file is whole */

enum {
    KIND,
    LINE,
    TEXT,
    READING,
    CELL_COUNT
};

static const char *const skip_kinds[] = {
    [TOKERU_SHIRITORI_SKIP_COMMENT] = "comment",
    [TOKERU_SHIRITORI_SKIP_TITLE] = "title",
    [TOKERU_SHIRITORI_SKIP_NO_NAME] = "no-name",
    [TOKERU_SHIRITORI_SKIP_OUTSIDE] = "outside",
};

/* Not through csv.h, whose guard against formulas would change some names. */
static void append_quoted(GString *out, const char *text)
{
    g_string_append(out, ",\"");
    for (; text && *text; text++) {
        if (*text == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void write_row(TokeruWriter *writer, const char *kind, guint line, const char *text,
                      const char *reading)
{
    g_string_append(writer->text, kind);
    g_string_append_c(writer->text, ',');
    tokeru_append_unsigned(writer->text, line);
    append_quoted(writer->text, text);
    append_quoted(writer->text, reading);
    g_string_append_c(writer->text, '\n');
    tokeru_writer_continue(writer);
}

void tokeru_shiritori_kept_list_write(const void *names, TokeruWriter *writer)
{
    const TokeruShiritoriNames *list = names;
    const TokeruShiritoriEntry *entries = (TokeruShiritoriEntry *)list->entries->data;
    const TokeruShiritoriOrigin *origins = (TokeruShiritoriOrigin *)list->origins->data;
    const TokeruShiritoriSkip *skips = (TokeruShiritoriSkip *)list->skipped->data;

    g_string_append(writer->text, HEADER);
    for (guint file = 0, i = 0, j = 0; file < list->files->len; file++) {
        write_row(writer, "file", 0, list->files->pdata[file], NULL);
        for (; i < list->entries->len && origins[i].file == file; i++)
            write_row(writer, "word", origins[i].line, entries[i].name, entries[i].reading);
        for (; j < list->skipped->len && skips[j].origin.file == file; j++)
            write_row(writer, skip_kinds[skips[j].reason], skips[j].origin.line, skips[j].text,
                      NULL);
    }
    write_row(writer, END, 0, NULL, NULL);
}

static bool is(TokeruSpan span, const char *word)
{
    return span.length == strlen(word) && memcmp(span.text, word, span.length) == 0;
}

static bool read_row(TokeruShiritoriNames *names, const TokeruSpan *cells)
{
    guint32 line = 0;
    for (gsize i = 0; i < cells[LINE].length; i++)
        line = line * 10 + (guint32)g_ascii_digit_value(cells[LINE].text[i]);
    if (is(cells[KIND], "file")) {
        g_autofree char *name = g_strndup(cells[TEXT].text, cells[TEXT].length);
        tokeru_shiritori_names_start_file(names, name);
        return true;
    }
    if (names->files->len == 0)
        return false;
    if (is(cells[KIND], "word"))
        return tokeru_shiritori_names_add(names, line, cells[TEXT], cells[READING], NULL);
    for (guint reason = 0; reason < G_N_ELEMENTS(skip_kinds); reason++)
        if (is(cells[KIND], skip_kinds[reason]))
            return tokeru_shiritori_names_skip(names, line, cells[TEXT], reason, NULL);
    return false;
}

static bool read_rows(TokeruShiritoriNames *names, const char *text)
{
    g_autoptr(TokeruDelimited) reader = tokeru_delimited_new(text, ',');
    for (const TokeruCells *row;
         (row = tokeru_delimited_next(reader, NULL)) && row->count == CELL_COUNT;)
        if (!read_row(names, row->cells))
            return is(row->cells[KIND], END) && names->entries->len > 0;
    return false;
}

TokeruShiritoriNames *tokeru_shiritori_kept_list_read(const char *text, GError **error)
{
    g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_names_new();
    if (strncmp(text, HEADER, strlen(HEADER)) == 0 && read_rows(names, text + strlen(HEADER)))
        return g_steal_pointer(&names);
    tokeru_fail(error, TOKERU_ERROR_INVALID, _("an imported list is damaged"));
    return NULL;
}
