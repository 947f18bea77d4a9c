/* The five models, for tests that treat them alike. */
#pragma once

#include "models/model.h"

#define PUZZLE_COUNT 5

GType puzzle_model_type(int puzzle);
const TokeruStateKind *puzzle_state_kind(int puzzle);

/* Opens `text` in any model, and waits for all the work that follows. */
void puzzle_paste(void *model, const char *text);

/* Lets its jobs and its last save end, and checks that nothing still holds the model. */
void puzzle_close(void *model);
