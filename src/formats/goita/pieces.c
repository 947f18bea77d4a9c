#include "formats/goita/pieces.h"

#include "formats/error.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define KINDS TOKERU_GOITA_KINDS

const char *tokeru_goita_glyph(TokeruGoitaKind kind)
{
    static const char *const glyphs[KINDS] = {"し", "香", "馬", "銀", "金", "角", "飛", "王"};
    return glyphs[kind];
}

/* -1 for a character that is no piece. */
static int kind_of(gunichar character)
{
    static const char *const spellings[KINDS] = {"1しシ歩兵", "2香", "3馬桂", "4銀",
                                                 "5金",       "6角", "7飛",   "89王玉"};
    for (int kind = 0; character && kind < KINDS; kind++)
        if (g_utf8_strchr(spellings[kind], -1, character))
            return kind;
    return -1;
}

char *tokeru_goita_tidy_line(const char *text, GError **error)
{
    if (strnlen(text, TOKERU_GOITA_LINE_LIMIT + 1) > TOKERU_GOITA_LINE_LIMIT) {
        tokeru_fail(error, TOKERU_ERROR_LIMIT, _("The text is longer than the limit of %d bytes."),
                    TOKERU_GOITA_LINE_LIMIT);
        return NULL;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    tokeru_text_fold_width(valid);
    GString *line = g_string_new(g_strstrip(valid));
    g_string_replace(line, "、", ",", 0);
    return g_string_free(line, FALSE);
}

static bool fail_piece(const char *text, gssize length, GError **error)
{
    g_autofree char *excerpt = tokeru_excerpt(text, length);
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("“%s” is not a piece. Use the digits 1 to 8, or し香馬銀金角飛王."),
                       excerpt);
}

bool tokeru_goita_parse_piece(const char *text, TokeruGoitaKind *kind, GError **error)
{
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    int found = kind_of(g_utf8_get_char(line));
    if (found < 0 || *g_utf8_next_char(line))
        return fail_piece(line, -1, error);
    *kind = found;
    return true;
}

static bool check_counts(const TokeruGoitaDeck *deck, const int *counts, GError **error)
{
    for (int kind = 0; kind < KINDS; kind++)
        if (counts[kind] > deck->pieces.count[kind])
            return tokeru_fail(error, TOKERU_ERROR_INVALID,
                               _("That makes %d of %s, but the deck has only %d."), counts[kind],
                               tokeru_goita_glyph(kind), deck->pieces.count[kind]);
    return true;
}

static bool fail_size(const TokeruGoitaDeck *deck, int size, GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       g_dngettext(GETTEXT_PACKAGE, "A hand has %d piece, but this one has %d.",
                                   "A hand has %d pieces, but this one has %d.", deck->hand_size),
                       deck->hand_size, size);
}

bool tokeru_goita_parse_pieces(const char *text, const TokeruGoitaDeck *deck, TokeruGoitaHand *hand,
                               GError **error)
{
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    int counts[KINDS] = {0}, size = 0;
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        if (*at == ',' || g_ascii_isspace(*at))
            continue;
        int kind = kind_of(g_utf8_get_char(at));
        if (kind < 0)
            return fail_piece(at, g_utf8_next_char(at) - at, error);
        counts[kind]++;
        size++;
    }
    if (size > deck->hand_size)
        return fail_size(deck, size, error);
    if (!check_counts(deck, counts, error))
        return false;
    for (int kind = 0; kind < KINDS; kind++)
        hand->count[kind] = counts[kind];
    return true;
}

bool tokeru_goita_parse_hand(const char *text, const TokeruGoitaDeck *deck, TokeruGoitaHand *hand,
                             GError **error)
{
    if (!tokeru_goita_parse_pieces(text, deck, hand, error))
        return false;
    int size = tokeru_goita_hand_size(hand);
    return size == deck->hand_size || fail_size(deck, size, error);
}

bool tokeru_goita_check_pattern(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                                GError **error)
{
    int counts[KINDS] = {0};
    for (int seat = 0; seat < deck->players; seat++)
        for (int kind = 0; kind < KINDS; kind++)
            counts[kind] += pattern->hands[seat].count[kind];
    return check_counts(deck, counts, error);
}

