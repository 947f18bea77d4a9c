#include "cli/answer.h"
#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/json.h"
#include "formats/number.h"
#include "models/halving/report.h"
#include "models/halving/results.h"
#include "models/halving/state.h"
#include "models/rows-builder.h"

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
    g_autoptr(TokeruText) text = source ? tokeru_cli_read_text(cli, source, error) : NULL;
    if (!text)
        return NULL;
    TokeruHalvingCases *cases = tokeru_halving_cases_read_text(text, layout, commas, error);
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

static TokeruRows *list_cases(const void *results)
{
    return tokeru_halving_results_rows(results, NULL);
}

static bool solve(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {
        .text = tokeru_halving_results_write_answers,
        .json = write_json,
        .rows = list_cases,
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

/* One case with its best play: the answer of `why` and of `generate`. */
typedef struct {
    TokeruHalvingRules rules;
    TokeruHalvingNumbers numbers; /* those that force the count, or the new puzzle */
    TokeruHalvingAnswer best;
    char *explanation;
} Example;

static void write_example_json(const void *data, TokeruWriter *writer)
{
    const Example *example = data;
    tokeru_json_begin_array(writer, "numbers");
    for (gsize i = 0; i < example->numbers.count; i++)
        tokeru_json_count(writer, NULL, example->numbers.values[i]);
    tokeru_json_end_array(writer);
    tokeru_json_integer(writer, "moves", example->best.moves);
    tokeru_json_string(writer, "sequence", tokeru_halving_sequence(example->best).moves);
}

static void write_example_text(const void *data, TokeruWriter *writer)
{
    const Example *example = data;
    if (!example->explanation) {
        tokeru_halving_append_numbers(writer->text, example->numbers);
        g_string_append_c(writer->text, '\n');
        return;
    }
    g_autofree char *moves = tokeru_format_plural("%s move", "%s moves", example->best.moves);
    g_autofree char *words =
        tokeru_halving_describe_moves(example->rules, tokeru_halving_sequence(example->best).moves);
    if (*words)
        tokeru_cli_write_line(writer, "%s: %s", moves, words);
    tokeru_cli_write_line(writer, "%s", example->explanation);
}

static TokeruRows *list_example(const void *data)
{
    static const TokeruColumn columns[] = {
        {"numbers", NULL, TOKERU_COLUMN_TEXT},
        {"moves", NULL, TOKERU_COLUMN_INTEGER},
        {"sequence", NULL, TOKERU_COLUMN_TEXT},
        {NULL},
    };
    const Example *example = data;
    g_autoptr(GString) numbers = g_string_new(NULL);
    tokeru_halving_append_numbers(numbers, example->numbers);
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    tokeru_rows_add_text(builder, numbers->str);
    tokeru_rows_add_integer(builder, example->best.moves);
    tokeru_rows_add_text(builder, tokeru_halving_sequence(example->best).moves);
    return tokeru_rows_builder_end(builder);
}

static const TokeruCliPrinter example_printer = {write_example_text, write_example_json,
                                                 list_example};

static bool explain(TokeruCli *cli, GError **error)
{
    TokeruHalvingState options;
    if (!tokeru_cli_get_settings(cli, tokeru_halving_settings, &options, error))
        return false;
    g_autoptr(TokeruHalvingCases) cases = read_cases(cli, options.layout, options.commas, error);
    int chosen = 1, count = cases ? (int)tokeru_halving_cases_count(cases) : 0;
    if (!cases || (count > 1 && !tokeru_cli_require(cli, "case", error)) ||
        !tokeru_cli_get_int(cli, "case", 1, MAX(count, 1), &chosen, error))
        return false;
    TokeruHalvingNumbers numbers = tokeru_halving_cases_get(cases, chosen - 1);
    TokeruHalvingAnswer best = tokeru_halving_solve(options.rules, numbers, cli->progress);
    g_autoptr(TokeruHalvingForcing) forcing =
        tokeru_halving_is_proven(best)
            ? tokeru_halving_forcing_new(options.rules, numbers, best.moves, cli->progress)
            : NULL;
    if (!forcing)
        return tokeru_fail_stopped(error);
    g_autofree char *explanation = tokeru_halving_explain(options.rules, forcing, best.moves);
    Example example = {options.rules, tokeru_halving_numbers_of(forcing->values), best,
                       explanation};
    return tokeru_cli_print(cli, &example_printer, &example, error);
}

static bool generate(TokeruCli *cli, GError **error)
{
    TokeruHalvingState options;
    uint32_t seed = g_random_int();
    if (!tokeru_cli_get_settings(cli, tokeru_halving_settings, &options, error) ||
        !tokeru_cli_get_seed(cli, &seed, error))
        return false;
    g_autoptr(GArray) made =
        tokeru_halving_make_puzzle(options.rules, options.puzzle_moves, seed, cli->progress, error);
    if (!made)
        return false;
    Example example = {options.rules, tokeru_halving_numbers_of(made)};
    example.best = tokeru_halving_solve(options.rules, example.numbers, NULL);
    return tokeru_cli_print(cli, &example_printer, &example, error);
}

static const TokeruCliOption why_options[] = {
    {"case", "N", N_("The case to explain, where the file has several")},
    {NULL},
};

static const TokeruCliOption generate_options[] = {
    {.settings = tokeru_halving_settings, .groups = TOKERU_HALVING_RULES | TOKERU_HALVING_MAKING},
    {"seed", "S", N_("The same seed gives the same numbers (default: random)")},
    {NULL},
};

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
    {"why",
     "[FILE]",
     N_("Name the few numbers that force the count, and say how"),
     "--numbers '0 9 9'",
     {options, why_options},
     explain},
    {"generate",
     NULL,
     N_("Make numbers on which removing whenever possible is not the best"),
     "--moves 6",
     {generate_options},
     generate},
    {NULL},
};

const TokeruCliPuzzle tokeru_halving_cli = {
    "halving", N_("The fewest moves that clear a list of numbers"), actions};
