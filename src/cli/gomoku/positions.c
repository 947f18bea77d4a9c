/* The actions that prove something of a position. */
#include "cli/gomoku/actions.h"

#include "cli/answer.h"
#include "cli/gomoku/input.h"
#include "cli/terminal.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/proof.h"
#include "formats/json.h"
#include "models/gomoku/state.h"
#include "models/gomoku/tables.h"

#include <glib/gi18n-lib.h>

#define MOST_PRINTED_NODES 1000000

enum {
    POINT,
    FOUL,
    STONES,
};

static void write_fouls(const void *position, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) rows = tokeru_gomoku_fouls_rows(position);
    for (uint64_t row = 0; row < tokeru_rows_get_count(rows); row++) {
        for (int column = POINT; column <= STONES; column++) {
            g_autofree char *cell = tokeru_rows_format_cell(rows, row, column);
            g_string_append_printf(writer->text, column == STONES ? "(%s)\n" : "%s ", cell);
        }
    }
}

static void write_fouls_json(const void *position, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) rows = tokeru_gomoku_fouls_rows(position);
    tokeru_json_begin_object(writer, "points");
    for (uint64_t row = 0; row < tokeru_rows_get_count(rows); row++) {
        g_autofree char *point = tokeru_rows_format_cell(rows, row, POINT);
        g_autofree char *foul = tokeru_rows_format_cell(rows, row, FOUL);
        tokeru_json_string(writer, point, foul);
    }
    tokeru_json_end_object(writer);
}

bool tokeru_gomoku_cli_forbidden(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_fouls, write_fouls_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_fouls_rows)};
    TokeruGomokuPosition position;
    if (!tokeru_gomoku_cli_get_position(cli, &position, error))
        return false;
    position.rules.rule = TOKERU_GOMOKU_RENJU;
    return tokeru_cli_print(cli, &printer, &position, error);
}

static bool is_settled(const TokeruGomokuAnalysis *analysis)
{
    return analysis->answer == TOKERU_GOMOKU_FOUND || analysis->answer == TOKERU_GOMOKU_NONE;
}

static bool is_shortest(const TokeruGomokuAnalysis *analysis)
{
    if (analysis->first_moves && analysis->first_moves->undecided.count > 0)
        return false;
    return analysis->answer == TOKERU_GOMOKU_NONE ||
           (analysis->answer == TOKERU_GOMOKU_FOUND && analysis->vcf.shortest);
}

static bool print(TokeruCli *cli, TokeruWriteFunction text, TokeruWriteFunction json,
                  const TokeruGomokuAnalysis *analysis, GError **error)
{
    if (analysis->answer == TOKERU_GOMOKU_OVER_BUDGET)
        tokeru_cli_mark_unfinished(cli,
                                   _("the search reached its limit, so the answer is not proved"));
    else if (!is_settled(analysis))
        tokeru_cli_mark_unfinished(cli, NULL);
    TokeruCliPrinter printer = {text, json, TOKERU_CLI_ROWS(tokeru_gomoku_analysis_rows)};
    return tokeru_cli_print(cli, &printer, analysis, error);
}

static void write_points(TokeruWriter *writer, const char *label,
                         const TokeruGomokuAnalysis *analysis, const TokeruGomokuPoints *points)
{
    g_autofree char *names =
        tokeru_gomoku_join_points(&analysis->position.rules, points->points, points->count);
    tokeru_cli_write_line(writer, "%s%s", label, names);
}

static void write_points_json(TokeruWriter *writer, const char *key,
                              const TokeruGomokuAnalysis *analysis,
                              const TokeruGomokuPoints *points)
{
    tokeru_gomoku_points_write_json(writer, key, &analysis->position.rules, points->points,
                                    points->count);
}

static void write_vcf(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    if (analysis->answer == TOKERU_GOMOKU_FOUND)
        write_points(writer, "", analysis, &analysis->line);
    else
        tokeru_cli_write_line(writer, "%s",
                              is_settled(analysis) ? _("No win by fours exists.")
                                                   : _("No win was found in time."));
    if (analysis->first_moves && analysis->first_moves->winning.count > 0)
        write_points(writer, _("First moves: "), analysis, &analysis->first_moves->winning);
}

static void write_vcf_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    tokeru_json_boolean(writer, "found", analysis->answer == TOKERU_GOMOKU_FOUND);
    tokeru_json_integer(writer, "length", analysis->vcf.length);
    write_points_json(writer, "line", analysis, &analysis->line);
    tokeru_json_boolean(writer, "proven", is_shortest(analysis));
    if (tokeru_gomoku_wins_by_foul(&analysis->line))
        tokeru_json_string(writer, "reason", "forbidden");
    if (analysis->first_moves)
        write_points_json(writer, "first_moves", analysis, &analysis->first_moves->winning);
}

