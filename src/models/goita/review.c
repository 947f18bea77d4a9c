#include "models/goita/review.h"

#include "formats/goita/history.h"
#include "models/goita/wording.h"
#include "solvers/goita/match.h"

#include <glib/gi18n-lib.h>

const char *tokeru_goita_describe_blame(const TokeruGoitaVerdict *verdict)
{
    return verdict->is_mistake                ? _("Mistake")
           : tokeru_goita_is_unlucky(verdict) ? _("Bad luck")
                                              : NULL;
}

const char *tokeru_goita_blame_word(const TokeruGoitaVerdict *verdict)
{
    return verdict->is_mistake ? "mistake" : tokeru_goita_is_unlucky(verdict) ? "unlucky" : NULL;
}

static int for_first_side(const TokeruGoitaVerdict *verdict, int value)
{
    return verdict->seat % 2 == 0 ? value : -value;
}

static void add_open_hands(TokeruRowsBuilder *builder, const TokeruGoitaVerdict *verdict)
{
    int loss = tokeru_goita_loss(verdict);
    g_autofree char *mark = loss > 0 ? g_strdup_printf("▼ %d", loss) : g_strdup(" ");
    tokeru_rows_add_integer(builder, verdict->played_value);
    tokeru_goita_add_points_cell(builder, for_first_side(verdict, verdict->played_value));
    tokeru_rows_add_integer(builder, loss);
    tokeru_rows_set_label(builder, mark);
    if (loss > 0)
        tokeru_goita_add_move_cell(builder, verdict->best, verdict->leads);
    else
        tokeru_rows_add_blank(builder);
}

/* In the window it comes next to the move, so that it shows on a narrow screen. */
static void add_blame(TokeruRowsBuilder *builder, const TokeruGoitaVerdict *verdict)
{
    g_autofree char *loss = tokeru_goita_format_mean(-verdict->expected_loss);
    g_autofree char *blame = verdict->is_mistake ? g_strdup_printf("%s %s", _("Mistake"), loss)
                                                 : g_strdup(tokeru_goita_describe_blame(verdict));
    tokeru_rows_add_text(builder, blame ? blame : "");
}

static void add_advice(TokeruRowsBuilder *builder, const TokeruGoitaVerdict *verdict)
{
    const char *word = tokeru_goita_blame_word(verdict);
    tokeru_goita_add_move_cell(builder, verdict->advised, verdict->leads);
    if (tokeru_goita_same_move(verdict->advised, verdict->played))
        tokeru_rows_set_label(builder, verdict->choices > 1 ? _("The same") : " ");
    tokeru_rows_add_share(builder, tokeru_goita_round_figure(verdict->expected_loss));
    tokeru_rows_add_text(builder, word ? word : "");
}

