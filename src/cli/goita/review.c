/* Reviewing a round, and summing up a match. */
#include "cli/goita/actions.h"

#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/goita/history.h"
#include "formats/json.h"
#include "models/goita/play.h"
#include "models/goita/review.h"
#include "models/goita/wording.h"

#include <glib/gi18n-lib.h>

static void append_blame(const TokeruGoitaVerdict *verdict, GString *text)
{
    g_autofree char *advised = tokeru_goita_turn_text(verdict->seat, verdict->advised);
    const char *blame = tokeru_goita_describe_blame(verdict);
    if (!blame)
        return;
    g_string_append_printf(text, "  [%s]", blame);
    if (tokeru_goita_same_move(verdict->advised, verdict->played))
        return;
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("advice: %s, about %.1f points better"), advised,
                           verdict->expected_loss);
}

static void write_advice_json(const TokeruGoitaVerdict *verdict, TokeruWriter *writer)
{
    g_autofree char *advised = tokeru_goita_move_text(verdict->advised);
    tokeru_json_string(writer, "advice", advised);
    tokeru_json_real(writer, "expected_loss", tokeru_goita_round_figure(verdict->expected_loss));
    tokeru_json_string(writer, "verdict", tokeru_goita_blame_word(verdict));
}

static void write_review_text(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaReview *review = answer;
    if (review->first_judged > 0)
        tokeru_cli_write_line(writer, "%s", _("Stopped before the end."));
    for (int i = review->first_judged; i < review->length; i++) {
        const TokeruGoitaVerdict *verdict = &review->verdicts[i];
        g_autofree char *played = tokeru_goita_turn_text(verdict->seat, verdict->played);
        g_autofree char *best = tokeru_goita_turn_text(verdict->seat, verdict->best);
        g_string_append_printf(writer->text, "%2d  %-3s  %+4d", i + 1, played,
                               verdict->played_value);
        if (tokeru_goita_loss(verdict) > 0) {
            g_string_append(writer->text, "  ");
            g_string_append_printf(writer->text, _("gave away %d; better: %s"),
                                   tokeru_goita_loss(verdict), best);
        }
        if (review->has_advice)
            append_blame(verdict, writer->text);
        g_string_append_c(writer->text, '\n');
    }
    tokeru_cli_write_line(writer, "%s", tokeru_goita_open_hands_note());
}

static void write_review_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaReview *review = answer;
    tokeru_json_begin_array(writer, "moves");
    for (int i = review->first_judged; i < review->length; i++) {
        const TokeruGoitaVerdict *verdict = &review->verdicts[i];
        g_autofree char *played = tokeru_goita_move_text(verdict->played);
        g_autofree char *best = tokeru_goita_move_text(verdict->best);
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_integer(writer, "ply", i + 1);
        tokeru_json_integer(writer, "seat", verdict->seat + 1);
        tokeru_json_string(writer, "move", played);
        tokeru_json_integer(writer, "value", verdict->played_value);
        tokeru_json_integer(writer, "loss", tokeru_goita_loss(verdict));
        tokeru_json_string(writer, "best", best);
        if (review->has_advice)
            write_advice_json(verdict, writer);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
    tokeru_json_boolean(writer, "proven", review->first_judged == 0);
}

static bool get_recorded_round(const TokeruCli *cli, TokeruGoitaRound *round, GError **error)
{
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_cli_get_record(cli, error);
    int number = 1;
    if (!record || !tokeru_cli_get_int(cli, "round", 1, (int)record->rounds->len, &number, error))
        return false;
    const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(record, number - 1);
    *round = recorded->round;
    return !recorded->error ||
           tokeru_fail(error, TOKERU_ERROR_INVALID, "%s: %s", cli->inputs[0], recorded->error);
}

bool tokeru_goita_cli_review(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_review_text, write_review_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_review_rows)};
    TokeruGoitaRound round;
    if (tokeru_cli_has(cli, "round") ? !get_recorded_round(cli, &round, error)
                                     : !tokeru_goita_cli_get_history(cli, &round, error))
        return false;
    TokeruGoitaReview review =
        tokeru_goita_review(&round, tokeru_cli_has(cli, "advice"), cli->progress);
    if (review.first_judged > 0)
        tokeru_cli_mark_unfinished(cli, NULL);
    return tokeru_cli_print(cli, &printer, &review, error);
}

static void write_summary_text(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaSummary *summary = answer;
    g_autofree char *result = tokeru_goita_describe_summary(summary);
    tokeru_cli_write_line(writer, "%s", result);
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        const TokeruGoitaTotals *totals = &summary->seats[seat];
        tokeru_cli_write_line(
            writer, _("Seat %d: choices %d, mistakes %d (about %.1f points), bad luck %d"),
            seat + 1, totals->choices, totals->mistakes, totals->expected_loss, totals->unlucky);
    }
}

static void write_summary_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaSummary *summary = answer;
    tokeru_json_integer(writer, "first_round", summary->first_round + 1);
    tokeru_json_integer(writer, "rounds", summary->rounds);
    tokeru_json_integer(writer, "rounds_judged", summary->rounds_judged);
    tokeru_json_begin_array(writer, "points");
    for (int side = 0; side < 2; side++)
        tokeru_json_integer(writer, NULL, summary->points[side]);
    tokeru_json_end_array(writer);
    tokeru_json_begin_array(writer, "seats");
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        const TokeruGoitaTotals *totals = &summary->seats[seat];
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_integer(writer, "seat", seat + 1);
        tokeru_json_integer(writer, "choices", totals->choices);
        tokeru_json_integer(writer, "mistakes", totals->mistakes);
        tokeru_json_real(writer, "expected_loss", tokeru_goita_round_figure(totals->expected_loss));
        tokeru_json_integer(writer, "unlucky", totals->unlucky);
        tokeru_json_integer(writer, "loss", totals->loss);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
}

bool tokeru_goita_cli_summary(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_summary_text, write_summary_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_summary_rows)};
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_cli_get_record(cli, error);
    int number = 1;
    if (!record || !tokeru_cli_get_int(cli, "round", 1, (int)record->rounds->len, &number, error))
        return false;
    g_autofree TokeruGoitaSummary *summary = tokeru_goita_summary_new(
        record, number - 1, tokeru_cli_has(cli, "strict-king"), cli->progress);
    for (int i = 0; i < summary->rounds; i++) {
        const char *damage = tokeru_goita_record_get(record, summary->first_round + i)->error;
        if (damage)
            tokeru_cli_warn("%s: %s", cli->inputs[0], damage);
    }
    if (summary->rounds_judged < summary->rounds)
        tokeru_cli_mark_unfinished(cli, NULL);
    return tokeru_cli_print(cli, &printer, summary, error);
}
