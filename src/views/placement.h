/* Remembers the window's size and tab, in GSettings. */
#pragma once

#include <adwaita.h>

void tokeru_placement_restore(GtkWindow *window, AdwViewStack *stack);
void tokeru_placement_save(GtkWindow *window, AdwViewStack *stack);
