#include "views/panel-set.h"

#include <glib/gi18n.h>

typedef struct {
    const TokeruPanelKind *kind;
    TokeruPanel *panel; /* NULL until it is built */
    GtkWidget *options;
    GtkWidget *holder; /* of a view's content */
    bool showing;
} Slot;

struct TokeruPanelSet {
    TokeruPanel whole;
    GtkStack *views;
    int count;
    Slot slots[];
};

static const char *translate_title(const TokeruPanelKind *view, const char *context)
{
    return context ? g_dpgettext2(GETTEXT_PACKAGE, context, view->title) : _(view->title);
}

TokeruPanelSet *tokeru_panel_set_new(TokeruPanel whole, const TokeruPanelKind *const *kinds,
                                     GtkStack *views, const char *title_context)
{
    int count = 0;
    while (kinds[count])
        count++;
    TokeruPanelSet *set = g_malloc0(sizeof *set + count * sizeof(Slot));
    set->whole = whole;
    set->views = views;
    set->count = count;
    for (int i = 0; i < count; i++) {
        Slot *slot = &set->slots[i];
        slot->kind = kinds[i];
        slot->options = tokeru_column_new(NULL, NULL);
        gtk_box_append(GTK_BOX(whole.options), slot->options);
        if (!slot->kind->name)
            continue;
        slot->holder = adw_bin_new();
        gtk_stack_add_titled(views, slot->holder, slot->kind->name,
                             translate_title(slot->kind, title_context));
    }
    return set;
}

void tokeru_panel_set_free(TokeruPanelSet *set)
{
    for (Slot *slot = set->slots; slot < set->slots + set->count; slot++) {
        if (slot->panel && slot->kind->clear)
            slot->kind->clear(slot->panel);
        g_free(slot->panel);
    }
    g_free(set);
}

static TokeruPanel *panel_of(TokeruPanelSet *set, Slot *slot)
{
    if (slot->panel)
        return slot->panel;
    slot->panel = g_malloc0(slot->kind->size);
    *slot->panel = set->whole;
    slot->panel->options = slot->options;
    GtkWidget *content = slot->kind->build ? slot->kind->build(slot->panel) : NULL;
    if (content)
        adw_bin_set_child(ADW_BIN(slot->holder), content);
    return slot->panel;
}

void *tokeru_panel_set_get(TokeruPanelSet *set, const TokeruPanelKind *kind)
{
    Slot *slot = set->slots;
    while (slot < set->slots + set->count && slot->kind != kind)
        slot++;
    g_return_val_if_fail(slot < set->slots + set->count, NULL);
    return panel_of(set, slot);
}

const TokeruPanelKind *tokeru_panel_set_get_shown_view(TokeruPanelSet *set)
{
    const Slot *slot = set->slots;
    while (slot->holder != gtk_stack_get_visible_child(set->views))
        slot++;
    return slot->kind;
}

static bool shows_with(const TokeruPanelKind *kind, const TokeruPanelKind *view)
{
    if (kind->name)
        return kind == view;
    return !kind->views || g_strv_contains(kind->views, view->name);
}

void tokeru_panel_set_refresh(TokeruPanelSet *set, guint parts)
{
    tokeru_model_want(set->whole.model, tokeru_panel_set_get_shown_view(set)->wants);
    for (Slot *slot = set->slots; slot < set->slots + set->count; slot++) {
        guint changed = slot->showing ? parts : TOKERU_PART_ALL;
        /* Asked anew for each, since a panel's refresh may turn to another view. */
        slot->showing = shows_with(slot->kind, tokeru_panel_set_get_shown_view(set));
        TokeruPanel *panel = slot->showing ? panel_of(set, slot) : NULL;
        if (panel && slot->kind->refresh)
            slot->kind->refresh(panel, changed);
        gtk_widget_set_visible(slot->options,
                               slot->showing && gtk_widget_get_first_child(slot->options));
        if (slot->holder)
            tokeru_set_accessible_hidden(slot->holder, !slot->showing);
    }
}

GArray *tokeru_panel_set_list_commands(TokeruPanelSet *set)
{
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(TokeruOffer));
    for (Slot *slot = set->slots; slot < set->slots + set->count; slot++) {
        const TokeruCommand *command = slot->showing ? slot->kind->commands : NULL;
        for (; command && command->title; command++)
            if (!command->is_offered || command->is_offered(slot->panel))
                g_array_append_vals(offers, &(TokeruOffer){command, slot->panel}, 1);
    }
    return offers;
}
