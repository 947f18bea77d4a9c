/* The saved states, in the user's data folder; docs/files.md describes the format. All of this
 * blocks, and belongs in a job. */
#pragma once

#include "models/state.h"

#define TOKERU_STORE_FORMAT 1

/* A state as the text of a saved file, and back. */
char *tokeru_store_format_state(const void *state);
void *tokeru_store_parse_state(const TokeruStateKind *kind, GBytes *bytes, GError **error);

/* NULL without an error where nothing was saved. A file that cannot be used is set aside, and the
 * error is the notice for the user; `blocked` says that it could not be moved, and that saving
 * would overwrite it. */
void *tokeru_store_load_state(const TokeruStateKind *kind, bool *blocked, GError **error);

/* Writes new attachments, then the state, and only then deletes the attachments that it no longer
 * refers to. So whenever the program is killed, what is on disk is a whole state. */
bool tokeru_store_save_state(const void *state, GError **error);

/* For a state kind's `read`. */
TokeruText *tokeru_store_read_attachment(const char *puzzle, const char *id, GError **error);
