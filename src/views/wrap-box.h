/* Sets its children in lines, like words. GtkFlowBox would give them columns of one width. A child
 * that expands horizontally takes the spare width of its line. */
#pragma once

#include <gtk/gtk.h>

#define TOKERU_TYPE_WRAP_BOX (tokeru_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(TokeruWrapBox, tokeru_wrap_box, TOKERU, WRAP_BOX, GtkWidget)

/* Children are added with gtk_widget_set_parent(). */
GtkWidget *tokeru_wrap_box_new(void);
