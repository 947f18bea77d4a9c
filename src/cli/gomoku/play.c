/* The actions that play, or say what is best to play. */
#include "cli/gomoku/actions.h"

#include "cli/answer.h"
#include "cli/gomoku/input.h"
#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/json.h"
#include "models/gomoku/analysis.h"
#include "models/gomoku/engine.h"
#include "models/gomoku/outlook.h"
#include "models/output.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#define ANALYSIS_SECONDS 2.0
#define MOST_NODES 1000000000000
#define LONGEST_COMMAND 4096

static bool get_level(const TokeruCli *cli, int *level, GError **error)
{
    *level = TOKERU_GOMOKU_MAX_LEVEL;
    return tokeru_cli_get_int(cli, "level", TOKERU_GOMOKU_MIN_LEVEL, TOKERU_GOMOKU_MAX_LEVEL, level,
                              error);
}

static bool get_nodes(const TokeruCli *cli, uint64_t *nodes, GError **error)
{
    return tokeru_cli_get_count(cli, "nodes", 1, MOST_NODES, nodes, error);
}

static bool check_run(const TokeruGomokuPosition *position, GError **error)
{
    return tokeru_gomoku_rules_allow_play(&position->rules) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID, _("rows longer than %d are only judged"),
                       TOKERU_GOMOKU_LONGEST_SOLVED_RUN);
}

static bool check_room(const TokeruGomokuPosition *position, GError **error)
{
    return !tokeru_gomoku_position_is_full(position) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID, _("the game is over: the board is full"));
}

static void write_move(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    tokeru_cli_write_line(writer, "%s",
                          tokeru_gomoku_point_name(&analysis->position.rules, analysis->hint).text);
}

static void write_move_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuAnalysis *analysis = answer;
    tokeru_json_string(writer, "move",
                       tokeru_gomoku_point_name(&analysis->position.rules, analysis->hint).text);
}

bool tokeru_gomoku_cli_move(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_move, write_move_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_analysis_rows)};
    TokeruGomokuPosition position;
    TokeruGomokuPlayer player = {.seconds = cli->time_limit};
    if (!get_level(cli, &player.level, error) || !get_nodes(cli, &player.nodes, error) ||
        !tokeru_cli_get_seed(cli, &player.seed, error) ||
        !tokeru_gomoku_cli_get_position(cli, &position, error) || !check_run(&position, error) ||
        !tokeru_gomoku_cli_check_open(&position, error) || !check_room(&position, error))
        return false;
    g_autoptr(TokeruGomokuAnalysis) analysis =
        tokeru_gomoku_analyse_move(&position, player, cli->progress);
    return tokeru_cli_print(cli, &printer, analysis, error);
}

static void write_estimate(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuEstimate *estimate = answer;
    for (int i = 0; i < estimate->count; i++) {
        const TokeruGomokuChoice *choice = &estimate->choices[i];
        g_autofree char *chance = tokeru_gomoku_describe_chance(choice);
        g_autofree char *line =
            tokeru_gomoku_join_points(&estimate->rules, choice->line, choice->line_count);
        tokeru_cli_write_line(writer, "%s: %s", chance, line);
    }
}

static void write_estimate_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuEstimate *estimate = answer;
    tokeru_json_begin_array(writer, "moves");
    for (int i = 0; i < estimate->count; i++) {
        const TokeruGomokuChoice *choice = &estimate->choices[i];
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_string(writer, "move",
                           tokeru_gomoku_point_name(&estimate->rules, choice->line[0]).text);
        tokeru_json_real(writer, "chance", choice->chance);
        tokeru_json_boolean(writer, "proven", choice->certainty != TOKERU_GOMOKU_ESTIMATED);
        tokeru_gomoku_points_write_json(writer, "line", &estimate->rules, choice->line,
                                        choice->line_count);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
    tokeru_json_integer(writer, "depth", estimate->depth);
}

bool tokeru_gomoku_cli_analyse(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_estimate, write_estimate_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_estimate_rows)};
    TokeruGomokuPosition position;
    TokeruGomokuThinking thinking = {TOKERU_GOMOKU_USUAL_CHOICES, cli->time_limit};
    if (!tokeru_cli_get_int(cli, "moves", 1, TOKERU_GOMOKU_MOST_CHOICES, &thinking.choices,
                            error) ||
        !get_nodes(cli, &thinking.nodes, error) ||
        !tokeru_gomoku_cli_get_searchable_position(cli, &position, error) ||
        !check_room(&position, error))
        return false;
    if (thinking.seconds == 0 && !thinking.nodes)
        thinking.seconds = ANALYSIS_SECONDS;
    TokeruGomokuEstimate estimate;
    tokeru_gomoku_think(&position, thinking, cli->progress, &estimate);
    return tokeru_cli_print(cli, &printer, &estimate, error);
}

