/* The panels of the Gomoku page, and what they share. */
#pragma once

#include "models/gomoku/model.h"
#include "views/page.h"

extern const TokeruPanelKind tokeru_gomoku_opening;
extern const TokeruPanelKind tokeru_gomoku_options;
extern const TokeruPanelKind tokeru_gomoku_board_view;
extern const TokeruPanelKind tokeru_gomoku_review_view;
extern const TokeruPanelKind tokeru_gomoku_file_view;
extern const TokeruPanelKind tokeru_gomoku_headline;

/* Each takes any panel. */
const TokeruGomokuState *tokeru_gomoku_panel_state(const void *panel);
const TokeruGomokuResults *tokeru_gomoku_panel_results(const void *panel);
TokeruTable *tokeru_gomoku_panel_table(const void *panel, int result);

/* The verdicts or the results of the opened file. */
TokeruExport *tokeru_gomoku_panel_export_file(void *panel);

/* The moves up to the one on show, or the exhibit as a diagram. */
char *tokeru_gomoku_panel_copy_board(void *panel);
