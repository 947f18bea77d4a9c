#include "formats/text/delimited.h"

#include "formats/error.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define SAMPLE_ROWS 200
#define SEPARATOR_LINE "sep="

struct TokeruDelimited {
    const char *text;
    const char *at;
    gsize line;
    char delimiter;
    char stops[3]; /* what ends an unquoted cell */
    TokeruCells row;
    TokeruSpan *cells;
    guint capacity;
    GPtrArray *unescaped; /* this row's cells that had doubled quotes */
};

char tokeru_delimited_declared(const char *text)
{
    gsize size = strlen(SEPARATOR_LINE);
    bool declared = g_ascii_strncasecmp(text, SEPARATOR_LINE, size) == 0 && text[size] &&
                    strchr("\t;,|", text[size]) && text[size + 1] == '\n';
    return declared ? text[size] : '\0';
}

TokeruDelimited *tokeru_delimited_new(const char *text, char delimiter)
{
    TokeruDelimited *reader = g_new(TokeruDelimited, 1);
    *reader = (TokeruDelimited){
        .text = text,
        .at = text,
        .line = 1,
        .delimiter = delimiter,
        .stops = {'\n', delimiter},
        .unescaped = g_ptr_array_new_with_free_func(g_free),
    };
    if (tokeru_delimited_declared(text)) {
        reader->at = strchr(text, '\n') + 1;
        reader->line++;
    }
    return reader;
}

void tokeru_delimited_free(TokeruDelimited *reader)
{
    if (!reader)
        return;
    g_ptr_array_unref(reader->unescaped);
    g_free(reader->cells);
    g_free(reader);
}

static const char *closing_quote(const char *opening)
{
    const char *at = strchr(opening + 1, '"');
    while (at && at[1] == '"')
        at = strchr(at + 2, '"');
    return at;
}

static TokeruSpan unescape(TokeruDelimited *reader, TokeruSpan cell)
{
    if (!memchr(cell.text, '"', cell.length))
        return cell;
    char *copy = g_malloc(cell.length);
    g_ptr_array_add(reader->unescaped, copy);
    gsize length = 0;
    for (gsize i = 0; i < cell.length; i += cell.text[i] == '"' ? 2 : 1)
        copy[length++] = cell.text[i];
    return (TokeruSpan){copy, length};
}

static const char *skip_spaces(const char *at)
{
    while (*at == ' ')
        at++;
    return at;
}

static bool read_cell(TokeruDelimited *reader, TokeruSpan *cell, GError **error)
{
    const char *opening = skip_spaces(reader->at);
    if (*opening == '"') {
        const char *closing = closing_quote(opening);
        const char *after = closing ? skip_spaces(closing + 1) : NULL;
        gsize breaks = closing ? tokeru_text_line_at(opening, closing - opening) - 1 : 0;
        if (after && strchr(reader->stops, *after)) {
            *cell = unescape(reader, (TokeruSpan){opening + 1, closing - opening - 1});
            reader->at = after;
            reader->line += breaks;
            return true;
        }
        /* Quotes that close early on the same line are part of the text: "Big" Ben. */
        if (!closing || breaks > 0)
            return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, reader->line,
                                       _("a quotation mark opens a cell and is not closed"));
    }
    *cell = (TokeruSpan){reader->at, strcspn(reader->at, reader->stops)};
    reader->at += cell->length;
    return true;
}

static bool make_room(TokeruDelimited *reader, GError **error)
{
    if (reader->row.count == TOKERU_DELIMITED_COLUMN_LIMIT)
        return tokeru_fail_past_limit(error, reader->line,
                                      _("a row has more cells than the limit of %s"),
                                      TOKERU_DELIMITED_COLUMN_LIMIT);
    if (reader->row.count == reader->capacity) {
        reader->capacity = 2 * reader->capacity + 8;
        reader->cells = g_renew(TokeruSpan, reader->cells, reader->capacity);
    }
    return true;
}

const TokeruCells *tokeru_delimited_next(TokeruDelimited *reader, GError **error)
{
    if (!*reader->at)
        return NULL;
    if (reader->unescaped->len > 0)
        g_ptr_array_set_size(reader->unescaped, 0);
    reader->row = (TokeruCells){.line = reader->line, .offset = reader->at - reader->text};

    char stop = '\0';
    do {
        if (!make_room(reader, error) ||
            !read_cell(reader, &reader->cells[reader->row.count++], error))
            return NULL;
        stop = *reader->at;
        reader->at += stop != '\0';
    } while (stop && stop != '\n');
    reader->line++;
    reader->row.cells = reader->cells;
    return &reader->row;
}

bool tokeru_cells_are_blank(const TokeruCells *row)
{
    for (guint i = 0; i < row->count; i++) {
        TokeruSpan cell = row->cells[i];
        tokeru_text_trim(&cell.text, &cell.length);
        if (cell.length > 0)
            return false;
    }
    return true;
}

/* The wrong delimiter cuts through quoted cells. */
static bool has_torn_quotes(const TokeruCells *row)
{
    for (guint i = 0; i < row->count; i++) {
        TokeruSpan cell = row->cells[i];
        if (cell.length > 0 && cell.text[0] == '"' && !memchr(cell.text + 1, '"', cell.length - 1))
            return true;
    }
    return false;
}

/* How many of the first rows share one number of cells above 1; 0 unless most rows are cut. */
static guint agreement(const char *text, char delimiter)
{
    g_autoptr(TokeruDelimited) reader = tokeru_delimited_new(text, delimiter);
    guint widths[SAMPLE_ROWS];
    guint rows = 0;
    guint cut = 0;
    const TokeruCells *row = NULL;
    g_autoptr(GError) error = NULL;
    while (rows < SAMPLE_ROWS && (row = tokeru_delimited_next(reader, &error))) {
        bool comment = row->cells[0].length > 0 && row->cells[0].text[0] == '#';
        if (tokeru_cells_are_blank(row) || (comment && row->count == 1))
            continue;
        rows++;
        if (row->count > 1 && !has_torn_quotes(row))
            widths[cut++] = row->count;
    }
    /* Whoever reads on with this delimiter is then told of the limit. */
    if (g_error_matches(error, TOKERU_ERROR, TOKERU_ERROR_LIMIT))
        return SAMPLE_ROWS;

    guint best = 0;
    for (guint i = 0; i < cut; i++) {
        guint same = 0;
        for (guint j = i; j < cut; j++)
            same += widths[j] == widths[i];
        best = MAX(best, same);
    }
    return 2 * cut >= rows ? best : 0;
}

char tokeru_delimited_detect(const char *text)
{
    char best = tokeru_delimited_declared(text);
    if (best)
        return best;
    /* A tie goes to the rarer character: commas also occur in numbers and sentences. */
    guint best_agreement = 0;
    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        guint rows = agreement(text, *delimiter);
        if (rows > best_agreement) {
            best = *delimiter;
            best_agreement = rows;
        }
    }
    return best;
}
