/* The narrow column beside the board: the questions, stepping, a note and the list of moves. */
#pragma once

#include "models/gomoku/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOMOKU_SIDE_PANEL (tokeru_gomoku_side_panel_get_type())
G_DECLARE_FINAL_TYPE(TokeruGomokuSidePanel, tokeru_gomoku_side_panel, TOKERU, GOMOKU_SIDE_PANEL,
                     GtkBox)

/* `zoom_buttons` show beside a diagram that is too large to play on. */
GtkWidget *tokeru_gomoku_side_panel_new(TokeruGomokuModel *model, GtkWidget *zoom_buttons);
void tokeru_gomoku_side_panel_refresh(TokeruGomokuSidePanel *self);

/* Why the point under the cursor is forbidden, or NULL. */
void tokeru_gomoku_side_panel_explain(TokeruGomokuSidePanel *self, const char *explanation);
