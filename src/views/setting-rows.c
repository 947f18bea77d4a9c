#include "views/setting-rows.h"

#include <glib/gi18n.h>

#define BINDING_KEY "tokeru-setting"

typedef struct {
    TokeruModel *model;
    const TokeruSetting *setting;
    GtkWidget *row;
} Binding;

static const TokeruSetting *table_of(TokeruModel *model)
{
    return TOKERU_MODEL_GET_CLASS(model)->state_kind->settings;
}

static void on_chosen(Binding *binding)
{
    tokeru_model_set(binding->model, binding->setting->key, tokeru_option_get(binding->row));
}

static void refresh(GtkWidget *row)
{
    const Binding *binding = g_object_get_data(G_OBJECT(row), BINDING_KEY);
    const void *state = tokeru_model_get_state(binding->model);
    tokeru_option_set(row, (int)tokeru_setting_get(binding->setting, state));
    if (binding->setting->matters)
        gtk_widget_set_visible(row, binding->setting->matters(state));
}

static void on_model_changed(GtkWidget *row, guint parts)
{
    /* An answer that arrives must not take back a number that is half typed. */
    if (parts & TOKERU_PART_STATE)
        refresh(row);
}

static GtkWidget *add_control(GtkWidget *parent, Binding *binding)
{
    const TokeruSetting *setting = binding->setting;
    const char *title = _(setting->title);
    TokeruHandler chosen = TOKERU_HANDLER(on_chosen);
    if (setting->type == TOKERU_SETTING_SWITCH)
        return tokeru_option_add_switch(parent, title, chosen, binding);
    if (setting->type == TOKERU_SETTING_CHOICE)
        return tokeru_option_add_choice(parent, title, tokeru_setting_list_choices(setting).labels,
                                        chosen, binding);
    return tokeru_option_add_number(parent, title, setting->least, setting->most, chosen, binding);
}

GtkWidget *tokeru_setting_row_add(GtkWidget *parent, TokeruModel *model, const char *key)
{
    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){model, tokeru_settings_find(table_of(model), key)};
    GtkWidget *row = binding->row = add_control(parent, binding);
    if (binding->setting->gloss)
        tokeru_option_set_gloss(row, _(binding->setting->gloss));
    g_object_set_data_full(G_OBJECT(row), BINDING_KEY, binding, g_free);
    g_signal_connect_object(model, "changed", G_CALLBACK(on_model_changed), row, G_CONNECT_SWAPPED);
    refresh(row);
    return row;
}

void tokeru_setting_rows_add(GtkWidget *parent, TokeruModel *model, guint groups)
{
    TOKERU_EACH_SETTING (setting, table_of(model))
        if (setting->title && setting->groups & groups)
            tokeru_setting_row_add(parent, model, setting->key);
}
