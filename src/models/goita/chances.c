#include "models/goita/chances.h"

#include "formats/error.h"
#include "formats/goita/event.h"
#include "formats/goita/pieces.h"
#include "models/goita/fraction.h"

#include <glib/gi18n-lib.h>

#define KINDS TOKERU_GOITA_KINDS
#define HOLDERS TOKERU_GOITA_HOLDERS
#define PAWNS(who, number)                                                                         \
    {                                                                                              \
        TOKERU_GOITA_##who, TOKERU_GOITA_PAWN, TOKERU_GOITA_EQUAL, number                          \
    }
#define KINGS(who, number)                                                                         \
    {                                                                                              \
        TOKERU_GOITA_##who, TOKERU_GOITA_KING, TOKERU_GOITA_EQUAL, number                          \
    }

const TokeruGoitaUsualQuestion tokeru_goita_usual_questions[] = {
    {N_("My partner has a king"),
     1,
     {{TOKERU_GOITA_PARTNER, TOKERU_GOITA_KING, TOKERU_GOITA_AT_LEAST, 1}}},
    {N_("I have 5 し"), 1, {PAWNS(ME, 5)}},
    {N_("I have 6 し"), 1, {PAWNS(ME, 6)}},
    {N_("I have 7 し"), 1, {PAWNS(ME, 7)}},
    {N_("I have 8 し"), 1, {PAWNS(ME, 8)}},
    {N_("Someone has 5 or more し"),
     1,
     {{TOKERU_GOITA_ANYONE, TOKERU_GOITA_PAWN, TOKERU_GOITA_AT_LEAST, 5}}},
    {N_("We have 5 し each"), 2, {PAWNS(ME, 5), PAWNS(PARTNER, 5)}},
    {N_("I have both kings"), 1, {KINGS(ME, 2)}},
    {N_("We have both kings"), 1, {KINGS(US, 2)}},
    {NULL},
};

const TokeruGoitaEvent tokeru_goita_nobody_declared = {TOKERU_GOITA_EVERYONE, TOKERU_GOITA_PAWN,
                                                       TOKERU_GOITA_AT_MOST, 4};

static bool check_question(const TokeruGoitaQuestion *question, GError **error)
{
    g_autofree char *digits = tokeru_goita_hand_digits(&question->hand);
    TokeruGoitaHand hand;
    /* A question about a round in play has come from legal moves, and its deck is partly used. */
    return question->is_in_play ||
           (tokeru_goita_check_deck(&question->deck, error) &&
            tokeru_goita_parse_pieces(digits, &question->deck, &hand, error));
}

static bool can_hold(const TokeruGoitaQuestion *question, int first, int length,
                     TokeruProgress *progress)
{
    TokeruGoitaQuestion part = *question;
    part.events.length = 0;
    part.given.length = length;
    memcpy(part.given.events, question->given.events + first, length * sizeof(TokeruGoitaEvent));
    mpq_t certain;
    mpq_init(certain);
    bool possible = tokeru_goita_odds(&part, certain, progress) != TOKERU_GOITA_ODDS_NEVER_GIVEN;
    mpq_clear(certain);
    return possible;
}

static bool fail_conditions(const TokeruGoitaQuestion *question, TokeruProgress *progress,
                            GError **error)
{
    int last = 0;
    while (last < question->given.length - 1 && can_hold(question, 0, last + 1, progress))
        last++;
    g_autofree char *text = tokeru_goita_event_text(&question->given.events[last]);
    const TokeruErrorCode code = TOKERU_ERROR_INVALID;
    if (can_hold(question, last, 1, progress))
        return tokeru_fail(error, code,
                           _("Condition %d (%s) can never hold together with those before it."),
                           last + 1, text);
    if (tokeru_goita_hand_size(&question->hand) > 0)
        return tokeru_fail(error, code, _("Condition %d (%s) can never hold with this hand."),
                           last + 1, text);
    return tokeru_fail(error, code, _("Condition %d (%s) can never hold."), last + 1, text);
}

static bool check_outcome(const TokeruGoitaQuestion *question, TokeruGoitaOddsOutcome outcome,
                          TokeruProgress *progress, GError **error)
{
    switch (outcome) {
    case TOKERU_GOITA_ODDS_FOUND:
        return true;
    case TOKERU_GOITA_ODDS_NEVER_GIVEN:
        return fail_conditions(question, progress, error);
    default:
        return tokeru_fail_stopped(error);
    }
}

