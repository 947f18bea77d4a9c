/* The ways in: the file chooser, the clipboard and dropping. */
#pragma once

#include "views/tabs.h"

void tokeru_opening_choose_files(TokeruTabs *tabs);
void tokeru_opening_paste(TokeruTabs *tabs);
void tokeru_opening_accept_drops(TokeruTabs *tabs, GtkWidget *window);
