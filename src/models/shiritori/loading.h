/* Reads files, folders and pasted text into one name list. Blocks, so it belongs in a job. */
#pragma once

#include "formats/shiritori/import.h"
#include "models/source.h"

/* Of a folder, only the files that look like lists are read. Errors start with a source's name. */
bool tokeru_shiritori_load(TokeruShiritoriImport *import, const GPtrArray *sources,
                           const TokeruShiritoriChoices *choices, TokeruProgress *progress,
                           GError **error);