bool tokeru_gomoku_cli_vcf(TokeruCli *cli, GError **error)
{
    TokeruGomokuPosition position;
    if (!tokeru_gomoku_cli_get_searchable_position(cli, &position, error))
        return false;
    g_autoptr(TokeruGomokuAnalysis) analysis =
        tokeru_gomoku_analyse_win(&position, 0, cli->progress);
    if (tokeru_cli_has(cli, "all"))
        analysis->first_moves = tokeru_gomoku_find_first_moves(&position, 0, cli->progress);
    TokeruCliFormat format = TOKERU_CLI_TEXT;
    if (tokeru_gomoku_wins_by_foul(&analysis->line) && tokeru_cli_get_format(cli, &format, NULL) &&
        format == TOKERU_CLI_TEXT)
        tokeru_cli_warn(_("this is a win by a forbidden point: Black may not block at %s"),
                        tokeru_gomoku_point_name(&position.rules,
                                                 analysis->line.points[analysis->line.count - 1])
                            .text);
    if (is_settled(analysis) && !is_shortest(analysis))
        tokeru_cli_mark_unfinished(cli, NULL);
    return print(cli, write_vcf, write_vcf_json, analysis, error);
}

static bool has_printable_tree(const TokeruGomokuVct *vct)
{
    return vct->proof && vct->proof->size <= MOST_PRINTED_NODES;
}

static void write_vct(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    const TokeruGomokuVct *vct = analysis->vct;
    if (has_printable_tree(vct))
        tokeru_gomoku_proof_write(vct, writer);
    else if (vct->answer == TOKERU_GOMOKU_NONE)
        g_string_append_printf(writer->text, _("No win exists with --threat-fours %d.\n"),
                               vct->threat_fours);
    else
        write_vcf(answer, writer);
}

static void write_vct_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    bool found = analysis->answer == TOKERU_GOMOKU_FOUND;
    TokeruGomokuName move =
        tokeru_gomoku_point_name(&analysis->position.rules, analysis->line.points[0]);
    tokeru_json_boolean(writer, "found", found);
    tokeru_json_string(writer, "move", found ? move.text : NULL);
    tokeru_json_boolean(writer, "proven", is_settled(analysis));
    tokeru_json_integer(writer, "threat_fours", analysis->vct->threat_fours);
    write_points_json(writer, "line", analysis, &analysis->line);
    if (has_printable_tree(analysis->vct))
        tokeru_gomoku_proof_write_json(analysis->vct, writer);
    else
        tokeru_json_string(writer, "tree", NULL);
}

bool tokeru_gomoku_cli_vct(TokeruCli *cli, GError **error)
{
    TokeruGomokuPosition position;
    TokeruGomokuState settings;
    if (!tokeru_cli_get_settings(cli, tokeru_gomoku_settings, &settings, error) ||
        !tokeru_gomoku_cli_get_searchable_position(cli, &position, error))
        return false;
    g_autoptr(TokeruGomokuAnalysis) analysis =
        tokeru_gomoku_analyse_threats(&position, settings.options.threat_fours, cli->progress);
    if (analysis->vct->proof && !has_printable_tree(analysis->vct))
        tokeru_cli_warn(_("the proof is too large to print, so only its main line is given"));
    return print(cli, write_vct, write_vct_json, analysis, error);
}

static void write_defence(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    const TokeruGomokuDefence *defence = &analysis->defence;
    if (defence->threat.answer == TOKERU_GOMOKU_NONE)
        tokeru_cli_write_line(writer, "%s",
                              analysis->counts_threats
                                  ? _("No win by fours or by threats is threatened.")
                                  : _("No win by fours is threatened."));
    else if (analysis->threat_is_vct && defence->threat.answer != TOKERU_GOMOKU_FOUND)
        tokeru_cli_write_line(writer, "%s",
                              _("No win by fours is threatened. One by threats is not decided."));
    if (defence->threat.answer != TOKERU_GOMOKU_FOUND)
        return;
    write_points(writer, _("Threat: "), analysis, &defence->threat.line);
    if (defence->moves.count > 0)
        write_points(writer, _("Stopped by: "), analysis, &defence->moves);
    else if (is_settled(analysis) && !(analysis->counts_threats && defence->delays.count > 0))
        tokeru_cli_write_line(writer, "%s", _("No move stops it."));
    if (defence->delays.count > 0)
        write_points(writer, _("Only delayed by: "), analysis, &defence->delays);
    if (analysis->undecided.count > 0)
        write_points(writer, _("Not decided: "), analysis, &analysis->undecided);
}

static void write_defence_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    write_points_json(writer, "threat", analysis, &analysis->defence.threat.line);
    write_points_json(writer, "moves", analysis, &analysis->defence.moves);
    write_points_json(writer, "delays", analysis, &analysis->defence.delays);
    if (analysis->counts_threats)
        write_points_json(writer, "undecided", analysis, &analysis->undecided);
    tokeru_json_boolean(writer, "proven", is_settled(analysis));
}

bool tokeru_gomoku_cli_defend(TokeruCli *cli, GError **error)
{
    TokeruGomokuPosition position;
    TokeruGomokuState settings;
    if (!tokeru_cli_get_settings(cli, tokeru_gomoku_settings, &settings, error) ||
        !tokeru_gomoku_cli_get_searchable_position(cli, &position, error))
        return false;
    bool threats = tokeru_cli_has(cli, "threats");
    g_autoptr(TokeruGomokuAnalysis) analysis = tokeru_gomoku_analyse_defence(
        &position, threats ? settings.options.threat_fours : 0, cli->progress);
    return print(cli, write_defence, write_defence_json, analysis, error);
}
