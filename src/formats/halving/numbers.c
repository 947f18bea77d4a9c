#include "formats/halving/numbers.h"

#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define GROUP_DIGITS 3
#define IDEOGRAPHIC_COMMA "、"
#define LARGEST_EXACT_DOUBLE ((uint64_t)1 << 53)

/* In bytes: “Table 1” and “問題 1” are titles, and “NaN 1” is not. */
#define TITLE_LETTERS_PER_NUMBER 4

/* Quotes and brackets come with numbers pasted from a spreadsheet or a program. */
#define SEPARATORS " \t;|\"[]"

typedef struct {
    const char *start, *end;
} Span;

static bool is_ideographic_comma(const char *at)
{
    return *at == IDEOGRAPHIC_COMMA[0] &&
           strncmp(at, IDEOGRAPHIC_COMMA, strlen(IDEOGRAPHIC_COMMA)) == 0;
}

static bool ends_word(const char *at)
{
    return !g_ascii_isdigit(*at) && *at != ',' &&
           (strchr(SEPARATORS "\n", *at) || is_ideographic_comma(at));
}

/* The next word on the line, which may have commas inside it. Empty at the line's end. */
static Span next_word(const char *at)
{
    while (is_ideographic_comma(at += strspn(at, SEPARATORS ",")))
        at += strlen(IDEOGRAPHIC_COMMA);
    Span word = {at, at};
    while (!ends_word(word.end))
        word.end++;
    while (word.end > word.start && word.end[-1] == ',')
        word.end--;
    return word;
}

