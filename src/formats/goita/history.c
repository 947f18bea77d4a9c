#include "formats/goita/history.h"

#include "formats/error.h"
#include "formats/goita/pieces.h"

#include <glib/gi18n-lib.h>

#define SEATS TOKERU_GOITA_SEATS
#define FIRST_MOVE_FIELD (SEATS + 1)

bool tokeru_goita_has_deal(const TokeruGoitaRound *round)
{
    return tokeru_goita_hand_size(&round->deal.hands[0]) > 0;
}

static bool explain_legality(const TokeruGoitaPosition *position, TokeruGoitaMove move,
                             GError **error)
{
    const TokeruErrorCode code = TOKERU_ERROR_INVALID;
    const char *first = tokeru_goita_glyph(move.first);
    int seat = position->turn + 1;
    switch (tokeru_goita_check_move(position, move)) {
    case TOKERU_GOITA_LEGAL:
        return true;
    case TOKERU_GOITA_ROUND_IS_OVER:
        if (tokeru_goita_hand_size(&position->hands[position->finisher]) > 0)
            return tokeru_fail(error, code, _("The round has ended: seat %d declares its し."),
                               position->finisher + 1);
        return tokeru_fail(error, code, _("The round has ended: seat %d has laid its last piece."),
                           position->finisher + 1);
    case TOKERU_GOITA_LEADER_PASSES:
        return tokeru_fail(error, code, _("Seat %d leads and cannot pass."), seat);
    case TOKERU_GOITA_FIRST_NOT_HELD:
        return tokeru_fail(error, code, _("Seat %d holds no %s."), seat, first);
    case TOKERU_GOITA_DOES_NOT_STOP:
        return tokeru_fail(error, code, _("%s does not stop %s."), first,
                           tokeru_goita_glyph(position->attack));
    case TOKERU_GOITA_ATTACK_NOT_HELD:
        return tokeru_fail(error, code, _("Seat %d has no %s left to attack with."), seat,
                           tokeru_goita_glyph(move.attack));
    default:
        return tokeru_fail(error, code,
                           _("Seat %d cannot attack with a king before the other is shown."), seat);
    }
}

bool tokeru_goita_add_move(TokeruGoitaRound *round, int seat, TokeruGoitaMove move, GError **error)
{
    TokeruGoitaPosition position = tokeru_goita_position_after(round, round->length);
    if (position.points == 0 && seat != position.turn)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("Seat %d moves out of turn: it is the turn of seat %d."), seat + 1,
                           position.turn + 1);
    if (!explain_legality(&position, move, error))
        return false;
    round->moves[round->length++] = move;
    return true;
}

bool tokeru_goita_parse_seat_hand(const char *text, int seat, TokeruGoitaPattern *deal,
                                  GError **error)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    if (tokeru_goita_parse_hand(text, &deck, &deal->hands[seat], error))
        return true;
    g_prefix_error(error, _("Hand of seat %d: "), seat + 1);
    return false;
}

static bool is_seat(char digit)
{
    return digit >= '1' && digit < '1' + SEATS;
}

static bool parse_deal(char **fields, TokeruGoitaRound *round, GError **error)
{
    if (g_strv_length(fields) < FIRST_MOVE_FIELD)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("A history starts with four hands and the dealer, such as %s."),
                           "12345678,12345679,11112345,11112345,s1");
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    TokeruGoitaPattern deal;
    for (int seat = 0; seat < SEATS; seat++)
        if (!tokeru_goita_parse_seat_hand(fields[seat], seat, &deal, error))
            return false;
    if (!tokeru_goita_check_pattern(&deck, &deal, error)) {
        g_prefix_error(error, _("The four hands are not a deck. "));
        return false;
    }
    const char *dealer = g_strstrip(fields[SEATS]);
    if (g_ascii_tolower(dealer[0]) != 's' || !is_seat(dealer[1]) || dealer[2]) {
        g_autofree char *excerpt = tokeru_excerpt(dealer, -1);
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("“%s” names no dealer. Write s1, s2, s3 or s4 after the hands."),
                           excerpt);
    }
    round->deal = deal;
    round->dealer = dealer[1] - '1';
    return true;
}

static bool parse_move(const char *text, TokeruGoitaRound *round, GError **error)
{
    if (is_seat(text[0]) && g_ascii_strcasecmp(text + 1, "p") == 0)
        return tokeru_goita_add_move(round, text[0] - '1', TOKERU_GOITA_PASS, error);
    if (!is_seat(text[0]) || g_utf8_strlen(text + 1, -1) != 2)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("A move is a seat from 1 to 4, and then p or two pieces."));
    const char *second = g_utf8_next_char(text + 1);
    g_autofree char *first = g_strndup(text + 1, second - text - 1);
    TokeruGoitaKind laid, attack;
    return tokeru_goita_parse_piece(first, &laid, error) &&
           tokeru_goita_parse_piece(second, &attack, error) &&
           tokeru_goita_add_move(round, text[0] - '1', (TokeruGoitaMove){false, laid, attack},
                                 error);
}

bool tokeru_goita_parse_history(const char *text, TokeruGoitaRound *round, GError **error)
{
    *round = (TokeruGoitaRound){.strict_king = round->strict_king};
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    /* A history that has been through a spreadsheet may have quotes and other separators. */
    g_auto(GStrv) fields = g_strsplit_set(g_strdelimit(line, "\"", ' '), ",;\t", -1);
    if (!parse_deal(fields, round, error))
        return false;
    for (char **field = fields + FIRST_MOVE_FIELD; *field; field++) {
        if (*g_strstrip(*field) && !parse_move(*field, round, error)) {
            g_autofree char *excerpt = tokeru_excerpt(*field, -1);
            g_prefix_error(error, _("Move %d (%s): "), round->length + 1, excerpt);
            return false;
        }
    }
    return true;
}

char *tokeru_goita_move_text(TokeruGoitaMove move)
{
    return move.is_pass ? g_strdup("p") : g_strdup_printf("%d%d", move.first + 1, move.attack + 1);
}

char *tokeru_goita_turn_text(int seat, TokeruGoitaMove move)
{
    g_autofree char *text = tokeru_goita_move_text(move);
    return g_strdup_printf("%d%s", seat + 1, text);
}

char *tokeru_goita_history_text(const TokeruGoitaRound *round, int moves)
{
    if (!tokeru_goita_has_deal(round))
        return g_strdup("");
    GString *text = g_string_new(NULL);
    for (int seat = 0; seat < SEATS; seat++) {
        tokeru_goita_append_digits(text, &round->deal.hands[seat]);
        g_string_append_c(text, ',');
    }
    g_string_append_printf(text, "s%d", round->dealer + 1);
    for (int i = 0; i < moves; i++) {
        g_autofree char *turn =
            tokeru_goita_turn_text((round->dealer + i) % SEATS, round->moves[i]);
        g_string_append_printf(text, ",%s", turn);
    }
    return g_string_free(text, FALSE);
}
