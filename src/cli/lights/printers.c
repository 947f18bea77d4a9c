#include "cli/lights/printers.h"

#include "formats/json.h"
#include "formats/lights/board.h"
#include "formats/lights/puzzle.h"
#include "formats/number.h"
#include "models/lights/report.h"

#include <glib/gi18n-lib.h>

static void write_grid_text(const void *grid, TokeruWriter *writer)
{
    g_autofree char *text = tokeru_lights_board_write(grid, '\n');
    tokeru_cli_write_line(writer, "%s", text);
}

static void write_solved_text(const void *data, TokeruWriter *writer)
{
    const TokeruLightsSolved *solved = data;
    const TokeruLightsAnswer *answer = solved->answer;
    g_autofree char *presses = tokeru_lights_format_presses(answer->count);
    g_autofree char *bound = tokeru_lights_explain_bound(answer);
    g_autofree char *proof = tokeru_lights_explain_certificate(solved->rules);
    if (answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE)
        tokeru_cli_write_line(writer, _("Impossible. %s"), proof);
    else if (answer->bound == answer->count)
        tokeru_cli_write_line(writer, _("%s, proved fewest"), presses);
    else
        tokeru_cli_write_line(writer, _("%1$s, best found. %2$s"), presses, bound);
    if (solved->rules->all_alike && answer->verdict == TOKERU_LIGHTS_SOLVABLE)
        tokeru_cli_write_line(writer, _("Every light ends in state %d."), answer->target);
    write_grid_text(answer->grid, writer);
}

static void write_solved_json(const void *data, TokeruWriter *writer)
{
    const TokeruLightsSolved *solved = data;
    const TokeruLightsAnswer *answer = solved->answer;
    bool solvable = answer->verdict == TOKERU_LIGHTS_SOLVABLE;
    tokeru_json_boolean(writer, "solvable", solvable);
    tokeru_lights_json_grid(writer, solvable ? "presses" : "certificate", answer->grid);
    if (!solvable)
        return;
    g_autofree char *solutions = tokeru_lights_count_solutions(answer);
    tokeru_json_integer(writer, "count", answer->count);
    tokeru_json_integer(writer, "bound", answer->bound);
    tokeru_json_boolean(writer, "proven", answer->bound == answer->count);
    tokeru_json_string(writer, "solutions", solutions);
    if (solved->rules->all_alike)
        tokeru_json_integer(writer, "target", answer->target);
}

static void write_solved_csv(const void *data, TokeruWriter *writer)
{
    tokeru_lights_write_answer_csv(((const TokeruLightsSolved *)data)->answer, writer);
}

const TokeruCliPrinter tokeru_lights_solved_printer = {write_solved_text, write_solved_json,
                                                       .csv = write_solved_csv};

static int64_t boards_needing(const TokeruRows *boards, uint64_t presses)
{
    g_auto(TokeruCell) cell = {0};
    tokeru_rows_get_cell(boards, presses, tokeru_rows_find_column(boards, "boards"), &cell);
    return cell.integer;
}

static void write_analysed_text(const void *data, TokeruWriter *writer)
{
    const TokeruLightsAnalysed *analysed = data;
    const TokeruLightsAnalysis *analysis = analysed->analysis;
    g_autofree char *quiet = tokeru_format_digits(analysis->quiet_patterns);
    g_autofree char *share = tokeru_lights_describe_share(analysis);
    tokeru_cli_write_line(writer, _("Quiet patterns: %s"), quiet);
    if (analysis->has_rank)
        tokeru_cli_write_line(writer, _("Rank %1$d, nullity %2$d"), analysis->rank,
                              analysis->nullity);
    tokeru_cli_write_line(writer, "%s", share);
    if (!analysed->boards)
        return;
    tokeru_cli_write_line(writer, "\n%s\t%s", _("Fewest Presses"), _("Boards"));
    for (uint64_t i = 0; i < tokeru_rows_get_count(analysed->boards); i++)
        tokeru_cli_write_line(writer, "%d\t%" G_GINT64_FORMAT, (int)i,
                              boards_needing(analysed->boards, i));
}

static void write_analysed_json(const void *data, TokeruWriter *writer)
{
    const TokeruLightsAnalysed *analysed = data;
    tokeru_json_string(writer, "quiet_patterns", analysed->analysis->quiet_patterns);
    if (analysed->analysis->has_rank) {
        tokeru_json_integer(writer, "rank", analysed->analysis->rank);
        tokeru_json_integer(writer, "nullity", analysed->analysis->nullity);
    }
    if (!analysed->boards)
        return;
    tokeru_json_begin_object(writer, "by_presses");
    for (uint64_t i = 0; i < tokeru_rows_get_count(analysed->boards); i++) {
        g_autofree char *key = g_strdup_printf("%d", (int)i);
        tokeru_json_count(writer, key, boards_needing(analysed->boards, i));
    }
    tokeru_json_end_object(writer);
}

