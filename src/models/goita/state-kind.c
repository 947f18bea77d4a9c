/* How the state is made, remembered and opened. Decks, hands, events and rounds are saved as they
 * are typed. */
#include "formats/error.h"
#include "formats/goita/event.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "formats/json.h"
#include "models/goita/chances.h"
#include "models/goita/state.h"
#include "models/saved.h"

#define EXAMPLE_HAND "11123457"
#define EXAMPLE_ROUND                                                                              \
    "11234568,11123357,11224457,11134568,s1"                                                       \
    ",112,2p,3p,4p,134,2p,342,4p,1p,221,312,4p,1p,2p,347,4p,1p,273,3p,4p,1p,213,3p,4p,185,251"
#define EXAMPLE_MOVES_SHOWN 6
#define EXAMPLE_SEEN "11244578,xxxxxxxx,xxxxxxxx,xxxxxxxx,s3,3x5,4p,1p,2p,3x3,434"
#define EXAMPLE_MATCH "11244468,11123557,11133567,11223458,s1"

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

static void *create(void)
{
    TokeruGoitaState *state = tokeru_state_new(&tokeru_goita_state_kind);
    state->deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    state->index = (TokeruGoitaIndex){"1"};
    tokeru_goita_parse_hand(EXAMPLE_HAND, &state->deck, &state->hand, NULL);
    state->events = (TokeruGoitaEvents){1, {tokeru_goita_usual_questions[0].events[0]}};
    tokeru_goita_parse_history(EXAMPLE_ROUND, &state->round, NULL);
    state->shown = EXAMPLE_MOVES_SHOWN;
    tokeru_goita_parse_seen(EXAMPLE_SEEN, &state->seen, NULL);
    tokeru_goita_parse_history(EXAMPLE_MATCH, &state->match.rounds[state->match.length++], NULL);
    return state;
}

bool tokeru_goita_state_is_example(const void *data)
{
    const TokeruGoitaState *state = data;
    TokeruGoitaState *example = create();
    bool is_example = tokeru_goita_same_round(&state->round, &example->round) &&
                      tokeru_goita_same_round(state->match.rounds, example->match.rounds) &&
                      tokeru_goita_same_view(&state->seen, &example->seen);
    tokeru_state_unref(example);
    return is_example;
}

/* Takes `text`. */
static void write_text(TokeruWriter *writer, const char *key, char *text)
{
    tokeru_json_string(writer, key, text);
    g_free(text);
}

static void write_events(TokeruWriter *writer, const char *key, const TokeruGoitaEvents *events)
{
    tokeru_json_begin_array(writer, key);
    for (int i = 0; i < events->length; i++)
        write_text(writer, NULL, tokeru_goita_event_text(&events->events[i]));
    tokeru_json_end_array(writer);
}

