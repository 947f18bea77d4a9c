#include "formats/goita/history.h"

#include "formats/error.h"
#include "formats/goita/pieces.h"

#include <glib/gi18n-lib.h>

#define SEATS TOKERU_GOITA_SEATS
#define FIRST_MOVE_FIELD (SEATS + 1)
#define UNSEEN "[xX?×]"
#define FIVE_PAWNS "[1しシ歩]{5}"

bool tokeru_goita_has_deal(const TokeruGoitaRound *round)
{
    return tokeru_goita_hand_size(&round->deal.hands[0]) > 0;
}

/* The position's hands are not looked at. */
static bool explain_legality(TokeruGoitaLegality legality, const TokeruGoitaPosition *position,
                             TokeruGoitaMove move, GError **error)
{
    const TokeruErrorCode code = TOKERU_ERROR_INVALID;
    const char *first = move.first == TOKERU_GOITA_UNSEEN ? "" : tokeru_goita_glyph(move.first);
    int seat = position->turn + 1;
    switch (legality) {
    case TOKERU_GOITA_LEGAL:
        return true;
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
    case TOKERU_GOITA_NO_DEAL_FITS:
        return tokeru_fail(error, code,
                           _("No deal lets seat %d play this, with the pieces seen so far."), seat);
    case TOKERU_GOITA_STOP_IS_HIDDEN:
        return tokeru_fail(error, code, _("Seat %d stops an attack, so its piece lies face up."),
                           seat);
    case TOKERU_GOITA_OWN_PIECE_IS_HIDDEN:
        return tokeru_fail(error, code,
                           _("Seat %d knows its own pieces, so x cannot stand for one."), seat);
    default:
        return tokeru_fail(error, code,
                           _("Seat %d cannot attack with a king before the other is shown."), seat);
    }
}

static bool fail_ended(int finisher, bool at_deal, GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       at_deal ? _("The round has ended: seat %d declares its し.")
                               : _("The round has ended: seat %d has laid its last piece."),
                       finisher + 1);
}

static bool check_turn(int seat, int turn, GError **error)
{
    return seat == turn || tokeru_fail(error, TOKERU_ERROR_INVALID,
                                       _("Seat %d moves out of turn: it is the turn of seat %d."),
                                       seat + 1, turn + 1);
}

bool tokeru_goita_add_move(TokeruGoitaRound *round, int seat, TokeruGoitaMove move, GError **error)
{
    TokeruGoitaPosition position = tokeru_goita_position_after(round, round->length);
    if (position.points > 0)
        return fail_ended(position.finisher, round->length == 0, error);
    if (!check_turn(seat, position.turn, error) ||
        !explain_legality(tokeru_goita_check_move(&position, move), &position, move, error))
        return false;
    round->moves[round->length++] = move;
    return true;
}

static bool add_seen_move(TokeruGoitaSeen *seen, int seat, TokeruGoitaMove move, GError **error)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    TokeruGoitaPosition position = tokeru_goita_own_position(&known.table, &known.own);
    if (known.is_over)
        return fail_ended(seen->length == 0 ? seen->seat : position.attacker, seen->length == 0,
                          error);
    if (!check_turn(seat, position.turn, error) ||
        !explain_legality(tokeru_goita_check_seen_move(seen, move), &position, move, error))
        return false;
    tokeru_goita_see_move(seen, move);
    return true;
}

bool tokeru_goita_fail_half_move(int seat, GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("Seat %d has laid one piece, and its attack is missing."), seat + 1);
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

/* NULL on error. */
static GStrv split_history(const char *text, GError **error)
{
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return NULL;
    /* A history that has been through a spreadsheet may have quotes and other separators. */
    g_auto(GStrv) fields = g_strsplit_set(g_strdelimit(line, "\"", ' '), ",;\t", -1);
    for (char **field = fields; *field; field++)
        g_strstrip(*field);
    if (g_strv_length(fields) >= FIRST_MOVE_FIELD)
        return g_steal_pointer(&fields);
    tokeru_fail(error, TOKERU_ERROR_INVALID,
                _("A history starts with four hands and the dealer, such as %s."),
                "12345678,12345679,11112345,11112345,s1");
    return NULL;
}

static bool is_declared_five(const char *pieces)
{
    return g_regex_match_simple("^(" UNSEEN "+" FIVE_PAWNS "|" FIVE_PAWNS UNSEEN "+)$", pieces, 0,
                                0);
}

