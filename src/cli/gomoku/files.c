/* The actions that judge or convert each entry of a file. */
#include "cli/gomoku/actions.h"

#include "cli/answer.h"
#include "cli/gomoku/input.h"
#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/json.h"
#include "models/gomoku/exports.h"
#include "models/gomoku/summary.h"

#include <glib/gi18n-lib.h>

static void write_winners(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuSummary *summary = answer;
    for (guint i = 0; i < summary->count && tokeru_writer_continue(writer); i++)
        tokeru_cli_write_line(writer, "%s", tokeru_gomoku_winner_name(summary->verdicts[i].winner));
}

static void write_place(TokeruWriter *writer, const char *key, int row, int column)
{
    tokeru_json_begin_array(writer, key);
    tokeru_json_integer(writer, NULL, row + 1);
    tokeru_json_integer(writer, NULL, column + 1);
    tokeru_json_end_array(writer);
}

/* A summary keeps only the first winning rows, so the diagram is judged again for all of them. */
static void write_verdict(const TokeruGomokuSummary *summary, guint index, TokeruWriter *writer)
{
    const TokeruGomokuFigure *figure = summary->file->figures->pdata[index];
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuWinningRow));
    TokeruGomokuWinner winner =
        tokeru_gomoku_judge_diagram(figure->diagram, summary->rules.rule, summary->rules.run, rows);
    tokeru_json_string(writer, "winner", tokeru_gomoku_winner_name(winner));
    tokeru_json_begin_array(writer, "lines");
    for (guint i = 0; i < rows->len && tokeru_writer_continue(writer); i++) {
        TokeruGomokuWinningRow row = g_array_index(rows, TokeruGomokuWinningRow, i);
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_string(writer, "stone", row.stone == TOKERU_GOMOKU_BLACK ? "X" : "O");
        write_place(writer, "from", row.from_row, row.from_column);
        write_place(writer, "to", row.to_row, row.to_column);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
}

static void write_verdicts_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuSummary *summary = answer;
    if (tokeru_gomoku_file_count(summary->file) == 1) {
        write_verdict(summary, 0, writer);
        return;
    }
    tokeru_json_begin_array(writer, "diagrams");
    for (guint i = 0; i < summary->count && tokeru_writer_continue(writer); i++) {
        tokeru_json_begin_object(writer, NULL);
        write_verdict(summary, i, writer);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
}

static bool depends_on_rule(const TokeruGomokuRecord *record, TokeruGomokuOutcome outcome)
{
    TokeruGomokuGame game = *record->game;
    for (TokeruGomokuRule rule = 0; tokeru_gomoku_rule_names[rule]; rule++) {
        game.start.rules.rule = rule;
        TokeruGomokuOutcome other = tokeru_gomoku_game_replay(&game);
        if (other.result != outcome.result || other.ply != outcome.ply)
            return true;
    }
    return false;
}

static void write_results(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuSummary *summary = answer;
    for (guint i = 0; i < summary->count && tokeru_writer_continue(writer); i++) {
        const TokeruGomokuRecord *record = summary->file->records->pdata[i];
        TokeruGomokuOutcome outcome = summary->verdicts[i].outcome;
        g_string_append_printf(writer->text,
                               outcome.reason == TOKERU_GOMOKU_REASON_FORBIDDEN
                                   ? _("Game %u: %s at move %d, which is forbidden")
                                   : _("Game %u: %s at move %d"),
                               record->number, tokeru_gomoku_describe_outcome(outcome),
                               outcome.ply);
        if (record->recorded && record->recorded != outcome.result)
            g_string_append_printf(writer->text, _(" (recorded: %s)"),
                                   tokeru_gomoku_describe_result(record->recorded));
        /* Whoever types a list of moves knows that it names no rule. */
        if (record->rule_assumed &&
            (record->sgf || record->header || depends_on_rule(record, outcome)))
            g_string_append_printf(writer->text, _(" (%s assumed)"),
                                   tokeru_gomoku_rule_names[record->game->start.rules.rule]);
        g_string_append_c(writer->text, '\n');
    }
}

