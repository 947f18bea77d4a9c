#include "cli/gomoku/input.h"

#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "models/gomoku/summary.h"

#include <glib/gi18n-lib.h>

bool tokeru_gomoku_cli_get_rules(const TokeruCli *cli, TokeruGomokuRules *rules, GError **error)
{
    *rules = TOKERU_GOMOKU_USUAL_RULES;
    int rule = (int)rules->rule;
    const char *size = tokeru_cli_get_text(cli, "size");
    if (size && !tokeru_gomoku_size_read(size, rules, error))
        return tokeru_cli_blame("size", error);
    bool valid =
        tokeru_cli_get_choice(cli, "rule", tokeru_gomoku_rule_names, &rule, error) &&
        tokeru_cli_get_int(cli, "run", 1, TOKERU_GOMOKU_MAX_DIAGRAM_SIZE, &rules->run, error);
    rules->rule = rule;
    return valid;
}

static void warn_of_skipped(const TokeruSource *source, const GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++) {
        const TokeruGomokuRecord *record = records->pdata[i];
        g_autofree char *skipped = tokeru_gomoku_describe_skipped(record, false);
        if (skipped)
            tokeru_cli_warn(_("%s: game %u: %s"), source->name, record->number, skipped);
    }
}

static bool check_content(const TokeruGomokuFile *file, TokeruGomokuCliContent wanted,
                          GError **error)
{
    if (wanted != (file->records ? TOKERU_GOMOKU_CLI_DIAGRAMS : TOKERU_GOMOKU_CLI_GAMES))
        return true;
    return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s",
                       file->figures ? _("this is a diagram, which has no moves; use “judge”")
                                     : _("this is a game, not a diagram; use “replay”"));
}

TokeruGomokuFile *tokeru_gomoku_cli_read_file(const TokeruCli *cli, TokeruGomokuRules rules,
                                              TokeruGomokuCliContent wanted, GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_cli_get_source(cli, error);
    g_autoptr(TokeruText) text = source ? tokeru_cli_read_text(cli, source, error) : NULL;
    if (!text)
        return NULL;
    g_autoptr(TokeruGomokuFile) file = tokeru_gomoku_file_read(
        text->text, rules, tokeru_cli_has(cli, "rule"), cli->progress, error);
    if (!file || !check_content(file, wanted, error)) {
        tokeru_source_blame(source, error);
        return NULL;
    }
    for (guint i = 0; i < file->rejects->len; i++)
        tokeru_cli_warn(_("%s: %s; that game is skipped"), source->name,
                        ((TokeruGomokuReject *)file->rejects->pdata[i])->reason);
    if (wanted == TOKERU_GOMOKU_CLI_GAMES)
        warn_of_skipped(source, file->records);
    return g_steal_pointer(&file);
}

bool tokeru_gomoku_cli_choose_entry(const TokeruCli *cli, const TokeruGomokuFile *file,
                                    guint *index, GError **error)
{
    guint count = tokeru_gomoku_file_count(file), total = count + file->rejects->len;
    int number = 1;
    if (!tokeru_cli_get_int(cli, "game", 1, (int)total, &number, error))
        return false;
    if (total > 1 && !tokeru_cli_has(cli, "game"))
        return tokeru_fail(error, TOKERU_ERROR_AMBIGUOUS,
                           _("the file holds several games; choose one with --game, from 1 to %u"),
                           total);
    *index = number - 1;
    for (guint i = 0; i < file->rejects->len; i++) {
        const TokeruGomokuReject *reject = file->rejects->pdata[i];
        if ((int)reject->number == number)
            return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", reject->reason);
        *index -= (int)reject->number < number;
    }
    return true;
}

void tokeru_gomoku_cli_warn_of_rule(const TokeruGomokuRecord *record)
{
    if (record->rule_assumed && (record->sgf || record->header))
        tokeru_cli_warn(_("the record names no known rule, so %s is assumed; choose with --rule"),
                        tokeru_gomoku_rule_names[record->game->start.rules.rule]);
}

static bool read_position(const TokeruCli *cli, TokeruGomokuRules rules,
                          TokeruGomokuPosition *position, GError **error)
{
    g_autoptr(TokeruGomokuFile) file =
        tokeru_gomoku_cli_read_file(cli, rules, TOKERU_GOMOKU_CLI_EITHER, error);
    guint index = 0;
    if (!file || !tokeru_gomoku_cli_choose_entry(cli, file, &index, error))
        return false;
    if (file->records) {
        const TokeruGomokuRecord *record = file->records->pdata[index];
        tokeru_gomoku_cli_warn_of_rule(record);
        tokeru_gomoku_game_position(record->game, G_MAXINT, position);
        return true;
    }
    const TokeruGomokuDiagram *diagram =
        ((TokeruGomokuFigure *)file->figures->pdata[index])->diagram;
    if (!tokeru_gomoku_diagram_to_position(diagram, rules, position))
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("A %dx%d diagram can be judged, but not played on."), diagram->width,
                           diagram->height);
    tokeru_cli_warn("%s", position->to_move == TOKERU_GOMOKU_BLACK
                              ? _("a diagram does not say who is to move; Black is assumed")
                              : _("a diagram does not say who is to move; White is assumed"));
    return true;
}

/* So that a file that is missing is called so, and not a bad position. */
static bool names_file(const char *argument)
{
    const char *ending = strrchr(argument, '.');
    return g_file_test(argument, G_FILE_TEST_EXISTS) ||
           (ending && g_ascii_isalpha(ending[1]) && g_ascii_isalpha(ending[2]) &&
            !strstr(argument, "://"));
}

bool tokeru_gomoku_cli_get_position(const TokeruCli *cli, TokeruGomokuPosition *position,
                                    GError **error)
{
    TokeruGomokuRules rules;
    if (!tokeru_gomoku_cli_get_rules(cli, &rules, error))
        return false;
    g_autoptr(GError) cause = NULL;
    const char *text = tokeru_cli_get_input(cli, &cause);
    if (text && g_str_equal(text, "-"))
        return read_position(cli, rules, position, error);
    g_autoptr(TokeruGomokuGame) game =
        text ? tokeru_gomoku_position_read(text, rules, &cause) : NULL;
    if (game) {
        tokeru_gomoku_game_position(game, G_MAXINT, position);
        return true;
    }
    if (cli->inputs[0] && names_file(cli->inputs[0]))
        return read_position(cli, rules, position, error);
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

bool tokeru_gomoku_cli_check_open(const TokeruGomokuPosition *position, GError **error)
{
    return !tokeru_gomoku_judge_position(position, NULL) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("the game is over: a winning row is on the board"));
}

bool tokeru_gomoku_cli_get_searchable_position(const TokeruCli *cli, TokeruGomokuPosition *position,
                                               GError **error)
{
    return tokeru_gomoku_cli_get_position(cli, position, error) &&
           (tokeru_gomoku_rules_allow_search(&position->rules) ||
            tokeru_fail(error, TOKERU_ERROR_INVALID,
                        _("only games of five in a row are searched"))) &&
           tokeru_gomoku_cli_check_open(position, error);
}
