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

bool tokeru_gomoku_cli_get_position(const TokeruCli *cli, TokeruGomokuPosition *position,
                                    GError **error)
{
    TokeruGomokuRules rules;
    const char *text =
        tokeru_gomoku_cli_get_rules(cli, &rules, error) ? tokeru_cli_get_input(cli, error) : NULL;
    g_autoptr(TokeruGomokuGame) game =
        text ? tokeru_gomoku_position_read(text, rules, error) : NULL;
    if (game)
        tokeru_gomoku_game_position(game, G_MAXINT, position);
    return game;
}

static void warn_of_skipped(const TokeruSource *source, const GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++) {
        g_autofree char *skipped = tokeru_gomoku_describe_skipped(records->pdata[i]);
        if (skipped)
            tokeru_cli_warn(_("%s: game %u: %s"), source->name, i + 1, skipped);
    }
}

TokeruGomokuFile *tokeru_gomoku_cli_read_file(TokeruCli *cli, TokeruGomokuRules rules,
                                              bool wants_games, GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_cli_get_source(cli, error);
    g_autoptr(TokeruText) text =
        source ? tokeru_source_read_text(source, cli->progress, error) : NULL;
    if (!text)
        return NULL;
    g_autoptr(TokeruGomokuFile) file =
        tokeru_gomoku_file_read(text, rules, tokeru_cli_has(cli, "rule"), cli->progress, error);
    if (file && wants_games == (file->records != NULL)) {
        if (wants_games)
            warn_of_skipped(source, file->records);
        return g_steal_pointer(&file);
    }
    if (file)
        tokeru_fail(error, TOKERU_ERROR_INVALID, "%s",
                    wants_games ? _("this is a diagram, which has no moves; use “judge”")
                                : _("this is a game, not a diagram; use “replay”"));
    tokeru_source_blame(source, error);
    return NULL;
}
