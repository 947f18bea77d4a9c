/* Everything that is typed on one line: histories, events, hands, patterns, decks and indexes. */
#include "formats/goita/event.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "fuzz/fuzz.h"
#include "solvers/goita/advice.h"

static void read_history(const char *text, bool strict_king)
{
    g_autoptr(GError) error = NULL;
    TokeruGoitaRound round = {.strict_king = strict_king}, again = round;
    if (!tokeru_goita_parse_history(text, &round, &error))
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    if (!tokeru_goita_has_deal(&round))
        return;
    g_autofree char *written = tokeru_goita_history_text(&round, round.length);
    g_assert_true(tokeru_goita_parse_history(written, &again, NULL));
    g_assert_cmpmem(round.moves, sizeof round.moves, again.moves, sizeof again.moves);
}

/* Whatever is accepted has a deal that fits it, or guessing one would never end. */
static void read_seen(const char *text, bool strict_king)
{
    TokeruGoitaSeen seen = {.strict_king = strict_king}, again = seen;
    if (!tokeru_goita_parse_seen(text, &seen, NULL))
        return;
    g_autofree char *written = tokeru_goita_seen_text(&seen);
    g_assert_true(tokeru_goita_parse_seen(written, &again, NULL));
    g_assert_cmpmem(seen.moves, sizeof seen.moves, again.moves, sizeof again.moves);
    TokeruGoitaKnowledge known = tokeru_goita_know(&seen);
    if (!known.is_over && known.table.turn == seen.seat)
        g_assert_cmpint(tokeru_goita_advise(&seen, (TokeruGoitaAdviceOptions){1}, NULL).choices, >,
                        0);
}

static void read_event(const char *text)
{
    TokeruGoitaEvents events = {0};
    if (!tokeru_goita_parse_event(text, &events, NULL))
        return;
    g_autofree char *written = tokeru_goita_event_text(&events.events[0]);
    g_assert_true(tokeru_goita_parse_event(written, &events, NULL));
    g_assert_cmpmem(&events.events[0], sizeof *events.events, &events.events[1],
                    sizeof *events.events);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    read_history(text, size % 2);
    read_seen(text, size % 2);
    read_event(text);

    TokeruGoitaDeck deck = tokeru_goita_standard_deck(2);
    TokeruGoitaPattern pattern;
    if (tokeru_goita_parse_pattern(text, &deck, &pattern, NULL))
        g_assert_cmpint(tokeru_goita_hand_size(&pattern.hands[1]), ==, deck.hand_size);
    if (tokeru_goita_parse_deck(text, &deck.pieces, NULL) && tokeru_goita_check_deck(&deck, NULL))
        g_assert_cmpint(tokeru_goita_hand_size(&deck.pieces), <=, TOKERU_GOITA_MOST_PIECES);
    mpz_t index;
    mpz_init(index);
    if (tokeru_goita_parse_index(text, index, NULL))
        g_assert_cmpint(mpz_sgn(index), >, 0);
    mpz_clear(index);
    return 0;
}
