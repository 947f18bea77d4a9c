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

void tokeru_shiritori_switch_word(TokeruModel *model, guint32 entry, bool on);
void tokeru_shiritori_set_reading(TokeruModel *model, guint32 entry, const char *reading);

/* The word becomes the last entry. */
void tokeru_shiritori_add_word(TokeruModel *model, const char *name, const char *reading);
