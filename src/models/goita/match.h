/* The match against the computer: what the user and the computer players do in it. */
#pragma once

#include "models/goita/state.h"
#include "models/model.h"

/* Each of these is a step to undo, and does nothing at a stage where it has no place. */
void tokeru_goita_start_match(TokeruModel *model);
void tokeru_goita_deal_next_round(TokeruModel *model);
void tokeru_goita_choose_at_five(TokeruModel *model, bool plays_on);
void tokeru_goita_play_in_match(TokeruModel *model, TokeruGoitaMove move);

/* Opens the finished rounds as a record, at the last of them. False if there are none. */
bool tokeru_goita_open_match_record(TokeruModel *model);

/* The first so many rounds, which must be at least one. */
TokeruGoitaRecord *tokeru_goita_match_record(const TokeruGoitaMatch *match, int rounds);
int tokeru_goita_count_finished_rounds(const TokeruGoitaMatch *match);

bool tokeru_goita_user_is_to_move(const TokeruGoitaState *state);
bool tokeru_goita_computer_is_to_act(const TokeruGoitaState *state);

typedef struct {
    bool plays_on;
    TokeruGoitaMove move;
} TokeruGoitaDecision;

/* In a thread. It takes at least as long as the state's pace asks. */
TokeruGoitaDecision tokeru_goita_decide(const TokeruGoitaState *state, TokeruProgress *progress);

/* The computer's doings are undone with the user's step before them. */
void tokeru_goita_apply_decision(TokeruModel *model, TokeruGoitaDecision decision);
