/* The jobs through which any model opens a source and writes an export. Each runs on a lane whose
 * owner is a TokeruModel. */
#pragma once

#include "models/model.h"

void tokeru_transfer_open(TokeruJob *job, const void *current_state, TokeruSource *source);

/* Takes `export`. */
void tokeru_transfer_export(TokeruJob *job, TokeruExport *export, const char *path);
