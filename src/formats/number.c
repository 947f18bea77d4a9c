#include "formats/number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define DIGITS_IN_64_BITS 20
#define GROUP_DIGITS 3
#define HUGE_NUMBER 99999999

int tokeru_take_number(const char **at)
{
    int number = g_ascii_isdigit(**at) ? 0 : -1;
    for (; g_ascii_isdigit(**at); (*at)++)
        number = MIN(number * 10 + (**at - '0'), HUGE_NUMBER);
    return number;
}

void tokeru_append_unsigned(GString *text, uint64_t value)
{
    /* printf would be most of the time of an export of millions of rows. */
    char digits[DIGITS_IN_64_BITS];
    int start = DIGITS_IN_64_BITS;
    do {
        digits[--start] = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    g_string_append_len(text, digits + start, DIGITS_IN_64_BITS - start);
}

void tokeru_append_integer(GString *text, int64_t value)
{
    if (value < 0)
        g_string_append_c(text, '-');
    tokeru_append_unsigned(text, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void tokeru_append_real(GString *text, double value)
{
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, g_ascii_formatd(buffer, sizeof buffer, "%.12g", value));
}

char *tokeru_format_count(uint64_t count)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    tokeru_append_unsigned(digits, count);
    return tokeru_format_digits(digits->str);
}

char *tokeru_format_digits(const char *digits)
{
    const char *separator = C_("thousands separator", ",");
    GString *grouped = g_string_new(NULL);
    for (gsize left = strlen(digits); left > 0; left--, digits++) {
        g_string_append_c(grouped, *digits);
        if (*digits != '-' && left > 1 && (left - 1) % GROUP_DIGITS == 0)
            g_string_append(grouped, separator);
    }
    return g_string_free(grouped, FALSE);
}

char *tokeru_format_percent(double share)
{
    double percent = share * 100;
    if (share == 0 || share == 1)
        return g_strdup_printf("%.0f%%", percent);
    if (percent > 99.99)
        return g_strdup_printf(">%.2f%%", 99.99);
    /* %g turns to an exponent while the zeros can still be counted. */
    if (percent < 1e-4 && percent >= 1e-9)
        return g_strdup_printf("%.*f%%", 2 - (int)floor(log10(percent)), percent);
    return g_strdup_printf(percent >= 1 ? "%.2f%%" : "%.3g%%", percent);
}

char *tokeru_format_plural(const char *singular, const char *plural, uint64_t count)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    tokeru_append_unsigned(digits, count);
    return tokeru_format_big_plural(singular, plural, digits->str);
}

char *tokeru_format_big_plural(const char *singular, const char *plural, const char *digits)
{
    gulong count = MIN(g_ascii_strtoull(digits, NULL, 10), G_MAXULONG);
    GString *message = g_string_new(g_dngettext(GETTEXT_PACKAGE, singular, plural, count));
    g_autofree char *number = tokeru_format_digits(digits);
    g_string_replace(message, "%s", number, 1);
    return g_string_free(message, FALSE);
}
