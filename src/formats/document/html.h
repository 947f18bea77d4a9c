/* Web pages, and what a browser or a spreadsheet puts on the clipboard. Each table becomes a sheet,
 * and so does the text around them, with a line for each paragraph or item of a list. */
#pragma once

#include "formats/document/sheets.h"

#define TOKERU_HTML_LIMIT (16 * TOKERU_MEGABYTE)

/* Whether the text starts as a page, or a piece of one, does. */
bool tokeru_html_begins(const char *text);

bool tokeru_html_read(const TokeruText *text, TokeruSheets *sheets, GError **error);
