/* The program's own copy of an imported list: a CSV file, which docs/name-lists.md describes.
 * Reading it back involves no guess. */
#pragma once

#include "formats/shiritori/names.h"
#include "formats/writer.h"

/* A TokeruWriteFunction for a TokeruShiritoriNames. */
void tokeru_shiritori_kept_list_write(const void *names, TokeruWriter *writer);

TokeruShiritoriNames *tokeru_shiritori_kept_list_read(const char *text, GError **error);
