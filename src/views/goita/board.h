/* The table with its four seats. Two clicks or two digits make a move, and only pieces that lead
 * to a legal move respond.
 *
 * Signals: moved(const TokeruGoitaMove *), stepped(int moves), and changed(), when the scene or
 * the piece picked has. */
#pragma once

#include "views/goita/scene.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOITA_BOARD (tokeru_goita_board_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaBoard, tokeru_goita_board, TOKERU, GOITA_BOARD, GtkDrawingArea)

TokeruGoitaBoard *tokeru_goita_board_new(void);

/* A piece that has been picked stays so for as long as the position does. */
void tokeru_goita_board_show(TokeruGoitaBoard *self, const TokeruGoitaScene *scene);
const TokeruGoitaScene *tokeru_goita_board_get_scene(TokeruGoitaBoard *self);

/* As by the keys. A kind that cannot be laid next puts the picked piece back. */
void tokeru_goita_board_choose_kind(TokeruGoitaBoard *self, int kind);
void tokeru_goita_board_put_back(TokeruGoitaBoard *self);
void tokeru_goita_board_pass(TokeruGoitaBoard *self);