static void write_record(TokeruWriter *writer, const TokeruGoitaState *state)
{
    tokeru_json_begin_object(writer, "record");
    tokeru_json_begin_array(writer, "names");
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        tokeru_json_string(writer, NULL, state->record->names[seat]);
    tokeru_json_end_array(writer);
    tokeru_json_begin_array(writer, "rounds");
    for (guint i = 0; i < state->record->rounds->len; i++) {
        const TokeruGoitaRecordedRound *recorded = tokeru_goita_record_get(state->record, i);
        tokeru_json_begin_object(writer, NULL);
        write_text(writer, "history",
                   tokeru_goita_history_text(&recorded->round, recorded->round.length));
        if (recorded->has_score) {
            tokeru_json_integer(writer, "score_1_3", recorded->score[0]);
            tokeru_json_integer(writer, "score_2_4", recorded->score[1]);
        }
        tokeru_json_string(writer, "error", recorded->error);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
    tokeru_json_integer(writer, "chosen", state->chosen_round);
    tokeru_json_end_object(writer);
}

static void write_real_table(TokeruWriter *writer, const TokeruGoitaSeen *seen)
{
    tokeru_json_begin_object(writer, "real_table");
    if (tokeru_goita_has_whole_hand(seen)) {
        write_text(writer, "history", tokeru_goita_seen_text(seen));
    } else {
        write_text(writer, "hand", tokeru_goita_hand_digits(&seen->dealt));
        tokeru_json_integer(writer, "seat", seen->seat);
        tokeru_json_integer(writer, "dealer", seen->dealer);
    }
    tokeru_json_end_object(writer);
}

static void write_match(TokeruWriter *writer, const TokeruGoitaMatch *match)
{
    tokeru_json_begin_object(writer, "match");
    tokeru_json_begin_array(writer, "rounds");
    for (int i = 0; i < match->length; i++)
        write_text(writer, NULL,
                   tokeru_goita_history_text(&match->rounds[i], match->rounds[i].length));
    tokeru_json_end_array(writer);
    tokeru_json_integer(writer, "fives_accepted", match->fives_accepted);
    tokeru_json_boolean(writer, "thrown_in", match->is_thrown_in);
    tokeru_json_end_object(writer);
}

static void write_saved(const void *data, TokeruWriter *writer)
{
    const TokeruGoitaState *state = data;
    write_text(writer, "deck", tokeru_goita_deck_text(&state->deck.pieces));
    tokeru_json_string(writer, "index", state->index.digits);
    write_text(writer, "hand", tokeru_goita_hand_digits(&state->hand));
    write_events(writer, "events", &state->events);
    write_events(writer, "given", &state->given);
    write_text(writer, "history", tokeru_goita_history_text(&state->round, state->round.length));
    tokeru_json_integer(writer, "shown", state->shown);
    if (state->record)
        write_record(writer, state);
    write_real_table(writer, &state->seen);
    write_match(writer, &state->match);
}

static bool read_deck(const TokeruNode *object, TokeruGoitaState *state, GError **error)
{
    g_autofree char *standard = tokeru_goita_deck_text(&state->deck.pieces);
    const char *deck = standard, *index = "1";
    return tokeru_saved_get_text(object, "deck", &deck, error) &&
           tokeru_goita_parse_deck(deck, &state->deck.pieces, error) &&
           tokeru_saved_get_text(object, "index", &index, error) &&
           tokeru_goita_index_read(index, &state->index, error);
}

static bool read_events(const TokeruNode *object, const char *key, TokeruGoitaEvents *events,
                        GError **error)
{
    if (!tokeru_node_lookup(object, key))
        return true;
    events->length = 0;
    const TokeruNode *list = tokeru_saved_get_node(object, key, TOKERU_NODE_SEQUENCE, error);
    for (guint i = 0; list && i < list->count; i++) {
        const char *text = tokeru_node_text(tokeru_node_item(list, i));
        if (!text || !tokeru_goita_parse_event(text, events, NULL))
            return tokeru_saved_refuse(key, error);
    }
    return list != NULL;
}

static bool read_question(const TokeruNode *object, TokeruGoitaState *state, GError **error)
{
    /* The deck may have shrunk since the hand was chosen. */
    TokeruGoitaDeck ample = {.hand_size = TOKERU_GOITA_LARGEST_HAND};
    memset(ample.pieces.count, TOKERU_GOITA_LARGEST_HAND, sizeof ample.pieces.count);
    const char *hand = EXAMPLE_HAND;
    return tokeru_saved_get_text(object, "hand", &hand, error) &&
           tokeru_goita_parse_pieces(hand, &ample, &state->hand, error) &&
           read_events(object, "events", &state->events, error) &&
           read_events(object, "given", &state->given, error);
}

static bool read_table(const TokeruNode *object, TokeruGoitaState *state, GError **error)
{
    const char *history = EXAMPLE_ROUND;
    state->shown = 0;
    return tokeru_saved_get_text(object, "history", &history, error) &&
           tokeru_goita_parse_history(history, &state->round, error) &&
           tokeru_saved_get_int(object, "shown", 0, state->round.length, &state->shown, error);
}

static bool read_recorded(const TokeruNode *object, TokeruGoitaRecord *record, GError **error)
{
    TokeruGoitaRecordedRound recorded = {.has_score =
                                             tokeru_node_lookup(object, "score_1_3") != NULL};
    const char *history = NULL, *damage = tokeru_node_text(tokeru_node_lookup(object, "error"));
    if (!tokeru_saved_get_text(object, "history", &history, error))
        return false;
    /* Only a damaged round may be without a deal. */
    if ((*history || !damage) && !tokeru_goita_parse_history(history, &recorded.round, error))
        return false;
    if (recorded.has_score &&
        !(tokeru_saved_get_int(object, "score_1_3", 0, G_MAXINT, &recorded.score[0], error) &&
          tokeru_saved_get_int(object, "score_2_4", 0, G_MAXINT, &recorded.score[1], error)))
        return false;
    recorded.error = g_strdup(damage);
    g_array_append_val(record->rounds, recorded);
    return true;
}

static bool read_record(const TokeruNode *object, TokeruGoitaState *state, GError **error)
{
    state->record = tokeru_goita_record_new();
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        const char *name =
            tokeru_node_text(tokeru_node_item(tokeru_node_lookup(object, "names"), seat));
        state->record->names[seat] = name ? tokeru_excerpt(name, -1) : NULL;
    }
    const TokeruNode *rounds = tokeru_saved_get_node(object, "rounds", TOKERU_NODE_SEQUENCE, error);
    if (!rounds)
        return false;
    if (rounds->count == 0 || rounds->count > TOKERU_GOITA_MOST_ROUNDS)
        return tokeru_saved_refuse("rounds", error);
    for (guint i = 0; i < rounds->count; i++)
        if (!read_recorded(tokeru_node_item(rounds, i), state->record, error))
            return false;
    return tokeru_saved_get_int(object, "chosen", 0, (int)rounds->count - 1, &state->chosen_round,
                                error);
}

