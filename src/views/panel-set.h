/* The panels of one page: which of them show, and building and refreshing those. */
#pragma once

#include "views/page.h"

typedef struct TokeruPanelSet TokeruPanelSet;

/* Gives each of the page's panels a place in `options`, and each view one in `views`. */
TokeruPanelSet *tokeru_panel_set_new(TokeruPage *page, GtkBox *options, GtkStack *views);
void tokeru_panel_set_free(TokeruPanelSet *set);

void tokeru_panel_set_refresh(TokeruPanelSet *set, guint parts);

/* Builds the panel if it has not shown yet. */
void *tokeru_panel_set_get(TokeruPanelSet *set, const TokeruPanelKind *kind);

const TokeruPanelKind *tokeru_panel_set_get_shown_view(TokeruPanelSet *set);
