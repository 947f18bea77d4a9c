/* The state as it is remembered. Grids are kept as board text. */
#pragma once

#include "models/state.h"

void tokeru_lights_saved_write(const void *data, TokeruWriter *writer);
void *tokeru_lights_saved_read(const TokeruNode *saved, GError **error);
