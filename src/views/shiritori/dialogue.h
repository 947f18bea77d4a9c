/* The words of a game as a conversation: the computer's on the left, the user's on the right. */
#pragma once

#include "models/shiritori/play.h"

#include <gtk/gtk.h>

GtkWidget *tokeru_shiritori_dialogue_new(void);

/* `blunder` is the place of the word that lost the game, or -1. */
void tokeru_shiritori_dialogue_show(GtkWidget *dialogue, const TokeruShiritoriState *state,
                                    const TokeruShiritoriTurn *turn, gint64 blunder);
