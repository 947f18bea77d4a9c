#include "views/shortcuts.h"

#include "config.h"
#include "views/tabs.h"

#include <glib/gi18n.h>

static const TokeruShortcut shortcuts[] = {
    {N_("Files"), N_("Start a new puzzle"), "<Control>n", "win.new"},
    {NULL, N_("Open a file"), "<Control>o", "win.open"},
    {NULL, N_("Paste a list, board or record"), "<Control>v", "win.paste"},
    {NULL, N_("Export"), "<Control>e", "win.export"},
    {NULL, N_("Export as a picture"), "<Control><Shift>e", "win.export-picture('png')"},
    {NULL, N_("Copy as text"), "<Control>c", "win.copy"},
    {NULL, N_("Copy as a picture"), "<Control><Shift>c", "win.copy-picture"},
    {NULL, N_("Print"), "<Control>p", "win.print"},

    {N_("General"), N_("Undo"), "<Control>z", "win.undo"},
    {NULL, N_("Redo"), "<Control><Shift>z", "win.redo"},
    {NULL, N_("Stop the work in progress"), "Escape", "win.stop"},
    {NULL, N_("Switch puzzle"), "<Alt>1..." G_STRINGIFY(PUZZLE_COUNT)},
    {NULL, N_("Show the options in a narrow window"), "F9", "win.options"},
    {NULL, N_("Help"), "F1", "win.help"},
    {NULL, N_("Show these shortcuts"), "<Control>question", "win.shortcuts"},
    {NULL, N_("Close the window"), "<Control>w", "window.close"},
    {NULL, N_("Quit"), "<Control>q", "window.close"},

    {N_("Boards"), N_("Move the cursor"), "Left Right Up Down"},
    {NULL, N_("Click the cell"), "space"},
    {NULL, N_("Right-click the cell"), "<Shift>space"},
    {NULL, N_("Zoom in, zoom out, fit"), "plus minus 0"},

    {N_("Tables"), N_("Choose the column to sort by"), "<Control>s"},
    {NULL, N_("Edit the selected row"), "F2"},
    {NULL},
};

static void bind_keys(GtkWidgetClass *window_class, const TokeruShortcut *shortcut)
{
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(shortcut->action, &action, &target, NULL);
    g_autoptr(GtkShortcut) binding = gtk_shortcut_new(
        gtk_shortcut_trigger_parse_string(shortcut->accelerator), gtk_named_action_new(action));
    gtk_shortcut_set_arguments(binding, target);
    gtk_widget_class_add_shortcut(window_class, binding);
}

void tokeru_shortcuts_bind(GtkWidgetClass *window_class)
{
    for (const TokeruShortcut *shortcut = shortcuts; shortcut->title; shortcut++)
        if (shortcut->action)
            bind_keys(window_class, shortcut);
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
