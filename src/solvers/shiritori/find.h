/* Finds words by what a user types. Width, case and the kind of kana make no difference. Each call
 * reads the whole list once, and returns an array of word indices (uint32_t). */
#pragma once

#include "solvers/shiritori/list.h"

/* The words named `text`, or failing that, those read so. None: there is no such word. One: that is
 * it. Several: the name has several readings, and there is one word for each. Words that share a
 * reading play alike, so the first stands for them all. */
GArray *tokeru_shiritori_find(const TokeruShiritoriList *list, const char *text);

/* Up to `limit` words whose name or reading holds `text`: whole matches, then those that begin with
 * it, then the rest, each in list order. Empty text matches all. Stop returns those found so far.
 */
GArray *tokeru_shiritori_search(const TokeruShiritoriList *list, const char *text, uint32_t limit,
                                TokeruProgress *progress);