static void write_perfect_play(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuPerfectPlay *play = answer;
    TokeruGomokuPoints moves;
    tokeru_gomoku_perfect_play_list(play, &moves);
    tokeru_cli_write_line(writer, "%s", tokeru_gomoku_describe_perfect_result(play->result));
    for (int i = 0; i < moves.count; i++)
        tokeru_cli_write_line(
            writer, "%s: %s", tokeru_gomoku_point_name(&play->rules, moves.points[i]).text,
            tokeru_gomoku_describe_perfect_result(play->results[moves.points[i]]));
}

static void write_perfect_play_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGomokuPerfectPlay *play = answer;
    TokeruGomokuName move = tokeru_gomoku_point_name(&play->rules, play->move);
    tokeru_json_string(writer, "result", tokeru_gomoku_perfect_result_name(play->result));
    tokeru_json_string(writer, "move", play->move == TOKERU_GOMOKU_NO_POINT ? NULL : move.text);
    tokeru_json_boolean(writer, "proven", play->complete);
    if (!play->lists_moves)
        return;
    TokeruGomokuPoints moves;
    tokeru_gomoku_perfect_play_list(play, &moves);
    tokeru_json_begin_object(writer, "moves");
    for (int i = 0; i < moves.count; i++)
        tokeru_json_string(writer, tokeru_gomoku_point_name(&play->rules, moves.points[i]).text,
                           tokeru_gomoku_perfect_result_name(play->results[moves.points[i]]));
    tokeru_json_end_object(writer);
}

bool tokeru_gomoku_cli_solve(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_perfect_play, write_perfect_play_json,
                                             TOKERU_CLI_ROWS(tokeru_gomoku_perfect_play_rows)};
    TokeruGomokuPosition position;
    if (!tokeru_gomoku_cli_get_position(cli, &position, error) || !check_run(&position, error))
        return false;
    if (tokeru_gomoku_judge_position(&position, NULL) == TOKERU_GOMOKU_BOTH_WIN)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("both sides have a winning row, which no game leads to"));
    if (position.rules.run > MAX(position.rules.width, position.rules.height))
        tokeru_cli_warn(_("no row of %d fits on this board; choose with --run"),
                        position.rules.run);
    TokeruGomokuPerfectPlay play;
    tokeru_gomoku_solve(&position, tokeru_cli_has(cli, "all"), cli->progress, &play);
    if (!play.complete)
        tokeru_cli_mark_unfinished(cli, NULL);
    return tokeru_cli_print(cli, &printer, &play, error);
}

/* False at the end of the input. A line that is too long or holds a NUL becomes one that is no
 * command, since what is left of it might be one. */
static bool read_command(GString *line)
{
    int byte;
    bool spoilt = false;
    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n') {
        spoilt |= byte == '\0' || line->len >= LONGEST_COMMAND;
        if (!spoilt)
            g_string_append_c(line, (char)byte);
    }
    if (spoilt)
        g_string_assign(line, "?");
    return byte != EOF || line->len > 0;
}

bool tokeru_gomoku_cli_engine(TokeruCli *cli, GError **error)
{
    int level;
    if (!get_level(cli, &level, error))
        return false;
    if (tokeru_cli_has(cli, "format") || tokeru_cli_has(cli, "output") || cli->time_limit > 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("the protocol decides an engine’s output and its time"));
    /* Tournaments give an engine one core. */
    int threads = tokeru_cli_has(cli, "threads") ? tokeru_progress_get_threads(cli->progress) : 1;
    g_autoptr(TokeruGomokuEngine) engine = tokeru_gomoku_engine_new(level, threads);
    g_autoptr(GString) line = g_string_new(NULL);
    tokeru_terminal_watch(NULL, false);
    while (!tokeru_gomoku_engine_has_ended(engine) && read_command(line)) {
        g_autofree char *reply = tokeru_gomoku_engine_answer(engine, line->str, NULL);
        if (reply && !tokeru_output_write(NULL, reply, tokeru_write_plain_text, "\n", NULL, error))
            return false;
    }
    return true;
}
