/* Reads CSV and TSV a row at a time: quoted cells may hold delimiters, line breaks and doubled
 * quotes, and rows may differ in length. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define TOKERU_DELIMITED_COLUMN_LIMIT 16384

typedef struct {
    const char *text; /* not NUL-terminated, and not trimmed */
    gsize length;
} TokeruSpan;

/* A whole string. NULL gives an empty span. */
static inline TokeruSpan tokeru_span_of(const char *text)
{
    return text ? (TokeruSpan){text, strlen(text)} : (TokeruSpan){"", 0};
}

/* Valid until the next row is read. A blank line is a row with one empty cell. */
typedef struct {
    const TokeruSpan *cells;
    guint count;
    gsize line;   /* on which the row starts */
    gsize offset; /* of its first byte in the text */
} TokeruCells;

typedef struct TokeruDelimited TokeruDelimited;

/* The delimiter that Excel's note "sep=;" names, where that is the first line; or '\0'. */
char tokeru_delimited_declared(const char *text);

/* Tab, semicolon or comma: the one that is declared, or else the one that cuts most
 * of the first rows into the same number of cells. '\0' where none does, as in a plain list. */
char tokeru_delimited_detect(const char *text);

/* `text` comes from the text decoder and must outlive the reader. With a `delimiter` of '\0' each
 * row has one cell. */
TokeruDelimited *tokeru_delimited_new(const char *text, char delimiter);
void tokeru_delimited_free(TokeruDelimited *reader);

/* NULL at the end, and also on an error. */
const TokeruCells *tokeru_delimited_next(TokeruDelimited *reader, GError **error);

/* Whether every cell holds only spaces. */
bool tokeru_cells_are_blank(const TokeruCells *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruDelimited, tokeru_delimited_free)
