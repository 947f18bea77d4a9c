#include "cli/lights/input.h"

#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/lights/notation.h"
#include "models/lights/state.h"

#include <glib/gi18n-lib.h>

typedef TokeruLightsPuzzle Puzzle;

const TokeruCliOption tokeru_lights_rule_options[] = {
    {.settings = tokeru_lights_settings, .groups = TOKERU_LIGHTS_RULES},
    {"target", "DIGIT|same|FILE",
     N_("The goal: one state for every light, any one state, or a board (default: 0)")},
    {"wiring", "TEXT", N_("For each button, the cells that it changes, as in '0,1;0,1,2;1,2'")},
    {NULL},
};

static Puzzle *read_file(const TokeruSource *source, const TokeruCli *cli, int states,
                         GError **error)
{
    g_autoptr(TokeruText) text = tokeru_cli_read_text(cli, source, error);
    if (!text)
        return NULL;
    Puzzle *puzzle = tokeru_lights_puzzle_read(text, states, error);
    if (!puzzle)
        tokeru_source_blame(source, error);
    else if (puzzle->warning)
        tokeru_cli_warn("%s: %s", source->name, puzzle->warning);
    return puzzle;
}

static bool check_own_rules(const Puzzle *puzzle, const TokeruLightsRules *flags,
                            const TokeruCli *cli, GError **error)
{
    bool wired = tokeru_cli_has(cli, "wiring");
    if (puzzle->is_flip && (flags->pattern != TOKERU_LIGHTS_PLUS || flags->torus || wired))
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("a Flip game ID has its own wiring; leave out --pattern, --torus and --wiring"));
    const TokeruLightsRules *own = &puzzle->rules;
    if (wired || (tokeru_cli_has(cli, "states") && flags->states != own->states) ||
        (tokeru_cli_has(cli, "pattern") && flags->pattern != own->pattern) ||
        (flags->torus && !own->torus))
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("a puzzle file has its own rules; leave out --states, --pattern, --torus and --wiring"));
    return true;
}

static Puzzle *read_board(TokeruCli *cli, const TokeruLightsRules *flags, GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_cli_get_source(cli, error);
    g_autoptr(TokeruLightsPuzzle) puzzle =
        source ? read_file(source, cli, flags->states, error) : NULL;
    if (!puzzle)
        return NULL;
    if (!puzzle->has_rules)
        puzzle->rules = *flags;
    else if (puzzle->is_flip)
        puzzle->rules.states = flags->states;
    return !puzzle->has_rules || check_own_rules(puzzle, flags, cli, error)
               ? g_steal_pointer(&puzzle)
               : NULL;
}

static Puzzle *read_size_or_board(TokeruCli *cli, const TokeruLightsRules *flags, GError **error)
{
    const char *input = tokeru_cli_get_input(cli, error);
    if (!input)
        return NULL;
    int width, height;
    if (!tokeru_lights_size_read(input, &width, &height, NULL) &&
        (g_str_equal(input, "-") || g_file_test(input, G_FILE_TEST_EXISTS)))
        return read_board(cli, flags, error);
    if (!tokeru_lights_size_read(input, &width, &height, error))
        return NULL;
    Puzzle blank = {*flags, tokeru_lights_grid_new(width, height)};
    return g_memdup2(&blank, sizeof blank);
}

static bool read_goal(Puzzle *puzzle, const TokeruCli *cli, bool is_needed, GError **error)
{
    const char *target = tokeru_cli_get_text(cli, "target");
    if (!target && (puzzle->goal || !is_needed))
        return true;
    g_clear_pointer(&puzzle->goal, tokeru_lights_grid_unref);
    int states = puzzle->rules.states, digit = 0;
    bool alike = puzzle->rules.all_alike = target && g_ascii_strcasecmp(target, "same") == 0;
    if (!target || alike || !target[strspn(target, "0123456789")]) {
        if (!alike && !tokeru_cli_get_int(cli, "target", 0, states - 1, &digit, error))
            return false;
        puzzle->goal = tokeru_lights_grid_new_filled(puzzle->board, digit);
        return true;
    }
    g_autoptr(TokeruSource) source = tokeru_cli_new_source(cli, target);
    g_clear_pointer(&source->sheet, g_free); /* --sheet is the board's */
    g_autoptr(TokeruLightsPuzzle) file = read_file(source, cli, states, error);
    if (!file)
        return false;
    if (file->rules.states > states)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("--target: that puzzle has more states than the board"));
    if (!tokeru_lights_board_check_goal(puzzle->board, file->board, error))
        return tokeru_source_blame(source, error);
    puzzle->goal = tokeru_lights_grid_new_shaped(puzzle->board, file->board->cells);
    return true;
}

static bool read_wiring(Puzzle *puzzle, const TokeruCli *cli, GError **error)
{
    const char *text = tokeru_cli_get_text(cli, "wiring");
    if (!text)
        return tokeru_lights_check_rules(&puzzle->rules, puzzle->board, error);
    if (puzzle->rules.pattern != TOKERU_LIGHTS_PLUS || puzzle->rules.torus)
        tokeru_cli_warn("%s", _("--wiring takes the place of --pattern and --torus"));
    puzzle->rules.wiring = tokeru_lights_wiring_read(text, puzzle->board, error);
    return puzzle->rules.wiring || tokeru_cli_blame("wiring", error);
}

Puzzle *tokeru_lights_read_question(TokeruCli *cli, bool size_will_do, GError **error)
{
    TokeruLightsState options = {0};
    if (!tokeru_cli_get_settings(cli, tokeru_lights_settings, &options, error))
        return NULL;
    g_autoptr(TokeruLightsPuzzle) puzzle =
        (size_will_do ? read_size_or_board : read_board)(cli, &options.rules, error);
    return puzzle && read_wiring(puzzle, cli, error) && read_goal(puzzle, cli, size_will_do, error)
               ? g_steal_pointer(&puzzle)
               : NULL;
}
