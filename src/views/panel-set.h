/* The panels of one page: which of them show, and building and refreshing those. */
#pragma once

#include "views/panel.h"

typedef struct TokeruPanelSet TokeruPanelSet;

/* Gives each of `kinds` a place in the options of `whole`, and each view one in `views`. Every
 * panel gets the page and the model of `whole`. */
TokeruPanelSet *tokeru_panel_set_new(TokeruPanel whole, const TokeruPanelKind *const *kinds,
                                     GtkStack *views, const char *title_context);
void tokeru_panel_set_free(TokeruPanelSet *set);

void tokeru_panel_set_refresh(TokeruPanelSet *set, guint parts);

/* Builds the panel if it has not shown yet. */
void *tokeru_panel_set_get(TokeruPanelSet *set, const TokeruPanelKind *kind);

const TokeruPanelKind *tokeru_panel_set_get_shown_view(TokeruPanelSet *set);

typedef struct {
    const TokeruCommand *command;
    TokeruPanel *panel;
} TokeruOffer;

/* A TokeruOffer for each command that the panels on show now offer. */
GArray *tokeru_panel_set_list_commands(TokeruPanelSet *set);
