/* The board to play on and to edit, with its tools above and its press counter below. */
#pragma once

#include "views/lights/editor.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_LIGHTS_GAME_VIEW (tokeru_lights_game_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruLightsGameView, tokeru_lights_game_view, TOKERU, LIGHTS_GAME_VIEW,
                     GtkBox)

TokeruLightsGameView *tokeru_lights_game_view_new(TokeruLightsModel *model);
void tokeru_lights_game_view_refresh(TokeruLightsGameView *self, guint parts);

bool tokeru_lights_game_view_is_editing(TokeruLightsGameView *self);
void tokeru_lights_game_view_edit_with(TokeruLightsGameView *self, TokeruLightsTool tool);

/* Asks for a new puzzle, and gets ready to play it. */
void tokeru_lights_game_view_start_new(TokeruLightsGameView *self);
