#include "cli/shiritori/count.h"

#include "cli/answer.h"
#include "cli/shiritori/input.h"
#include "formats/json.h"
#include "formats/number.h"
#include "models/big-number.h"
#include "models/shiritori/counts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const TokeruCliOption tokeru_shiritori_count_options[] = {
    /* xgettext:no-c-format */
    {"estimate", NULL, N_("Estimate the number, with a 95% interval, for a list of any size")},
    {"seed", "S", N_("Draw other random chains for the estimate")},
    {NULL},
};

static void write_count_text(const void *data, TokeruWriter *writer)
{
    const TokeruShiritoriCount *count = data;
    g_autofree char *summary = tokeru_shiritori_count_describe(count);
    tokeru_cli_write_line(writer, "%s", summary);
    if (mpz_sgn(count->total) != 0)
        tokeru_cli_write_line(writer, "length\tchains");
    for (guint32 length = 1; length <= count->longest; length++) {
        g_autofree char *chains = tokeru_big_digits(count->by_length[length]);
        if (mpz_sgn(count->by_length[length]) != 0)
            tokeru_cli_write_line(writer, "%u\t%s", length, chains);
    }
}

static void write_count_json(const void *data, TokeruWriter *writer)
{
    const TokeruShiritoriCount *count = data;
    bool finished = count->outcome == TOKERU_SHIRITORI_FINISHED;
    g_autofree char *total = finished ? tokeru_big_digits(count->total) : NULL;
    tokeru_json_string(writer, "total", total);
    tokeru_json_begin_object(writer, "by_length");
    for (guint32 length = 1; length <= count->longest; length++) {
        g_autofree char *key = g_strdup_printf("%u", length);
        if (mpz_sgn(count->by_length[length]) != 0)
            tokeru_json_big(writer, key, count->by_length[length]);
    }
    tokeru_json_end_object(writer);
    tokeru_json_boolean(writer, "proven", finished);
}

static const TokeruCliPrinter count_printer = {write_count_text, write_count_json,
                                               TOKERU_CLI_ROWS(tokeru_shiritori_count_rows)};

static void write_estimate_text(const void *data, TokeruWriter *writer)
{
    const TokeruShiritoriEstimate *estimate = data;
    g_autofree char *headline = tokeru_shiritori_estimate_headline(estimate);
    g_autofree char *detail = tokeru_shiritori_estimate_detail(estimate);
    tokeru_cli_write_line(writer, "%s", headline);
    if (estimate->samples > 0)
        tokeru_cli_write_line(writer, "%s", detail);
}

/* A number that is not negative, and may be too large for any type of C; or null. */
static void write_number(TokeruWriter *writer, const char *key, const char *number)
{
    if (!number) {
        tokeru_json_string(writer, key, NULL);
        return;
    }
    tokeru_json_integer(writer, key, tokeru_take_number(&number));
    g_string_append(writer->text, number);
}

static void write_estimate_json(const void *data, TokeruWriter *writer)
{
    static const char *const keys[] = {"estimate", "low", "high"};
    const TokeruShiritoriEstimate *estimate = data;
    const double logarithms[] = {estimate->count, estimate->low, estimate->high};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *number = tokeru_shiritori_estimate_number(logarithms[i]);
        write_number(writer, keys[i], estimate->samples ? number : NULL);
    }
    /* Most readers take a number past 1e308 for infinity. */
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.6f", MAX(estimate->count, 0));
    write_number(writer, "log10", estimate->samples && isfinite(estimate->count) ? text : NULL);
    tokeru_json_integer(writer, "samples", (int64_t)estimate->samples);
    tokeru_json_boolean(writer, "rough", estimate->rough);
    tokeru_json_boolean(writer, "proven", false);
}

static bool print_estimate(TokeruCli *cli, const TokeruShiritoriList *list, guint32 first,
                           guint32 seed, GError **error)
{
    static const TokeruCliPrinter printer = {write_estimate_text, write_estimate_json,
                                             TOKERU_CLI_ROWS(tokeru_shiritori_estimate_rows)};
    TokeruShiritoriEstimate estimate = tokeru_shiritori_estimate(
        list, first, seed, TOKERU_SHIRITORI_ESTIMATE_EFFORT, cli->progress);
    if (estimate.samples == 0)
        tokeru_cli_mark_unfinished(cli, _("The count was stopped before it had a result."));
    return tokeru_cli_print(cli, &printer, &estimate, error);
}

bool tokeru_shiritori_cli_count(TokeruCli *cli, GError **error)
{
    guint32 first = TOKERU_SHIRITORI_NO_WORD, seed = TOKERU_SHIRITORI_ESTIMATE_SEED;
    if (!tokeru_cli_get_seed(cli, &seed, error))
        return false;
    g_autoptr(TokeruShiritoriLexicon) lexicon = tokeru_shiritori_cli_read(cli, error);
    if (!lexicon || !tokeru_shiritori_cli_get_word(cli, lexicon->list, "first", &first, error))
        return false;
    if (tokeru_cli_has(cli, "estimate"))
        return print_estimate(cli, lexicon->list, first, seed, error);
    g_autoptr(TokeruShiritoriCount) count =
        tokeru_shiritori_count(lexicon->list, first, TOKERU_SHIRITORI_COUNT_BUDGET, cli->progress);
    if (count->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET)
        tokeru_cli_mark_unfinished(cli,
                                   _("there are too many chains to count exactly; try --estimate"));
    else if (count->outcome == TOKERU_SHIRITORI_STOPPED)
        tokeru_cli_mark_unfinished(cli, _("The count was stopped before it had a result."));
    return tokeru_cli_print(cli, &count_printer, count, error);
}
