#include "cli/lights/input.h"

#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/lights/board.h"
#include "formats/lights/notation.h"
#include "models/lights/state.h"

#include <glib/gi18n-lib.h>

typedef TokeruLightsQuestion Question;

const TokeruCliOption tokeru_lights_rule_options[] = {
    {.settings = tokeru_lights_settings, .groups = TOKERU_LIGHTS_RULES},
    {"target", "DIGIT|FILE", N_("The goal: one state for every light, or a board (default: 0)")},
    {"wiring", "TEXT", N_("For each button, the cells that it changes, as in '0,1;0,1,2;1,2'")},
    {NULL},
};

static TokeruLightsBoardFile *read_file(const TokeruSource *source, const TokeruCli *cli,
                                        int states, GError **error)
{
    g_autoptr(TokeruText) text = tokeru_source_read_text(source, cli->progress, error);
    if (!text)
        return NULL;
    TokeruLightsBoardFile *file = tokeru_lights_board_read_text(text, states, error);
    if (!file)
        tokeru_source_blame(source, error);
    else if (file->warning)
        tokeru_cli_warn("%s: %s", source->name, file->warning);
    return file;
}

static bool read_board(Question *question, TokeruCli *cli, GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_cli_get_source(cli, error);
    g_autoptr(TokeruLightsBoardFile) file =
        source ? read_file(source, cli, question->rules.states, error) : NULL;
    if (!file)
        return false;
    question->board = g_steal_pointer(&file->grid);
    question->rules.wiring = g_steal_pointer(&file->wiring);
    if (file->is_flip && (question->rules.pattern != TOKERU_LIGHTS_PLUS || question->rules.torus ||
                          tokeru_cli_has(cli, "wiring")))
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("a Flip game ID has its own wiring; leave out --pattern, --torus and --wiring"));
    return true;
}

static bool read_size_or_board(Question *question, TokeruCli *cli, GError **error)
{
    const char *input = tokeru_cli_get_input(cli, error);
    if (!input)
        return false;
    int width, height;
    if (!tokeru_lights_size_read(input, &width, &height, NULL) &&
        (g_str_equal(input, "-") || g_file_test(input, G_FILE_TEST_EXISTS)))
        return read_board(question, cli, error);
    if (!tokeru_lights_size_read(input, &width, &height, error))
        return false;
    question->board = tokeru_lights_grid_new(width, height);
    return true;
}

static bool read_goal(Question *question, const TokeruCli *cli, GError **error)
{
    const char *target = tokeru_cli_get_text(cli, "target");
    int states = question->rules.states;
    if (!target || !target[strspn(target, "0123456789")]) {
        int digit = 0;
        if (!tokeru_cli_get_int(cli, "target", 0, states - 1, &digit, error))
            return false;
        question->goal = tokeru_lights_grid_new_filled(question->board, digit);
        return true;
    }
    g_autoptr(TokeruSource) source = tokeru_source_new_for_argument(target);
    g_autoptr(TokeruLightsBoardFile) file = read_file(source, cli, states, error);
    if (!file)
        return false;
    if (!tokeru_lights_board_check_goal(question->board, file->grid, error))
        return tokeru_source_blame(source, error);
    question->goal = tokeru_lights_grid_new_shaped(question->board, file->grid->cells);
    return true;
}

static bool read_wiring(Question *question, const TokeruCli *cli, GError **error)
{
    const char *text = tokeru_cli_get_text(cli, "wiring");
    if (!text)
        return true;
    if (question->rules.pattern != TOKERU_LIGHTS_PLUS || question->rules.torus)
        tokeru_cli_warn("%s", _("--wiring takes the place of --pattern and --torus"));
    question->rules.wiring = tokeru_lights_wiring_read(text, question->board, error);
    return question->rules.wiring || tokeru_cli_blame("wiring", error);
}

bool tokeru_lights_question_read(Question *question, TokeruCli *cli, bool size_will_do,
                                 GError **error)
{
    TokeruLightsState options = {0};
    if (!tokeru_cli_get_settings(cli, tokeru_lights_settings, &options, error))
        return false;
    question->rules = options.rules;
    return (size_will_do ? read_size_or_board : read_board)(question, cli, error) &&
           read_wiring(question, cli, error) && read_goal(question, cli, error);
}

void tokeru_lights_question_clear(Question *question)
{
    g_clear_pointer(&question->rules.wiring, tokeru_lights_wiring_unref);
    g_clear_pointer(&question->board, tokeru_lights_grid_unref);
    g_clear_pointer(&question->goal, tokeru_lights_grid_unref);
}
