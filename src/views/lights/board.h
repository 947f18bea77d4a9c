/* A Lights Out board on the shared grid. It shows a picture, fades from one to the next, and tells
 * a screen reader what is in a cell.
 *
 * Signal: touched(int cell, gboolean secondary, gboolean dragged). */
#pragma once

#include "views/lights/painter.h"

#include <adwaita.h>

#define TOKERU_TYPE_LIGHTS_BOARD (tokeru_lights_board_get_type())
G_DECLARE_FINAL_TYPE(TokeruLightsBoard, tokeru_lights_board, TOKERU, LIGHTS_BOARD, AdwBin)

TokeruLightsBoard *tokeru_lights_board_new(const char *accessible_name);
TokeruGrid *tokeru_lights_board_get_grid(TokeruLightsBoard *self);

/* For the lower right corner of its view. They show while the board is large. */
GtkWidget *tokeru_lights_board_new_zoom_buttons(TokeruLightsBoard *self);

/* References the picture's grids and wiring. */
void tokeru_lights_board_show(TokeruLightsBoard *self, const TokeruLightsPicture *picture);

/* The next picture comes of pressing this key. */
void tokeru_lights_board_sink_key(TokeruLightsBoard *self, int cell);

/* Moves the keyboard cursor there, takes the focus, and says what the cell holds. */
void tokeru_lights_board_point_out(TokeruLightsBoard *self, int cell);
