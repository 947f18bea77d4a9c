/* The tables of one document while they are read: a workbook's sheets, or the tables of a page.
 * Each is kept as tab-separated text, a row a line, and in the end one of them is taken. */
#pragma once

#include "formats/text/delimited.h"
#include "formats/text/text.h"

/* Of all the text that is taken out of a document. */
#define TOKERU_SHEETS_LIMIT (64 * TOKERU_MEGABYTE)

typedef struct TokeruSheets TokeruSheets;

typedef struct {
    TokeruSheets *owner;
    char *name;
    bool is_hidden;
    bool is_prose;    /* the lines outside a page's tables */
    bool has_header;  /* the document says so */
    guint first_line; /* where the table starts; 1 unless it is set */

    GString *text;
    guint line, column;  /* where the text ends; from 1 and from 0 */
    guint height, width; /* with the empty cells that the document names */
    guint rows, rows_with_words;
    guint last_row, last_row_with_words;

    /* The cells that the document names below any titles, and how many of them are empty. */
    struct {
        guint top, left, cells, empty;
    } block;
} TokeruSheet;

struct TokeruSheets {
    const char *wanted; /* a name, a number from 1, or NULL */
    bool for_names;     /* readings are kept, and empty cells mean nothing */
    TokeruProgress *progress;
    bool is_workbook; /* the first sheet that will do is taken, where of a page the largest is */
    GPtrArray *all;
    gsize size;
};

void tokeru_sheets_clear(TokeruSheets *sheets);

/* The sheets own the result. An empty `name` becomes the table's number. Fails past a limit. */
TokeruSheet *tokeru_sheets_add(TokeruSheets *sheets, const char *name, GError **error);

/* The same for the lines outside a page's tables. It is added first, and comes last. */
TokeruSheet *tokeru_sheets_add_prose(TokeruSheets *sheets);

/* Whether a workbook's sheet could be the one to take, given those that were filled before it. */
bool tokeru_sheet_is_needed(const TokeruSheet *sheet);

/* Cells come in reading order. Fails where they do not, and past a limit. */
bool tokeru_sheet_put(TokeruSheet *sheet, guint line, guint column, TokeruSpan cell,
                      GError **error);

/* The sheet that is wanted, or else the likeliest. For names, the tables of a page that have the
 * same header count as one. */
TokeruText *tokeru_sheets_take(TokeruSheets *sheets, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruSheets, tokeru_sheets_clear)
