/* A button that fixes the first or the last word, or adds one to include. It opens a search over
 * the list's words. */
#pragma once

#include "views/shiritori/panels.h"

#define TOKERU_SHIRITORI_PICKS_INCLUDED TOKERU_SHIRITORI_END_COUNT

typedef struct {
    TokeruPanel panel;
    int end; /* TOKERU_SHIRITORI_FIRST, _LAST or _PICKS_INCLUDED */
    GtkWidget *button, *label, *popover, *search, *matches;
    bool takes_first_match; /* Enter was pressed before the matches came */
    bool searching;
} TokeruShiritoriPicker;

/* Fills in `picker`, which must outlive its widgets, and adds its row to `group`. */
void tokeru_shiritori_picker_add(TokeruShiritoriPicker *picker, const TokeruPanel *panel,
                                 GtkWidget *group, int end, const char *title);
void tokeru_shiritori_picker_refresh(TokeruShiritoriPicker *picker, guint parts);
