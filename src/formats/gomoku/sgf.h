/* Smart Game Format, with its variations and every property. The private property RL holds a row
 * length other than five. */
#pragma once

#include "formats/gomoku/record.h"
#include "formats/gomoku/tree.h"

bool tokeru_gomoku_is_sgf(const char *text);

/* `rules` gives the size and rule of a game that names none. The records point into `text`. */
bool tokeru_gomoku_sgf_read(const char *text, TokeruGomokuRules rules,
                            TokeruGomokuCollection *collection, GError **error);

/* The first game of `text`. Only its main line must be playable. */
bool tokeru_gomoku_sgf_read_tree(const char *text, TokeruGomokuRules rules, TokeruGomokuTree *tree,
                                 GError **error);

/* The whole of a record of any format. */
TokeruGomokuTree tokeru_gomoku_record_to_tree(const TokeruGomokuRecord *record);

/* Appends to `text`, as UTF-8. A rule that is only assumed is left out. */
void tokeru_gomoku_sgf_write(const TokeruGomokuTree *tree, GString *text);
