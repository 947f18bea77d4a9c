/* Writes a file so that it is either whole or as it was before. Blocks, so it belongs in a job. */
#pragma once

#include "formats/writer.h"

/* What a CSV file starts with, so that Excel reads it as UTF-8. */
#define TOKERU_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Writes `prologue` (may be NULL) and then whatever `write` writes. A NULL `path` is standard
 * output. Fails with TOKERU_ERROR_STOPPED when `progress` ends the writing. */
bool tokeru_output_write(const char *path, const char *prologue, TokeruWriteFunction write,
                         const void *data, TokeruProgress *progress, GError **error);
