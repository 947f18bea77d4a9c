/* Whole numbers as people type them: between spaces, commas or semicolons, in either width. */
#pragma once

#include "formats/text/text.h"

#define TOKERU_HALVING_MOST_NUMBERS 1000000

/* How to read 1,000. */
typedef enum {
    TOKERU_COMMAS_ASK, /* it is an error */
    TOKERU_COMMAS_SEPARATE,
    TOKERU_COMMAS_GROUP,
} TokeruCommas;

/* Appends the numbers (uint64_t) of one line, which has been through tokeru_text_fold_width(). The
 * case that they belong to starts at `case_start` in `numbers`. The error does not name the line.
 */
bool tokeru_halving_read_line(const TokeruLine *line, TokeruCommas commas, GArray *numbers,
                              guint case_start, GError **error);

/* Whether such a line is words, as a title or a row of headings is, and not numbers with a slip. */
bool tokeru_halving_is_title(const TokeruLine *line);

/* Whether semicolons or bars part it into groups of several numbers, as in "10 21; 0 9 9". */
bool tokeru_halving_has_groups(const TokeruLine *line);