/* Plain digits, which fill long records, are spared the regular expressions. */
static bool is_unseen(const char *pieces)
{
    return pieces[strspn(pieces, "123456789")] &&
           (g_regex_match_simple("^" UNSEEN "+$", pieces, 0, 0) || is_declared_five(pieces));
}

static bool parse_dealer(const char *text, int *dealer, GError **error)
{
    if (g_ascii_tolower(text[0]) == 's' && is_seat(text[1]) && !text[2]) {
        *dealer = text[1] - '1';
        return true;
    }
    g_autofree char *excerpt = tokeru_excerpt(text, -1);
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("“%s” names no dealer. Write s1, s2, s3 or s4 after the hands."), excerpt);
}

static bool parse_deal(char **fields, TokeruGoitaRound *round, GError **error)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    TokeruGoitaPattern deal;
    for (int seat = 0; seat < SEATS; seat++) {
        if (is_unseen(fields[seat]))
            return tokeru_fail(
                error, TOKERU_ERROR_INVALID,
                _("The hand of seat %d is hidden. Only advice and odds can do without it."),
                seat + 1);
        if (!tokeru_goita_parse_seat_hand(fields[seat], seat, &deal, error))
            return false;
    }
    if (!tokeru_goita_check_pattern(&deck, &deal, error)) {
        g_prefix_error(error, _("The four hands are not a deck. "));
        return false;
    }
    if (!parse_dealer(fields[SEATS], &round->dealer, error))
        return false;
    round->deal = deal;
    return true;
}

static bool parse_move(const char *text, bool may_be_unseen, TokeruGoitaMove *move, GError **error)
{
    *move = TOKERU_GOITA_PASS;
    if (is_seat(text[0]) && g_ascii_strcasecmp(text + 1, "p") == 0)
        return true;
    TokeruGoitaKind laid = TOKERU_GOITA_UNSEEN, attack;
    if (is_seat(text[0]) && tokeru_goita_parse_piece(text + 1, &attack, NULL))
        return tokeru_goita_fail_half_move(text[0] - '1', error);
    if (!is_seat(text[0]) || g_utf8_strlen(text + 1, -1) != 2)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("A move is a seat from 1 to 4, and then p or two pieces."));
    const char *second = g_utf8_next_char(text + 1);
    g_autofree char *first = g_strndup(text + 1, second - text - 1);
    if (!((may_be_unseen && is_unseen(first)) || tokeru_goita_parse_piece(first, &laid, error)) ||
        !tokeru_goita_parse_piece(second, &attack, error))
        return false;
    *move = (TokeruGoitaMove){false, laid, attack};
    return true;
}

static bool blame_move(const char *text, int number, GError **error)
{
    g_autofree char *excerpt = tokeru_excerpt(text, -1);
    g_prefix_error(error, _("Move %d (%s): "), number, excerpt);
    return false;
}

bool tokeru_goita_parse_history(const char *text, TokeruGoitaRound *round, GError **error)
{
    *round = (TokeruGoitaRound){.strict_king = round->strict_king};
    g_auto(GStrv) fields = split_history(text, error);
    if (!fields || !parse_deal(fields, round, error))
        return false;
    TokeruGoitaMove move;
    for (char **field = fields + FIRST_MOVE_FIELD; *field; field++)
        if (**field && !(parse_move(*field, false, &move, error) &&
                         tokeru_goita_add_move(round, **field - '1', move, error)))
            return blame_move(*field, round->length + 1, error);
    return true;
}

bool tokeru_goita_has_hidden_hand(const char *text)
{
    g_auto(GStrv) fields = split_history(text, NULL);
    for (int seat = 0; fields && seat < SEATS; seat++)
        if (is_unseen(fields[seat]))
            return true;
    return false;
}

/* The view is that of the one known hand or, of several, that of the seat to move. */
static bool find_viewer(char **fields, TokeruGoitaSeen *seen, GError **error)
{
    int turn = seen->dealer, known = 0;
    for (char **field = fields + FIRST_MOVE_FIELD; *field; field++)
        turn = (turn + (**field != '\0')) % SEATS;
    TokeruGoitaPattern deal = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        if (is_unseen(fields[seat]))
            continue;
        if (!tokeru_goita_parse_seat_hand(fields[seat], seat, &deal, error))
            return false;
        if (known++ == 0 || seat == turn)
            seen->seat = seat;
    }
    seen->dealt = deal.hands[seen->seat];
    return known == 1 || (known > 1 && seen->seat == turn) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("Give the hand of one seat, and write xxxxxxxx for each of the others."));
}

