/* The panels of the Shiritori page, and what they share. */
#pragma once

#include "models/shiritori/model.h"
#include "views/page.h"
#include "views/table-view.h"

extern const TokeruPanelKind tokeru_shiritori_list_group;
extern const TokeruPanelKind tokeru_shiritori_offers;
extern const TokeruPanelKind tokeru_shiritori_doubts;
extern const TokeruPanelKind tokeru_shiritori_rule_group;
extern const TokeruPanelKind tokeru_shiritori_goal_group;
extern const TokeruPanelKind tokeru_shiritori_import_dialog;
extern const TokeruPanelKind tokeru_shiritori_answer_view;
extern const TokeruPanelKind tokeru_shiritori_chains_view;
extern const TokeruPanelKind tokeru_shiritori_count_view;
extern const TokeruPanelKind tokeru_shiritori_words_view;
extern const TokeruPanelKind tokeru_shiritori_letters_view;
extern const TokeruPanelKind tokeru_shiritori_winner_view;
extern const TokeruPanelKind tokeru_shiritori_play_view;
extern const TokeruPanelKind tokeru_shiritori_headline;

/* Each goes to the words view: to the remarks, to the readings to check, or to edit one. */
void tokeru_shiritori_show_remarks(TokeruPage *page);
void tokeru_shiritori_check_readings(TokeruPage *page);
void tokeru_shiritori_edit_reading(TokeruPage *page, guint32 entry);

/* Opens the dialog in which a list is typed or pasted. */
void tokeru_shiritori_ask_for_list(TokeruPage *page);

/* Each takes any panel. */
const TokeruShiritoriState *tokeru_shiritori_panel_state(const void *panel);
const TokeruShiritoriResults *tokeru_shiritori_panel_results(const void *panel);
const TokeruShiritoriNameList *tokeru_shiritori_panel_list(const void *panel);

/* Whether an entry of `lexicon`, which may be NULL or out of date, is one of the current list. */
bool tokeru_shiritori_panel_has_entry(const void *panel, const TokeruShiritoriLexicon *lexicon,
                                      guint32 entry);

/* The answer's chain as text, or NULL. */
char *tokeru_shiritori_panel_copy_answer(void *panel);

/* Makes `*shown` a reference to `answer`; either may be NULL. False where it already was. */
bool tokeru_shiritori_follow_answer(TokeruShiritoriAnswer **shown,
                                    const TokeruShiritoriAnswer *answer);

/* Whether the words are missing; if so, it has said why in place of the answer. */
bool tokeru_shiritori_panel_awaits_words(const void *panel);
