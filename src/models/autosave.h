/* Loads a puzzle's saved state, and saves it again shortly after each change. All file work happens
 * in a job, one save at a time. */
#pragma once

#include "models/state.h"

typedef struct TokeruAutosave TokeruAutosave;

/* Takes `state`, which is NULL where nothing usable was saved. */
typedef void (*TokeruAutosaveLoaded)(void *owner, void *state);
typedef void (*TokeruAutosaveTrouble)(void *owner, const char *message);

TokeruAutosave *tokeru_autosave_new(const TokeruStateKind *kind, TokeruAutosaveLoaded loaded,
                                    TokeruAutosaveTrouble trouble, void *owner);

void tokeru_autosave_schedule(TokeruAutosave *autosave, const void *state);

/* Forgets the owner, saves what is still due, and then frees itself. */
void tokeru_autosave_close(TokeruAutosave *autosave);
