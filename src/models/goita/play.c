#include "models/goita/play.h"

#include "formats/goita/history.h"
#include "models/goita/wording.h"

#include <glib/gi18n-lib.h>

const char *tokeru_goita_open_hands_note(void)
{
    return _("These values assume that all hands are known. They are not advice for hidden play.");
}

char *tokeru_goita_format_value(TokeruGoitaValue value)
{
    if (value.lower == value.upper)
        return tokeru_goita_format_points(value.lower);
    g_autofree char *lower = tokeru_goita_format_points(value.lower);
    g_autofree char *upper = tokeru_goita_format_points(value.upper);
    return g_strdup_printf(C_("range of points", "%s to %s"), lower, upper);
}

char *tokeru_goita_describe_value(int seat, int value)
{
    int side = (seat + (value < 0)) % 2;
    return g_strdup_printf(_("Seats %d and %d can win %d"), side + 1, side + 3, ABS(value));
}

char *tokeru_goita_describe_line(const TokeruGoitaAnalysis *analysis, TokeruGoitaPosition position)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < analysis->line_length; tokeru_goita_play(&position, analysis->line[i++])) {
        TokeruGoitaMove move = analysis->line[i];
        if (move.is_pass && i > 0)
            continue;
        g_autofree char *words = tokeru_goita_format_move(move, position.turn == position.attacker);
        g_string_append(text, i > 0 ? "\n" : "");
        g_string_append_printf(text, _("Seat %d: %s"), position.turn + 1, words);
    }
    return g_string_free(text, FALSE);
}

void tokeru_goita_rank_moves(TokeruGoitaAnalysis *analysis)
{
    const TokeruGoitaAnalysis unranked = *analysis;
    int length = 0;
    for (int rank = TOKERU_GOITA_RANKS - 1; rank >= 0; rank--) {
        for (int i = 0; i < unranked.choices; i++) {
            if (unranked.values[i].lower == tokeru_goita_score_of_rank(rank)) {
                analysis->moves[length] = unranked.moves[i];
                analysis->values[length++] = unranked.values[i];
            }
        }
    }
}

TokeruRows *tokeru_goita_move_rows(const TokeruGoitaAnalysis *analysis)
{
    static const TokeruColumn columns[] = {
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {"value", N_("Its side"), TOKERU_COLUMN_INTEGER},
        {"lower", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
        {"upper", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    bool leads = true;
    for (int i = 0; i < analysis->choices; i++)
        leads = leads && !analysis->moves[i].is_pass;
    for (int i = 0; i < analysis->choices; i++) {
        TokeruGoitaValue value = analysis->values[i];
        tokeru_goita_add_move_cell(builder, analysis->moves[i], leads);
        if (value.lower == value.upper) {
            g_autofree char *outcome =
                g_strdup_printf(value.lower > 0 ? _("wins %d") : _("loses %d"), ABS(value.lower));
            tokeru_rows_add_integer(builder, value.lower);
            tokeru_rows_set_label(builder, outcome);
        } else {
            bool unknown =
                value.lower == -value.upper && value.lower == tokeru_goita_score_of_rank(0);
            g_autofree char *bounds = tokeru_goita_format_value(value);
            tokeru_rows_add_blank(builder);
            tokeru_rows_set_label(builder, unknown ? "…" : bounds);
        }
        tokeru_rows_add_integer(builder, value.lower);
        tokeru_rows_add_integer(builder, value.upper);
    }
    return tokeru_rows_builder_end(builder);
}

TokeruRows *tokeru_goita_record_rows(const TokeruGoitaRecord *record)
{
    static const TokeruColumn columns[] = {
        {"round", NULL, TOKERU_COLUMN_INTEGER}, {"history", NULL, TOKERU_COLUMN_TEXT},
        {"seat", NULL, TOKERU_COLUMN_INTEGER},  {"points", NULL, TOKERU_COLUMN_INTEGER},
        {"error", NULL, TOKERU_COLUMN_TEXT},    {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint i = 0; i < record->rounds->len; i++) {
        const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(record, i);
        const TokeruGoitaRound *round = &recorded->round;
        g_autofree char *history = tokeru_goita_history_text(round, round->length);
        TokeruGoitaPosition end = tokeru_goita_position_after(round, round->length);
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_rows_add_text(builder, history);
        if (end.points > 0) {
            tokeru_rows_add_integer(builder, end.finisher + 1);
            tokeru_rows_add_integer(builder, end.points);
        } else {
            tokeru_rows_add_blank(builder);
            tokeru_rows_add_blank(builder);
        }
        tokeru_rows_add_text(builder, recorded->error ? recorded->error : "");
    }
    return tokeru_rows_builder_end(builder);
}
