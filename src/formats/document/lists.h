/* Lists as programs write them: JSON, Python, NumPy or C, perhaps after `grid =` or in a call. */
#pragma once

#include "formats/text/text.h"

/* Changes `text`. A list of lists becomes a line of tab-separated cells for each inner list, with a
 * blank line between one grid and the next. Any other list only loses the code around it, and so
 * does every list of names, which the JSON and YAML readers take as it is. */
bool tokeru_lists_unwrap(TokeruText *text, bool for_names, GError **error);
