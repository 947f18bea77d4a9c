#include "views/widgets.h"

#include "views/wrap-box.h"

#define ROW_SPACING 6
#define COLUMN_SPACING 12

void tokeru_set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void tokeru_set_accessible_hidden(GtkWidget *widget, bool hidden)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}

GtkWidget *tokeru_label_new(const char *text, const char *classes)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    g_auto(GStrv) names = g_strsplit(classes ? classes : "", " ", -1);
    for (char **name = names; *name; name++)
        gtk_widget_add_css_class(label, *name);
    return label;
}

void tokeru_label_show(GtkWidget *label, const char *text)
{
    gtk_label_set_text(GTK_LABEL(label), text ? text : "");
    gtk_widget_set_visible(label, text && *text);
}

static GtkWidget *connect_button(GtkWidget *button, TokeruHandler clicked, void *owner)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (clicked)
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), owner);
    return button;
}

GtkWidget *tokeru_button_new(const char *label, TokeruHandler clicked, void *owner)
{
    return connect_button(gtk_button_new_with_label(label), clicked, owner);
}

GtkWidget *tokeru_main_button_new(const char *label, TokeruHandler clicked, void *owner)
{
    GtkWidget *button = tokeru_button_new(label, clicked, owner);
    gtk_widget_add_css_class(button, "suggested-action");
    return button;
}

GtkWidget *tokeru_icon_button_new(const char *icon, const char *name, TokeruHandler clicked,
                                  void *owner)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_set_tooltip_text(button, name);
    tokeru_set_accessible_name(button, name);
    return connect_button(button, clicked, owner);
}

GtkWidget *tokeru_action_button_new(const char *icon, const char *name, const char *action)
{
    GtkWidget *button = tokeru_icon_button_new(icon, name, NULL, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static GtkWidget *fill(GtkWidget *parent, GtkWidget *first, va_list rest)
{
    for (GtkWidget *child = first; child; child = va_arg(rest, GtkWidget *))
        gtk_widget_insert_before(child, parent, NULL);
    return parent;
}

/* The body of a maker that takes its children up to a NULL. */
#define RETURN_FILLED(parent)                                                                      \
    va_list rest;                                                                                  \
    va_start(rest, first);                                                                         \
    GtkWidget *filled = fill(parent, first, rest);                                                 \
    va_end(rest);                                                                                  \
    return filled

GtkWidget *tokeru_row_new(GtkWidget *first, ...)
{
    RETURN_FILLED(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, ROW_SPACING));
}

GtkWidget *tokeru_column_new(GtkWidget *first, ...)
{
    RETURN_FILLED(gtk_box_new(GTK_ORIENTATION_VERTICAL, COLUMN_SPACING));
}

GtkWidget *tokeru_linked_new(GtkWidget *first, ...)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(bar, "linked");
    RETURN_FILLED(bar);
}

GtkWidget *tokeru_toolbar_new(GtkWidget *first, ...)
{
    RETURN_FILLED(tokeru_wrap_box_new());
}

GtkWidget *tokeru_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, "child", child, NULL);
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    if (GTK_IS_VIEWPORT(viewport))
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
    return scroller;
}

void tokeru_set_class(GtkWidget *widget, const char *style_class, bool present)
{
    if (present)
        gtk_widget_add_css_class(widget, style_class);
    else
        gtk_widget_remove_css_class(widget, style_class);
}

GtkWidget *tokeru_find_widget(GtkWidget *widget, GType type)
{
    if (!gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget))
        return NULL;
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = tokeru_find_widget(child, type);
    return found;
}

GtkEventController *tokeru_add_controller(void *widget, void *controller, const char *signal,
                                          GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, widget);
    gtk_widget_add_controller(widget, controller);
    return controller;
}
