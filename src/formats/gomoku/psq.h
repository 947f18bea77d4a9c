/* Piskvork's .psq records: "Piskvorky WxH, ...", then "x,y,ms" for each move, from 1 at the top
 * left, perhaps the players' names, and from Gomocup's judge the league, which names the rule. */
#pragma once

#include "formats/gomoku/record.h"

bool tokeru_gomoku_is_psq(const char *text);

/* `rule` stands in where there is no league. */
bool tokeru_gomoku_psq_read(const char *text, TokeruGomokuRule rule,
                            TokeruGomokuCollection *collection, GError **error);
