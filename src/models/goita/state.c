#include "models/goita/state.h"

#include "formats/error.h"
#include "formats/goita/history.h"

#include <glib/gi18n-lib.h>

#define STRICT_KING_RULE                                                                           \
    N_("A player who was dealt both kings must still hold both to attack with one")

TokeruGoitaQuestion tokeru_goita_state_get_question(const TokeruGoitaState *state)
{
    TokeruGoitaQuestion question = {state->deck, state->hand, state->events, state->given};
    question.deck.players = TOKERU_GOITA_SEATS;
    return question;
}

TokeruGoitaPosition tokeru_goita_state_get_position(const TokeruGoitaState *state)
{
    return tokeru_goita_position_after(&state->round, state->shown);
}

const TokeruGoitaRecordedRound *tokeru_goita_state_get_recorded(const TokeruGoitaState *state)
{
    return state->record ? tokeru_goita_record_get(state->record, state->chosen_round) : NULL;
}

bool tokeru_goita_same_moves(const TokeruGoitaRound *a, const TokeruGoitaRound *b, int moves)
{
    for (int i = 0; i < moves; i++)
        if (!tokeru_goita_same_move(a->moves[i], b->moves[i]))
            return false;
    return a->dealer == b->dealer && memcmp(&a->deal, &b->deal, sizeof a->deal) == 0;
}

bool tokeru_goita_same_round(const TokeruGoitaRound *a, const TokeruGoitaRound *b)
{
    return a->length == b->length && tokeru_goita_same_moves(a, b, a->length);
}

/* Replays `round` under the state's king rule. */
static bool lay_out(TokeruGoitaState *state, const TokeruGoitaRound *round, GError **error)
{
    g_autofree char *history = tokeru_goita_history_text(round, round->length);
    bool legal = tokeru_goita_parse_history(history, &state->round, error);
    state->shown = MIN(state->shown, state->round.length);
    return legal;
}

bool tokeru_goita_state_choose_round(TokeruGoitaState *state, int index, GError **error)
{
    const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(state->record, index);
    if (!tokeru_goita_has_deal(&recorded->round))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", recorded->error);
    state->chosen_round = index;
    /* A round that stops short asks about its last position; a whole one is to be stepped through.
     */
    int length = recorded->round.length;
    state->shown = tokeru_goita_position_after(&recorded->round, length).points > 0 ? 0 : length;
    return lay_out(state, &recorded->round, error);
}

static bool follow_king_rule(void *data, GError **error)
{
    TokeruGoitaState *state = data;
    g_autoptr(GError) cut = NULL;
    if (!lay_out(state, &state->round, &cut))
        tokeru_state_add_notice(state, cut->message);
    return true;
}

/* The old index now names another pattern. */
static bool forget_index(void *state, GError **error)
{
    ((TokeruGoitaState *)state)->index = (TokeruGoitaIndex){"1"};
    return true;
}

const TokeruSetting tokeru_goita_settings[] = {
    {"players", TOKERU_NUMBER(TokeruGoitaState, deck.players), TOKERU_GOITA_SEATS, 1,
     TOKERU_GOITA_SEATS, .groups = TOKERU_GOITA_PLAYERS_GROUP, .follow = forget_index,
     .help = N_("How many hands are dealt (default: 4)"), .placeholder = "1..4"},
    {"hand_size", TOKERU_NUMBER(TokeruGoitaState, deck.hand_size), TOKERU_GOITA_HAND_SIZE, 1,
     TOKERU_GOITA_LARGEST_HAND, .groups = TOKERU_GOITA_DECK_GROUP, .follow = forget_index,
     .help = N_("Pieces in a hand (default: 8)"), .flag = "hand-size", .placeholder = "N",
     .title = N_("Hand size")},
    {"strict_king", TOKERU_SWITCH(TokeruGoitaState, round.strict_king),
     .affects = 1 << TOKERU_GOITA_MOVES | 1 << TOKERU_GOITA_REVIEW,
     .groups = TOKERU_GOITA_RULES_GROUP, .follow = follow_king_rule, .help = STRICT_KING_RULE,
     .flag = "strict-king", .title = N_("Strict king rule"), .gloss = STRICT_KING_RULE},
    {NULL},
};
