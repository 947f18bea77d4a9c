/* The panels of the Gomoku page, and what they share. */
#pragma once

#include "models/gomoku/model.h"
#include "views/page.h"

extern const TokeruPanelKind tokeru_gomoku_opening;
extern const TokeruPanelKind tokeru_gomoku_options;
extern const TokeruPanelKind tokeru_gomoku_board_view;
extern const TokeruPanelKind tokeru_gomoku_outlook_view;
extern const TokeruPanelKind tokeru_gomoku_review_view;
extern const TokeruPanelKind tokeru_gomoku_problem_view;
extern const TokeruPanelKind tokeru_gomoku_file_view;
extern const TokeruPanelKind tokeru_gomoku_headline;
extern const TokeruPanelKind tokeru_gomoku_commands;

/* What the options have for the text of a new label. */
const char *tokeru_gomoku_options_get_label(TokeruPage *page);

/* Each takes any panel. */
const TokeruGomokuState *tokeru_gomoku_panel_state(const void *panel);
const TokeruResult *tokeru_gomoku_panel_result(const void *panel, int index);

/* The verdicts or the results of the opened file. */
TokeruExport *tokeru_gomoku_panel_export_file(void *panel);

/* The study as SGF, or for an exhibit the verdicts. */
TokeruExport *tokeru_gomoku_panel_export_game(void *panel);

/* The moves up to the one on show, or the exhibit as a diagram. */
char *tokeru_gomoku_panel_copy_board(void *panel);

/* The page's answer about the study, with a rule that is assumed or a row that is not five. */
void tokeru_gomoku_panel_say(const void *panel, const char *headline, const char *detail,
                             TokeruCertainty certainty, const char *badge);

/* Gives the verdict as the answer and returns true, where the game is over or an exhibit shows. */
bool tokeru_gomoku_panel_say_ending(const void *panel);

/* "i9, i5", or for many the first few and "…". */
char *tokeru_gomoku_name_some(const TokeruGomokuRules *rules, const TokeruGomokuPoints *points);
