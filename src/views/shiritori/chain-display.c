#include "views/shiritori/chain-display.h"

#include <glib/gi18n.h>

#define LEAST_HEIGHT 110

static void on_word_chosen(TokeruShiritoriChainDisplay *display, guint entry,
                           const GdkRectangle *card)
{
    tokeru_shiritori_word_menu_open(display->menu, display->answer->lexicon, entry,
                                    GTK_WIDGET(display->diagram), card);
}

GtkWidget *tokeru_shiritori_chain_display_init(TokeruShiritoriChainDisplay *display,
                                               const TokeruPanel *panel,
                                               const char *accessible_name, double most_zoom)
{
    display->diagram = TOKERU_SHIRITORI_DIAGRAM(tokeru_shiritori_diagram_new(most_zoom));
    g_signal_connect_swapped(display->diagram, "word-chosen", G_CALLBACK(on_word_chosen), display);
    GtkWidget *scroller = tokeru_scroller_new(GTK_WIDGET(display->diagram));
    gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(scroller), LEAST_HEIGHT);
    tokeru_set_accessible_name(scroller, accessible_name);

    display->nothing = g_object_new(GTK_TYPE_LABEL, "label", _("There is no chain to draw"),
                                    "can-target", FALSE, NULL);
    gtk_widget_add_css_class(display->nothing, "detail");
    GtkWidget *frame =
        g_object_new(GTK_TYPE_OVERLAY, "child", scroller, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), display->nothing);
    gtk_widget_add_css_class(frame, "panel");
    display->widget = tokeru_column_new(frame, NULL);
    display->menu = tokeru_shiritori_word_menu_new(panel, display->widget);
    return display->widget;
}

void tokeru_shiritori_chain_display_clear(TokeruShiritoriChainDisplay *display)
{
    tokeru_shiritori_follow_answer(&display->answer, NULL);
}

bool tokeru_shiritori_chain_display_show(TokeruShiritoriChainDisplay *display,
                                         const TokeruShiritoriAnswer *answer)
{
    if (!tokeru_shiritori_follow_answer(&display->answer, answer))
        return false;
    gtk_widget_set_visible(display->nothing, !answer || answer->chain->length == 0);
    tokeru_shiritori_diagram_show(display->diagram, answer);
    return true;
}
