/* Numbers as text: `take` reads them, `append` writes them for programs, whatever the locale, and
 * `format` for people. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Reads digits and moves `*at` past them. -1 where there are none. Huge numbers level off at a
 * value that is past every size and count that is read this way. */
int tokeru_take_number(const char **at);

void tokeru_append_unsigned(GString *text, uint64_t value);
void tokeru_append_integer(GString *text, int64_t value);
void tokeru_append_real(GString *text, double value);

/* 1,234,567 */
char *tokeru_format_count(uint64_t count);

/* The same for decimal digits of any length, which may follow a minus sign. */
char *tokeru_format_digits(const char *digits);

/* 4.18% for 0.0418. Only exactly 0 and exactly 1 show as 0% and 100%. */
char *tokeru_format_percent(double share);

/* Picks the singular or plural of a message and puts the formatted count at its one %s. */
char *tokeru_format_plural(const char *singular, const char *plural, uint64_t count);

/* The same for decimal digits of any length. */
char *tokeru_format_big_plural(const char *singular, const char *plural, const char *digits);
