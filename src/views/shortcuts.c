#include "views/shortcuts.h"

#include "config.h"
#include "views/tabs.h"

#include <glib/gi18n.h>

static const TokeruShortcut shortcuts[] = {
    {N_("Files"), N_("Open a file"), "<Control>o", "win.open"},
    {NULL, N_("Export what is on show"), "<Control>e", "win.export"},
    {NULL, N_("Copy as text"), "<Control>c", "win.copy"},
    {NULL, N_("Paste a list, board or record"), "<Control>v", "win.paste"},

    {N_("General"), N_("Undo"), "<Control>z", "win.undo"},
    {NULL, N_("Redo"), "<Control><Shift>z", "win.redo"},
    {NULL, N_("Stop the work in progress"), "Escape", "win.stop"},
    {NULL, N_("Switch puzzle"), "<Alt>1..." G_STRINGIFY(PUZZLE_COUNT)},
    {NULL, N_("Show the puzzle’s rules"), "F1", "win.rules"},
    {NULL, N_("Show these shortcuts"), "<Control>question", "win.shortcuts"},
    {NULL, N_("Quit"), "<Control>q", "window.close"},

    {N_("Boards"), N_("Move the cursor"), "Left Right Up Down"},
    {NULL, N_("Click the cell"), "space"},
    {NULL, N_("Right-click the cell"), "<Shift>space"},
    {NULL, N_("Zoom in, zoom out, fit"), "plus minus 0"},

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
    for (int tab = 0; tab < PUZZLE_COUNT; tab++)
        gtk_widget_class_add_binding_action(window_class, GDK_KEY_1 + tab, GDK_ALT_MASK, "win.tab",
                                            "i", tab);
}

static void append(GArray *all, const TokeruShortcut *shortcut)
{
    for (; shortcut && shortcut->title; shortcut++)
        g_array_append_val(all, *shortcut);
}

void tokeru_shortcuts_show(GtkWidget *window)
{
    g_autoptr(GArray) all = g_array_new(TRUE, FALSE, sizeof(TokeruShortcut));
    append(all, shortcuts);
    for (int i = 0; i < PUZZLE_COUNT; i++)
        append(all, tokeru_page_kinds[i]->shortcuts);
    tokeru_show_shortcuts(window, &g_array_index(all, TokeruShortcut, 0));
}
