#include "formats/halving/groups.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

#define GROUP_DIGITS 3
#define CELL_ENDS ",;\t|\""

static gsize count_digits(const char *at)
{
    gsize count = 0;
    while (g_ascii_isdigit(at[count]))
        count++;
    return count;
}

static gsize space_size(const char *at)
{
    static const char *const spaces[] = {"\u00A0", "\u202F", "\u2009"};
    for (gsize i = 0; (guint8)*at >= 0x80 && i < G_N_ELEMENTS(spaces); i++)
        if (strncmp(at, spaces[i], strlen(spaces[i])) == 0)
            return strlen(spaces[i]);
    return *at == ' ';
}

static bool fills_a_cell(const char *text, const char *start, const char *end)
{
    while (start > text && start[-1] == ' ')
        start--;
    char before = start > text ? start[-1] : '\n', after = end[strspn(end, " ")];
    bool ends_line = !after || after == '\n';
    return strchr(CELL_ENDS "\n", before) && strchr(CELL_ENDS "\n", after) &&
           !(before == '\n' && ends_line);
}

/* Moves `*end` from the end of the first group to that of the last. Returns whether they may be one
 * number. */
static bool take_groups(const char *text, const char *start, char **end)
{
    bool is_padded = *end - start == GROUP_DIGITS, is_likely = false;
    const char *first_end = *end;
    for (gsize space; (space = space_size(*end)) && count_digits(*end + space) == GROUP_DIGITS;
         *end += space + GROUP_DIGITS) {
        const char *group = *end + space;
        is_likely |=
            space > 1 || (*group == '0' && (!is_padded || strspn(group, "0") == GROUP_DIGITS));
    }
    return is_likely || (*end > first_end && fills_a_cell(text, start, *end));
}

static void close_up(char *start, char *end)
{
    char *to = start;
    for (const char *from = start; from < end; from++)
        if (g_ascii_isdigit(*from))
            *to++ = *from;
    memset(to, ' ', end - to);
}

static bool refuse(const char *text, const char *start, const char *end, GError **error)
{
    g_autofree char *excerpt = tokeru_excerpt(start, end - start);
    return tokeru_fail_at_line(
        error, TOKERU_ERROR_AMBIGUOUS, tokeru_text_line_at(text, start - text),
        _("“%s” could be one number or several: remove the spaces, or set the option for commas"),
        excerpt);
}

bool tokeru_halving_settle_groups(char *text, TokeruCommas commas, GError **error)
{
    for (char *at = text; *at && commas != TOKERU_COMMAS_SEPARATE;) {
        char *start = at;
        gsize digits = count_digits(start);
        at += MAX(digits, 1);
        if (digits == 0 || digits > GROUP_DIGITS || *start == '0' || !take_groups(text, start, &at))
            continue;
        if (commas == TOKERU_COMMAS_ASK)
            return refuse(text, start, at, error);
        close_up(start, at);
    }
    return true;
}
