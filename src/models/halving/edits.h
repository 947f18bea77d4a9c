/* What the user can do to the numbers and the attempt. Each makes a step to undo. */
#pragma once

#include "models/halving/state.h"
#include "models/model.h"

/* Changes the selected case. Bad text leaves the state as it was. */
bool tokeru_halving_type_numbers(TokeruModel *model, const char *text, GError **error);

/* Makes the selected case what the file has. */
void tokeru_halving_put_back(TokeruModel *model);

/* Leaves one case of a few numbers or none, and puts any file away. */
void tokeru_halving_set_numbers(TokeruModel *model, TokeruHalvingNumbers numbers);

void tokeru_halving_dismiss_doubt(TokeruModel *model);
void tokeru_halving_select(TokeruModel *model, guint index);

/* Adds a move to the attempt, or cuts it back to its first `count` moves. */
void tokeru_halving_try_move(TokeruModel *model, char move);
void tokeru_halving_keep_moves(TokeruModel *model, gsize count);
