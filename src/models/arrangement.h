/* Sorting and filtering: which rows show, and in which order. */
#pragma once

#include "models/rows.h"

typedef struct {
    TokeruRows *rows;
    char *sort_key; /* a column's key, or NULL for the rows' own order */
    bool descending;
    char *filter; /* a search key, or NULL */
} TokeruArrangement;

TokeruArrangement *tokeru_arrangement_copy(const TokeruArrangement *arrangement);
void tokeru_arrangement_clear(TokeruArrangement *arrangement);
void tokeru_arrangement_free(TokeruArrangement *arrangement);

/* Whether every row shows, in its own place. */
bool tokeru_arrangement_is_plain(const TokeruArrangement *arrangement);

/* The numbers (guint32) of the rows that show, in order; equal rows keep their own order. NULL for
 * a plain arrangement. When stopped, the result is of no use. */
GArray *tokeru_arrangement_compute(const TokeruArrangement *arrangement, TokeruProgress *progress);

typedef void (*TokeruOrderedWriter)(const TokeruRows *rows, const GArray *order,
                                    TokeruWriter *writer);

/* Works out the order, and gives it to `write`. */
void tokeru_arrangement_write(const TokeruArrangement *arrangement, TokeruOrderedWriter write,
                              TokeruWriter *writer);

/* Text without the differences that a search ignores: width, case, hiragana and katakana. */
char *tokeru_search_key(const char *text);
