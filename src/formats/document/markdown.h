/* Markdown's tables, and its marks within a line. */
#pragma once

#include "formats/document/sheets.h"

#define TOKERU_MARKDOWN_LIMIT (16 * TOKERU_MEGABYTE)

/* Adds a sheet for each table, and one for the lines around them; none where there is no table.
 * For names, rows between bars are a table even with no rule below the first. */
bool tokeru_markdown_read(const char *text, TokeruSheets *sheets, GError **error);

/* The text without emphasis, code marks, links and tags, and with its ruby as ruby.h has it. NULL
 * where that changes nothing. */
char *tokeru_markdown_strip(TokeruSpan text);
