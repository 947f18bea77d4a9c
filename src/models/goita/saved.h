/* The state as it is remembered. Decks, hands, events and rounds are kept as they are typed. */
#pragma once

#include "models/state.h"

void tokeru_goita_write_saved(const void *data, TokeruWriter *writer);
void *tokeru_goita_read_saved(const TokeruNode *object, GError **error);
