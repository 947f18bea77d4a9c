/* The narrow column beside the board: the questions, stepping, a note and the list of moves. */
#pragma once

#include "models/gomoku/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOMOKU_SIDEBAR (tokeru_gomoku_sidebar_get_type())
G_DECLARE_FINAL_TYPE(TokeruGomokuSidebar, tokeru_gomoku_sidebar, TOKERU, GOMOKU_SIDEBAR, GtkBox)

/* `zoom_buttons` show beside a diagram that is too large to play on. */
GtkWidget *tokeru_gomoku_sidebar_new(TokeruGomokuModel *model, GtkWidget *zoom_buttons);
void tokeru_gomoku_sidebar_refresh(TokeruGomokuSidebar *self);

/* Why the point under the cursor is forbidden, or NULL. */
void tokeru_gomoku_sidebar_explain(TokeruGomokuSidebar *self, const char *explanation);
