/* What the user can do to the lists and their words. Each makes a step to undo. */
#pragma once

#include "models/model.h"
#include "models/shiritori/state.h"

void tokeru_shiritori_choose_list(TokeruModel *model, int index);

/* The rest act on the current list. A built-in one cannot be removed. */
void tokeru_shiritori_remove_list(TokeruModel *model);
void tokeru_shiritori_rename_list(TokeruModel *model, const char *title);

/* Changes to one text in a row are undone together. */
void tokeru_shiritori_type_text(TokeruModel *model, TokeruShiritoriText which, const char *text);

/* `end` is TOKERU_SHIRITORI_FIRST or _LAST; TOKERU_SHIRITORI_NO_ENTRY frees it. */
void tokeru_shiritori_fix_end(TokeruModel *model, int end, guint32 entry);

/* Adds to what the list ignores. `which` is the prefixes or suffixes. */
void tokeru_shiritori_accept_affix(TokeruModel *model, TokeruShiritoriText which,
                                   const char *affix);
void tokeru_shiritori_decline_offer(TokeruModel *model, int offer);

void tokeru_shiritori_guess_readings(TokeruModel *model, bool guesses);

/* Makes the readings that these entries have in `lexicon` the user's own. */
void tokeru_shiritori_confirm_readings(TokeruModel *model, const TokeruShiritoriLexicon *lexicon,
                                       const guint32 *entries, guint count);

void tokeru_shiritori_switch_words(TokeruModel *model, const guint32 *entries, guint count,
                                   bool on);

/* A blank name changes nothing. */
void tokeru_shiritori_set_name(TokeruModel *model, guint32 entry, const char *name);
void tokeru_shiritori_set_reading(TokeruModel *model, guint32 entry, const char *reading);

/* The word becomes the last entry. */
void tokeru_shiritori_add_word(TokeruModel *model, const char *name, const char *reading);
