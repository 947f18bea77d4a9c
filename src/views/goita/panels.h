/* The panels of the Goita page, and what they share. Each view words the answer itself. */
#pragma once

#include "models/goita/model.h"
#include "views/page.h"

extern const TokeruPanelKind tokeru_goita_opening;
extern const TokeruPanelKind tokeru_goita_counts_view;
extern const TokeruPanelKind tokeru_goita_browse_view;
extern const TokeruPanelKind tokeru_goita_odds_view;
extern const TokeruPanelKind tokeru_goita_deck_options;
extern const TokeruPanelKind tokeru_goita_game_options;
extern const TokeruPanelKind tokeru_goita_match_view;
extern const TokeruPanelKind tokeru_goita_advice_view;
extern const TokeruPanelKind tokeru_goita_open_view;
extern const TokeruPanelKind tokeru_goita_review_view;

/* Each takes any panel. */
const TokeruGoitaState *tokeru_goita_panel_state(const void *panel);
const TokeruResult *tokeru_goita_panel_result(const void *panel, int index);

/* The result's value. Where it has none, the page's answer says that it is coming or why not. */
const void *tokeru_goita_panel_await(const void *panel, int index);

void tokeru_goita_show_odds(const TokeruPanel *panel, TokeruGoitaSubject subject);
