#include "views/help.h"

#include <glib/gi18n.h>

#define WIDTH 600
#define HEIGHT 640

static void add_section(GtkBox *page, const char *heading, GtkWidget *picture, const char *markup)
{
    GtkWidget *section = tokeru_column_new(tokeru_label_new(heading, "title-4"), picture, NULL);
    GtkWidget *text = tokeru_label_new(NULL, "body");
    gtk_label_set_markup(GTK_LABEL(text), markup);
    gtk_box_append(GTK_BOX(section), text);
    gtk_box_append(page, section);
}

void tokeru_help_show(GtkWidget *parent, const TokeruPageKind *kind)
{
    GtkWidget *page = tokeru_column_new(NULL, NULL);
    gtk_widget_add_css_class(page, "help");
    if (kind->tagline)
        gtk_box_append(GTK_BOX(page), tokeru_label_new(_(kind->tagline), "title-3"));
    if (kind->worked_example) {
        TokeruPicture *picture = kind->create_help_picture ? kind->create_help_picture() : NULL;
        add_section(GTK_BOX(page), _("A Worked Example"),
                    picture ? tokeru_picture_create_widget(picture, _("The example")) : NULL,
                    _(kind->worked_example));
    }
    add_section(GTK_BOX(page), _("How It Works"), NULL, _(kind->rules));
    GtkWidget *scroller = tokeru_scroller_new(page);
    tokeru_show_dialog(parent, _(kind->title), scroller, WIDTH, HEIGHT);
    /* So that the arrow keys scroll. */
    gtk_widget_grab_focus(scroller);
}