static Span first_group(Span word)
{
    Span group = {word.start, word.start};
    while (group.end < word.end && *group.end != ',')
        group.end++;
    return group;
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

/* `message` has one %s, for the word. */
static bool refuse_with(Span word, TokeruErrorCode code, const char *message, GError **error)
{
    g_autofree char *excerpt = tokeru_excerpt(word.start, word.end - word.start);
    g_autoptr(GString) cause = g_string_new(message);
    g_string_replace(cause, "%s", excerpt, 1);
    return tokeru_fail(error, code, "%s", cause->str);
}

static bool refuse(Span word, GError **error)
{
    const char *point = memchr(word.start, '.', word.end - word.start);
    if (*word.start == '-' && is_digits((Span){word.start + 1, word.end}))
        return refuse_with(word, TOKERU_ERROR_INVALID, _("“%s” is negative"), error);
    if (is_digits(word))
        return refuse_with(word, TOKERU_ERROR_LIMIT,
                           _("“%s” is past the largest number, 18446744073709551615"), error);
    if (point && is_digits((Span){point + 1, word.end}))
        return refuse_with(word, TOKERU_ERROR_INVALID, _("“%s” is not a whole number"), error);
    return refuse_with(word, TOKERU_ERROR_INVALID, _("“%s” is not a number"), error);
}

/* Puts more digits behind those of `value`, and skips commas. */
static bool add_digits(Span digits, uint64_t *value)
{
    for (const char *at = digits.start; at < digits.end; at++)
        if (*at != ',' && (!g_ascii_isdigit(*at) || __builtin_mul_overflow(*value, 10, value) ||
                           __builtin_add_overflow(*value, *at - '0', value)))
            return false;
    return true;
}

/* The parts of 1.25E+02 after its first digit. */
static bool split_scientific(Span word, Span *fraction, int *exponent)
{
    if (!g_ascii_isdigit(*word.start))
        return false;
    fraction->start = word.start + 1 + (word.start[1] == '.');
    fraction->end =
        fraction->start + (word.start[1] == '.' ? strspn(fraction->start, "0123456789") : 0);
    if (g_ascii_tolower(*fraction->end) != 'e')
        return false;
    const char *at = fraction->end + 1 + (fraction->end[1] == '+');
    *exponent = tokeru_take_number(&at);
    return *exponent >= 0 && at == word.end;
}

/* A spreadsheet saves a number as it shows it, so 1.23E+05 could have been 123,456. Such a number
 * is taken only where every digit is there, and a double could hold them all. */
static bool read_scientific(Span word, uint64_t *value, GError **error)
{
    Span fraction;
    int exponent = 0;
    if (!split_scientific(word, &fraction, &exponent))
        return refuse(word, error);
    *value = *word.start - '0';
    if (exponent > fraction.end - fraction.start ||
        !add_digits((Span){fraction.start, fraction.start + exponent}, value) ||
        *value >= LARGEST_EXACT_DOUBLE)
        return refuse_with(word, TOKERU_ERROR_AMBIGUOUS,
                           _("“%s” may have been rounded: write all its digits"), error);
    const char *rest = fraction.start + exponent;
    return rest + strspn(rest, "0") == fraction.end ||
           refuse_with(word, TOKERU_ERROR_INVALID, _("“%s” is not a whole number"), error);
}

/* Data tools write whole numbers as 3.0 or 3.00. Three zeros could be thousands. */
static Span drop_zero_fraction(Span word)
{
    const char *zeros = word.end;
    while (zeros > word.start && zeros[-1] == '0')
        zeros--;
    bool is_fraction = zeros > word.start + 1 && zeros[-1] == '.' && zeros < word.end &&
                       word.end - zeros != GROUP_DIGITS;
    return (Span){word.start, is_fraction ? zeros - 1 : word.end};
}

static bool add_number(Span word, GArray *numbers, GError **error)
{
    uint64_t value = 0;
    if (word.end - word.start > 2 && *word.start == '\'' && word.end[-1] == '\'')
        word = (Span){word.start + 1, word.end - 1};
    if (!add_digits(drop_zero_fraction(word), &value) && !read_scientific(word, &value, error))
        return false;
    g_array_append_val(numbers, value);
    return true;
}

static bool refuse_commas(Span word, GError **error)
{
    return refuse_with(word, TOKERU_ERROR_AMBIGUOUS,
                       _("“%s” could be one number or several: remove the commas, put a space "
                         "after each, or set the option for commas"),
                       error);
}

static bool check_count(const GArray *numbers, guint case_start, GError **error)
{
    return numbers->len - case_start <= TOKERU_HALVING_MOST_NUMBERS ||
           tokeru_fail_past_limit(error, 0, _("a case can have at most %s numbers"),
                                  TOKERU_HALVING_MOST_NUMBERS);
}

/* The 1,5 of 1,5;2 fills a cell, so its comma may be a decimal one. */
static bool may_be_decimal(Span word, const TokeruLine *line)
{
    const char *comma = memchr(word.start, ',', word.end - word.start);
    if (!comma || memchr(comma + 1, ',', word.end - comma - 1))
        return false;
    bool quoted = *word.end == '"' && word.start > line->start && word.start[-1] == '"';
    char before = word.start - quoted > line->start ? word.start[-1 - quoted] : '\n';
    char after = word.end[quoted] ? word.end[quoted] : '\n';
    const char *delimiters = quoted ? ";\t," : ";\t";
    return strchr(delimiters, before) || strchr(delimiters, after);
}

static bool read_word(Span word, TokeruCommas commas, GArray *numbers, guint case_start,
                      GError **error)
{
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

/* Whether the line has no more numbers from this word on. The space tells a comment from a
 * spreadsheet's #N/A, which stands where a number is missing. */
static bool ends_numbers(Span word)
{
    return word.start == word.end || (*word.start == '#' && strchr(" \n", word.start[1])) ||
           (*word.start == '/' && word.start[1] == '/');
}

bool tokeru_halving_read_line(const TokeruLine *line, TokeruCommas commas, GArray *numbers,
                              guint case_start, GError **error)
{
    /* No program writes a list with a comma inside a number. */
    bool is_list = line->start[strspn(line->start, " ")] == '[';
    commas = is_list && commas == TOKERU_COMMAS_ASK ? TOKERU_COMMAS_SEPARATE : commas;
    for (Span word = next_word(line->start); !ends_numbers(word); word = next_word(word.end)) {
        if (commas == TOKERU_COMMAS_ASK && may_be_decimal(word, line))
            return refuse_commas(word, error);
        if (!read_word(word, commas, numbers, case_start, error))
            return false;
    }
    return true;
}

static int count_letters(Span span)
{
    int letters = 0;
    for (const char *at = span.start; at < span.end; at++)
        letters += g_ascii_isalpha(*at) || (guint8)*at >= 0x80;
    return letters;
}

bool tokeru_halving_is_title(const TokeruLine *line)
{
    Span first = first_group(next_word(line->start));
    /* “2024年度” is a word, but “1O” is a slip. */
    const char *lead = first.start + strspn(first.start, "0123456789");
    if (!g_ascii_isalpha(*first.start) && (lead == first.end || (guint8)*lead < 0x80))
        return false;
    if (g_ascii_strncasecmp(first.start, "infinity", strlen("infinity")) == 0)
        return false;
    int letters = 0, numbers = 0, last_numbers = 0;
    for (Span word = first; !ends_numbers(word); word = first_group(next_word(word.end))) {
        letters += count_letters(word);
        numbers += is_digits(word);
        last_numbers = is_digits(word) ? last_numbers + 1 : 0;
    }
    return letters >= TITLE_LETTERS_PER_NUMBER * numbers && last_numbers < 2;
}

bool tokeru_halving_has_groups(const TokeruLine *line)
{
    if (strcspn(line->start, ";|\n") == line->length)
        return false;
    int groups = 0;
    for (Span word = next_word(line->start); !ends_numbers(word);) {
        const char *end = word.start + strcspn(word.start, ";|\n");
        Span second = next_word(first_group(word).end);
        groups += second.start < end && !ends_numbers(second);
        word = next_word(end);
    }
    return groups > 1;
}
