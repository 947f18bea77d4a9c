/* Tells how the names in a file are laid out. */
#pragma once

#include "formats/shiritori/choices.h"
#include "formats/text/delimited.h"

/* By the ending of `file_name` where that settles it, and else by the first lines of `text`. */
TokeruShiritoriLayout tokeru_shiritori_guess_layout(const char *file_name, const char *text);

/* The size of the separator of names at `at`, or 0. */
gsize tokeru_shiritori_separator_size(const char *at);

bool tokeru_shiritori_has_separator(const char *text);

/* Takes kana after the last space, separator or ：, or in brackets at the end, as the reading.
 * `line` is trimmed and not empty. */
void tokeru_shiritori_split_pair(TokeruSpan line, TokeruSpan *name, TokeruSpan *reading);

/* Whether the importer takes a file of this name from a folder. */
bool tokeru_shiritori_is_list_file(const char *file_name);
