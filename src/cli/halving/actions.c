#include "cli/answer.h"
#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/json.h"
#include "formats/number.h"
#include "models/halving/results.h"
#include "models/halving/state.h"

#include <glib/gi18n-lib.h>

static void write_json(const void *answer, TokeruWriter *writer)
{
    const TokeruHalvingResults *results = answer;
    tokeru_json_begin_array(writer, "cases");
    for (guint i = 0; i < results->count && tokeru_writer_continue(writer); i++) {
        TokeruHalvingAnswer one = results->answers[i];
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_integer(writer, "moves", one.moves);
        tokeru_json_string(writer, "sequence", tokeru_halving_sequence(one).moves);
        tokeru_json_integer(writer, "bound", one.bound);
        tokeru_json_boolean(writer, "proven", tokeru_halving_is_proven(one));
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
}

static TokeruHalvingCases *read_file(TokeruCli *cli, TokeruLayout layout, TokeruCommas commas,
                                     GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_cli_get_source(cli, error);
    g_autoptr(TokeruText) text =
        source ? tokeru_source_read_text(source, cli->progress, error) : NULL;
    if (!text)
        return NULL;
    TokeruHalvingCases *cases = tokeru_halving_cases_read(text->text, layout, commas, error);
    if (!cases)
        tokeru_source_blame(source, error);
    else if (tokeru_halving_cases_get_warning(cases))
        tokeru_cli_warn("%s: %s", source->name, tokeru_halving_cases_get_warning(cases));
    return cases;
}

static TokeruHalvingCases *read_cases(TokeruCli *cli, TokeruLayout layout, TokeruCommas commas,
                                      GError **error)
{
    const char *numbers = tokeru_cli_get_text(cli, "numbers");
    if (!numbers)
        return read_file(cli, layout, commas, error);
    if (cli->inputs[0]) {
        tokeru_fail(error, TOKERU_ERROR_INVALID,
                    _("give a file or --numbers, not both; put quotes around the numbers"));
        return NULL;
    }
    TokeruHalvingCases *cases =
        tokeru_halving_cases_read(numbers, TOKERU_LAYOUT_ONE_CASE, commas, error);
    if (!cases)
        tokeru_cli_blame("numbers", error);
    else if (tokeru_halving_cases_get_warning(cases))
        tokeru_cli_warn("%s", tokeru_halving_cases_get_warning(cases));
    return cases;
}

static bool solve(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {
        .text = tokeru_halving_results_write_answers,
        .json = write_json,
        .rows = TOKERU_CLI_ROWS(tokeru_halving_results_rows),
    };
    TokeruHalvingState options;
    if (!tokeru_cli_get_settings(cli, tokeru_halving_settings, &options, error))
        return false;
    g_autoptr(TokeruHalvingCases) cases = read_cases(cli, options.layout, options.commas, error);
    if (!cases)
        return false;

    g_autoptr(TokeruHalvingResults) results =
        tokeru_halving_results_compute(cases, options.rules, cli->progress);
    guint unproven = tokeru_halving_results_count_unproven(results);
    if (unproven > 0) {
        g_autofree char *warning = tokeru_format_plural(
            "stopped: %s answer is the best found, and not proved",
            "stopped: %s answers are the best found, and not proved", unproven);
        tokeru_cli_mark_unfinished(cli, warning);
    }
    return tokeru_cli_print(cli, &printer, results, error);
}

static const TokeruCliOption options[] = {
    {"numbers", "TEXT", N_("Solve these numbers instead of a file")},
    {.settings = tokeru_halving_settings, .groups = TOKERU_HALVING_RULES | TOKERU_HALVING_READING},
    {NULL},
};

static const TokeruCliAction actions[] = {
    {"solve",
     "[FILE]",
     N_("Find the fewest moves for each case"),
     "--numbers '10 21'",
     {options},
     solve},
    {NULL},
};

const TokeruCliPuzzle tokeru_halving_cli = {
    "halving", N_("The fewest moves that clear a list of numbers"), actions};
