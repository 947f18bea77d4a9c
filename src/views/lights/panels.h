/* The panels of the Lights Out page, and what they share. */
#pragma once

#include "views/lights/board.h"
#include "views/lights/editor.h"
#include "views/page.h"

extern const TokeruPanelKind tokeru_lights_options;
extern const TokeruPanelKind tokeru_lights_making_options;
extern const TokeruPanelKind tokeru_lights_worksheet_options;
extern const TokeruPanelKind tokeru_lights_game_view;
extern const TokeruPanelKind tokeru_lights_worksheets_view;
extern const TokeruPanelKind tokeru_lights_quiet_view;
extern const TokeruPanelKind tokeru_lights_solutions_view;
extern const TokeruPanelKind tokeru_lights_boards_view;
extern const TokeruPanelKind tokeru_lights_headline;

/* These work the game view. The last two also turn to it. */
bool tokeru_lights_is_editing(TokeruPage *page);
void tokeru_lights_edit_with(TokeruPage *page, TokeruLightsTool tool);
void tokeru_lights_start_new_game(TokeruPage *page);

/* Each takes any panel. */
const TokeruLightsState *tokeru_lights_panel_state(const void *panel);
const TokeruResult *tokeru_lights_panel_result(const void *panel, int index);

/* The board as it stands, as text. */
char *tokeru_lights_panel_copy_board(void *panel);

/* `presses`, or where that is NULL the board, as text. */
char *tokeru_lights_panel_copy_presses(void *panel, const TokeruLightsGrid *presses);

/* Marks `presses`, which may be NULL, on `lights`. */
void tokeru_lights_panel_show_presses(const void *panel, TokeruLightsBoard *board,
                                      const TokeruLightsGrid *lights,
                                      const TokeruLightsGrid *presses);
