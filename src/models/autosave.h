/* Loads a puzzle's saved state, and saves it again shortly after each change. All file work happens
 * in a job, one save at a time. */
#pragma once

#include "models/state.h"

typedef struct TokeruAutosave TokeruAutosave;

/* Takes `state`, which is NULL where nothing usable was saved. */
typedef void (*TokeruAutosaveLoaded)(void *owner, void *state);

/* A save has ended, well or not. */
typedef void (*TokeruAutosaveSaved)(void *owner);

TokeruAutosave *tokeru_autosave_new(const TokeruStateKind *kind, TokeruAutosaveLoaded loaded,
                                    TokeruAutosaveSaved saved, void *owner);

void tokeru_autosave_schedule(TokeruAutosave *autosave, const void *state);

/* Saves what is due without delay. */
void tokeru_autosave_hurry(TokeruAutosave *autosave);
bool tokeru_autosave_is_saving(const TokeruAutosave *autosave);

/* Why the last save failed, or NULL. Such a save is tried again every few seconds. */
const char *tokeru_autosave_get_trouble(const TokeruAutosave *autosave);

/* Forgets the owner, saves what is still due, and then frees itself. */
void tokeru_autosave_close(TokeruAutosave *autosave);
