/* The actions that take a file. */
#include "cli/gomoku/actions.h"

#include "cli/answer.h"
#include "cli/gomoku/input.h"
#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/json.h"
#include "models/gomoku/summary.h"
#include "models/gomoku/tables.h"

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

static void write_results(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuSummary *summary = answer;
    for (guint i = 0; i < summary->count && tokeru_writer_continue(writer); i++) {
        TokeruGomokuOutcome outcome = summary->verdicts[i].outcome;
        const char *result = tokeru_gomoku_describe_outcome(outcome);
        g_string_append_printf(writer->text,
                               outcome.reason == TOKERU_GOMOKU_REASON_FORBIDDEN
                                   ? _("Game %u: %s at move %d, which is forbidden\n")
                                   : _("Game %u: %s at move %d\n"),
                               i + 1, result, outcome.ply);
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
    tokeru_json_end_object(writer);
}

static void write_results_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuSummary *summary = answer;
    tokeru_json_begin_array(writer, "games");
    for (guint i = 0; i < summary->count && tokeru_writer_continue(writer); i++)
        write_game(summary->file->records->pdata[i], summary->verdicts[i].outcome, writer);
    tokeru_json_end_array(writer);
}

static bool summarise(TokeruCli *cli, bool wants_games, const TokeruCliPrinter *printer,
                      GError **error)
{
    TokeruGomokuRules rules;
    if (!tokeru_gomoku_cli_get_rules(cli, &rules, error))
        return false;
    g_autoptr(TokeruGomokuFile) file = tokeru_gomoku_cli_read_file(cli, rules, wants_games, error);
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
    return summarise(cli, false, &printer, error);
}

bool tokeru_gomoku_cli_replay(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_results, write_results_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_summary_rows)};
    return summarise(cli, true, &printer, error);
}

static void write_review(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuReview *review = answer;
    for (guint i = 0; i < review->rows->len; i++) {
        const TokeruGomokuReviewRow *row = &g_array_index(review->rows, TokeruGomokuReviewRow, i);
        g_autofree char *line =
            tokeru_gomoku_join_points(&review->rules, (void *)row->line->data, (int)row->line->len);
        g_autofree char *text = g_strdup_printf(
            "%3d %s %-4s %-7s %s", row->ply, tokeru_gomoku_stone_names[row->move.stone],
            tokeru_gomoku_point_name(&review->rules, row->move.point).text,
            row->mark ? tokeru_gomoku_mark_name(row->mark) : "", line);
        tokeru_cli_write_line(writer, "%s", g_strchomp(text));
    }
}

static void write_review_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuReview *review = answer;
    tokeru_json_begin_array(writer, "moves");
    for (guint i = 0; i < review->rows->len; i++) {
        const TokeruGomokuReviewRow *row = &g_array_index(review->rows, TokeruGomokuReviewRow, i);
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_integer(writer, "ply", row->ply);
        tokeru_json_string(writer, "stone", tokeru_gomoku_stone_names[row->move.stone]);
        tokeru_json_string(writer, "move",
                           tokeru_gomoku_point_name(&review->rules, row->move.point).text);
        tokeru_json_string(writer, "mark", tokeru_gomoku_mark_name(row->mark));
        tokeru_json_integer(writer, "length", row->length);
        tokeru_gomoku_points_write_json(writer, "line", &review->rules, (void *)row->line->data,
                                        (int)row->line->len);
        tokeru_json_integer(writer, "allowed", row->allowed);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
    tokeru_json_boolean(writer, "proven", tokeru_gomoku_review_is_proven(review));
}

bool tokeru_gomoku_cli_review(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_review, write_review_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_review_rows)};
    TokeruGomokuRules rules;
    if (!tokeru_gomoku_cli_get_rules(cli, &rules, error))
        return false;
    g_autoptr(TokeruGomokuFile) file = tokeru_gomoku_cli_read_file(cli, rules, true, error);
    int number = 1;
    if (!file || !tokeru_cli_get_int(cli, "game", 1, (int)file->records->len, &number, error))
        return false;
    if (file->records->len > 1 && !tokeru_cli_has(cli, "game"))
        return tokeru_fail(error, TOKERU_ERROR_AMBIGUOUS,
                           _("the file holds several games; choose one with --game, from 1 to %u"),
                           file->records->len);

    const TokeruGomokuRecord *record = file->records->pdata[number - 1];
    g_autoptr(TokeruGomokuReview) review = tokeru_gomoku_review_new(record->game, cli->progress);
    if (review->answer == TOKERU_GOMOKU_UNSUPPORTED)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("only games of five in a row are reviewed"));
    if (!tokeru_gomoku_review_is_proven(review))
        tokeru_cli_mark_unfinished(cli, _("stopped before every move was settled"));
    return tokeru_cli_print(cli, &printer, review, error);
}
