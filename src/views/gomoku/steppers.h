/* The buttons and keys that walk through the game, with the place that they have come to, and the
 * menu that edits it. */
#pragma once

#include "models/gomoku/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOMOKU_STEPPERS (tokeru_gomoku_steppers_get_type())
G_DECLARE_FINAL_TYPE(TokeruGomokuSteppers, tokeru_gomoku_steppers, TOKERU, GOMOKU_STEPPERS, GtkBox)

/* They follow the model by themselves. With `follows_trial` they walk through a win on show. */
GtkWidget *tokeru_gomoku_steppers_new(TokeruGomokuModel *model, bool follows_trial);
