#include "solvers/shiritori/rules.h"

bool tokeru_shiritori_split_read_as(const char *text, TokeruSpelling *ending,
                                    TokeruSpelling *reading)
{
    tokeru_spelling_set(ending, text);
    /* The last sign parts them, since an ending may itself be "=". */
    size_t after = ending->length;
    while (after > 0 && ending->points[after - 1] != '=')
        after--;
    if (after == 0)
        return false;
    reading->length = 0;
    tokeru_spelling_append(reading, ending->points + after, ending->length - after);
    ending->length = after - 1;
    tokeru_spelling_trim(ending);
    tokeru_spelling_trim(reading);
    return ending->length > 0 && reading->length > 0;
}

bool tokeru_shiritori_read_as_is_valid(const char *text)
{
    g_auto(TokeruSpelling) ending = {0};
    g_auto(TokeruSpelling) reading = {0};
    return tokeru_shiritori_split_read_as(text, &ending, &reading);
}
