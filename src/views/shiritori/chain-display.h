/* One chain in full: drawn or, where it is too long for that or the user prefers, as a table. */
#pragma once

#include "views/shiritori/panels.h"

typedef enum {
    TOKERU_SHIRITORI_AS_DIAGRAM,
    TOKERU_SHIRITORI_AS_TABLE,
    TOKERU_SHIRITORI_AS_UNUSED_WORDS,
} TokeruShiritoriForm;

typedef struct {
    GtkWidget *widget;
    GtkWidget *diagram, *nothing, *scroller, *table_view;
    TokeruTable *table;
    TokeruShiritoriAnswer *answer;
    TokeruShiritoriForm form;
} TokeruShiritoriChainDisplay;

/* Returns its widget. */
GtkWidget *tokeru_shiritori_chain_display_init(TokeruShiritoriChainDisplay *display, bool main);
void tokeru_shiritori_chain_display_clear(TokeruShiritoriChainDisplay *display);

/* `answer` may be NULL. */
void tokeru_shiritori_chain_display_show(TokeruShiritoriChainDisplay *display,
                                         const TokeruShiritoriAnswer *answer,
                                         TokeruShiritoriForm form,
                                         const TokeruShiritoriState *state);
