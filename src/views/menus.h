/* What the page on show adds to the menus of the header. */
#pragma once

#include "views/page.h"

/* All that it can export, copy and print. */
GMenuModel *tokeru_menus_create_export(TokeruPage *page);

/* Its part of the main menu: starting anew, and its other commands. */
void tokeru_menus_fill_main(TokeruPage *page, GMenu *section);