bool tokeru_goita_declare_five(TokeruGoitaSeen *seen, int seat, GError **error)
{
    seen->declared_five[seat] = true;
    if (tokeru_goita_some_deal_fits(seen))
        return true;
    seen->declared_five[seat] = false;
    return tokeru_fail(
        error, TOKERU_ERROR_INVALID,
        _("No round is played in which seat %d has 5 し, with the pieces seen so far."), seat + 1);
}

static bool parse_and_hide(const char *text, TokeruGoitaSeen *seen, GError **error)
{
    TokeruGoitaRound round = {.strict_king = seen->strict_king};
    if (!tokeru_goita_parse_history(text, &round, error))
        return false;
    TokeruGoitaPosition position = tokeru_goita_position_after(&round, round.length);
    *seen = tokeru_goita_seen_by(&round, round.length, position.turn);
    return position.points == 0 || fail_ended(position.finisher, round.length == 0, error);
}

bool tokeru_goita_parse_seen(const char *text, TokeruGoitaSeen *seen, GError **error)
{
    *seen = (TokeruGoitaSeen){.strict_king = seen->strict_king};
    if (!tokeru_goita_has_hidden_hand(text))
        return parse_and_hide(text, seen, error);
    g_auto(GStrv) fields = split_history(text, error);
    if (!parse_dealer(fields[SEATS], &seen->dealer, error) || !find_viewer(fields, seen, error))
        return false;
    for (int seat = 0; seat < SEATS; seat++)
        if (is_declared_five(fields[seat]) && !tokeru_goita_declare_five(seen, seat, error))
            return false;
    TokeruGoitaMove move;
    for (char **field = fields + FIRST_MOVE_FIELD; *field; field++)
        if (**field && !(parse_move(*field, true, &move, error) &&
                         add_seen_move(seen, **field - '1', move, error)))
            return blame_move(*field, seen->length + 1, error);
    return true;
}

bool tokeru_goita_set_king_rule(TokeruGoitaRound *round, bool strict, GError **error)
{
    g_autofree char *history = tokeru_goita_history_text(round, round->length);
    round->strict_king = strict;
    return tokeru_goita_parse_history(history, round, error);
}

char *tokeru_goita_move_text(TokeruGoitaMove move)
{
    int first = move.first == TOKERU_GOITA_UNSEEN ? 'x' : '1' + move.first;
    return move.is_pass ? g_strdup("p") : g_strdup_printf("%c%d", first, move.attack + 1);
}

char *tokeru_goita_turn_text(int seat, TokeruGoitaMove move)
{
    g_autofree char *text = tokeru_goita_move_text(move);
    return g_strdup_printf("%d%s", seat + 1, text);
}

/* What a hand lacks is written as hidden. */
static char *write_history(const TokeruGoitaPattern *deal, int dealer, const TokeruGoitaMove *moves,
                           int length)
{
    GString *text = g_string_new(NULL);
    for (int seat = 0; seat < SEATS; seat++) {
        tokeru_goita_append_digits(text, &deal->hands[seat]);
        g_string_append(text, &"xxxxxxxx,"[tokeru_goita_hand_size(&deal->hands[seat])]);
    }
    g_string_append_printf(text, "s%d", dealer + 1);
    for (int i = 0; i < length; i++) {
        g_autofree char *turn = tokeru_goita_turn_text((dealer + i) % SEATS, moves[i]);
        g_string_append_printf(text, ",%s", turn);
    }
    return g_string_free(text, FALSE);
}

char *tokeru_goita_history_text(const TokeruGoitaRound *round, int moves)
{
    return tokeru_goita_has_deal(round)
               ? write_history(&round->deal, round->dealer, round->moves, moves)
               : g_strdup("");
}

char *tokeru_goita_seen_text(const TokeruGoitaSeen *seen)
{
    TokeruGoitaPattern deal = {0};
    for (int seat = 0; seat < SEATS; seat++)
        if (seen->declared_five[seat])
            deal.hands[seat].count[TOKERU_GOITA_PAWN] = TOKERU_GOITA_PAWNS_TO_DECLARE;
    deal.hands[seen->seat] = seen->dealt;
    return write_history(&deal, seen->dealer, seen->moves, seen->length);
}
