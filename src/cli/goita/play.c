/* Solving a round with open hands, and replaying a record. */
#include "cli/goita/actions.h"

#include "formats/goita/history.h"
#include "formats/json.h"
#include "models/goita/play.h"
#include "models/goita/wording.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TokeruGoitaRound round;
    int seat;
    bool value_only;
    TokeruGoitaAnalysis analysis;
} Solution;

static char *line_text(const Solution *solution, int i)
{
    return tokeru_goita_turn_text((solution->seat + i) % TOKERU_GOITA_SEATS,
                                  solution->analysis.line[i]);
}

static void write_solution_text(const void *answer, TokeruWriter *writer)
{
    const Solution *solution = answer;
    const TokeruGoitaAnalysis *analysis = &solution->analysis;
    if (analysis->choices == 0) {
        g_autofree char *end = tokeru_goita_describe_end(&solution->round, solution->round.length);
        if (end)
            tokeru_cli_write_line(writer, "%s", end);
        return;
    }
    g_autofree char *value = tokeru_goita_format_value(analysis->value);
    tokeru_cli_write_line(writer, _("Value for seat %d: %s"), solution->seat + 1, value);
    for (int i = 0; !solution->value_only && i < analysis->choices; i++) {
        g_autofree char *move = tokeru_goita_move_text(analysis->moves[i]);
        g_autofree char *worth = tokeru_goita_format_value(analysis->values[i]);
        tokeru_cli_write_line(writer, "  %-2s  %s", move, worth);
    }
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < analysis->line_length; i++) {
        g_autofree char *turn = line_text(solution, i);
        g_string_append_printf(line, "%s%s", i > 0 ? "," : "", turn);
    }
    if (analysis->complete)
        tokeru_cli_write_line(writer, _("Best line: %s"), line->str);
    else
        tokeru_cli_write_line(writer, "%s", _("Stopped before the end."));
    g_autofree char *declaration = tokeru_goita_describe_declaration(&solution->round.deal);
    if (declaration)
        tokeru_cli_write_line(writer, "%s", declaration);
    tokeru_cli_write_line(writer, "%s", tokeru_goita_open_hands_note());
}

static void write_solution_json(const void *answer, TokeruWriter *writer)
{
    const Solution *solution = answer;
    const TokeruGoitaAnalysis *analysis = &solution->analysis;
    tokeru_json_integer(writer, "value", analysis->value.lower);
    tokeru_json_begin_object(writer, "moves");
    for (int i = 0; !solution->value_only && i < analysis->choices; i++) {
        g_autofree char *move = tokeru_goita_move_text(analysis->moves[i]);
        if (analysis->values[i].lower == analysis->values[i].upper)
            tokeru_json_integer(writer, move, analysis->values[i].lower);
    }
    tokeru_json_end_object(writer);
    tokeru_json_begin_array(writer, "line");
    for (int i = 0; i < analysis->line_length; i++) {
        g_autofree char *turn = line_text(solution, i);
        tokeru_json_string(writer, NULL, turn);
    }
    tokeru_json_end_array(writer);
    tokeru_json_integer(writer, "seat", solution->seat + 1);
    tokeru_json_boolean(writer, "finished", analysis->choices == 0);
    tokeru_json_integer(writer, "bound", analysis->value.upper);
    tokeru_json_boolean(writer, "proven", analysis->complete);
}

static TokeruRows *make_solution_rows(const void *answer)
{
    return tokeru_goita_move_rows(&((const Solution *)answer)->analysis);
}

bool tokeru_goita_cli_solve(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_solution_text, write_solution_json,
                                             make_solution_rows};
    Solution solution = {.value_only = tokeru_cli_has(cli, "value-only")};
    if (!tokeru_goita_cli_get_history(cli, &solution.round, error))
        return false;
    TokeruGoitaPosition position =
        tokeru_goita_position_after(&solution.round, solution.round.length);
    TokeruGoitaAnalysisOptions options = {.value_only = solution.value_only};
    solution.seat = position.turn;
    solution.analysis = tokeru_goita_analyse(&position, options, cli->progress);
    tokeru_goita_rank_moves(&solution.analysis);
    if (!solution.analysis.complete)
        tokeru_cli_mark_unfinished(cli, NULL);
    return tokeru_cli_print(cli, &printer, &solution, error);
}

static void write_record_text(const void *record, TokeruWriter *writer)
{
    for (guint i = 0; i < ((const TokeruGoitaRecord *)record)->rounds->len; i++) {
        const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(record, i);
        const TokeruGoitaRound *round = &recorded->round;
        g_autofree char *end = tokeru_goita_describe_end(round, round->length);
        g_autofree char *history = tokeru_goita_history_text(round, round->length);
        const char *outcome = end ? end : _("Unfinished.");
        tokeru_cli_write_line(writer, _("Round %u: %s"), i + 1,
                              recorded->error ? recorded->error : outcome);
        if (*history)
            tokeru_cli_write_line(writer, "  %s", history);
    }
}

static void write_record_json(const void *record, TokeruWriter *writer)
{
    tokeru_json_begin_array(writer, "rounds");
    for (guint i = 0; i < ((const TokeruGoitaRecord *)record)->rounds->len; i++) {
        const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(record, i);
        const TokeruGoitaRound *round = &recorded->round;
        TokeruGoitaPosition end = tokeru_goita_position_after(round, round->length);
        g_autofree char *history = tokeru_goita_history_text(round, round->length);
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_string(writer, "history", history);
        tokeru_json_boolean(writer, "finished", end.points > 0);
        if (end.points > 0) {
            tokeru_json_integer(writer, "seat", end.finisher + 1);
            tokeru_json_integer(writer, "points", end.points);
        } else {
            tokeru_json_string(writer, "seat", NULL);
            tokeru_json_string(writer, "points", NULL);
        }
        tokeru_json_string(writer, "error", recorded->error);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
}

bool tokeru_goita_cli_replay(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_record_text, write_record_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_record_rows)};
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_cli_get_record(cli, error);
    return record && tokeru_cli_print(cli, &printer, record, error);
}
