/* A play drawn step by step: a row a move, a column a number. Only the columns that fit are drawn,
 * so a million numbers cost no more than ten. */
#pragma once

#include "models/halving/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_HALVING_PLAY_VIEW (tokeru_halving_play_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruHalvingPlayView, tokeru_halving_play_view, TOKERU, HALVING_PLAY_VIEW,
                     GtkBox)

/* With `follows_end`, a new play scrolls to its last move. */
GtkWidget *tokeru_halving_play_view_new(const char *accessible_name, bool follows_end);

/* Shows `play` on the selected case of `state`; with NULL, only the numbers at the start. */
void tokeru_halving_play_view_show(TokeruHalvingPlayView *self, const TokeruHalvingState *state,
                                   const TokeruHalvingPlay *play);

/* "Halve", or what that move is called under other rules. */
char *tokeru_halving_name_move(TokeruHalvingRules rules, char move);
