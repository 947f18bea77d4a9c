/* Prefixes and suffixes that are ignored, as they are written in names and in readings. */
#pragma once

#include "solvers/shiritori/list.h"

/* The first of `affixes`, which may be NULL, that `text` begins or ends with and is longer than. */
const char *tokeru_shiritori_find_affix(const char *text, GStrv affixes, bool at_start);

/* A word is played by its reading, so ignoring 県 leaves the けん of あおもりけん. Returns what the
 * given readings still hold of ignored kanji, with spaces between several, or NULL. A long list is
 * judged by an even sample. */
char *tokeru_shiritori_find_kept_affixes(const TokeruShiritoriEntry *entries, guint32 count,
                                         GStrv affixes, bool at_start);
