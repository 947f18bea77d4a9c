#include "models/goita/advice.h"

#include "formats/error.h"
#include "formats/goita/pieces.h"
#include "models/goita/wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SEATS TOKERU_GOITA_SEATS
#define KING TOKERU_GOITA_KING

bool tokeru_goita_check_advisable(const TokeruGoitaSeen *seen, GError **error)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    if (known.is_over)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("The round has ended, so there is no move to advise."));
    if (known.table.turn != seen->seat)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("Seat %d is to move, but only the hand of seat %d is known."),
                           known.table.turn + 1, seen->seat + 1);
    return true;
}

bool tokeru_goita_advice_leads(const TokeruGoitaAdvice *advice)
{
    return !tokeru_goita_find_advice(advice, TOKERU_GOITA_PASS);
}

char *tokeru_goita_format_expected_points(TokeruGoitaEstimate points)
{
    if (points.margin == 0)
        return tokeru_goita_format_points((int)points.mean);
    g_autofree char *mean = tokeru_goita_format_mean(points.mean);
    return g_strdup_printf("%s ±%.1f", mean, MAX(points.margin, 0.1));
}

char *tokeru_goita_format_wins(TokeruGoitaEstimate wins)
{
    if (wins.margin == 0)
        return g_strdup_printf("%.0f%%", 100 * wins.mean);
    /* Only a proof may say 100%. */
    return g_strdup_printf("%.0f%% ±%.0f", CLAMP(100 * wins.mean, 1, 99), ceil(100 * wins.margin));
}

static const char *explain_pass(const TokeruGoitaKnowledge *known, int choices)
{
    if (choices == 1)
        return _("Nothing in your hand stops this attack.");
    if (known->table.attacker == (known->seat ^ 2))
        return _("It is your partner's attack: let it go round.");
    if (known->own.hand.count[known->table.attack] == 0)
        return _("Keep your king for a better moment.");
    return _("Your pieces are worth more later in the round.");
}

/* NULL where nothing stands out. */
static char *explain_attack(const TokeruGoitaKnowledge *known, TokeruGoitaMove move)
{
    const TokeruGoitaTable *table = &known->table;
    const char *glyph = tokeru_goita_glyph(move.attack);
    bool king_stops = move.attack > TOKERU_GOITA_LANCE && known->unseen.count[KING] > 0;
    int next = (known->seat + 1) % SEATS;
    if (known->unseen.count[move.attack] == 0 && king_stops)
        return g_strdup_printf(_("Only a king can stop %s."), glyph);
    if (known->unseen.count[move.attack] == 0)
        return g_strdup_printf(_("Nobody can stop %s, so you will lead again."), glyph);
    if (table->signs[known->seat ^ 2][move.attack] & TOKERU_GOITA_ATTACKED)
        return g_strdup_printf(_("Your partner attacked with %s, and may well hold more."), glyph);
    if (known->own.hand.count[move.attack] > 1 + (move.first == move.attack))
        return g_strdup_printf(_("You hold more %s, and this attack tells your partner so."),
                               glyph);
    if ((table->signs[next][move.attack] | table->signs[next ^ 2][move.attack]) &
        TOKERU_GOITA_PASSED_OPPONENT)
        return g_strdup_printf(_("An opponent has let %s go by before."), glyph);
    return NULL;
}

char *tokeru_goita_explain_advice(const TokeruGoitaSeen *seen, const TokeruGoitaAdvice *advice)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    const TokeruGoitaMoveAdvice *best = &advice->moves[0];
    int attacker = known.table.attacker;
    if (known.table.left[seen->seat] == 2 && !best->move.is_pass)
        return g_strdup_printf(_("It ends the round, for %d points."), best->sure_points);
    if (best->sure_points > 0)
        return g_strdup_printf(
            _("It wins at least %d points whatever the others hold, if your partner passes."),
            best->sure_points);
    if (best->move.is_pass)
        return g_strdup(explain_pass(&known, advice->choices));
    if (attacker % 2 != seen->seat % 2 && known.table.left[attacker] == 2)
        return g_strdup(_("The attacker is one turn from finishing."));
    char *reason = explain_attack(&known, best->move);
    return reason ? reason : g_strdup(_("It did best over many deals that fit the play so far."));
}

const char *tokeru_goita_estimate_note(void)
{
    /* xgettext:no-c-format */
    return _("Estimated by playing out deals that fit what this seat has seen. ± is a 95% margin.");
}

static void add_estimate(TokeruRowsBuilder *builder, TokeruGoitaEstimate estimate, char *label)
{
    tokeru_rows_add_share(builder, tokeru_goita_round_figure(estimate.mean));
    tokeru_rows_set_label(builder, label);
    tokeru_rows_add_share(builder, tokeru_goita_round_figure(estimate.margin));
    g_free(label);
}

TokeruRows *tokeru_goita_advice_rows(const TokeruGoitaAdvice *advice)
{
    static const TokeruColumn columns[] = {
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {"points", N_("Points"), TOKERU_COLUMN_SHARE},
        {"points_margin", NULL, TOKERU_COLUMN_SHARE, TOKERU_COLUMN_CSV_ONLY},
        {"wins", N_("Wins"), TOKERU_COLUMN_SHARE},
        {"wins_margin", NULL, TOKERU_COLUMN_SHARE, TOKERU_COLUMN_CSV_ONLY},
        {"sure_points", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = 0; i < advice->choices; i++) {
        const TokeruGoitaMoveAdvice *move = &advice->moves[i];
        tokeru_goita_add_move_cell(builder, move->move, tokeru_goita_advice_leads(advice));
        add_estimate(builder, move->points, tokeru_goita_format_expected_points(move->points));
        add_estimate(builder, move->wins,
                     move->sure_points > 0 ? g_strdup(_("Proved"))
                                           : tokeru_goita_format_wins(move->wins));
        tokeru_rows_add_integer(builder, move->sure_points);
    }
    return tokeru_rows_builder_end(builder);
}
