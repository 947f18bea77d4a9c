#include "models/goita/state.h"

#include "formats/error.h"
#include "formats/goita/history.h"

#include <glib/gi18n-lib.h>

#define STRICT_KING_RULE                                                                           \
    N_("A player who was dealt both kings must still hold both to attack with one")

TokeruGoitaPattern tokeru_goita_shuffle(void)
{
    g_autoptr(GRand) random = g_rand_new();
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    return tokeru_goita_random_deal(&deck, random);
}

bool tokeru_goita_has_whole_hand(const TokeruGoitaSeen *seen)
{
    return tokeru_goita_hand_size(&seen->dealt) == TOKERU_GOITA_HAND_SIZE;
}

TokeruGoitaQuestion tokeru_goita_state_get_question(const TokeruGoitaState *state)
{
    TokeruGoitaQuestion question = {state->deck, .events = state->events, state->given};
    question.deck.players = TOKERU_GOITA_SEATS;
    TokeruGoitaSeen in_match = tokeru_goita_match_seen_by(&state->match, TOKERU_GOITA_USER);
    if (state->subject == TOKERU_GOITA_ABOUT_HAND)
        question.hand = state->hand;
    else if (state->subject == TOKERU_GOITA_ABOUT_MATCH)
        tokeru_goita_ask_in_play(&question, &in_match);
    else if (state->subject == TOKERU_GOITA_ABOUT_REAL_TABLE)
        tokeru_goita_ask_in_play(&question, &state->seen);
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

bool tokeru_goita_same_view(const TokeruGoitaSeen *a, const TokeruGoitaSeen *b)
{
    g_autofree char *first = tokeru_goita_seen_text(a), *second = tokeru_goita_seen_text(b);
    return a->strict_king == b->strict_king && g_str_equal(first, second);
}

/* Replays `round` under the state's king rule. */
static bool lay_out(TokeruGoitaState *state, const TokeruGoitaRound *round, GError **error)
{
    bool strict = state->round.strict_king;
    state->round = *round;
    bool legal = tokeru_goita_set_king_rule(&state->round, strict, error);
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

void tokeru_goita_state_follow_king_rule(TokeruGoitaState *state)
{
    bool strict = state->seen.strict_king = state->round.strict_king;
    g_autoptr(GError) cut = NULL, seen_cut = NULL;
    g_autofree char *seen = tokeru_goita_seen_text(&state->seen);
    if (!lay_out(state, &state->round, &cut))
        tokeru_state_add_notice(state, cut->message);
    if (state->seen.length > 0 && !tokeru_goita_parse_seen(seen, &state->seen, &seen_cut))
        tokeru_state_add_notice(state, seen_cut->message);
    TokeruGoitaRound round = *tokeru_goita_match_round(&state->match);
    if (tokeru_goita_set_king_rule(&round, strict, NULL))
        state->match.rounds[state->match.length - 1] = round;
}

static bool follow_king_rule(void *state, GError **error)
{
    tokeru_goita_state_follow_king_rule(state);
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
     .affects = 1 << TOKERU_GOITA_MOVES | 1 << TOKERU_GOITA_REVIEW | 1 << TOKERU_GOITA_SUMMARY,
     .groups = TOKERU_GOITA_RULES_GROUP, .follow = follow_king_rule, .help = STRICT_KING_RULE,
     .flag = "strict-king", .title = N_("Strict king rule"), .gloss = STRICT_KING_RULE},
    {"level", TOKERU_CHOICE(TokeruGoitaState, level), 1,
     .choices = {{"1", N_("1: beginner")}, {"2", N_("2: practised")}, {"3", N_("3: strong")}},
     .groups = TOKERU_GOITA_OPPONENTS_GROUP, .title = N_("Level")},
    {"at_once", TOKERU_SWITCH(TokeruGoitaState, plays_at_once),
     .groups = TOKERU_GOITA_OPPONENTS_GROUP, .title = N_("Move without a pause")},
    {"readings", TOKERU_SWITCH(TokeruGoitaState, shows_readings), true,
     .groups = TOKERU_GOITA_BEGINNER_GROUP, .title = N_("Readings and points"),
     .gloss = N_("Under each piece of your hand")},
    {"legal_moves", TOKERU_SWITCH(TokeruGoitaState, shows_legal), true,
     .groups = TOKERU_GOITA_BEGINNER_GROUP, .title = N_("Legal moves"),
     .gloss = N_("Dims the pieces that cannot be played")},
    {"hints", TOKERU_SWITCH(TokeruGoitaState, shows_hints), .title = N_("Hints")},
    {"odds_about", TOKERU_CHOICE(TokeruGoitaState, subject),
     .choices = {{"hand", N_("This hand")},
                 {"any", N_("Any deal")},
                 {"match", N_("My match")},
                 {"table", N_("The round in Advice")}},
     .title = N_("Odds for")},
    {NULL},
};