static void write_game(const TokeruGomokuRecord *record, TokeruGomokuOutcome outcome,
                       TokeruWriter *writer)
{
    const TokeruGomokuGame *game = record->game;
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_string(writer, "result", tokeru_gomoku_result_names[outcome.result]);
    tokeru_json_integer(writer, "ply", outcome.ply);
    tokeru_json_string(writer, "reason", tokeru_gomoku_reason_name(outcome.reason));
    tokeru_json_begin_array(writer, "moves");
    for (int i = 0; i < outcome.ply; i++) {
        TokeruGomokuPoint point = g_array_index(game->moves, TokeruGomokuMove, i).point;
        tokeru_json_string(writer, NULL, tokeru_gomoku_point_name(&game->start.rules, point).text);
    }
    tokeru_json_end_array(writer);
    tokeru_json_integer(writer, "after_end", (int)game->moves->len - outcome.ply);
    tokeru_json_string(writer, "rule", tokeru_gomoku_rule_names[game->start.rules.rule]);
    tokeru_json_string(writer, "black", record->black);
    tokeru_json_string(writer, "white", record->white);
    tokeru_json_string(writer, "recorded",
                       record->recorded ? tokeru_gomoku_result_names[record->recorded] : NULL);
    tokeru_json_boolean(writer, "rule_assumed", record->rule_assumed);
    tokeru_json_integer(writer, "game", record->number);
    tokeru_json_end_object(writer);
}

static void write_results_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuSummary *summary = answer;
    tokeru_json_begin_array(writer, "games");
    for (guint i = 0; i < summary->count && tokeru_writer_continue(writer); i++)
        write_game(summary->file->records->pdata[i], summary->verdicts[i].outcome, writer);
    tokeru_json_end_array(writer);
    if (summary->file->rejects->len == 0)
        return;
    tokeru_json_begin_array(writer, "skipped");
    for (guint i = 0; i < summary->file->rejects->len && tokeru_writer_continue(writer); i++) {
        const TokeruGomokuReject *reject = summary->file->rejects->pdata[i];
        tokeru_json_integer(writer, NULL, reject->number);
    }
    tokeru_json_end_array(writer);
}

static bool summarise(TokeruCli *cli, TokeruGomokuCliContent wanted,
                      const TokeruCliPrinter *printer, GError **error)
{
    TokeruGomokuRules rules;
    if (!tokeru_gomoku_cli_get_rules(cli, &rules, error))
        return false;
    g_autoptr(TokeruGomokuFile) file = tokeru_gomoku_cli_read_file(cli, rules, wanted, error);
    if (!file)
        return false;
    g_autoptr(TokeruGomokuSummary) summary = tokeru_gomoku_summarise(file, rules, cli->progress);
    if (summary->count < tokeru_gomoku_file_count(file))
        tokeru_cli_mark_unfinished(cli, _("stopped before the end of the file"));
    return tokeru_cli_print(cli, printer, summary, error);
}

bool tokeru_gomoku_cli_judge(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_winners, write_verdicts_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_summary_rows)};
    return summarise(cli, TOKERU_GOMOKU_CLI_DIAGRAMS, &printer, error);
}

bool tokeru_gomoku_cli_replay(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_results, write_results_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_summary_rows)};
    return summarise(cli, TOKERU_GOMOKU_CLI_GAMES, &printer, error);
}

static void write_sgf(const void *file, TokeruWriter *writer)
{
    tokeru_gomoku_file_write_sgf(file, writer);
}

static bool check_diagrams_fit(const TokeruGomokuFile *file, GError **error)
{
    for (guint i = 0; file->figures && i < file->figures->len; i++) {
        const TokeruGomokuFigure *figure = file->figures->pdata[i];
        TokeruGomokuPosition position;
        if (!tokeru_gomoku_diagram_to_position(figure->diagram, file->rules, &position))
            return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, figure->line,
                                       _("A %dx%d diagram can be judged, but not played on."),
                                       figure->diagram->width, figure->diagram->height);
    }
    return true;
}

bool tokeru_gomoku_cli_convert(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_sgf};
    TokeruGomokuRules rules;
    TokeruCliFormat format;
    if (!tokeru_cli_get_format(cli, &format, error) ||
        !tokeru_gomoku_cli_get_rules(cli, &rules, error))
        return false;
    if (format != TOKERU_CLI_TEXT)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("this action writes only SGF"));
    g_autoptr(TokeruGomokuFile) file =
        tokeru_gomoku_cli_read_file(cli, rules, TOKERU_GOMOKU_CLI_EITHER, error);
    return file && check_diagrams_fit(file, error) && tokeru_cli_print(cli, &printer, file, error);
}
