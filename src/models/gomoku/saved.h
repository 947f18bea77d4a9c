/* The state as it is remembered. Studies are kept as SGF, and the opened file as an attachment. */
#pragma once

#include "models/gomoku/state.h"

void tokeru_gomoku_saved_write(const void *data, TokeruWriter *writer);
void *tokeru_gomoku_saved_read(const TokeruNode *saved, GError **error);
GArray *tokeru_gomoku_saved_list_attachments(const void *data);
