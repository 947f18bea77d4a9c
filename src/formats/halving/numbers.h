/* Whole numbers as people type them: between spaces, commas or semicolons, in either width. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define TOKERU_HALVING_MOST_NUMBERS 1000000

/* How to read 1,000. */
typedef enum {
    TOKERU_COMMAS_ASK, /* it is an error */
    TOKERU_COMMAS_SEPARATE,
    TOKERU_COMMAS_GROUP,
} TokeruCommas;

extern const char *const tokeru_commas_names[];

/* Appends the numbers (uint64_t) of one line, which has been through tokeru_text_fold_width(). The
 * case that they belong to starts at `case_start` in `numbers`. The error does not name the line.
 */
bool tokeru_halving_read_line(const char *line, gsize length, TokeruCommas commas, GArray *numbers,
                              guint case_start, GError **error);
