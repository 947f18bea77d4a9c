#include "models/saved.h"

#include "formats/error.h"
#include "formats/json.h"

#include <glib/gi18n-lib.h>

bool tokeru_saved_refuse(const char *key, GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is missing or wrong"), key);
}

const TokeruNode *tokeru_saved_get_node(const TokeruNode *object, const char *key,
                                        TokeruNodeKind kind, GError **error)
{
    const TokeruNode *node = tokeru_node_lookup(object, key);
    if (node && node->kind == kind)
        return node;
    tokeru_saved_refuse(key, error);
    return NULL;
}

static const char *text_of(const TokeruNode *object, const char *key)
{
    return tokeru_node_text(tokeru_node_lookup(object, key));
}

bool tokeru_saved_get_text(const TokeruNode *object, const char *key, const char **value,
                           GError **error)
{
    if (tokeru_node_lookup(object, key))
        *value = text_of(object, key);
    return *value || tokeru_saved_refuse(key, error);
}

bool tokeru_saved_get_int(const TokeruNode *object, const char *key, int least, int most,
                          int *value, GError **error)
{
    if (!tokeru_node_lookup(object, key) && *value >= least && *value <= most)
        return true;
    const char *text = text_of(object, key);
    gint64 number = 0;
    if (!text || !g_ascii_string_to_signed(text, 10, least, most, &number, NULL))
        return tokeru_saved_refuse(key, error);
    *value = (int)number;
    return true;
}

static bool get_count(const TokeruNode *object, const char *key, uint64_t least, uint64_t most,
                      uint64_t *value, GError **error)
{
    if (!tokeru_node_lookup(object, key) && *value >= least && *value <= most)
        return true;
    const char *text = text_of(object, key);
    guint64 number = 0;
    if (!text || !g_ascii_string_to_unsigned(text, 10, least, most, &number, NULL))
        return tokeru_saved_refuse(key, error);
    *value = number;
    return true;
}

bool tokeru_saved_get_choice(const TokeruNode *object, const char *key, const char *const *names,
                             int *value, GError **error)
{
    if (!tokeru_node_lookup(object, key) && *value >= 0)
        return true;
    const char *text = text_of(object, key);
    for (int i = 0; names[i]; i++) {
        if (g_strcmp0(text, names[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return tokeru_saved_refuse(key, error);
}

bool tokeru_saved_get_boolean(const TokeruNode *object, const char *key, bool *value,
                              GError **error)
{
    static const char *const names[] = {"false", "true", NULL};
    int choice = *value;
    if (!tokeru_saved_get_choice(object, key, names, &choice, error))
        return false;
    *value = choice;
    return true;
}

static bool get_setting(const TokeruNode *object, const TokeruSetting *setting, void *state,
                        GError **error)
{
    void *member = G_STRUCT_MEMBER_P(state, setting->offset);
    const char *key = setting->key;
    switch (setting->type) {
    case TOKERU_SETTING_SWITCH:
        return tokeru_saved_get_boolean(object, key, member, error);
    case TOKERU_SETTING_CHOICE:
        return tokeru_saved_get_choice(object, key, tokeru_setting_list_choices(setting).names,
                                       member, error);
    case TOKERU_SETTING_NUMBER:
        return tokeru_saved_get_int(object, key, setting->least, setting->most, member, error);
    default:
        return get_count(object, key, setting->least, setting->most, member, error);
    }
}

bool tokeru_saved_get_settings(const TokeruNode *object, const TokeruSetting *table, void *state,
                               GError **error)
{
    tokeru_settings_reset(table, state);
    TOKERU_EACH_SETTING (setting, table)
        if (!get_setting(object, setting, state, error))
            return false;
    return true;
}

void tokeru_saved_write_settings(const TokeruSetting *table, const void *state,
                                 TokeruWriter *writer)
{
    TOKERU_EACH_SETTING (setting, table) {
        uint64_t value = tokeru_setting_get(setting, state);
        if (setting->type == TOKERU_SETTING_SWITCH)
            tokeru_json_boolean(writer, setting->key, value);
        else if (setting->type == TOKERU_SETTING_CHOICE)
            tokeru_json_string(writer, setting->key, setting->choices[value].name);
        else if (setting->type == TOKERU_SETTING_NUMBER)
            tokeru_json_integer(writer, setting->key, (int64_t)value);
        else
            tokeru_json_count(writer, setting->key, value);
    }
}
