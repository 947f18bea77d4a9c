#include "models/goita/play.h"

#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "models/rows-builder.h"

#include <glib/gi18n-lib.h>

const char *tokeru_goita_open_hands_note(void)
{
    return _("These values assume that all hands are known. They are not advice for hidden play.");
}

char *tokeru_goita_format_move(TokeruGoitaMove move)
{
    if (move.is_pass)
        return g_strdup(C_("goita move", "Pass"));
    return g_strconcat(tokeru_goita_glyph(move.first), " → ", tokeru_goita_glyph(move.attack),
                       NULL);
}

static char *format_points(int points)
{
    return g_strdup_printf("%s%d", points < 0 ? "−" : "+", ABS(points));
}

char *tokeru_goita_format_value(TokeruGoitaValue value)
{
    if (value.lower == value.upper)
        return format_points(value.lower);
    g_autofree char *lower = format_points(value.lower);
    g_autofree char *upper = format_points(value.upper);
    return g_strdup_printf(C_("range of points", "%s to %s"), lower, upper);
}

char *tokeru_goita_describe_value(int seat, int value)
{
    int side = (seat + (value < 0)) % 2;
    return g_strdup_printf(_("Seats %d and %d can win %d"), side + 1, side + 3, ABS(value));
}

char *tokeru_goita_describe_declaration(const TokeruGoitaPattern *deal)
{
    TokeruGoitaDeclaration declared = tokeru_goita_declaration(deal);
    int seat = declared.seat + 1, partner = (declared.seat ^ 2) + 1;
    switch (declared.kind) {
    case TOKERU_GOITA_NO_DECLARATION:
        return NULL;
    case TOKERU_GOITA_FIVE_PAWNS:
        for (int other = declared.seat + 1; other < TOKERU_GOITA_SEATS; other++)
            if (deal->hands[other].count[TOKERU_GOITA_PAWN] == TOKERU_GOITA_PAWNS_TO_DECLARE)
                return g_strdup_printf(
                    _("Seats %d and %d each hold 5 し: either's partner may ask for a new deal."),
                    seat, other + 1);
        return g_strdup_printf(_("Seat %d holds 5 し: seat %d chooses to play or to deal again."),
                               seat, partner);
    case TOKERU_GOITA_FIVE_PAWNS_EACH:
        return g_strdup_printf(_("Seats %d and %d hold 5 し each and win the game."), seat,
                               partner);
    default:
        return g_strdup_printf(_("Seat %d declares %d し and scores %d points."), seat,
                               deal->hands[declared.seat].count[TOKERU_GOITA_PAWN],
                               declared.points);
    }
}

char *tokeru_goita_describe_end(const TokeruGoitaRound *round, int moves)
{
    TokeruGoitaPosition position = tokeru_goita_position_after(round, moves);
    if (position.points == 0)
        return NULL;
    if (moves == 0)
        return tokeru_goita_describe_declaration(&round->deal);
    const char *glyph = tokeru_goita_glyph(position.attack);
    if (position.points > tokeru_goita_points(position.attack))
        return g_strdup_printf(_("Seat %d finishes on a pair of %s and scores %d points."),
                               position.finisher + 1, glyph, position.points);
    return g_strdup_printf(_("Seat %d finishes on %s and scores %d points."), position.finisher + 1,
                           glyph, position.points);
}

char *tokeru_goita_describe_line(const TokeruGoitaAnalysis *analysis, int seat)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < analysis->line_length; i++) {
        TokeruGoitaMove move = analysis->line[i];
        if (move.is_pass && i > 0)
            continue;
        g_autofree char *words = tokeru_goita_format_move(move);
        g_string_append(text, i > 0 ? "\n" : "");
        g_string_append_printf(text, _("Seat %d: %s"), (seat + i) % TOKERU_GOITA_SEATS + 1, words);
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

static void add_move(TokeruRowsBuilder *builder, TokeruGoitaMove move)
{
    g_autofree char *text = tokeru_goita_move_text(move);
    g_autofree char *label = tokeru_goita_format_move(move);
    tokeru_rows_add_text(builder, text);
    tokeru_rows_set_label(builder, label);
}

static void add_points(TokeruRowsBuilder *builder, int points)
{
    g_autofree char *label = format_points(points);
    tokeru_rows_add_integer(builder, points);
    tokeru_rows_set_label(builder, label);
}

TokeruRows *tokeru_goita_move_rows(const TokeruGoitaAnalysis *analysis)
{
    static const TokeruColumn columns[] = {
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {"value", N_("Value"), TOKERU_COLUMN_INTEGER},
        {"lower", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
        {"upper", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = 0; i < analysis->choices; i++) {
        TokeruGoitaValue value = analysis->values[i];
        add_move(builder, analysis->moves[i]);
        if (value.lower == value.upper) {
            add_points(builder, value.lower);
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

int tokeru_goita_loss(const TokeruGoitaVerdict *verdict)
{
    return verdict->best_value - verdict->played_value;
}

int tokeru_goita_count_mistakes(const TokeruGoitaReview *review)
{
    int mistakes = 0;
    for (int i = review->first_judged; i < review->length; i++)
        mistakes += tokeru_goita_loss(&review->verdicts[i]) > 0;
    return mistakes;
}

TokeruRows *tokeru_goita_review_rows(const TokeruGoitaReview *review)
{
    static const TokeruColumn columns[] = {
        {"ply", N_("No."), TOKERU_COLUMN_INTEGER},
        {"seat", N_("Seat"), TOKERU_COLUMN_INTEGER},
        {"move", N_("Move"), TOKERU_COLUMN_TEXT},
        {"value", N_("Value"), TOKERU_COLUMN_INTEGER},
        {"loss", N_("Gave away"), TOKERU_COLUMN_INTEGER},
        {"best", N_("Better"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = review->first_judged; i < review->length; i++) {
        const TokeruGoitaVerdict *verdict = &review->verdicts[i];
        int loss = tokeru_goita_loss(verdict);
        g_autofree char *mark = loss > 0 ? g_strdup_printf("▼ %d", loss) : g_strdup(" ");
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_rows_add_integer(builder, verdict->seat + 1);
        add_move(builder, verdict->played);
        add_points(builder, verdict->played_value);
        tokeru_rows_add_integer(builder, loss);
        tokeru_rows_set_label(builder, mark);
        if (loss > 0)
            add_move(builder, verdict->best);
        else
            tokeru_rows_add_blank(builder);
    }
    return tokeru_rows_builder_end(builder);
}

TokeruRows *tokeru_goita_course_rows(const TokeruGoitaReview *review)
{
    static const TokeruColumn columns[] = {
        {"ply", N_("Moves made"), TOKERU_COLUMN_INTEGER},
        {"value", N_("Value for seats 1 and 3"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = review->first_judged; i < review->length; i++) {
        const TokeruGoitaVerdict *verdict = &review->verdicts[i];
        int sign = verdict->seat % 2 == 0 ? 1 : -1;
        if (i == review->first_judged) {
            tokeru_rows_add_integer(builder, i);
            add_points(builder, sign * verdict->best_value);
        }
        tokeru_rows_add_integer(builder, i + 1);
        add_points(builder, sign * verdict->played_value);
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
