/* Takes from the names of one file what marks.h finds around them, whatever the layout was. */
#pragma once

#include "formats/shiritori/names.h"

/* Cleans the entries from `first` on, which were read from `file_text`. Fails only when stopped. */
bool tokeru_shiritori_clean(TokeruShiritoriNames *names, guint first, const char *file_text,
                            const TokeruShiritoriRules *rules, TokeruProgress *progress,
                            GError **error);
