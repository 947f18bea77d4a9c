/* The panels of the Halving page, and what they share. */
#pragma once

#include "models/halving/model.h"
#include "views/page.h"

extern const TokeruPanelKind tokeru_halving_numbers_group;
extern const TokeruPanelKind tokeru_halving_rule_group;
extern const TokeruPanelKind tokeru_halving_best_view;
extern const TokeruPanelKind tokeru_halving_why_view;
extern const TokeruPanelKind tokeru_halving_attempt_view;
extern const TokeruPanelKind tokeru_halving_headline;

/* Also turns to the view where it is played. */
void tokeru_halving_start_new_puzzle(TokeruPage *page);

/* Whether the text in the field of numbers cannot be read. */
bool tokeru_halving_rejects_typing(TokeruPage *page);

/* Each takes any panel. */
const TokeruHalvingState *tokeru_halving_panel_state(const void *panel);

/* The table of all cases, and the moves of the best play. */
TokeruExport *tokeru_halving_panel_export_cases(void *panel);
char *tokeru_halving_panel_copy_best(void *panel);
