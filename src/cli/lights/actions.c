#include "cli/lights/input.h"
#include "cli/lights/printers.h"
#include "models/lights/report.h"

#include <glib/gi18n-lib.h>

static TokeruLightsGrid *need_of(const TokeruLightsQuestion *question)
{
    return tokeru_lights_grid_new_need(question->board, question->goal, question->rules.states);
}

static bool solve(TokeruCli *cli, GError **error)
{
    g_auto(TokeruLightsQuestion) question = {0};
    if (!tokeru_lights_question_read(&question, cli, false, error))
        return false;
    g_autoptr(TokeruLightsGrid) need = need_of(&question);
    TokeruLightsSolveOptions options = {.any = tokeru_cli_has(cli, "any")};
    g_autoptr(TokeruLightsAnswer) answer =
        tokeru_lights_solve(&question.rules, need, &options, cli->progress);
    if (!answer->grid)
        return tokeru_lights_fail_unanswered(answer->verdict == TOKERU_LIGHTS_STOPPED, error);
    if (!options.any && answer->bound < answer->count)
        tokeru_cli_mark_unfinished(
            cli, _("the solution is the best found, and not proved to be the shortest"));
    return tokeru_cli_print(cli, &tokeru_lights_solved_printer,
                            &(TokeruLightsSolved){answer, question.rules.states}, error);
}

static TokeruLightsAnalysis *read_and_analyse(TokeruLightsQuestion *question, TokeruCli *cli,
                                              bool size_will_do, GError **error)
{
    if (!tokeru_lights_question_read(question, cli, size_will_do, error))
        return NULL;
    return tokeru_lights_analysis_new(&question->rules, question->board, cli->progress, error);
}

static bool list_solutions(TokeruCli *cli, GError **error)
{
    g_auto(TokeruLightsQuestion) question = {0};
    g_autoptr(TokeruLightsAnalysis) analysis = read_and_analyse(&question, cli, false, error);
    if (!analysis)
        return false;
    g_autoptr(TokeruLightsGrid) need = need_of(&question);
    g_autoptr(TokeruRows) rows =
        tokeru_lights_analysis_list_solutions(analysis, need, cli->progress, error);
    return rows && tokeru_cli_print(cli, &tokeru_lights_solutions_printer, rows, error);
}

static bool analyse(TokeruCli *cli, GError **error)
{
    g_auto(TokeruLightsQuestion) question = {0};
    g_autoptr(TokeruLightsAnalysis) analysis = read_and_analyse(&question, cli, true, error);
    if (!analysis)
        return false;
    g_autoptr(TokeruRows) boards = NULL;
    if (tokeru_cli_has(cli, "distribution") &&
        !(boards = tokeru_lights_analysis_count_boards(analysis, &question.rules, question.board,
                                                       cli->progress, error)))
        return false;
    return tokeru_cli_print(cli, &tokeru_lights_analysed_printer,
                            &(TokeruLightsAnalysed){analysis, boards}, error);
}

static bool list_quiet(TokeruCli *cli, GError **error)
{
    g_auto(TokeruLightsQuestion) question = {0};
    g_autoptr(TokeruLightsAnalysis) analysis = read_and_analyse(&question, cli, true, error);
    return analysis && tokeru_cli_print(cli, &tokeru_lights_quiet_printer, analysis, error);
}

static bool generate(TokeruCli *cli, GError **error)
{
    g_auto(TokeruLightsQuestion) question = {0};
    int presses = 0;
    uint32_t seed = g_random_int();
    if (!tokeru_cli_require(cli, "presses", error) ||
        !tokeru_cli_get_int(cli, "presses", 0, G_MAXINT, &presses, error) ||
        !tokeru_cli_get_seed(cli, &seed, error) ||
        !tokeru_lights_question_read(&question, cli, true, error))
        return false;
    g_autoptr(TokeruLightsGrid) board = tokeru_lights_make_board(
        &question.rules, question.goal, presses, seed, cli->progress, error);
    return board && tokeru_cli_print(cli, &tokeru_lights_board_printer, board, error);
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
    {NULL},
};

const TokeruCliPuzzle tokeru_lights_cli = {
    "lights", N_("Lights Out: the fewest presses that solve a board"), actions};
