/* A play on screen, with a slider for the numbers that do not fit. */
#pragma once

#include "views/halving/play-painter.h"

#define TOKERU_TYPE_HALVING_PLAY_VIEW (tokeru_halving_play_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruHalvingPlayView, tokeru_halving_play_view, TOKERU, HALVING_PLAY_VIEW,
                     GtkBox)

/* With `follows_end`, a new play scrolls to its last move. */
GtkWidget *tokeru_halving_play_view_new(const char *accessible_name, bool follows_end);

/* Shows `play` on the selected case of `state`; with NULL, only the numbers at the start. It leaves
 * room for `best`, which may be NULL too. */
void tokeru_halving_play_view_show(TokeruHalvingPlayView *self, const TokeruHalvingState *state,
                                   const TokeruHalvingPlay *play, const TokeruHalvingPlay *best);

TokeruPicture *tokeru_halving_play_view_create_picture(TokeruHalvingPlayView *self);
