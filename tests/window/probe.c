#include "window/probe.h"

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return;
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
        g_ptr_array_add(found, g_object_ref(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, type, found);
}

GPtrArray *find_widgets(GtkWidget *root, GType type)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
    collect(root, type, found);
    return found;
}

TokeruPage *find_page(GtkWidget *window)
{
    g_autoptr(GPtrArray) pages = find_widgets(window, TOKERU_TYPE_PAGE);
    g_assert_cmpuint(pages->len, ==, 1);
    return pages->pdata[0];
}

GtkWidget *find_child(GtkWidget *widget, const char *id)
{
    if (g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0)
        return widget;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_child(child, id);
    return found;
}

const char *read_proved_answer(TokeruPage *page)
{
    GtkWidget *badge = find_child(GTK_WIDGET(page), "badge");
    bool proved = gtk_widget_get_visible(badge) && (gtk_widget_has_css_class(badge, "success") ||
                                                    gtk_widget_has_css_class(badge, "error"));
    return proved ? gtk_label_get_text(GTK_LABEL(find_child(GTK_WIDGET(page), "headline"))) : NULL;
}
