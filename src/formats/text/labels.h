/* The labels round a board or a list of numbers: bullets, "Row 1:", a column that numbers the rows,
 * and a line that numbers the columns. A label is known by its series, as every row must have the
 * next one. */
#pragma once

#include "formats/text/text.h"

/* Puts spaces in place of the labels, and returns what to tell the user, or NULL. `text` has been
 * through tokeru_text_fold_width().
 *
 * Plain numbers that count may be data. They are labels where a heading says so, or, with
 * `expects_bits`, where they stand beside nothing but 0 and 1. */
char *tokeru_labels_blank(char *text, bool expects_bits);
