/* Numbers with a space between their thousands, as French and Swedish spreadsheets write them.
 * Elsewhere a space parts two numbers, so these are known by a no-break space, by a cell of their
 * own, as in "1 234;15", or by a group such as the 000 of "1 000". */
#pragma once

#include "formats/halving/numbers.h"

/* Treats each as `commas` says of 1,000: refuses it, leaves it as several, or closes it up. `text`
 * has not yet been through tokeru_text_fold_width(). */
bool tokeru_halving_settle_groups(char *text, TokeruCommas commas, GError **error);
