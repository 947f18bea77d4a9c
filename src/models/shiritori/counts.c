#include "models/shiritori/counts.h"

#include "formats/number.h"
#include "formats/text/text.h"
#include "models/rows-builder.h"

#include <glib/gi18n-lib.h>

char *tokeru_shiritori_count_digits(const mpz_t number)
{
    return mpz_get_str(g_malloc(mpz_sizeinbase(number, 10) + 2), 10, number);
}

/* Both may be far past the range of a double. */
static double share_of(const mpz_t part, const mpz_t total)
{
    mpq_t share;
    mpq_init(share);
    mpq_set_num(share, part);
    mpq_set_den(share, total);
    double value = mpq_get_d(share);
    mpq_clear(share);
    return value;
}

TokeruRows *tokeru_shiritori_count_rows(const TokeruShiritoriCount *count)
{
    static const TokeruColumn columns[] = {
        {"length", N_("Length"), TOKERU_COLUMN_INTEGER},
        {"chains", N_("Chains"), TOKERU_COLUMN_DIGITS},
        {"share", N_("Share"), TOKERU_COLUMN_SHARE, TOKERU_COLUMN_WINDOW_ONLY},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint32 length = 1; length <= count->longest; length++) {
        if (mpz_sgn(count->by_length[length]) == 0)
            continue;
        g_autofree char *digits = tokeru_shiritori_count_digits(count->by_length[length]);
        tokeru_rows_add_integer(builder, length);
        tokeru_rows_add_text(builder, digits);
        tokeru_rows_add_share(builder, share_of(count->by_length[length], count->total));
    }
    return tokeru_rows_builder_end(builder);
}

char *tokeru_shiritori_count_describe(const TokeruShiritoriCount *count)
{
    if (count->outcome == TOKERU_SHIRITORI_STOPPED)
        return g_strdup(_("The count was stopped before it had a result."));
    if (count->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET)
        return g_strdup_printf(_("This list is too rich to count within the limit of %zu MB."),
                               TOKERU_SHIRITORI_COUNT_BUDGET / TOKERU_MEGABYTE);
    g_autofree char *digits = tokeru_shiritori_count_digits(count->total);
    g_autofree char *total = tokeru_format_digits(digits);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s chain in all", "%s chains in all",
                                       mpz_cmp_ui(count->total, 1) == 0 ? 1 : 2),
                           total);
}
