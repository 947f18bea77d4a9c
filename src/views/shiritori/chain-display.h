/* One chain, drawn in a frame. Each of its words has a menu. */
#pragma once

#include "views/shiritori/diagram.h"
#include "views/shiritori/word-menu.h"

typedef struct {
    GtkWidget *widget, *nothing;
    TokeruShiritoriDiagram *diagram;
    TokeruShiritoriWordMenu *menu;
    TokeruShiritoriAnswer *answer;
} TokeruShiritoriChainDisplay;

/* Returns its widget. A short chain is enlarged up to `most_zoom`. */
GtkWidget *tokeru_shiritori_chain_display_init(TokeruShiritoriChainDisplay *display,
                                               const TokeruPanel *panel,
                                               const char *accessible_name, double most_zoom);
void tokeru_shiritori_chain_display_clear(TokeruShiritoriChainDisplay *display);

/* `answer` may be NULL. False where it was on show already. */
bool tokeru_shiritori_chain_display_show(TokeruShiritoriChainDisplay *display,
                                         const TokeruShiritoriAnswer *answer);
