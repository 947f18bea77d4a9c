/* Advice to a seat that cannot see the other hands. */
#include "cli/goita/actions.h"

#include "formats/goita/history.h"
#include "formats/json.h"
#include "models/goita/advice.h"
#include "models/goita/wording.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TokeruGoitaSeen seen;
    TokeruGoitaAdvice advice;
    TokeruGoitaMove chosen;
} Answer;

static void write_text(const void *data, TokeruWriter *writer)
{
    const Answer *answer = data;
    const TokeruGoitaAdvice *advice = &answer->advice;
    g_autofree char *chosen = tokeru_goita_move_text(answer->chosen);
    g_autofree char *words =
        tokeru_goita_format_move(answer->chosen, tokeru_goita_advice_leads(advice));
    g_autofree char *reason = tokeru_goita_explain_advice(&answer->seen, advice);
    tokeru_cli_write_line(writer, _("Advice for seat %d: %s (%s)"), answer->seen.seat + 1, chosen,
                          words);
    if (tokeru_goita_same_move(answer->chosen, advice->moves[0].move))
        tokeru_cli_write_line(writer, "%s", reason);
    for (const TokeruGoitaMoveAdvice *each = advice->moves; each < advice->moves + advice->choices;
         each++) {
        g_autofree char *move = tokeru_goita_move_text(each->move);
        g_autofree char *points = tokeru_goita_format_expected_points(each->points);
        g_autofree char *wins = tokeru_goita_format_wins(each->wins);
        g_string_append_printf(writer->text, "  %-2s  ", move);
        if (each->sure_points > 0)
            tokeru_cli_write_line(writer, _("%s points, proved to win at least %d"), points,
                                  each->sure_points);
        else
            tokeru_cli_write_line(writer, _("%s points, wins %s"), points, wins);
    }
    tokeru_cli_write_line(writer, "%s", tokeru_goita_estimate_note());
}

static void write_json(const void *data, TokeruWriter *writer)
{
    const Answer *answer = data;
    const TokeruGoitaAdvice *advice = &answer->advice;
    g_autofree char *chosen = tokeru_goita_move_text(answer->chosen);
    tokeru_json_string(writer, "move", chosen);
    tokeru_json_begin_object(writer, "moves");
    for (const TokeruGoitaMoveAdvice *each = advice->moves; each < advice->moves + advice->choices;
         each++) {
        g_autofree char *move = tokeru_goita_move_text(each->move);
        tokeru_json_begin_object(writer, move);
        tokeru_json_real(writer, "points", tokeru_goita_round_figure(each->points.mean));
        tokeru_json_real(writer, "points_margin", tokeru_goita_round_figure(each->points.margin));
        tokeru_json_real(writer, "wins", tokeru_goita_round_figure(each->wins.mean));
        tokeru_json_real(writer, "wins_margin", tokeru_goita_round_figure(each->wins.margin));
        tokeru_json_integer(writer, "sure_points", each->sure_points);
        tokeru_json_boolean(writer, "proven", each->sure_points > 0);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_object(writer);
    tokeru_json_integer(writer, "seat", answer->seen.seat + 1);
    tokeru_json_integer(writer, "samples", advice->samples);
    tokeru_json_boolean(writer, "proven",
                        tokeru_goita_find_advice(advice, answer->chosen)->sure_points > 0);
}

static TokeruRows *make_rows(const void *answer)
{
    return tokeru_goita_advice_rows(&((const Answer *)answer)->advice);
}

bool tokeru_goita_cli_advise(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_text, write_json, make_rows};
    Answer answer = {.seen.strict_king = tokeru_cli_has(cli, "strict-king")};
    TokeruGoitaAdviceOptions options = {TOKERU_GOITA_ADVICE_SAMPLES};
    uint32_t seed = g_random_int();
    int level = TOKERU_GOITA_LEVELS;
    const char *history = tokeru_cli_get_input(cli, error);
    if (!history || !tokeru_cli_get_int(cli, "level", 1, TOKERU_GOITA_LEVELS, &level, error) ||
        !tokeru_cli_get_int(cli, "samples", 1, G_MAXINT, &options.samples, error) ||
        !tokeru_cli_get_seed(cli, &seed, error) ||
        !tokeru_goita_parse_seen(history, &answer.seen, error) ||
        !tokeru_goita_check_advisable(&answer.seen, error))
        return false;
    options.seed = seed;
    answer.advice = tokeru_goita_advise(&answer.seen, options, cli->progress);
    answer.chosen = level == TOKERU_GOITA_LEVELS
                        ? answer.advice.moves[0].move
                        : tokeru_goita_choose_move(&answer.seen, level, options, NULL);
    return tokeru_cli_print(cli, &printer, &answer, error);
}