TokeruRows *tokeru_goita_review_rows(const TokeruGoitaReview *review)
{
    TokeruColumn columns[] = {
        {"ply", N_("No."), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"seat", N_("Seat"), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED},
        {"blame", N_("Verdict"), TOKERU_COLUMN_TEXT,
         TOKERU_COLUMN_WINDOW_ONLY | TOKERU_COLUMN_UNSORTED},
        {"value", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
        {"course", N_("For 1 and 3"), TOKERU_COLUMN_INTEGER,
         TOKERU_COLUMN_WINDOW_ONLY | TOKERU_COLUMN_UNSORTED},
        {"loss", N_("Gave away"), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"best", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
        {review->has_advice ? "advice" : NULL, N_("Advice"), TOKERU_COLUMN_TEXT,
         TOKERU_COLUMN_WIDE | TOKERU_COLUMN_UNSORTED},
        {"expected_loss", NULL, TOKERU_COLUMN_SHARE, TOKERU_COLUMN_CSV_ONLY},
        {"verdict", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = review->first_judged; i < review->length; i++) {
        const TokeruGoitaVerdict *verdict = &review->verdicts[i];
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_rows_add_integer(builder, verdict->seat + 1);
        tokeru_goita_add_move_cell(builder, verdict->played, verdict->leads);
        add_blame(builder, verdict);
        add_open_hands(builder, verdict);
        if (review->has_advice)
            add_advice(builder, verdict);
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
        if (i == review->first_judged) {
            tokeru_rows_add_integer(builder, i);
            tokeru_goita_add_points_cell(builder, for_first_side(verdict, verdict->best_value));
        }
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_goita_add_points_cell(builder, for_first_side(verdict, verdict->played_value));
    }
    return tokeru_rows_builder_end(builder);
}

void tokeru_goita_add_up_review(const TokeruGoitaReview *review, TokeruGoitaTotals *seats)
{
    for (int i = review->first_judged; i < review->length; i++) {
        const TokeruGoitaVerdict *verdict = &review->verdicts[i];
        TokeruGoitaTotals *totals = &seats[verdict->seat];
        totals->choices += verdict->choices > 1;
        totals->mistakes += verdict->is_mistake;
        totals->unlucky += tokeru_goita_is_unlucky(verdict);
        totals->expected_loss += verdict->is_mistake ? verdict->expected_loss : 0;
        totals->loss += tokeru_goita_loss(verdict);
    }
}

TokeruGoitaSummary tokeru_goita_find_match(const TokeruGoitaRecord *record, int index)
{
    TokeruGoitaSummary match = {0};
    for (int i = 0; i < (int)record->rounds->len; i++) {
        const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(record, i);
        bool from_nothing = recorded->has_score && recorded->score[0] + recorded->score[1] == 0;
        if (from_nothing || match.rounds == TOKERU_GOITA_LONGEST_MATCH ||
            MAX(match.points[0], match.points[1]) >= TOKERU_GOITA_GAME_POINTS) {
            if (i > index)
                break;
            match = (TokeruGoitaSummary){i};
        }
        TokeruGoitaPosition end =
            tokeru_goita_position_after(&recorded->round, recorded->round.length);
        match.points[end.finisher % 2] += end.points;
        match.rounds++;
    }
    return match;
}

TokeruGoitaSummary *tokeru_goita_summary_new(const TokeruGoitaRecord *record, int index,
                                             bool strict_king, TokeruProgress *progress)
{
    TokeruGoitaSummary summary = tokeru_goita_find_match(record, index);
    for (double done = 0; summary.rounds_judged < summary.rounds; done++) {
        g_autoptr(TokeruProgress) step =
            tokeru_progress_new_step(progress, done / summary.rounds, (done + 1) / summary.rounds);
        TokeruGoitaRound round =
            tokeru_goita_record_get(record, summary.first_round + summary.rounds_judged)->round;
        if (round.length > 0) {
            tokeru_goita_set_king_rule(&round, strict_king, NULL);
            TokeruGoitaReview review = tokeru_goita_review(&round, true, step);
            if (review.first_judged > 0)
                break;
            tokeru_goita_add_up_review(&review, summary.seats);
        }
        summary.rounds_judged++;
        if (tokeru_progress_takes_snapshots(progress))
            tokeru_progress_publish(progress, g_memdup2(&summary, sizeof summary));
    }
    return g_memdup2(&summary, sizeof summary);
}

char *tokeru_goita_describe_summary(const TokeruGoitaSummary *summary)
{
    return g_strdup_printf(
        _("Rounds %d to %d: seats 1 and 3 scored %d, and seats 2 and 4 scored %d."),
        summary->first_round + 1, summary->first_round + summary->rounds, summary->points[0],
        summary->points[1]);
}

TokeruRows *tokeru_goita_summary_rows(const TokeruGoitaSummary *summary)
{
    static const TokeruColumn columns[] = {
        {"seat", N_("Seat"), TOKERU_COLUMN_INTEGER},
        {"choices", N_("Choices"), TOKERU_COLUMN_INTEGER},
        {"mistakes", N_("Mistakes"), TOKERU_COLUMN_INTEGER},
        {"expected_loss", N_("Their cost"), TOKERU_COLUMN_SHARE},
        {"unlucky", N_("Bad luck"), TOKERU_COLUMN_INTEGER},
        {"loss", N_("Gave away"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        const TokeruGoitaTotals *totals = &summary->seats[seat];
        g_autofree char *cost = g_strdup_printf("%.1f", totals->expected_loss);
        tokeru_rows_add_integer(builder, seat + 1);
        tokeru_rows_add_integer(builder, totals->choices);
        tokeru_rows_add_integer(builder, totals->mistakes);
        tokeru_rows_add_share(builder, tokeru_goita_round_figure(totals->expected_loss));
        tokeru_rows_set_label(builder, cost);
        tokeru_rows_add_integer(builder, totals->unlucky);
        tokeru_rows_add_integer(builder, totals->loss);
    }
    return tokeru_rows_builder_end(builder);
}
