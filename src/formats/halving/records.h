/* Numbers that stand among other things: in JSON objects, or beside a column of answers, as in
 * what Tokeru exports. The names of the members and columns say which they are. */
#pragma once

#include "formats/text/text.h"

/* Leaves the lists of the objects in `text`, one a line. Other text is left alone. */
bool tokeru_halving_unwrap_objects(TokeruText *text, GError **error);

/* Puts spaces in place of the columns whose headings call them answers, counts or notes. Returns
 * what to tell the user, or NULL. */
char *tokeru_halving_blank_other_columns(char *text);
