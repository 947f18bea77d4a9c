#include "models/goita/match.h"

#include "models/goita/wording.h"
#include "solvers/goita/advice.h"

#define USER TOKERU_GOITA_USER
#define SAMPLES_FOR_A_MOVE 3000

/* A computer that answered at once could not be followed. */
#define PAUSE_FOR_A_MOVE (800 * G_TIME_SPAN_MILLISECOND)
#define PAUSE_FOR_A_PASS (450 * G_TIME_SPAN_MILLISECOND)
#define NAP (20 * G_TIME_SPAN_MILLISECOND)

static const TokeruGoitaState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

static bool awaits_user(const TokeruGoitaMatch *match, TokeruGoitaStage stage)
{
    return tokeru_goita_match_stage(match) == stage && tokeru_goita_match_actor(match) == USER;
}

bool tokeru_goita_user_is_to_move(const TokeruGoitaState *state)
{
    return awaits_user(&state->match, TOKERU_GOITA_PLAYING);
}

bool tokeru_goita_computer_is_to_act(const TokeruGoitaState *state)
{
    TokeruGoitaStage stage = tokeru_goita_match_stage(&state->match);
    return (stage == TOKERU_GOITA_PLAYING || stage == TOKERU_GOITA_CHOOSING) &&
           tokeru_goita_match_actor(&state->match) != USER;
}

void tokeru_goita_start_match(TokeruModel *model)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    int dealer = g_random_int_range(0, TOKERU_GOITA_SEATS);
    next->match =
        (TokeruGoitaMatch){1, {{tokeru_goita_shuffle(), dealer, next->round.strict_king}}};
    tokeru_model_edit(model, next);
}

void tokeru_goita_deal_next_round(TokeruModel *model)
{
    TokeruGoitaStage stage = tokeru_goita_match_stage(&state_of(model)->match);
    if (stage != TOKERU_GOITA_ROUND_OVER && stage != TOKERU_GOITA_THROWN_IN)
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    TokeruGoitaPattern deal = tokeru_goita_shuffle();
    tokeru_goita_match_deal(&next->match, &deal, next->round.strict_king);
    tokeru_model_edit(model, next);
}

void tokeru_goita_choose_at_five(TokeruModel *model, bool plays_on)
{
    if (!awaits_user(&state_of(model)->match, TOKERU_GOITA_CHOOSING))
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    tokeru_goita_match_choose(&next->match, plays_on);
    tokeru_model_edit(model, next);
}

void tokeru_goita_play_in_match(TokeruModel *model, TokeruGoitaMove move)
{
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(&state_of(model)->match, USER);
    if (!tokeru_goita_user_is_to_move(state_of(model)) ||
        tokeru_goita_check_seen_move(&seen, move) != TOKERU_GOITA_LEGAL)
        return;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    tokeru_goita_match_move(&next->match, move);
    tokeru_model_edit(model, next);
}

int tokeru_goita_count_finished_rounds(const TokeruGoitaMatch *match)
{
    return match->length - (tokeru_goita_match_actor(match) != TOKERU_GOITA_NOBODY);
}

TokeruGoitaRecord *tokeru_goita_match_record(const TokeruGoitaMatch *match, int rounds)
{
    TokeruGoitaRecord *record = tokeru_goita_record_new();
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        record->names[seat] = g_strdup(tokeru_goita_name_seat(seat, USER));
    for (int i = 0; i < rounds; i++) {
        TokeruGoitaRecordedRound recorded = {
            match->rounds[i],
            .has_score = true,
            {tokeru_goita_match_score(match, i, 0), tokeru_goita_match_score(match, i, 1)},
        };
        recorded.round.strict_king = false;
        g_array_append_val(record->rounds, recorded);
    }
    return record;
}

bool tokeru_goita_open_match_record(TokeruModel *model)
{
    int rounds = tokeru_goita_count_finished_rounds(&state_of(model)->match);
    if (rounds == 0)
        return false;
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    g_clear_pointer(&next->record, tokeru_goita_record_unref);
    next->record = tokeru_goita_match_record(&next->match, rounds);
    tokeru_goita_state_choose_round(next, rounds - 1, NULL);
    tokeru_model_edit(model, next);
    return true;
}

TokeruGoitaDecision tokeru_goita_decide(const TokeruGoitaState *state, TokeruProgress *progress)
{
    gint64 start = g_get_monotonic_time();
    const TokeruGoitaMatch *match = &state->match;
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(match, tokeru_goita_match_actor(match));
    TokeruGoitaAdviceOptions options = {SAMPLES_FOR_A_MOVE, g_random_int()};
    TokeruGoitaDecision decision = {0};
    if (tokeru_goita_match_stage(match) == TOKERU_GOITA_CHOOSING)
        decision.plays_on = tokeru_goita_expect_points(&seen, options.seed) > 0;
    else
        decision.move = tokeru_goita_choose_move(&seen, state->level + 1, options, progress);

    gint64 end = start + (decision.move.is_pass ? PAUSE_FOR_A_PASS : PAUSE_FOR_A_MOVE);
    while (!state->plays_at_once && g_get_monotonic_time() < end &&
           !tokeru_progress_should_stop(progress))
        g_usleep(NAP);
    return decision;
}

void tokeru_goita_apply_decision(TokeruModel *model, TokeruGoitaDecision decision)
{
    TokeruGoitaState *next = tokeru_model_copy_state(model);
    if (tokeru_goita_match_stage(&next->match) == TOKERU_GOITA_CHOOSING)
        tokeru_goita_match_choose(&next->match, decision.plays_on);
    else
        tokeru_goita_match_move(&next->match, decision.move);
    tokeru_model_amend(model, next);
}
