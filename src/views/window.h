/* The one window: the tabs, and the actions that work on whichever of them shows. */
#pragma once

#include <adwaita.h>

#define TOKERU_TYPE_WINDOW (tokeru_window_get_type())
G_DECLARE_FINAL_TYPE(TokeruWindow, tokeru_window, TOKERU, WINDOW, AdwApplicationWindow)

TokeruWindow *tokeru_window_new(GtkApplication *application);

/* `files` holds GFiles, which go to the tab that they belong to. */
void tokeru_window_open(TokeruWindow *self, GListModel *files);

/* Closes the window without a question, even under a dialog or during an export. */
void tokeru_window_quit(TokeruWindow *self);
