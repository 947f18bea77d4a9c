/* The actions that search the games or problems of a file. */
#include "cli/gomoku/actions.h"

#include "cli/answer.h"
#include "cli/gomoku/input.h"
#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/json.h"
#include "models/gomoku/review.h"
#include "models/gomoku/state.h"

#include <glib/gi18n-lib.h>

/* The options come first, so that a wrong one is refused before a long file is read. */
static TokeruGomokuFile *read_study(TokeruCli *cli, TokeruGomokuCliContent wanted,
                                    TokeruGomokuRules *rules, TokeruGomokuState *settings,
                                    GError **error)
{
    if (!tokeru_gomoku_cli_get_rules(cli, rules, error) ||
        !tokeru_cli_get_settings(cli, tokeru_gomoku_settings, settings, error))
        return NULL;
    return tokeru_gomoku_cli_read_file(cli, *rules, wanted, error);
}

static void write_review(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuReview *review = answer;
    const TokeruGomokuCourse *course = review->course;
    for (guint i = 0; i < review->rows->len; i++) {
        const TokeruGomokuReviewRow *row = &g_array_index(review->rows, TokeruGomokuReviewRow, i);
        g_autofree char *line =
            tokeru_gomoku_join_points(&review->rules, (void *)row->line->data, (int)row->line->len);
        const char *mark = row->mark ? tokeru_gomoku_mark_name(row->mark) : "";
        if (!row->mark && course && course->turns[i].chance.answer != TOKERU_GOMOKU_NONE)
            mark = tokeru_gomoku_chance_name(course->turns[i].chance);
        g_autofree char *text = g_strdup_printf(
            "%3d %s %-4s %-7s %s", row->ply, tokeru_gomoku_stone_names[row->move.stone],
            tokeru_gomoku_point_name(&review->rules, row->move.point).text, mark, line);
        tokeru_cli_write_line(writer, "%s", g_strchomp(text));
    }
    if (course && course->losing_ply)
        tokeru_cli_write_line(writer,
                              course->is_earliest ? _("Losing move: %d")
                                                  : _("Losing move: %d, or an earlier one"),
                              course->losing_ply);
    else if (course)
        tokeru_cli_write_line(writer, "%s", _("No losing move is proved."));
}

static void write_review_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuReview *review = answer;
    const TokeruGomokuCourse *course = review->course;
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
        if (course)
            tokeru_json_string(writer, "win", tokeru_gomoku_chance_name(course->turns[i].chance));
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
    if (course && course->losing_ply)
        tokeru_json_integer(writer, "losing_ply", course->losing_ply);
    else if (course)
        tokeru_json_string(writer, "losing_ply", NULL);
    tokeru_json_boolean(writer, "proven", tokeru_gomoku_review_is_proven(review));
}

bool tokeru_gomoku_cli_review(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_review, write_review_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_review_rows)};
    TokeruGomokuRules rules;
    TokeruGomokuState settings;
    g_autoptr(TokeruGomokuFile) file =
        read_study(cli, TOKERU_GOMOKU_CLI_GAMES, &rules, &settings, error);
    guint index = 0;
    if (!file || !tokeru_gomoku_cli_choose_entry(cli, file, &index, error))
        return false;

    const TokeruGomokuRecord *record = file->records->pdata[index];
    TokeruGomokuReviewRequest request = {tokeru_cli_has(cli, "threats"),
                                         settings.options.threat_fours, record->recorded};
    tokeru_gomoku_cli_warn_of_rule(record);
    g_autoptr(TokeruGomokuReview) review =
        tokeru_gomoku_review_new(record->game, request, cli->progress);
    if (review->answer == TOKERU_GOMOKU_UNSUPPORTED)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("only games of five in a row are reviewed"));
    if (review->course && !review->course->is_earliest)
        tokeru_cli_mark_unfinished(cli, _("an earlier move may be the losing one"));
    else if (!tokeru_gomoku_review_is_proven(review))
        tokeru_cli_mark_unfinished(cli, _("stopped before every move was settled"));
    return tokeru_cli_print(cli, &printer, review, error);
}

static void write_solutions(const void *answer, TokeruWriter *writer)
{
    const GPtrArray *solutions = ((const TokeruGomokuSolutions *)answer)->solutions;
    for (guint i = 0; i < solutions->len && tokeru_writer_continue(writer); i++) {
        const TokeruGomokuSolution *solution = solutions->pdata[i];
        g_autofree char *line = g_strjoinv(" ", solution->line);
        tokeru_cli_write_line(writer, "%u %s %s%s%s", solution->number,
                              tokeru_gomoku_stone_names[solution->mover],
                              tokeru_gomoku_chance_name(solution->chance), *line ? " " : "", line);
    }
}

static void write_names(TokeruWriter *writer, const char *key, char **names)
{
    tokeru_json_begin_array(writer, key);
    for (; *names; names++)
        tokeru_json_string(writer, NULL, *names);
    tokeru_json_end_array(writer);
}

static void write_solutions_json(const void *answer, TokeruWriter *writer)
{
    const GPtrArray *solutions = ((const TokeruGomokuSolutions *)answer)->solutions;
    tokeru_json_begin_array(writer, "problems");
    for (guint i = 0; i < solutions->len && tokeru_writer_continue(writer); i++) {
        const TokeruGomokuSolution *solution = solutions->pdata[i];
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_integer(writer, "problem", solution->number);
        tokeru_json_string(writer, "title", solution->title);
        tokeru_json_string(writer, "stone", tokeru_gomoku_stone_names[solution->mover]);
        tokeru_json_string(writer, "win", tokeru_gomoku_chance_name(solution->chance));
        tokeru_json_integer(writer, "length", solution->chance.length);
        write_names(writer, "first_moves", solution->first_moves);
        write_names(writer, "line", solution->line);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
    tokeru_json_boolean(writer, "proven", tokeru_gomoku_solutions_are_proven(answer));
}

bool tokeru_gomoku_cli_problems(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_solutions, write_solutions_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_solutions_rows)};
    TokeruGomokuRules rules;
    TokeruGomokuState settings;
    g_autoptr(TokeruGomokuFile) file =
        read_study(cli, TOKERU_GOMOKU_CLI_EITHER, &rules, &settings, error);
    if (!file)
        return false;
    if (file->records)
        tokeru_gomoku_cli_warn_of_rule(file->records->pdata[0]);
    g_autoptr(TokeruGomokuSolutions) solutions =
        tokeru_gomoku_solve_all(file, rules, settings.options.threat_fours, cli->progress);
    if (!tokeru_gomoku_solutions_are_proven(solutions))
        tokeru_cli_mark_unfinished(cli, _("not every problem was decided"));
    return tokeru_cli_print(cli, &printer, solutions, error);
}
