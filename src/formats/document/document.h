/* The one way in. Whatever is a table (a workbook's sheet, a table in HTML or Markdown, a list of
 * lists) becomes tab-separated text, a row a line, as pasted cells are. Anything else is decoded
 * and left as it is. So a puzzle that reads pasted cells reads them all. */
#pragma once

#include "formats/text/text.h"

/* All zeros leave everything to be found out. */
typedef struct {
    const char *encoding;
    const char *sheet; /* a name, or a number from 1 */
    bool is_html;      /* whatever it starts with */

    /* Readings stay in the cells (see ruby.h), rows are not filled up with empty cells, and lists
     * stay JSON or YAML. */
    bool for_names;
} TokeruDocumentChoices;

/* `progress` may be NULL. */
TokeruText *tokeru_document_read(GBytes *bytes, const TokeruDocumentChoices *choices,
                                 TokeruProgress *progress, GError **error);
