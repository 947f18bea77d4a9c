#include "models/shiritori/counts.h"

#include "formats/number.h"
#include "models/big-number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* What a count may take before an estimate is made to show meanwhile. */
#define QUICK_COUNT_BUDGET ((size_t)8 << 20)

#define DIGITS_FOR_PROGRAMS 6
#define DIGITS_FOR_PEOPLE 3
#define LONGEST_PLAIN_NUMBER 7

TokeruShiritoriCounts *tokeru_shiritori_counts_find(const TokeruShiritoriList *list, guint32 first,
                                                    TokeruProgress *progress)
{
    TokeruShiritoriCounts counts = {
        tokeru_shiritori_count(list, first, QUICK_COUNT_BUDGET, progress)};
    if (counts.exact->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET) {
        g_clear_pointer(&counts.exact, tokeru_shiritori_count_free);
        counts.estimate = tokeru_shiritori_estimate(list, first, TOKERU_SHIRITORI_ESTIMATE_SEED,
                                                    TOKERU_SHIRITORI_ESTIMATE_EFFORT, progress);
        if (tokeru_progress_takes_snapshots(progress))
            tokeru_progress_publish(progress, g_memdup2(&counts, sizeof counts));
        counts.exact = tokeru_shiritori_count(list, first, TOKERU_SHIRITORI_COUNT_BUDGET, progress);
    }
    return g_memdup2(&counts, sizeof counts);
}

void tokeru_shiritori_counts_free(TokeruShiritoriCounts *counts)
{
    tokeru_shiritori_count_free(counts->exact);
    g_free(counts);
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
        return g_strdup(_("There are too many chains to count exactly."));
    g_autofree char *digits = tokeru_big_digits(count->total);
    return tokeru_format_big_plural("%s chain in all", "%s chains in all", digits);
}

/* The leading digits, with a point after the first, and the power of ten that goes with them. */
static char *split_number(double logarithm, int digits, int *power)
{
    double unit = pow(10, digits - 1);
    *power = (int)floor(logarithm);
    long leading = lround(pow(10, logarithm - *power) * unit);
    if (leading >= 10 * (long)unit) {
        leading /= 10;
        ++*power;
    }
    return g_strdup_printf("%ld.%0*ld", leading / (long)unit, digits - 1, leading % (long)unit);
}

char *tokeru_shiritori_estimate_number(double logarithm)
{
    if (isinf(logarithm))
        return g_strdup("0");
    int power = 0;
    g_autofree char *leading = split_number(logarithm, DIGITS_FOR_PROGRAMS, &power);
    return g_strdup_printf("%se%d", leading, power);
}

static char *format_for_people(double logarithm)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (logarithm < LONGEST_PLAIN_NUMBER)
        return tokeru_format_count(llround(pow(10, logarithm)));
    int power = 0;
    g_autofree char *leading = split_number(logarithm, DIGITS_FOR_PEOPLE, &power);
    g_autofree char *digits = g_strdup_printf("%d", power);
    GString *text = g_string_append(g_string_new(leading), "\u00A0×\u00A010");
    for (const char *digit = digits; *digit; digit++)
        g_string_append(text, raised[*digit - '0']);
    return g_string_free(text, FALSE);
}

char *tokeru_shiritori_estimate_headline(const TokeruShiritoriEstimate *estimate)
{
    if (estimate->samples == 0)
        return g_strdup(_("The count was stopped before it had a result."));
    g_autofree char *count = format_for_people(estimate->count);
    return g_strdup_printf(estimate->rough ? _("Very roughly %s chains") : _("About %s chains"),
                           count);
}

char *tokeru_shiritori_estimate_detail(const TokeruShiritoriEstimate *estimate)
{
    g_autofree char *samples = tokeru_format_count(estimate->samples);
    g_autofree char *low = format_for_people(estimate->low);
    g_autofree char *high = format_for_people(estimate->high);
    if (estimate->rough)
        return g_strdup_printf(
            _("An estimate from %s random chains. A few of them outweigh the rest, so the true number may lie far above the 95%% interval of %s to %s."),
            samples, low, high);
    return g_strdup_printf(_("An estimate from %s random chains. Its 95%% interval is %s to %s."),
                           samples, low, high);
}

TokeruRows *tokeru_shiritori_estimate_rows(const TokeruShiritoriEstimate *estimate)
{
    static const TokeruColumn columns[] = {{"estimate"}, {"low"},
                                           {"high"},     {"samples", NULL, TOKERU_COLUMN_INTEGER},
                                           {"rough"},    {NULL}};
    const double logarithms[] = {estimate->count, estimate->low, estimate->high};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    if (estimate->samples == 0)
        return tokeru_rows_builder_end(builder);
    for (size_t i = 0; i < G_N_ELEMENTS(logarithms); i++) {
        g_autofree char *number = tokeru_shiritori_estimate_number(logarithms[i]);
        tokeru_rows_add_text(builder, number);
    }
    tokeru_rows_add_integer(builder, (int64_t)estimate->samples);
    tokeru_rows_add_text(builder, estimate->rough ? "true" : "false");
    return tokeru_rows_builder_end(builder);
}
