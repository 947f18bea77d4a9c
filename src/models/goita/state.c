#include "models/goita/state.h"

#include "formats/error.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "models/goita/chances.h"
#include "models/goita/saved.h"

#define EXAMPLE_HAND "11123457"
#define EXAMPLE_ROUND                                                                              \
    "11234568,11123357,11224457,11134568,s1"                                                       \
    ",112,2p,3p,4p,134,2p,342,4p,1p,221,312,4p,1p,2p,347,4p,1p,273,3p,4p,1p,213,3p,4p,185,251"
#define EXAMPLE_MOVES_SHOWN 6

static void retain(void *data)
{
    TokeruGoitaState *state = data;
    if (state->record)
        tokeru_goita_record_ref(state->record);
}

static void clear(void *box)
{
    g_clear_pointer(&((TokeruGoitaState *)box)->record, tokeru_goita_record_unref);
}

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

bool tokeru_goita_state_set_strict_king(TokeruGoitaState *state, bool strict, GError **error)
{
    state->round.strict_king = strict;
    return lay_out(state, &state->round, error);
}

static void *create(void)
{
    TokeruGoitaState *state = tokeru_state_new(&tokeru_goita_state_kind);
    state->deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    state->index = (TokeruGoitaIndex){"1"};
    tokeru_goita_parse_hand(EXAMPLE_HAND, &state->deck, &state->hand, NULL);
    state->events = (TokeruGoitaEvents){1, {tokeru_goita_usual_questions[0].events[0]}};
    tokeru_goita_parse_history(EXAMPLE_ROUND, &state->round, NULL);
    state->shown = EXAMPLE_MOVES_SHOWN;
    return state;
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_read_record(text, false, progress, error);
    for (guint i = 0; record && i < record->rounds->len; i++) {
        if (!tokeru_goita_has_deal(&tokeru_goita_record_get(record, i)->round))
            continue;
        TokeruGoitaState *state = tokeru_state_copy(current);
        clear(state);
        state->record = g_steal_pointer(&record);
        state->openings++;
        /* The page says so where the table has left the record. */
        tokeru_goita_state_choose_round(state, (int)i, NULL);
        return state;
    }
    if (record)
        tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", tokeru_goita_record_get(record, 0)->error);
    return NULL;
}

static TokeruFit recognise(const char *name, const char *start)
{
    const char *history = "^\\s*([^,、，\\n]{8,10}[,、，]){4}\\s*[sSｓＳ][1-4１-４]\\s*([,、，]|$)";
    if (strstr(start, "uchidashi") || g_regex_match_simple(history, start, G_REGEX_MULTILINE, 0))
        return TOKERU_FIT_CERTAIN;
    bool is_yaml = g_str_has_suffix(name, ".yaml") || g_str_has_suffix(name, ".yml");
    return is_yaml && strstr(start, "log:") ? TOKERU_FIT_POSSIBLE : TOKERU_FIT_NONE;
}

const TokeruStateKind tokeru_goita_state_kind = {
    .name = "goita",
    .size = sizeof(TokeruGoitaState),
    .create = create,
    .retain = retain,
    .clear = clear,
    .write = tokeru_goita_saved_write,
    .read = tokeru_goita_saved_read,
    .parse = parse,
    .recognise = recognise,
};
