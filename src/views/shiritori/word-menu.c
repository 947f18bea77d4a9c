#include "views/shiritori/word-menu.h"

#include "models/shiritori/pick-edits.h"

#include <glib/gi18n.h>

struct TokeruShiritoriWordMenu {
    TokeruPanel panel;
    GtkWidget *box, *popover;
    TokeruShiritoriLexicon *lexicon;
    guint32 entry;
};

typedef TokeruShiritoriWordMenu Menu;

static bool is_off(const Menu *menu)
{
    return tokeru_shiritori_lexicon_is_off(menu->lexicon, menu->entry);
}

static bool is_unchecked(const Menu *menu)
{
    return menu->lexicon->guesses && menu->lexicon->guesses[menu->entry].reading;
}

static bool is_end(const Menu *menu, int end)
{
    return tokeru_shiritori_panel_list(menu)->ends[end] == menu->entry;
}

static bool is_first(const Menu *menu)
{
    return is_end(menu, TOKERU_SHIRITORI_FIRST);
}

static bool is_last(const Menu *menu)
{
    return is_end(menu, TOKERU_SHIRITORI_LAST);
}

static void toggle_word(Menu *menu)
{
    tokeru_shiritori_switch_words(menu->panel.model, &menu->entry, 1, is_off(menu));
}

static void fix_reading(Menu *menu)
{
    tokeru_shiritori_edit_reading(menu->panel.page, menu->entry);
}

static void confirm_reading(Menu *menu)
{
    tokeru_shiritori_confirm_readings(menu->panel.model, menu->lexicon, &menu->entry, 1);
}

static void toggle_first(Menu *menu)
{
    tokeru_shiritori_fix_end(menu->panel.model, TOKERU_SHIRITORI_FIRST,
                             is_first(menu) ? TOKERU_SHIRITORI_NO_ENTRY : menu->entry);
}

static void toggle_last(Menu *menu)
{
    tokeru_shiritori_fix_end(menu->panel.model, TOKERU_SHIRITORI_LAST,
                             is_last(menu) ? TOKERU_SHIRITORI_NO_ENTRY : menu->entry);
}

static bool is_included(const Menu *menu)
{
    const TokeruShiritoriPicks *picks = &tokeru_shiritori_panel_list(menu)->picks;
    return tokeru_shiritori_picks_find_included(picks, menu->entry) >= 0;
}

static void toggle_included(Menu *menu)
{
    tokeru_shiritori_include_word(menu->panel.model, menu->entry, !is_included(menu));
}

/* An item has its second label while `holds`, and is not offered where its label is NULL. */
static const struct {
    const char *labels[2];
    bool (*holds)(const Menu *menu);
    void (*run)(Menu *menu);
} items[] = {
    {{N_("Leave Out"), N_("Put Back")}, is_off, toggle_word},
    {{N_("Fix Reading"), NULL}, is_off, fix_reading},
    {{NULL, N_("Confirm Reading")}, is_unchecked, confirm_reading},
    {{N_("Start Here"), N_("Start Anywhere")}, is_first, toggle_first},
    {{N_("End Here"), N_("End Anywhere")}, is_last, toggle_last},
    {{N_("Must Include"), N_("Need Not Include")}, is_included, toggle_included},
};

static void on_item(GSimpleAction *action, GVariant *index, Menu *menu)
{
    guint32 item = g_variant_get_uint32(index);
    if (item < G_N_ELEMENTS(items) &&
        tokeru_shiritori_panel_has_entry(menu, menu->lexicon, menu->entry))
        items[item].run(menu);
}

static void free_menu(void *data)
{
    Menu *menu = data;
    g_clear_pointer(&menu->lexicon, tokeru_shiritori_lexicon_unref);
    g_free(menu);
}

Menu *tokeru_shiritori_word_menu_new(const TokeruPanel *panel, GtkWidget *box)
{
    Menu *menu = g_memdup2(&(Menu){*panel, box}, sizeof *menu);
    g_autoptr(GSimpleAction) action = g_simple_action_new("run", G_VARIANT_TYPE_UINT32);
    g_signal_connect(action, "activate", G_CALLBACK(on_item), menu);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(box, "word", G_ACTION_GROUP(actions));
    g_object_set_data_full(G_OBJECT(box), "tokeru-word-menu", menu, free_menu);
    return menu;
}

void tokeru_shiritori_word_menu_open(Menu *menu, const TokeruShiritoriLexicon *lexicon,
                                     guint32 entry, GtkWidget *widget, const GdkRectangle *place)
{
    if (!tokeru_shiritori_panel_has_entry(menu, lexicon, entry))
        return;
    g_clear_pointer(&menu->lexicon, tokeru_shiritori_lexicon_unref);
    menu->lexicon = tokeru_shiritori_lexicon_ref(lexicon);
    menu->entry = entry;
    g_autoptr(GMenu) model = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(items); i++) {
        const char *label = items[i].labels[items[i].holds(menu)];
        g_autofree char *action = g_strdup_printf("word.run(uint32 %u)", i);
        if (label)
            g_menu_append(model, _(label), action);
    }
    if (!menu->popover) {
        menu->popover = gtk_popover_menu_new_from_model(NULL);
        gtk_box_append(GTK_BOX(menu->box), menu->popover);
    }
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(widget, menu->box, &bounds))
        return;
    GdkRectangle target =
        place ? *place : (GdkRectangle){0, 0, (int)bounds.size.width, (int)bounds.size.height};
    target.x += (int)bounds.origin.x;
    target.y += (int)bounds.origin.y;
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(menu->popover), G_MENU_MODEL(model));
    gtk_popover_set_pointing_to(GTK_POPOVER(menu->popover), &target);
    gtk_popover_popup(GTK_POPOVER(menu->popover));
}
