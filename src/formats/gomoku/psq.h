/* Piskvork's .psq records: "Piskvorky WxH, ...", then "x,y,ms" for each move, from 1 at the top
 * left, and perhaps the players' names. They name no rule. */
#pragma once

#include "formats/gomoku/record.h"

bool tokeru_gomoku_is_psq(const char *text);

/* Appends to `records`. */
bool tokeru_gomoku_psq_read(const char *text, TokeruGomokuRule rule, GPtrArray *records,
                            GError **error);
