/* What the user can do to the picked words of the current list, besides play. */
#pragma once

#include "models/model.h"

/* Whether the longest chain must hold the word. */
void tokeru_shiritori_include_word(TokeruModel *model, guint32 entry, bool included);

/* Has Who Wins explain a line of entries. Takes them; NULL is for none. It is no step to undo. */
void tokeru_shiritori_follow_line(TokeruModel *model, GArray *entries);
