/* A text of positions as notation.h reads them: one game over any number of lines, or one a line.
 * Titles and lines that start with # are skipped. */
#pragma once

#include "formats/gomoku/record.h"

bool tokeru_gomoku_is_move_list(const char *text);

/* Appends to `records`. */
bool tokeru_gomoku_move_list_read(const char *text, TokeruGomokuRules rules, GPtrArray *records,
                                  GError **error);
