#include "views/panel.h"

GtkWidget *tokeru_panel_add_group(const void *panel, const char *title)
{
    g_autofree char *markup = g_markup_escape_text(title ? title : "", -1);
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
    gtk_box_append(GTK_BOX(((const TokeruPanel *)panel)->options), group);
    return group;
}
