/* The panels of the Shiritori page, and what they share. */
#pragma once

#include "models/shiritori/model.h"
#include "views/page.h"
#include "views/table-view.h"

extern const TokeruPanelKind tokeru_shiritori_list_group;
extern const TokeruPanelKind tokeru_shiritori_rule_group;
extern const TokeruPanelKind tokeru_shiritori_goal_group;
extern const TokeruPanelKind tokeru_shiritori_import_dialog;
extern const TokeruPanelKind tokeru_shiritori_answer_view;
extern const TokeruPanelKind tokeru_shiritori_chains_view;
extern const TokeruPanelKind tokeru_shiritori_count_view;
extern const TokeruPanelKind tokeru_shiritori_words_view;
extern const TokeruPanelKind tokeru_shiritori_letters_view;
extern const TokeruPanelKind tokeru_shiritori_headline;

/* Goes to the words view, and turns it to the remarks. */
void tokeru_shiritori_show_remarks(TokeruPage *page);

/* Each takes any panel. */
const TokeruShiritoriState *tokeru_shiritori_panel_state(const void *panel);
const TokeruShiritoriResults *tokeru_shiritori_panel_results(const void *panel);

/* The answer's chain as text, or NULL. */
char *tokeru_shiritori_panel_copy_answer(void *panel);

/* Makes `*shown` a reference to `answer`; either may be NULL. False where it already was. */
bool tokeru_shiritori_follow_answer(TokeruShiritoriAnswer **shown,
                                    const TokeruShiritoriAnswer *answer);
