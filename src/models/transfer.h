/* The jobs through which any model opens a source and writes an export. */
#pragma once

#include "models/export.h"
#include "models/job.h"
#include "models/state.h"

/* Takes the result: a new state, or a sentence that says what was saved. */
typedef void (*TokeruTransferDone)(void *owner, void *result, bool finished);

void tokeru_transfer_open(TokeruJob *job, const void *current_state, TokeruSource *source,
                          TokeruTransferDone done);

/* Takes `export`. */
void tokeru_transfer_export(TokeruJob *job, TokeruExport *export, const char *path,
                            TokeruTransferDone done);
