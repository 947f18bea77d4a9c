#include "formats/text/titles.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

#define MOST_TITLES 8
#define LONGEST_TITLE 1000

bool tokeru_titles_admit(const TokeruTitles *titles, const TokeruLine *line)
{
    return titles->count < MOST_TITLES && line->length <= LONGEST_TITLE;
}

void tokeru_titles_add(TokeruTitles *titles, const TokeruLine *line)
{
    if (titles->count++ == 0)
        titles->first = *line;
}

char *tokeru_titles_describe(const TokeruTitles *titles)
{
    if (titles->count == 0)
        return NULL;
    g_autofree char *title = tokeru_excerpt(titles->first.start, titles->first.length);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Skipped %d line as a title: “%s”",
                                       "Skipped %d lines as a title, starting with “%s”",
                                       titles->count),
                           titles->count, title);
}
