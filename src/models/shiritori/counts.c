#include "models/shiritori/counts.h"

#include "formats/number.h"
#include "models/big-number.h"

#include <glib/gi18n-lib.h>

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
        tokeru_rows_add_integer(builder, length);
        tokeru_rows_add_big(builder, count->by_length[length]);
        tokeru_rows_add_share(builder, tokeru_big_share(count->by_length[length], count->total));
    }
    return tokeru_rows_builder_end(builder);
}

char *tokeru_shiritori_count_describe(const TokeruShiritoriCount *count)
{
    if (count->outcome == TOKERU_SHIRITORI_STOPPED)
        return g_strdup(_("The count was stopped before it had a result."));
    if (count->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET)
        return g_strdup(_("This list is too rich to count within the memory limit."));
    g_autofree char *digits = tokeru_big_digits(count->total);
    return tokeru_format_big_plural("%s chain in all", "%s chains in all", digits);
}
