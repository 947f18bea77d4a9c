#include "models/goita/edits.h"

#include "formats/goita/history.h"

#include <glib/gi18n-lib.h>

static const TokeruGoitaState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

void tokeru_goita_set_deck(TokeruModel *model, const TokeruGoitaDeck *deck)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->deck = *deck;
    next->index = (TokeruGoitaIndex){"1"};
    tokeru_model_edit(model, next);
}

void tokeru_goita_browse(TokeruModel *model, const TokeruGoitaIndex *index)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->index = *index;
    tokeru_model_edit_as(model, next, "browsing");
}

void tokeru_goita_set_hand(TokeruModel *model, TokeruGoitaHand hand, const char *activity)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->hand = hand;
    next->subject = TOKERU_GOITA_ABOUT_HAND;
    tokeru_model_edit_as(model, next, activity);
}

static void put_event(TokeruGoitaEvents *events, int index, TokeruGoitaEvent event)
{
    if (index > events->length || index == TOKERU_GOITA_MOST_EVENTS)
        return;
    events->events[index] = event;
    events->length = MAX(events->length, index + 1);
}

static void take_event(TokeruGoitaEvents *events, int index)
{
    if (index >= events->length)
        return;
    events->length--;
    memmove(events->events + index, events->events + index + 1,
            (events->length - index) * sizeof *events->events);
}

void tokeru_goita_set_event(TokeruModel *model, bool is_condition, int index,
                            TokeruGoitaEvent event)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    put_event(is_condition ? &next->given : &next->events, index, event);
    tokeru_model_edit(model, next);
}

void tokeru_goita_remove_event(TokeruModel *model, bool is_condition, int index)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    take_event(is_condition ? &next->given : &next->events, index);
    tokeru_model_edit(model, next);
}

void tokeru_goita_ask_usual(TokeruModel *model, const TokeruGoitaUsualQuestion *usual)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->events.length = usual->length;
    memcpy(next->events.events, usual->events, sizeof usual->events);
    /* With the hand known, a question about it has only yes or no for an answer. */
    if (usual->length > 0 && usual->events[0].who == TOKERU_GOITA_ME)
        next->subject = TOKERU_GOITA_ABOUT_ANY_DEAL;
    tokeru_model_edit(model, next);
}

static int find_nobody_declared(const TokeruGoitaEvents *given)
{
    for (int i = 0; i < given->length; i++)
        if (memcmp(&given->events[i], &tokeru_goita_nobody_declared, sizeof *given->events) == 0)
            return i;
    return -1;
}

bool tokeru_goita_assumes_nobody_declared(const TokeruGoitaState *state)
{
    return find_nobody_declared(&state->given) >= 0;
}

void tokeru_goita_assume_nobody_declared(TokeruModel *model, bool assumed)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    for (int found; (found = find_nobody_declared(&next->given)) >= 0;)
        take_event(&next->given, found);
    if (assumed)
        put_event(&next->given, next->given.length, tokeru_goita_nobody_declared);
    tokeru_model_edit(model, next);
}

void tokeru_goita_set_round(TokeruModel *model, const TokeruGoitaRound *round)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    g_clear_pointer(&next->record, tokeru_goita_record_unref);
    next->chosen_round = 0;
    next->round = *round;
    next->shown = round->length;
    tokeru_model_edit(model, next);
}

void tokeru_goita_deal(TokeruModel *model, const TokeruGoitaPattern *deal, int dealer)
{
    tokeru_goita_set_round(model,
                           &(TokeruGoitaRound){*deal, dealer, state_of(model)->round.strict_king});
}

void tokeru_goita_make_move(TokeruModel *model, TokeruGoitaMove move)
{
    TokeruGoitaPosition position = tokeru_goita_state_get_position(state_of(model));
    if (tokeru_goita_check_move(&position, move) != TOKERU_GOITA_LEGAL)
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    TokeruGoitaRound *round = &next->round;
    if (next->shown == round->length || !tokeru_goita_same_move(move, round->moves[next->shown])) {
        if (next->shown < round->length && !next->record)
            tokeru_state_add_notice(
                next, _("The later moves have been replaced. Undo brings them back."));
        round->moves[next->shown] = move;
        round->length = next->shown + 1;
    }
    next->shown++;
    tokeru_model_edit(model, next);
}

void tokeru_goita_go_to(TokeruModel *model, int moves)
{
    moves = CLAMP(moves, 0, state_of(model)->round.length);
    if (moves == state_of(model)->shown)
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->shown = moves;
    tokeru_model_edit_as(model, next, "stepping");
}

void tokeru_goita_choose_round(TokeruModel *model, int index)
{
    if (!state_of(model)->record)
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    g_autoptr(GError) error = NULL;
    tokeru_goita_state_choose_round(next, index, &error);
    tokeru_model_edit_as(model, next, "selecting");
    /* The failure comes after the edit, which would dismiss it. */
    if (error)
        tokeru_model_fail(model, error->message);
}

void tokeru_goita_start_real_table(TokeruModel *model, TokeruGoitaHand hand, int dealer)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->seen = (TokeruGoitaSeen){next->seen.seat, hand, dealer, next->round.strict_king};
    tokeru_model_edit(model, next);
}

void tokeru_goita_enter_dealer(TokeruModel *model, int dealer)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->seen.dealer = dealer;
    next->seen.length = 0;
    tokeru_model_edit(model, next);
}

void tokeru_goita_enter_five(TokeruModel *model, int seat, bool has_declared)
{
    TokeruGoitaSeen seen = state_of(model)->seen;
    g_autoptr(GError) error = NULL;
    seen.declared_five[seat] = false;
    if (has_declared && !tokeru_goita_declare_five(&seen, seat, &error)) {
        tokeru_model_fail(model, error->message);
        return;
    }
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    next->seen = seen;
    tokeru_model_edit(model, next);
}

void tokeru_goita_enter_move(TokeruModel *model, TokeruGoitaMove move)
{
    const TokeruGoitaSeen *seen = &state_of(model)->seen;
    if (!tokeru_goita_has_whole_hand(seen) ||
        tokeru_goita_check_seen_move(seen, move) != TOKERU_GOITA_LEGAL)
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    tokeru_goita_see_move(&next->seen, move);
    tokeru_model_edit(model, next);
}

void tokeru_goita_take_back_entry(TokeruModel *model)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    uint8_t kinds[TOKERU_GOITA_HAND_SIZE];
    if (next->seen.length > 0) {
        next->seen.length--;
    } else if (tokeru_goita_hand_spread(&next->seen.dealt, kinds) > 0) {
        next->seen.dealt.count[kinds[0]]--;
        memset(next->seen.declared_five, 0, sizeof next->seen.declared_five);
    }
    tokeru_model_edit(model, next);
}
