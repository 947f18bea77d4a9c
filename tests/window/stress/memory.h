/* Three ways to see memory that a closed window has left behind. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Starts the toolkit, whose own one-time losses are then not counted. */
void memory_start_application(GApplication *application);

/* Whether any block has no pointer left to it. LeakSanitizer prints those. */
bool memory_has_lost_blocks(void);

/* Notes `object`, or `widget` and all below it. The count is of those not yet finalised, which
 * finds what is still pointed to and so never counts as lost. */
void memory_watch_object(void *object);
void memory_watch_widgets(GtkWidget *widget);
guint memory_count_watched(void);

/* The bytes in use, beyond those before the application started. */
gssize memory_measure_heap(void);
