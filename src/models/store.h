/* The saved states, in the user's data folder; docs/files.md describes the format. All of this
 * blocks, and belongs in a job. */
#pragma once

#include "models/state.h"

#define TOKERU_STORE_FORMAT 1

/* A state as the text of a saved file, and back. */
char *tokeru_store_format_state(const void *state);
void *tokeru_store_parse_state(const TokeruStateKind *kind, GBytes *bytes, GError **error);

/* One puzzle's files, as one running program sees them. For one thread at a time. */
typedef struct TokeruStore TokeruStore;

TokeruStore *tokeru_store_new(const TokeruStateKind *kind);
void tokeru_store_free(TokeruStore *store);

/* NULL where nothing was saved. A file that cannot be used is set aside, which the state's notice
 * says. Attachments that the saved state does not name are adopted. */
void *tokeru_store_load(TokeruStore *store);

/* Writes new attachments, then the state, and only then deletes the attachments that the user has
 * removed. So whenever the program is killed, what is on disk is a whole state. Attachments that
 * another instance has saved in the meantime stay in it. */
bool tokeru_store_save(TokeruStore *store, const void *state, GError **error);

/* For a state kind's `read` and `adopt`. */
TokeruText *tokeru_store_read_attachment(const char *puzzle, const char *id, GError **error);

/* For an attachment that cannot be read: moves it out of the way, and adds a notice to `state` that
 * names it by `title`, with the cause and the way to restore it. */
void tokeru_store_lose_attachment(void *state, const char *id, const char *title,
                                  const GError *cause);
