/* The Goita tab's model. Its results are named in state.h. */
#pragma once

#include "models/goita/edits.h"

#define TOKERU_TYPE_GOITA_MODEL (tokeru_goita_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaModel, tokeru_goita_model, TOKERU, GOITA_MODEL, TokeruModel)

const TokeruGoitaState *tokeru_goita_model_get_state(TokeruGoitaModel *self);

/* Moves the browser to a pattern of the deck, or with NULL to a fair random deal. */
void tokeru_goita_model_locate(TokeruGoitaModel *self, const TokeruGoitaPattern *pattern);