bool tokeru_goita_parse_pattern(const char *text, const TokeruGoitaDeck *deck,
                                TokeruGoitaPattern *pattern, GError **error)
{
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    g_auto(GStrv) fields = g_strsplit_set(line, ",/ \t", -1);
    *pattern = (TokeruGoitaPattern){0};
    int hands = 0;
    for (char **field = fields; *field; field++)
        if (**field && ++hands <= deck->players &&
            !tokeru_goita_parse_hand(*field, deck, &pattern->hands[hands - 1], error))
            return false;
    if (hands != deck->players)
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            g_dngettext(GETTEXT_PACKAGE, "A pattern has %d hand, but this one has %d.",
                        "A pattern has %d hands, but this one has %d.", deck->players),
            deck->players, hands);
    return tokeru_goita_check_pattern(deck, pattern, error);
}

static bool fail_deck_limit(GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_LIMIT, _("The deck is past the limit of %d pieces."),
                       TOKERU_GOITA_MOST_PIECES);
}

static bool is_number(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

bool tokeru_goita_parse_deck(const char *text, TokeruGoitaHand *pieces, GError **error)
{
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    g_auto(GStrv) fields = g_strsplit(line, ",", -1);
    if (g_strv_length(fields) > KINDS)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT, _("The deck is past the limit of %d kinds."),
                           KINDS);
    *pieces = (TokeruGoitaHand){0};
    for (int kind = 0; fields[kind]; kind++) {
        if (!is_number(g_strstrip(fields[kind]))) {
            g_autofree char *excerpt = tokeru_excerpt(fields[kind], -1);
            return tokeru_fail(
                error, TOKERU_ERROR_INVALID,
                _("“%s” is not a count of pieces. Write a deck as 10,4,4,4,4,2,2,2."), excerpt);
        }
        guint64 count = g_ascii_strtoull(fields[kind], NULL, 10);
        if (count > TOKERU_GOITA_MOST_PIECES)
            return fail_deck_limit(error);
        pieces->count[kind] = count;
    }
    return true;
}

bool tokeru_goita_check_deck(const TokeruGoitaDeck *deck, GError **error)
{
    int pieces = tokeru_goita_hand_size(&deck->pieces);
    if (deck->players < 1 || deck->players > TOKERU_GOITA_SEATS)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("There must be 1 to %d hands."),
                           TOKERU_GOITA_SEATS);
    if (deck->hand_size < 1)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("A hand needs at least one piece."));
    if (deck->hand_size > TOKERU_GOITA_LARGEST_HAND)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT,
                           _("The hand size is past the limit of %d pieces."),
                           TOKERU_GOITA_LARGEST_HAND);
    if (pieces > TOKERU_GOITA_MOST_PIECES)
        return fail_deck_limit(error);
    if (pieces < deck->players * deck->hand_size)
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("The deck is too small: it has %d, and the hands need %d × %d pieces."), pieces,
            deck->players, deck->hand_size);
    return true;
}

bool tokeru_goita_parse_index(const char *text, mpz_t index, GError **error)
{
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    g_autoptr(GString) digits = g_string_new(line);
    g_string_replace(digits, ",", "", 0);
    if (is_number(digits->str) && mpz_set_str(index, digits->str, 10) == 0 && mpz_sgn(index) > 0)
        return true;
    g_autofree char *excerpt = tokeru_excerpt(line, -1);
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("“%s” is not an index. Patterns are numbered from 1."), excerpt);
}

void tokeru_goita_append_digits(GString *text, const TokeruGoitaHand *hand)
{
    gsize end = text->len;
    g_string_set_size(text, end + tokeru_goita_hand_size(hand));
    for (int kind = 0; kind < KINDS; kind++) {
        memset(text->str + end, '1' + kind, hand->count[kind]);
        end += hand->count[kind];
    }
}

char *tokeru_goita_hand_digits(const TokeruGoitaHand *hand)
{
    GString *text = g_string_new(NULL);
    tokeru_goita_append_digits(text, hand);
    return g_string_free(text, FALSE);
}

void tokeru_goita_append_glyphs(GString *text, const TokeruGoitaHand *hand)
{
    for (int kind = KINDS - 1; kind >= 0; kind--)
        for (int i = 0; i < hand->count[kind]; i++)
            g_string_append(text, tokeru_goita_glyph(kind));
}

char *tokeru_goita_deck_text(const TokeruGoitaHand *pieces)
{
    GString *text = g_string_new(NULL);
    for (int kind = 0; kind < KINDS; kind++)
        g_string_append_printf(text, "%s%d", kind ? "," : "", pieces->count[kind]);
    return g_string_free(text, FALSE);
}
