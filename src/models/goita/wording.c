#include "models/goita/wording.h"

#include "formats/goita/history.h"
#include "formats/goita/pieces.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const char *tokeru_goita_reading(TokeruGoitaKind kind)
{
    static const char *const readings[TOKERU_GOITA_KINDS] = {
        NC_("goita piece", "shi"),   NC_("goita piece", "gon"), NC_("goita piece", "bakko"),
        NC_("goita piece", "gin"),   NC_("goita piece", "kin"), NC_("goita piece", "kaku"),
        NC_("goita piece", "hisha"), NC_("goita piece", "ō"),
    };
    return g_dpgettext2(GETTEXT_PACKAGE, "goita piece", readings[kind]);
}

const char *tokeru_goita_name_seat(int seat, int viewer)
{
    return seat == viewer ? _("You") : seat == (viewer ^ 2) ? _("Partner") : _("Opponent");
}

char *tokeru_goita_format_move(TokeruGoitaMove move, bool leads)
{
    if (move.is_pass)
        return g_strdup(C_("goita move", "Pass"));
    const char *attack = tokeru_goita_glyph(move.attack);
    if (move.first == TOKERU_GOITA_UNSEEN)
        return g_strdup_printf(_("Hide one, attack %s"), attack);
    return g_strdup_printf(leads ? _("Hide %s, attack %s") : _("Stop by %s, attack %s"),
                           tokeru_goita_glyph(move.first), attack);
}

char *tokeru_goita_format_points(int points)
{
    return g_strdup_printf("%s%d", points < 0 ? "−" : "+", ABS(points));
}

char *tokeru_goita_format_mean(double points)
{
    return g_strdup_printf("%s%.1f", points <= -0.05 ? "−" : "+", fabs(points));
}

double tokeru_goita_round_figure(double figure)
{
    /* Adding zero turns a negative zero into the usual one. */
    return round(figure * 1000) / 1000 + 0.0;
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

void tokeru_goita_add_move_cell(TokeruRowsBuilder *builder, TokeruGoitaMove move, bool leads)
{
    g_autofree char *text = tokeru_goita_move_text(move);
    g_autofree char *label = tokeru_goita_format_move(move, leads);
    tokeru_rows_add_text(builder, text);
    tokeru_rows_set_label(builder, label);
}

void tokeru_goita_add_points_cell(TokeruRowsBuilder *builder, int points)
{
    g_autofree char *label = tokeru_goita_format_points(points);
    tokeru_rows_add_integer(builder, points);
    tokeru_rows_set_label(builder, label);
}

TokeruRows *tokeru_goita_played_rows(int dealer, const TokeruGoitaMove *moves, int length)
{
    static const TokeruColumn columns[] = {
        {"seat", N_("Seat"), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"move", N_("Played"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE | TOKERU_COLUMN_UNSORTED},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = 0, attacker = dealer; i < length; i++) {
        int seat = (dealer + i) % TOKERU_GOITA_SEATS;
        tokeru_rows_add_integer(builder, seat + 1);
        tokeru_goita_add_move_cell(builder, moves[i], seat == attacker);
        attacker = moves[i].is_pass ? attacker : seat;
    }
    return tokeru_rows_builder_end(builder);
}
