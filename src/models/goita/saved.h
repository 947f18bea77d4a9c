/* The state as it is remembered. Decks, hands, events and rounds are kept as they are typed. */
#pragma once

#include "models/state.h"

void tokeru_goita_saved_write(const void *data, TokeruWriter *writer);
void *tokeru_goita_saved_read(const TokeruNode *object, GError **error);
