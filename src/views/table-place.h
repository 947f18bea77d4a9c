/* The user's place in a GtkColumnView. When its rows are made anew, GTK forgets how far it was
 * scrolled, and passes the keyboard's focus to some other control. */
#pragma once

#include <gtk/gtk.h>

/* Call just before the rows go. If one of them or `menu` has the focus, a new row gets it. */
void tokeru_table_place_keep_focus(GtkColumnView *view, GtkWidget *menu);

/* Brings the selected row into sight, moving as little as it can from what was last drawn. */
void tokeru_table_place_show_selection(GtkColumnView *view);

/* Scrolls the new rows to where the old ones were. */
void tokeru_table_place_keep_offset(GtkColumnView *view);
