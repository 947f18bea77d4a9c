/* The board, with the side panel next to it. */
#pragma once

#include "models/gomoku/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOMOKU_BOARD_VIEW (tokeru_gomoku_board_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruGomokuBoardView, tokeru_gomoku_board_view, TOKERU, GOMOKU_BOARD_VIEW,
                     GtkBox)

GtkWidget *tokeru_gomoku_board_view_new(TokeruGomokuModel *model);
void tokeru_gomoku_board_view_refresh(TokeruGomokuBoardView *self);
