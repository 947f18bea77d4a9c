/* The menu of what can be done with one word. */
#pragma once

#include "views/shiritori/panels.h"

typedef struct TokeruShiritoriWordMenu TokeruShiritoriWordMenu;

/* Lives as long as `box`, a GtkBox that holds the widgets which it is opened from. */
TokeruShiritoriWordMenu *tokeru_shiritori_word_menu_new(const TokeruPanel *panel, GtkWidget *box);

/* For an entry of `lexicon`, if that is of the current list. `place` is in `widget`, or NULL for
 * all of it. */
void tokeru_shiritori_word_menu_open(TokeruShiritoriWordMenu *menu,
                                     const TokeruShiritoriLexicon *lexicon, guint32 entry,
                                     GtkWidget *widget, const GdkRectangle *place);
