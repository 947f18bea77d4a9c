/* The state as it is remembered. The game is kept as SGF. */
#pragma once

#include "models/state.h"

void tokeru_gomoku_saved_write(const void *data, TokeruWriter *writer);
void *tokeru_gomoku_saved_read(const TokeruNode *saved, GError **error);
