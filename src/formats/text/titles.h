/* The lines of words above a board or a list of numbers. A reader decides what looks like one, and
 * the user is told that they were skipped. */
#pragma once

#include "formats/text/text.h"

typedef struct {
    TokeruLine first;
    int count;
} TokeruTitles;

/* Whether `line` is short enough, and the titles so far few enough, for it to be one more. */
bool tokeru_titles_admit(const TokeruTitles *titles, const TokeruLine *line);

void tokeru_titles_add(TokeruTitles *titles, const TokeruLine *line);

/* The notice for the user, or NULL where there are none. */
char *tokeru_titles_describe(const TokeruTitles *titles);
