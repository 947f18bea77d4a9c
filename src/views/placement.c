#include "views/placement.h"

#include "config.h"

/* NULL where the schema is not installed, in which case g_settings_new() would abort. The program's
 * own prefix is searched too, since it need not be among the desktop's data folders. */
static GSettings *open_settings(void)
{
    GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(SCHEMA_FOLDER, usual, FALSE, NULL);
    GSettingsSchemaSource *source = own ? own : usual;
    g_autoptr(GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup(source, APPLICATION_ID, TRUE) : NULL;
    return schema ? g_settings_new_full(schema, NULL, NULL) : NULL;
}

void tokeru_placement_restore(GtkWindow *window, AdwViewStack *stack)
{
    g_autoptr(GSettings) settings = open_settings();
    if (!settings)
        return;
    gtk_window_set_default_size(window, g_settings_get_int(settings, "width"),
                                g_settings_get_int(settings, "height"));
    if (g_settings_get_boolean(settings, "maximized"))
        gtk_window_maximize(window);
    g_autofree char *tab = g_settings_get_string(settings, "tab");
    if (adw_view_stack_get_child_by_name(stack, tab))
        adw_view_stack_set_visible_child_name(stack, tab);
}

void tokeru_placement_save(GtkWindow *window, AdwViewStack *stack)
{
    g_autoptr(GSettings) settings = open_settings();
    if (!settings)
        return;
    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_delay(settings);
    g_settings_set_int(settings, "width", width);
    g_settings_set_int(settings, "height", height);
    g_settings_set_boolean(settings, "maximized", gtk_window_is_maximized(window));
    g_settings_set_string(settings, "tab", adw_view_stack_get_visible_child_name(stack));
    g_settings_apply(settings);
}
