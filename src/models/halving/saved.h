/* The state as it is remembered. The cases are kept in the quiz's layout. */
#pragma once

#include "models/state.h"

void tokeru_halving_saved_write(const void *data, TokeruWriter *writer);
void *tokeru_halving_saved_read(const TokeruNode *saved, GError **error);
