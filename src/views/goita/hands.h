/* Up to four hands as rows of tiles, highest piece first, two hands to a line. */
#pragma once

#include "solvers/goita/deck.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOITA_HANDS (tokeru_goita_hands_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaHands, tokeru_goita_hands, TOKERU, GOITA_HANDS, GtkDrawingArea)

/* `tile_height` is in pixels. */
GtkWidget *tokeru_goita_hands_new(int tile_height);

/* Several hands are numbered, and must be of one size. */
void tokeru_goita_hands_show(TokeruGoitaHands *self, const TokeruGoitaPattern *pattern, int hands);
void tokeru_goita_hands_show_piece(TokeruGoitaHands *self, TokeruGoitaKind kind);
