/* The table with its four seats. Two clicks or two digits make a move, and only pieces that lead
 * to a legal move respond.
 *
 * Signals: moved(const TokeruGoitaMove *), stepped(int moves), and prompt-changed(). */
#pragma once

#include "models/goita/state.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOITA_BOARD (tokeru_goita_board_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaBoard, tokeru_goita_board, TOKERU, GOITA_BOARD, GtkDrawingArea)

GtkWidget *tokeru_goita_board_new(void);
void tokeru_goita_board_show(TokeruGoitaBoard *self, const TokeruGoitaState *state);

/* What the seat to move is to do next; NULL once the round has ended. */
char *tokeru_goita_board_get_prompt(TokeruGoitaBoard *self);
