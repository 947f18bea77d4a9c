#include "formats/halving/numbers.h"

#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define GROUP_DIGITS 3
#define IDEOGRAPHIC_COMMA "、"

const char *const tokeru_commas_names[] = {"ask", "separate", "group", NULL};

typedef struct {
    const char *start, *end;
} Span;

/* Quotes and brackets come with numbers pasted from a spreadsheet or a program. */
static gsize separator_length(const char *at, const char *end)
{
    if (g_ascii_isdigit(*at))
        return 0;
    if (strchr(" \t;\"[]", *at))
        return 1;
    gsize length = strlen(IDEOGRAPHIC_COMMA);
    return (gsize)(end - at) >= length && memcmp(at, IDEOGRAPHIC_COMMA, length) == 0 ? length : 0;
}

static Span first_group(Span word)
{
    const char *comma = memchr(word.start, ',', word.end - word.start);
    return (Span){word.start, comma ? comma : word.end};
}

static bool is_digits(Span span)
{
    for (const char *at = span.start; at < span.end; at++)
        if (!g_ascii_isdigit(*at))
            return false;
    return span.start < span.end;
}

/* `whole`: the word is one number with thousands separators, such as 12,345. Otherwise: some group
 * of it, such as the 000 of 1,000,25, makes sense only after a thousands separator. */
static bool looks_grouped(Span word, bool whole)
{
    Span group = first_group(word);
    bool fits = group.end < word.end && group.end - group.start <= GROUP_DIGITS && is_digits(group);
    while (group.end < word.end) {
        group = first_group((Span){group.end + 1, word.end});
        bool is_thousands = group.end - group.start == GROUP_DIGITS && is_digits(group);
        if (!whole && is_thousands && *group.start == '0')
            return true;
        fits = fits && is_thousands;
    }
    return whole && fits;
}

static bool refuse(Span word, GError **error)
{
    g_autofree char *text = tokeru_excerpt(word.start, word.end - word.start);
    const char *point = memchr(word.start, '.', word.end - word.start);
    if (*word.start == '-' && is_digits((Span){word.start + 1, word.end}))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is negative"), text);
    if (is_digits(word))
        return tokeru_fail(error, TOKERU_ERROR_LIMIT,
                           _("“%s” is past the largest number, 18446744073709551615"), text);
    if (point && is_digits((Span){point + 1, word.end}))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not a whole number"), text);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not a number"), text);
}

/* Skips commas. */
static bool add_number(Span word, GArray *numbers, GError **error)
{
    uint64_t value = 0;
    /* Data tools write whole numbers as 3.0. More zeros could be a thousands separator. */
    bool ends_in_point_zero = word.end - word.start > 2 && memcmp(word.end - 2, ".0", 2) == 0;
    for (const char *at = word.start; at < word.end - 2 * ends_in_point_zero; at++) {
        if (*at == ',')
            continue;
        if (!g_ascii_isdigit(*at) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *at - '0', &value))
            return refuse(word, error);
    }
    g_array_append_val(numbers, value);
    return true;
}

static bool refuse_commas(Span word, GError **error)
{
    g_autofree char *text = tokeru_excerpt(word.start, word.end - word.start);
    return tokeru_fail(error, TOKERU_ERROR_AMBIGUOUS,
                       _("“%s” could be one number or several: remove the commas, put a space "
                         "after each, or set the option for commas"),
                       text);
}

static bool check_count(const GArray *numbers, guint case_start, GError **error)
{
    if (numbers->len - case_start <= TOKERU_HALVING_MOST_NUMBERS)
        return true;
    g_autofree char *limit = tokeru_format_count(TOKERU_HALVING_MOST_NUMBERS);
    return tokeru_fail(error, TOKERU_ERROR_LIMIT, _("a case can have at most %s numbers"), limit);
}

static bool read_word(Span word, TokeruCommas commas, GArray *numbers, guint case_start,
                      GError **error)
{
    while (word.start < word.end && *word.start == ',')
        word.start++;
    while (word.start < word.end && word.end[-1] == ',')
        word.end--;
    if (commas != TOKERU_COMMAS_SEPARATE) {
        bool grouped = looks_grouped(word, true);
        if (grouped && commas == TOKERU_COMMAS_GROUP)
            return add_number(word, numbers, error) && check_count(numbers, case_start, error);
        if (grouped || looks_grouped(word, false))
            return refuse_commas(word, error);
    }
    while (word.start < word.end) {
        Span group = first_group(word);
        if (group.start < group.end &&
            !(add_number(group, numbers, error) && check_count(numbers, case_start, error)))
            return false;
        word.start = MIN(group.end + 1, word.end);
    }
    return true;
}

/* The space tells a comment from a spreadsheet's #N/A, which stands where a number is missing. */
static bool starts_comment(const char *at, const char *end)
{
    return *at == '#' && (at + 1 == end || at[1] == ' ');
}

bool tokeru_halving_read_line(const char *line, gsize length, TokeruCommas commas, GArray *numbers,
                              guint case_start, GError **error)
{
    const char *end = line + length;
    for (const char *at = line; at < end && !starts_comment(at, end);) {
        Span word = {at, at};
        while (word.end < end && !separator_length(word.end, end))
            word.end++;
        if (!read_word(word, commas, numbers, case_start, error))
            return false;
        at = word.end < end ? word.end + separator_length(word.end, end) : end;
    }
    return true;
}
