/* Smart Game Format. Of each game the reader keeps the size, rule, players, set-up and main line.
 * The private property RL holds a row length other than five. */
#pragma once

#include "formats/gomoku/record.h"

bool tokeru_gomoku_is_sgf(const char *text);

/* Appends to `records`. `rules` gives the size and rule of a game that names none. */
bool tokeru_gomoku_sgf_read(const char *text, TokeruGomokuRules rules, GPtrArray *records,
                            GError **error);

char *tokeru_gomoku_sgf_write(const TokeruGomokuRecord *record);
