/* A text of positions as notation.h reads them: one game over any number of lines, or one a line.
 * Titles and lines that start with # are skipped, and a result such as 1-0 may end a game. */
#pragma once

#include "formats/gomoku/record.h"

bool tokeru_gomoku_is_move_list(const char *text);

bool tokeru_gomoku_move_list_read(const char *text, TokeruGomokuRules rules,
                                  TokeruGomokuCollection *collection, GError **error);

/* Cuts a result such as 1-0 off the end of `moves`, and returns it. */
TokeruGomokuResult tokeru_gomoku_take_result(char *moves);

/* Blanks the words "black" and "white", which record a swap of colours and are not moves. */
void tokeru_gomoku_drop_swaps(char *moves);
