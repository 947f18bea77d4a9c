/* Takes from the names of one file what marks.h finds around them, whatever the layout was. */
#pragma once

#include "formats/shiritori/names.h"

/* Cleans the entries from `first` on. Fails only when stopped. */
bool tokeru_shiritori_clean(TokeruShiritoriNames *names, guint first,
                            const TokeruShiritoriRules *rules, TokeruProgress *progress,
                            GError **error);
