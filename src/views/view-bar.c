#include "views/view-bar.h"

#include "views/widgets.h"

#include <glib/gi18n.h>

struct _TokeruViewBar {
    GtkWidget parent_instance;
    GtkWidget *tabs, *menu_button, *label;
};

G_DEFINE_FINAL_TYPE(TokeruViewBar, tokeru_view_bar, GTK_TYPE_WIDGET)

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    TokeruViewBar *self = TOKERU_VIEW_BAR(widget);
    gtk_widget_measure(self->menu_button, orientation, -1, minimum, NULL, NULL, NULL);
    gtk_widget_measure(self->tabs, orientation, -1, NULL, natural, NULL, NULL);
    *natural = MAX(*natural, *minimum);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural;
}

static void place(GtkWidget *child, bool shown, int width, int height)
{
    if (shown != (bool)gtk_widget_get_child_visible(child)) {
        gtk_widget_set_child_visible(child, shown);
        tokeru_set_accessible_hidden(child, !shown);
    }
    if (shown)
        gtk_widget_allocate(child, width, height, -1, NULL);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    TokeruViewBar *self = TOKERU_VIEW_BAR(widget);
    int needed = 0;
    gtk_widget_measure(self->tabs, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL, NULL);
    place(self->tabs, needed <= width, needed, height);
    place(self->menu_button, needed > width, width, height);
}

static gboolean grab_focus(GtkWidget *widget)
{
    TokeruViewBar *self = TOKERU_VIEW_BAR(widget);
    if (!gtk_widget_get_child_visible(self->tabs))
        return gtk_widget_grab_focus(self->menu_button);
    for (GtkWidget *tab = gtk_widget_get_first_child(self->tabs); tab;
         tab = gtk_widget_get_next_sibling(tab))
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tab)))
            return gtk_widget_grab_focus(tab);
    return FALSE;
}

static void fill_menu(GtkMenuButton *button, void *views)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (GtkWidget *view = gtk_widget_get_first_child(views); view;
         view = gtk_widget_get_next_sibling(view)) {
        GtkStackPage *page = gtk_stack_get_page(views, view);
        g_autoptr(GMenuItem) item = g_menu_item_new(gtk_stack_page_get_title(page), NULL);
        g_menu_item_set_action_and_target(item, "views.show", "s", gtk_stack_page_get_name(page));
        if (gtk_stack_page_get_visible(page))
            g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void name_view(TokeruViewBar *self, GParamSpec *property, GtkStack *views)
{
    GtkWidget *view = gtk_stack_get_visible_child(views);
    if (view && self->menu_button)
        gtk_label_set_text(GTK_LABEL(self->label),
                           gtk_stack_page_get_title(gtk_stack_get_page(views, view)));
}

void tokeru_view_bar_set_views(TokeruViewBar *self, GtkStack *views)
{
    gtk_stack_switcher_set_stack(GTK_STACK_SWITCHER(self->tabs), views);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu_button), fill_menu, views,
                                          NULL);
    g_signal_connect_object(views, "notify::visible-child", G_CALLBACK(name_view), self,
                            G_CONNECT_SWAPPED);
    name_view(self, NULL, views);
    g_autoptr(GPropertyAction) show = g_property_action_new("show", views, "visible-child-name");
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(show));
    gtk_widget_insert_action_group(self->menu_button, "views", G_ACTION_GROUP(actions));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&TOKERU_VIEW_BAR(object)->tabs, gtk_widget_unparent);
    g_clear_pointer(&TOKERU_VIEW_BAR(object)->menu_button, gtk_widget_unparent);
    G_OBJECT_CLASS(tokeru_view_bar_parent_class)->dispose(object);
}

static void tokeru_view_bar_class_init(TokeruViewBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_css_name(widget_class, "viewbar");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void tokeru_view_bar_init(TokeruViewBar *self)
{
    self->tabs = gtk_stack_switcher_new();
    gtk_widget_remove_css_class(self->tabs, "linked");
    self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->menu_button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->label,
                                     "always-show-arrow", TRUE, "halign", GTK_ALIGN_START, NULL);
    tokeru_set_accessible_name(self->menu_button, _("Views"));
    gtk_widget_set_parent(self->tabs, GTK_WIDGET(self));
    gtk_widget_set_parent(self->menu_button, GTK_WIDGET(self));
    place(self->menu_button, false, 0, 0);
}
