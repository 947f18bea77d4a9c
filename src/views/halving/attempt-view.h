/* "Try it yourself": the two moves, the play so far, and whether the best is still within reach. */
#pragma once

#include "models/halving/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_ATTEMPT_VIEW (tokeru_attempt_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruAttemptView, tokeru_attempt_view, TOKERU, ATTEMPT_VIEW, GtkBox)

GtkWidget *tokeru_attempt_view_new(TokeruHalvingModel *model);
void tokeru_attempt_view_refresh(TokeruAttemptView *self);
