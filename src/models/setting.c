#include "models/setting.h"

uint64_t tokeru_setting_get(const TokeruSetting *setting, const void *state)
{
    if (setting->type == TOKERU_SETTING_SWITCH)
        return G_STRUCT_MEMBER(const bool, state, setting->offset);
    if (setting->type == TOKERU_SETTING_COUNT)
        return G_STRUCT_MEMBER(const uint64_t, state, setting->offset);
    return G_STRUCT_MEMBER(const int, state, setting->offset);
}

void tokeru_setting_put(const TokeruSetting *setting, void *state, uint64_t value)
{
    if (setting->type == TOKERU_SETTING_SWITCH)
        G_STRUCT_MEMBER(bool, state, setting->offset) = value;
    else if (setting->type == TOKERU_SETTING_COUNT)
        G_STRUCT_MEMBER(uint64_t, state, setting->offset) = value;
    else
        G_STRUCT_MEMBER(int, state, setting->offset) = (int)value;
}

TokeruChoiceLists tokeru_setting_list_choices(const TokeruSetting *setting)
{
    TokeruChoiceLists lists = {0};
    for (int i = 0; setting->choices[i].name; i++) {
        lists.names[i] = setting->choices[i].name;
        lists.labels[i] = setting->choices[i].label;
    }
    return lists;
}

const TokeruSetting *tokeru_settings_find(const TokeruSetting *table, const char *key)
{
    TOKERU_EACH_SETTING (setting, table)
        if (g_str_equal(setting->key, key))
            return setting;
    g_error("no setting is called %s", key);
}

void tokeru_settings_reset(const TokeruSetting *table, void *state)
{
    TOKERU_EACH_SETTING (setting, table)
        tokeru_setting_put(setting, state, setting->initial);
}

void tokeru_settings_copy(const TokeruSetting *table, const void *from, void *to)
{
    TOKERU_EACH_SETTING (setting, table)
        tokeru_setting_put(setting, to, tokeru_setting_get(setting, from));
}

guint tokeru_settings_compare(const TokeruSetting *table, const void *a, const void *b)
{
    guint affected = 0;
    TOKERU_EACH_SETTING (setting, table)
        if (tokeru_setting_get(setting, a) != tokeru_setting_get(setting, b))
            affected |= setting->affects;
    return affected;
}
