/* The Halving tab: the best play for the selected case, the user's own attempt at it, and the
 * answers to a whole file. */
#pragma once

#include "models/halving/results.h"
#include "models/halving/state.h"
#include "models/model.h"

#define TOKERU_TYPE_HALVING_MODEL (tokeru_halving_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruHalvingModel, tokeru_halving_model, TOKERU, HALVING_MODEL, TokeruModel)

/* Some moves on the selected case. */
typedef struct {
    char moves[TOKERU_HALVING_LONGEST_ATTEMPT + 1];
    gsize left[TOKERU_HALVING_LONGEST_ATTEMPT + 1]; /* numbers left after 0, 1, 2... moves */

    /* For the best play, that play; for an attempt, the best way on from where it has got to. */
    TokeruHalvingAnswer answer;
    double seconds;
} TokeruHalvingPlay;

/* Each is NULL until it is known. */
const TokeruHalvingPlay *tokeru_halving_model_get_best(TokeruHalvingModel *self);
const TokeruHalvingPlay *tokeru_halving_model_get_attempt(TokeruHalvingModel *self);
const TokeruHalvingResults *tokeru_halving_model_get_results(TokeruHalvingModel *self);

TokeruTable *tokeru_halving_model_get_table(TokeruHalvingModel *self);

/* Bad text leaves the state as it was. */
bool tokeru_halving_model_type_numbers(TokeruHalvingModel *self, const char *text, GError **error);
void tokeru_halving_model_set_rules(TokeruHalvingModel *self, TokeruHalvingRules rules);
void tokeru_halving_model_set_reading(TokeruHalvingModel *self, TokeruLayout layout,
                                      TokeruCommas commas);
void tokeru_halving_model_select(TokeruHalvingModel *self, guint index);

/* Adds a move to the attempt, or cuts it back to its first `count` moves. */
void tokeru_halving_model_try_move(TokeruHalvingModel *self, char move);
void tokeru_halving_model_keep_moves(TokeruHalvingModel *self, gsize count);
