#include "cli/lights/input.h"
#include "cli/lights/printers.h"
#include "cli/terminal.h"
#include "formats/error.h"
#include "models/lights/report.h"

#include <glib/gi18n-lib.h>

static TokeruLightsGrid *need_of(const TokeruLightsPuzzle *puzzle)
{
    return tokeru_lights_grid_new_need(puzzle->board, puzzle->goal, puzzle->rules.states);
}

static bool solve(TokeruCli *cli, GError **error)
{
    g_autoptr(TokeruLightsPuzzle) puzzle = tokeru_lights_read_question(cli, false, error);
    if (!puzzle)
        return false;
    g_autoptr(TokeruLightsGrid) need = need_of(puzzle);
    TokeruLightsSolveOptions options = {.any = tokeru_cli_has(cli, "any")};
    g_autoptr(TokeruLightsAnswer) answer =
        tokeru_lights_solve(&puzzle->rules, need, &options, cli->progress);
    if (!answer->grid)
        return tokeru_lights_fail_unanswered(answer->verdict == TOKERU_LIGHTS_STOPPED, error);
    if (!options.any && answer->bound < answer->count)
        tokeru_cli_mark_unfinished(
            cli, _("the solution is the best found, and not proved to be the shortest"));
    return tokeru_cli_print(cli, &tokeru_lights_solved_printer,
                            &(TokeruLightsSolved){answer, &puzzle->rules}, error);
}

/* NULL for NULL. */
static TokeruLightsAnalysis *analysis_of(const TokeruLightsPuzzle *puzzle, TokeruCli *cli,
                                         GError **error)
{
    return puzzle ? tokeru_lights_analysis_new(&puzzle->rules, puzzle->board, cli->progress, error)
                  : NULL;
}

static bool list_solutions(TokeruCli *cli, GError **error)
{
    g_autoptr(TokeruLightsPuzzle) puzzle = tokeru_lights_read_question(cli, false, error);
    g_autoptr(TokeruLightsAnalysis) analysis = analysis_of(puzzle, cli, error);
    if (!analysis)
        return false;
    g_autoptr(TokeruLightsGrid) need = need_of(puzzle);
    g_autoptr(TokeruRows) rows =
        tokeru_lights_analysis_list_solutions(analysis, need, cli->progress, error);
    return rows && tokeru_cli_print(cli, &tokeru_lights_solutions_printer, rows, error);
}

static bool analyse(TokeruCli *cli, GError **error)
{
    g_autoptr(TokeruLightsPuzzle) puzzle = tokeru_lights_read_question(cli, true, error);
    g_autoptr(TokeruLightsAnalysis) analysis = analysis_of(puzzle, cli, error);
    if (!analysis)
        return false;
    g_autoptr(TokeruRows) boards = NULL;
    if (tokeru_cli_has(cli, "distribution") &&
        !(boards =
              tokeru_lights_analysis_count_boards(analysis, puzzle->board, cli->progress, error)))
        return false;
    return tokeru_cli_print(cli, &tokeru_lights_analysed_printer,
                            &(TokeruLightsAnalysed){analysis, boards}, error);
}

static bool list_quiet(TokeruCli *cli, GError **error)
{
    g_autoptr(TokeruLightsPuzzle) puzzle = tokeru_lights_read_question(cli, true, error);
    g_autoptr(TokeruLightsAnalysis) analysis = analysis_of(puzzle, cli, error);
    return analysis && tokeru_cli_print(cli, &tokeru_lights_quiet_printer, analysis, error);
}

static bool read_order(TokeruCli *cli, TokeruLightsBatchOrder *order, GError **error)
{
    *order = (TokeruLightsBatchOrder){.count = 1, .seed = g_random_int()};
    if (!tokeru_cli_require(cli, "presses", error) ||
        !tokeru_cli_get_int(cli, "presses", 0, G_MAXINT, &order->first_presses, error))
        return false;
    order->last_presses = order->first_presses;
    return (!tokeru_cli_has(cli, "up-to") || tokeru_cli_require(cli, "count", error)) &&
           tokeru_cli_get_int(cli, "up-to", order->first_presses, G_MAXINT, &order->last_presses,
                              error) &&
           tokeru_cli_get_int(cli, "count", 1, TOKERU_LIGHTS_MOST_BOARDS, &order->count, error) &&
           tokeru_cli_get_seed(cli, &order->seed, error);
}

