/* What the user can do to the deck, the question and the round. Each makes a step to undo, unless
 * it says otherwise. */
#pragma once

#include "models/goita/chances.h"
#include "models/goita/state.h"
#include "models/model.h"

/* Goes back to the first index, since the old one now names another pattern. */
void tokeru_goita_set_deck(TokeruModel *model, const TokeruGoitaDeck *deck);

/* Moves in a row are undone together. */
void tokeru_goita_browse(TokeruModel *model, const TokeruGoitaIndex *index);

/* `activity` is for tokeru_model_edit_as(). */
void tokeru_goita_set_hand(TokeruModel *model, TokeruGoitaHand hand, const char *activity);

/* An `index` just past the events, or the conditions, adds one while there is room. */
void tokeru_goita_set_event(TokeruModel *model, bool is_condition, int index,
                            TokeruGoitaEvent event);
void tokeru_goita_remove_event(TokeruModel *model, bool is_condition, int index);

void tokeru_goita_ask_usual(TokeruModel *model, const TokeruGoitaUsualQuestion *usual);

/* Whether tokeru_goita_nobody_declared is among the conditions. */
bool tokeru_goita_assumes_nobody_declared(const TokeruGoitaState *state);
void tokeru_goita_assume_nobody_declared(TokeruModel *model, bool assumed);

/* Both put a round of the standard deck on the table, and drop the record. */
void tokeru_goita_deal(TokeruModel *model, const TokeruGoitaPattern *deal, int dealer);
void tokeru_goita_set_round(TokeruModel *model, const TokeruGoitaRound *round);

/* Plays at the position shown, if that is legal. The later moves stay only if it is the one that
 * they follow. */
void tokeru_goita_make_move(TokeruModel *model, TokeruGoitaMove move);

/* Shows the position after so many moves of the round. */
void tokeru_goita_go_to(TokeruModel *model, int moves);

/* Where this has to cut the round short, the model fails with the reason. */
void tokeru_goita_choose_round(TokeruModel *model, int index);

/* The round at a real table. Its hand may still lack pieces, and a move that no deal fits is
 * ignored. */
void tokeru_goita_start_real_table(TokeruModel *model, TokeruGoitaHand hand, int dealer);
void tokeru_goita_enter_dealer(TokeruModel *model, int dealer);
void tokeru_goita_enter_five(TokeruModel *model, int seat, bool has_declared);
void tokeru_goita_enter_move(TokeruModel *model, TokeruGoitaMove move);

/* The last move or, before any, the lowest piece of the hand. */
void tokeru_goita_take_back_entry(TokeruModel *model);