static TokeruRows *analysed_rows(const void *data)
{
    const TokeruLightsAnalysed *analysed = data;
    return analysed->boards ? tokeru_rows_ref(analysed->boards)
                            : tokeru_lights_analysis_rows(analysed->analysis);
}

const TokeruCliPrinter tokeru_lights_analysed_printer = {write_analysed_text, write_analysed_json,
                                                         analysed_rows};

static void write_board_json(const void *board, TokeruWriter *writer)
{
    tokeru_lights_json_grid(writer, "board", board);
}

const TokeruCliPrinter tokeru_lights_board_printer = {write_grid_text, write_board_json,
                                                      .csv = tokeru_lights_write_board_csv};

static void write_batch_text(const void *data, TokeruWriter *writer)
{
    const TokeruLightsBatch *batch = data;
    for (guint i = 0; i < batch->boards->len && tokeru_writer_continue(writer); i++) {
        g_string_append(writer->text, i > 0 ? "\n" : "");
        write_grid_text(batch->boards->pdata[i], writer);
    }
}

static void write_batch_json(const void *data, TokeruWriter *writer)
{
    const TokeruLightsBatch *batch = data;
    tokeru_json_begin_array(writer, "boards");
    for (guint i = 0; i < batch->boards->len && tokeru_writer_continue(writer); i++)
        tokeru_lights_json_grid(writer, NULL, batch->boards->pdata[i]);
    tokeru_json_end_array(writer);
    tokeru_json_begin_array(writer, "presses");
    for (guint i = 0; i < batch->presses->len; i++)
        tokeru_json_integer(writer, NULL, g_array_index(batch->presses, int, i));
    tokeru_json_end_array(writer);
    tokeru_json_boolean(writer, "complete", !batch->shortfall);
}

const TokeruCliPrinter tokeru_lights_batch_printer = {write_batch_text, write_batch_json,
                                                      .csv = tokeru_lights_write_batch_csv};

static void write_puzzle_file(const void *puzzle, TokeruWriter *writer)
{
    tokeru_lights_puzzle_write(puzzle, writer);
}

static void write_puzzle_json(const void *puzzle, TokeruWriter *writer)
{
    tokeru_lights_puzzle_write_members(puzzle, writer);
}

const TokeruCliPrinter tokeru_lights_puzzle_printer = {write_puzzle_file, write_puzzle_json};

/* Both take `presses`. */
static void write_entry_text(TokeruWriter *writer, TokeruLightsGrid *presses)
{
    g_autofree char *text = tokeru_lights_board_write(presses, '/');
    tokeru_cli_write_line(writer, "%d\t%s", tokeru_lights_grid_sum(presses), text);
    tokeru_lights_grid_unref(presses);
}

static void write_entry_json(TokeruWriter *writer, TokeruLightsGrid *presses)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_lights_json_grid(writer, "presses", presses);
    tokeru_json_integer(writer, "count", tokeru_lights_grid_sum(presses));
    tokeru_json_end_object(writer);
    tokeru_lights_grid_unref(presses);
}

static void write_solutions_text(const void *rows, TokeruWriter *writer)
{
    for (uint64_t i = 0; i < tokeru_rows_get_count(rows) && tokeru_writer_continue(writer); i++)
        write_entry_text(writer, tokeru_lights_listing_get_presses(tokeru_rows_get_data(rows), i));
}

static void write_solutions_json(const void *rows, TokeruWriter *writer)
{
    tokeru_json_begin_array(writer, "solutions");
    for (uint64_t i = 0; i < tokeru_rows_get_count(rows) && tokeru_writer_continue(writer); i++)
        write_entry_json(writer, tokeru_lights_listing_get_presses(tokeru_rows_get_data(rows), i));
    tokeru_json_end_array(writer);
}

const TokeruCliPrinter tokeru_lights_solutions_printer = {
    write_solutions_text, write_solutions_json, .csv = tokeru_lights_write_solutions_csv,
    .streams = true};

static void write_quiet_text(const void *data, TokeruWriter *writer)
{
    const TokeruLightsAnalysis *analysis = data;
    for (int i = 0; i < analysis->shown && tokeru_writer_continue(writer); i++)
        write_entry_text(writer, tokeru_lights_analysis_pattern(analysis, i));
}

static void write_quiet_json(const void *data, TokeruWriter *writer)
{
    const TokeruLightsAnalysis *analysis = data;
    tokeru_json_boolean(writer, "generators", !analysis->all_quiet);
    tokeru_json_begin_array(writer, "patterns");
    for (int i = 0; i < analysis->shown && tokeru_writer_continue(writer); i++)
        write_entry_json(writer, tokeru_lights_analysis_pattern(analysis, i));
    tokeru_json_end_array(writer);
}

const TokeruCliPrinter tokeru_lights_quiet_printer = {
    write_quiet_text, write_quiet_json, .csv = tokeru_lights_write_quiet_csv, .streams = true};
