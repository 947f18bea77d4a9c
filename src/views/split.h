/* A board with a column beside it, which goes below the board where both do not fit. */
#pragma once

#include <gtk/gtk.h>

#define TOKERU_TYPE_SPLIT (tokeru_split_get_type())
G_DECLARE_FINAL_TYPE(TokeruSplit, tokeru_split, TOKERU, SPLIT, GtkWidget)

/* `main` takes the spare room. `side` is `side_width` wide, and more in a large window. */
GtkWidget *tokeru_split_new(GtkWidget *main, GtkWidget *side, int side_width);