TokeruGoitaOdds *tokeru_goita_odds_new(const TokeruGoitaQuestion *question,
                                       TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruGoitaOdds) odds = g_new(TokeruGoitaOdds, 1);
    mpq_init(odds->probability);
    if (!check_question(question, error) ||
        !check_outcome(question, tokeru_goita_odds(question, odds->probability, progress), progress,
                       error))
        return NULL;
    return g_steal_pointer(&odds);
}

void tokeru_goita_odds_free(TokeruGoitaOdds *odds)
{
    mpq_clear(odds->probability);
    g_free(odds);
}

TokeruRows *tokeru_goita_odds_rows(const TokeruGoitaOdds *odds)
{
    static const TokeruColumn columns[] = {TOKERU_GOITA_PROBABILITY_COLUMNS, {NULL}};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    tokeru_goita_add_probability(builder, odds->probability);
    return tokeru_rows_builder_end(builder);
}

static TokeruGoitaHoldings *make_room(const TokeruGoitaQuestion *question)
{
    TokeruGoitaHoldings *holdings = g_new(TokeruGoitaHoldings, 1);
    for (int kind = 0; kind < KINDS; kind++) {
        int unseen = question->deck.pieces.count[kind] - question->hand.count[kind];
        holdings->most[kind] = MIN(unseen, 2 * question->deck.hand_size);
        for (int holder = 0; holder < HOLDERS; holder++)
            for (int count = 0; count <= TOKERU_GOITA_MOST_HELD; count++)
                mpq_init(holdings->chances[kind].of[holder][count]);
    }
    return holdings;
}

TokeruGoitaHoldings *tokeru_goita_holdings_new(const TokeruGoitaQuestion *question,
                                               TokeruProgress *progress, GError **error)
{
    if (!check_question(question, error))
        return NULL;
    g_autoptr(TokeruGoitaHoldings) holdings = make_room(question);
    for (int kind = 0; kind < KINDS; kind++) {
        TokeruGoitaOddsOutcome outcome =
            tokeru_goita_holding_odds(question, kind, &holdings->chances[kind], progress);
        if (!check_outcome(question, outcome, progress, error))
            return NULL;
        tokeru_progress_set_fraction(progress, (kind + 1.0) / KINDS);
    }
    return g_steal_pointer(&holdings);
}

void tokeru_goita_holdings_free(TokeruGoitaHoldings *holdings)
{
    for (int kind = 0; kind < KINDS; kind++)
        for (int holder = 0; holder < HOLDERS; holder++)
            for (int count = 0; count <= TOKERU_GOITA_MOST_HELD; count++)
                mpq_clear(holdings->chances[kind].of[holder][count]);
    g_free(holdings);
}

TokeruRows *tokeru_goita_holdings_rows(const TokeruGoitaHoldings *holdings)
{
    static const TokeruColumn columns[] = {
        {"who", NULL, TOKERU_COLUMN_TEXT},
        {"piece", NULL, TOKERU_COLUMN_TEXT},
        {"count", NULL, TOKERU_COLUMN_INTEGER},
        TOKERU_GOITA_PROBABILITY_COLUMNS,
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int holder = 0; holder < HOLDERS; holder++) {
        for (int kind = 0; kind < KINDS; kind++) {
            for (int count = 0; count <= holdings->most[kind]; count++) {
                tokeru_rows_add_text(builder, tokeru_goita_who_word(tokeru_goita_holders[holder]));
                tokeru_rows_add_text(builder, tokeru_goita_glyph(kind));
                tokeru_rows_add_integer(builder, count);
                tokeru_goita_add_probability(builder, holdings->chances[kind].of[holder][count]);
            }
        }
    }
    return tokeru_rows_builder_end(builder);
}

bool tokeru_goita_holders_are_alike(const TokeruGoitaHoldings *holdings, int first, int second)
{
    for (int kind = 0; kind < KINDS; kind++)
        for (int count = 0; count <= holdings->most[kind]; count++)
            if (!mpq_equal(holdings->chances[kind].of[first][count],
                           holdings->chances[kind].of[second][count]))
                return false;
    return true;
}