static bool generate(TokeruCli *cli, GError **error)
{
    TokeruLightsBatchOrder order;
    g_autoptr(TokeruLightsPuzzle) puzzle =
        read_order(cli, &order, error) ? tokeru_lights_read_question(cli, true, error) : NULL;
    g_autoptr(TokeruLightsBatch) batch =
        puzzle ? tokeru_lights_batch_new(&puzzle->rules, puzzle->goal, order, cli->progress, error)
               : NULL;
    if (!batch)
        return false;
    if (!tokeru_cli_has(cli, "count"))
        return tokeru_cli_print(cli, &tokeru_lights_board_printer, batch->boards->pdata[0], error);
    if (batch->shortfall && batch->may_be_more)
        tokeru_cli_mark_unfinished(cli, batch->shortfall);
    else if (batch->shortfall)
        tokeru_cli_warn("%s", batch->shortfall);
    return tokeru_cli_print(cli, &tokeru_lights_batch_printer, batch, error);
}

static bool save(TokeruCli *cli, GError **error)
{
    TokeruCliFormat format = TOKERU_CLI_TEXT;
    if (!tokeru_cli_get_format(cli, &format, error))
        return false;
    if (format == TOKERU_CLI_CSV)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("a puzzle file is JSON: CSV has no place for the rules"));
    g_autoptr(TokeruLightsPuzzle) puzzle = tokeru_lights_read_question(cli, true, error);
    return puzzle && tokeru_cli_print(cli, &tokeru_lights_puzzle_printer, puzzle, error);
}

static const TokeruCliOption solve_options[] = {
    {"any", NULL, N_("Take the first solution, without looking for a shorter one")},
    {NULL},
};

static const TokeruCliOption analyse_options[] = {
    {"distribution", NULL, N_("Also count every board by its fewest presses")},
    {NULL},
};

static const TokeruCliOption generate_options[] = {
    {"presses", "N", N_("The fewest presses that the board must need")},
    {"count", "M", N_("Make M boards that all differ")},
    {"up-to", "N", N_("Let those boards get harder, up to N presses")},
    {"seed", "S", N_("The same seed gives the same board (default: random)")},
    {NULL},
};

static const TokeruCliAction actions[] = {
    {"solve",
     "FILE",
     N_("Find the fewest presses, or the proof that there are none"),
     "board.txt --target 1",
     {solve_options, tokeru_lights_rule_options},
     solve},
    {"solutions",
     "FILE",
     N_("List every solution, fewest presses first"),
     "board.txt",
     {tokeru_lights_rule_options},
     list_solutions},
    {"analyse",
     "WxH|FILE",
     N_("Count the quiet patterns and the boards that can be solved"),
     "5x5 --distribution",
     {analyse_options, tokeru_lights_rule_options},
     analyse},
    {"quiet",
     "WxH|FILE",
     N_("List the ways of pressing that change nothing"),
     "5x5",
     {tokeru_lights_rule_options},
     list_quiet},
    {"generate",
     "WxH|FILE",
     N_("Make a board that needs exactly so many presses"),
     "5x5 --presses 12",
     {generate_options, tokeru_lights_rule_options},
     generate},
    {"save",
     "WxH|FILE",
     N_("Write a puzzle file: the board with its rules, goal and wiring"),
     "board.txt --pattern hex --target same --output puzzle.json",
     {tokeru_lights_rule_options},
     save},
    {NULL},
};

const TokeruCliPuzzle tokeru_lights_cli = {
    "lights", N_("Lights Out: the fewest presses that solve a board"), actions};
