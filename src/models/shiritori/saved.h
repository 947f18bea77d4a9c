/* Saves and loads a TokeruShiritoriState. An imported list never changes, so it is written once, to
 * a file of its own; the state names it and holds its edits. */
#pragma once

#include "models/state.h"

void tokeru_shiritori_saved_write(const void *state, TokeruWriter *writer);
void *tokeru_shiritori_saved_read(const TokeruNode *saved, GError **error);

GArray *tokeru_shiritori_saved_list_attachments(const void *state);
