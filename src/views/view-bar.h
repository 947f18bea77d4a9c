/* The one row of a page's views: a tab for each, or a menu of them where the tabs do not fit. */
#pragma once

#include <gtk/gtk.h>

#define TOKERU_TYPE_VIEW_BAR (tokeru_view_bar_get_type())
G_DECLARE_FINAL_TYPE(TokeruViewBar, tokeru_view_bar, TOKERU, VIEW_BAR, GtkWidget)

/* `views` must outlive the bar's use. */
void tokeru_view_bar_set_views(TokeruViewBar *self, GtkStack *views);
