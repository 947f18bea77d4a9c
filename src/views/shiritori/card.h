/* The text of one word in a drawn chain: its name, its reading below, and in whichever of the two
 * is played, the linking letters in bold and the ignored ends dimmed. */
#pragma once

#include "solvers/shiritori/list.h"

#include <gtk/gtk.h>

typedef struct {
    GStrv prefixes, suffixes; /* may be NULL */
    GdkRGBA accent;
} TokeruShiritoriCardStyle;

PangoLayout *tokeru_shiritori_card_new(GtkWidget *widget, const TokeruShiritoriList *list,
                                       guint32 word, const TokeruShiritoriCardStyle *style);
