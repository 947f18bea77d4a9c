/* Undo and redo, as a row of states with a place in it. Old steps are dropped past a budget. */
#pragma once

#include "models/state.h"

typedef struct TokeruHistory TokeruHistory;

/* The functions that are given a state take it. */
TokeruHistory *tokeru_history_new(void *first_state);
void tokeru_history_free(TokeruHistory *history);

const void *tokeru_history_get_current(const TokeruHistory *history);

/* Both forget the steps that could have been redone. */
void tokeru_history_push(TokeruHistory *history, void *state);
void tokeru_history_replace(TokeruHistory *history, void *state);

/* `steps` is -1 to undo and 1 to redo. */
bool tokeru_history_can_move(const TokeruHistory *history, int steps);
void tokeru_history_move(TokeruHistory *history, int steps);
