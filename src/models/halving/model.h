/* The Halving tab: the best play for the selected case, the user's own attempt at it, and the
 * answers to a whole file. The numbers are changed through edits.h. */
#pragma once

#include "models/halving/edits.h"
#include "models/halving/report.h"
#include "models/halving/results.h"

#define TOKERU_TYPE_HALVING_MODEL (tokeru_halving_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruHalvingModel, tokeru_halving_model, TOKERU, HALVING_MODEL, TokeruModel)

/* Some moves on the selected case. */
typedef struct {
    char moves[TOKERU_HALVING_LONGEST_ATTEMPT + 1];
    gsize left[TOKERU_HALVING_LONGEST_ATTEMPT + 1]; /* numbers left after 0, 1, 2... moves */

    /* For the best play, that play; for an attempt, the best way on from where it has got to. */
    TokeruHalvingAnswer answer;
} TokeruHalvingPlay;

const TokeruHalvingState *tokeru_halving_model_get_state(TokeruHalvingModel *self);

/* Each is NULL until it is known. */
const TokeruHalvingPlay *tokeru_halving_model_get_best(TokeruHalvingModel *self);
const TokeruHalvingPlay *tokeru_halving_model_get_attempt(TokeruHalvingModel *self);
const TokeruHalvingResults *tokeru_halving_model_get_results(TokeruHalvingModel *self);

TokeruTable *tokeru_halving_model_get_table(TokeruHalvingModel *self);