static bool read_real_table(const TokeruNode *object, TokeruGoitaSeen *seen, GError **error)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    const char *history = "", *hand = "";
    *seen = (TokeruGoitaSeen){0};
    if (!tokeru_saved_get_text(object, "history", &history, error))
        return false;
    if (*history)
        return tokeru_goita_parse_seen(history, seen, error);
    return tokeru_saved_get_text(object, "hand", &hand, error) &&
           tokeru_goita_parse_pieces(hand, &deck, &seen->dealt, error) &&
           tokeru_saved_get_int(object, "seat", 0, TOKERU_GOITA_SEATS - 1, &seen->seat, error) &&
           tokeru_saved_get_int(object, "dealer", 0, TOKERU_GOITA_SEATS - 1, &seen->dealer, error);
}

static bool read_match(const TokeruNode *object, TokeruGoitaMatch *match, GError **error)
{
    const TokeruNode *rounds = tokeru_saved_get_node(object, "rounds", TOKERU_NODE_SEQUENCE, error);
    if (!rounds)
        return false;
    for (guint i = 0; i < MAX(rounds->count, 1); i++) {
        const char *history = tokeru_node_text(tokeru_node_item(rounds, i));
        /* No round follows the end of the match, so they all fit. */
        if (!history || (i > 0 && tokeru_goita_match_stage(match) != TOKERU_GOITA_ROUND_OVER))
            return tokeru_saved_refuse("rounds", error);
        match->length = (int)i + 1;
        if (!tokeru_goita_parse_history(history, &match->rounds[i], error))
            return false;
    }
    return tokeru_saved_get_int(object, "fives_accepted", 0, 2, &match->fives_accepted, error) &&
           tokeru_saved_get_boolean(object, "thrown_in", &match->is_thrown_in, error);
}

static void *read_saved(const TokeruNode *object, GError **error)
{
    const TokeruNode *record = tokeru_node_lookup(object, "record");
    const TokeruNode *real_table = tokeru_node_lookup(object, "real_table");
    const TokeruNode *match = tokeru_node_lookup(object, "match");
    TokeruGoitaState *state = create();
    if (tokeru_saved_get_settings(object, tokeru_goita_settings, state, error) &&
        read_deck(object, state, error) && read_question(object, state, error) &&
        read_table(object, state, error) && (!record || read_record(record, state, error)) &&
        (!real_table || read_real_table(real_table, &state->seen, error)) &&
        (!match || read_match(match, &state->match, error))) {
        tokeru_goita_state_follow_king_rule(state);
        return state;
    }
    tokeru_state_unref(state);
    return NULL;
}

static void *parse_for_advice(const TokeruGoitaState *current, const char *history,
                              const char *notice, GError **error)
{
    TokeruGoitaSeen seen = current->seen;
    if (!tokeru_goita_parse_seen(history, &seen, error))
        return NULL;
    TokeruGoitaState *state = tokeru_state_copy(current);
    state->seen = seen;
    state->openings++;
    state->opened_hidden = true;
    tokeru_state_add_notice(state, notice);
    return state;
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    g_autofree char *notice = NULL;
    g_autofree char *seen = tokeru_goita_find_seen_history(text, &notice);
    if (seen)
        return parse_for_advice(current, seen, notice, error);
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_read_record(text, false, progress, error);
    for (guint i = 0; record && i < record->rounds->len; i++) {
        if (!tokeru_goita_has_deal(&tokeru_goita_record_get(record, i)->round))
            continue;
        TokeruGoitaState *state = tokeru_state_copy(current);
        clear(state);
        state->record = g_steal_pointer(&record);
        state->openings++;
        state->opened_hidden = false;
        tokeru_state_add_notice(state, state->record->notice);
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
    const char *history =
        "^\\s*([^,、，;\\t\\n]{8,10}[,、，;\\t]){4}\\s*[sSｓＳ][1-4１-４]\\s*([,、，;\\t]|$)";
    if (strstr(start, "uchidashi") || g_regex_match_simple(history, start, G_REGEX_MULTILINE, 0))
        return TOKERU_FIT_CERTAIN;
    bool is_yaml = g_str_has_suffix(name, ".yaml") || g_str_has_suffix(name, ".yml");
    return is_yaml && strstr(start, "log:") ? TOKERU_FIT_POSSIBLE : TOKERU_FIT_NONE;
}

const TokeruStateKind tokeru_goita_state_kind = {
    .name = "goita",
    .size = sizeof(TokeruGoitaState),
    .settings = tokeru_goita_settings,
    .create = create,
    .retain = retain,
    .clear = clear,
    .write = write_saved,
    .read = read_saved,
    .parse = parse,
    .recognise = recognise,
};
