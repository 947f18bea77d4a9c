#include "models/goita/fraction.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Past this, a double no longer holds every digit. */
#define LARGEST_PLAIN_NUMBER 1e15

char *tokeru_goita_fraction_text(const mpq_t fraction)
{
    g_autofree char *numerator = tokeru_big_digits(mpq_numref(fraction));
    g_autofree char *denominator = tokeru_big_digits(mpq_denref(fraction));
    return g_strconcat(numerator, "/", denominator, NULL);
}

char *tokeru_goita_format_one_in(double probability)
{
    if (probability == 0)
        return g_strdup(_("never"));
    double times = 1 / probability;
    g_autofree char *number = times < 100 || times > LARGEST_PLAIN_NUMBER
                                  ? g_strdup_printf("%.3g", times)
                                  : tokeru_format_count((uint64_t)llround(times));
    return g_strdup_printf(_("1 in %s"), number);
}

void tokeru_goita_set_fraction(mpq_t fraction, const mpz_t part, const mpz_t whole)
{
    mpq_set_num(fraction, part);
    mpq_set_den(fraction, whole);
    mpq_canonicalize(fraction);
}

void tokeru_goita_add_probability(TokeruRowsBuilder *builder, const mpq_t probability)
{
    tokeru_rows_add_share(builder, mpq_get_d(probability));
    tokeru_rows_add_big(builder, mpq_numref(probability));
    tokeru_rows_add_big(builder, mpq_denref(probability));
}
