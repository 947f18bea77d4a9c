#include "views/shortcuts.h"

#include "views/compatibility.h"

#include <glib/gi18n.h>

#define TAB_KEYS 5

static const TokeruShortcut shortcuts[] = {
    {N_("Files"), N_("Open a file"), "<Control>o", "win.open"},
    {NULL, N_("Export what is on show"), "<Control>e", "win.export"},
    {NULL, N_("Copy as text"), "<Control>c", "win.copy"},
    {NULL, N_("Paste a list, board or record"), "<Control>v", "win.paste"},

    {N_("General"), N_("Undo"), "<Control>z", "win.undo"},
    {NULL, N_("Redo"), "<Control><Shift>z", "win.redo"},
    {NULL, N_("Stop the work in progress"), "Escape", "win.stop"},
    {NULL, N_("Switch puzzle"), "<Alt>1...5"},
    {NULL, N_("Show the puzzle’s rules"), "F1", "win.rules"},
    {NULL, N_("Show these shortcuts"), "<Control>question", "win.shortcuts"},
    {NULL, N_("Quit"), "<Control>q", "window.close"},

    {N_("Boards"), N_("Move the cursor"), "Left Right Up Down"},
    {NULL, N_("Click the cell"), "space"},
    {NULL, N_("Right-click the cell"), "<Shift>space"},
    {NULL, N_("Zoom in, zoom out, fit"), "plus minus 0"},

    {N_("Gomoku"), N_("Step back or forward"), "<Alt>Left <Alt>Right"},
    {NULL, N_("Go to the start or the end"), "<Alt>Home <Alt>End"},

    {N_("Tables"), N_("Choose the column to sort by"), "<Control>s"},
    {NULL},
};

void tokeru_shortcuts_bind(GtkWidgetClass *window_class)
{
    for (const TokeruShortcut *shortcut = shortcuts; shortcut->title; shortcut++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        if (shortcut->action && gtk_accelerator_parse(shortcut->accelerator, &key, &modifiers))
            gtk_widget_class_add_binding_action(window_class, key, modifiers, shortcut->action,
                                                NULL);
    }
    for (int tab = 0; tab < TAB_KEYS; tab++)
        gtk_widget_class_add_binding_action(window_class, GDK_KEY_1 + tab, GDK_ALT_MASK, "win.tab",
                                            "i", tab);
}

void tokeru_shortcuts_show(GtkWidget *window)
{
    tokeru_show_shortcuts(window, shortcuts);
}
