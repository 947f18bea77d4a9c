/* The window's keys: one table binds them and lists them. */
#pragma once

#include <gtk/gtk.h>

/* Bindings of the window's class come after those of the widget with the focus, so Ctrl+C, Ctrl+V
 * and Ctrl+Z keep their meaning in a text field. */
void tokeru_shortcuts_bind(GtkWidgetClass *window_class);
void tokeru_shortcuts_show(GtkWidget *window);
