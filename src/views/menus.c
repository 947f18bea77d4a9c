#include "views/menus.h"

#include <glib/gi18n.h>

typedef enum {
    SECTION_EXPORT,
    SECTION_COPY,
    SECTION_MAIN,
} Section;

static Section section_of(const TokeruCommand *command)
{
    if (command->create_export || command->with_exports)
        return SECTION_EXPORT;
    return command->create_copy ? SECTION_COPY : SECTION_MAIN;
}

static void add_commands(TokeruPage *page, GMenu *menu, Section section)
{
    g_autoptr(GArray) offers = tokeru_page_list_commands(page);
    for (guint i = 0; i < offers->len; i++) {
        const TokeruCommand *command = g_array_index(offers, TokeruOffer, i).command;
        if (section_of(command) != section)
            continue;
        g_autoptr(GMenuItem) item = g_menu_item_new(_(command->title), NULL);
        g_menu_item_set_action_and_target(item, "win.command", "s", command->title);
        g_menu_append_item(menu, item);
    }
}

/* Menus find the keys of an application's actions by themselves, but not those of a window's. */
static void add_item(GMenu *menu, const char *title, const char *action, const char *keys)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(title, action);
    g_menu_item_set_attribute(item, "accel", keys ? "s" : NULL, keys);
    g_menu_append_item(menu, item);
}

/* `menu` keeps it. */
static GMenu *add_section(GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section;
}

GMenuModel *tokeru_menus_create_export(TokeruPage *page)
{
    const TokeruPanelKind *view = tokeru_page_get_shown_view(page);
    GMenu *menu = g_menu_new();
    GMenu *files = add_section(menu), *pictures = add_section(menu), *copies = add_section(menu);
    if (view->create_export)
        add_item(files, view->export_title ? _(view->export_title) : _("_Export…"), "win.export",
                 "<Control>e");
    add_commands(page, files, SECTION_EXPORT);
    if (view->create_copy)
        add_item(copies, view->copy_title ? _(view->copy_title) : _("_Copy as Text"), "win.copy",
                 "<Control>c");
    add_commands(page, copies, SECTION_COPY);
    if (tokeru_page_has_picture(page)) {
        add_item(pictures, _("Picture as P_NG…"), "win.export-picture::png", "<Control><Shift>e");
        add_item(pictures, _("Picture as _SVG…"), "win.export-picture::svg", NULL);
        add_item(pictures, _("Picture as P_DF…"), "win.export-picture::pdf", NULL);
        add_item(copies, _("Copy P_icture"), "win.copy-picture", "<Control><Shift>c");
        add_item(add_section(menu), _("_Print…"), "win.print", "<Control>p");
    }
    return G_MENU_MODEL(menu);
}

void tokeru_menus_fill_main(TokeruPage *page, GMenu *section)
{
    const TokeruPageKind *kind = tokeru_page_get_kind(page);
    g_menu_remove_all(section);
    if (kind->start_new)
        add_item(section, _(kind->new_title), "win.new", "<Control>n");
    add_commands(page, section, SECTION_MAIN);
}
