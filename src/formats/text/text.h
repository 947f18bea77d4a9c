/* Bytes to UTF-8 text. Every reader of a user's file starts here, so all of them accept the same
 * encodings and line endings, and refuse the same things with the same words. */
#pragma once

#include "solvers/progress.h"

#include <glib.h>
#include <stdbool.h>

#define TOKERU_MEGABYTE ((gsize)1024 * 1024)
#define TOKERU_TEXT_LIMIT (256 * TOKERU_MEGABYTE)
/* For text in another encoding, which as UTF-8 can take three times that. */
#define TOKERU_TEXT_CONVERSION_LIMIT (64 * TOKERU_MEGABYTE)
#define TOKERU_TEXT_LINE_LIMIT 10000000

typedef struct {
    char *text;     /* valid UTF-8 that ends in its only NUL; no BOM; every line ending is \n */
    gsize length;   /* in bytes */
    char *encoding; /* what it was read as, such as "CP932" */
    bool unsure;    /* the encoding is a doubtful guess: say so, and let the user choose */

    /* These are for formats/document/document.h to set. A workbook has no encoding. */
    bool is_table;   /* it is the cells of a sheet, with tabs between them */
    bool is_nested;  /* it was a list of lists, and is now a list a line */
    bool has_header; /* the document says that their first row is one */
    GStrv sheets;    /* the names of the document's tables, or NULL */
    int sheet;       /* which of them this is */
    char *notice;    /* what was left out, to tell the user; or NULL */
} TokeruText;

/* Takes `text`. */
TokeruText *tokeru_text_new(GString *text, const char *encoding);

/* Detects the encoding where `encoding` is NULL. Refuses what is empty or blank, binary,
 * damaged, or past the limits above. */
TokeruText *tokeru_text_decode(GBytes *bytes, const char *encoding, GError **error);

void tokeru_text_free(TokeruText *text);

/* Fails, with the message for it, where `size` is past `limit`. Lets a caller refuse a file
 * before reading it. */
bool tokeru_text_check_size(guint64 size, gsize limit, GError **error);

/* Fails once the user has stopped the reading. */
bool tokeru_text_check_running(TokeruProgress *progress, GError **error);

/* The encodings to offer in a chooser, ending in NULL. */
const char *const *tokeru_text_encodings(void);

/* Walks over lines without copying them:
 *
 *     for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);)
 */
typedef struct {
    const char *start; /* not NUL-terminated */
    gsize length;      /* without the \n */
    gsize number;      /* from 1 */
    const char *rest;
} TokeruLine;

TokeruLine tokeru_lines(const char *text);
bool tokeru_line_next(TokeruLine *line);

/* The number of the line that holds `text[offset]`. */
gsize tokeru_text_line_at(const char *text, gsize offset);

/* Narrows a span of UTF-8 past the spaces of every kind at both its ends. */
void tokeru_text_trim(const char **start, gsize *length);

/* Turns full-width ASCII and the minus sign into ASCII and every kind of space into ' ', and drops
 * zero-width characters. Works in place on valid UTF-8, and returns the new length:
 *
 *     text->length = tokeru_text_fold_width(text->text);
 */
gsize tokeru_text_fold_width(char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruText, tokeru_text_free)
