#include "known.h"

#include "support/support.h"

GBytes *known_dictionary(void)
{
    static GBytes *dictionary;
    if (!dictionary) {
        g_autofree char *tool = support_reference_path("tools/ipadic-nouns");
        g_autofree char *text = NULL;
        int status = 0;
        if (!g_spawn_sync(NULL, (char *[]){tool, NULL}, NULL, G_SPAWN_DEFAULT, NULL, NULL, &text,
                          NULL, &status, NULL) ||
            status != 0)
            return NULL;
        dictionary = g_bytes_new(text, strlen(text));
    }
    return g_bytes_ref(dictionary);
}

static void add_file(TokeruShiritoriImport *import, const char *name, GBytes *bytes,
                     const TokeruShiritoriChoices *choices)
{
    g_autoptr(GError) error = NULL;
    tokeru_shiritori_import_add(import, name, bytes, choices, NULL, &error);
    g_assert_no_error(error);
}

static void add_path(TokeruShiritoriImport *import, const char *relative,
                     const TokeruShiritoriChoices *choices)
{
    g_autofree char *path = support_reference_path(relative);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        g_autoptr(GBytes) bytes = support_reference_bytes(relative);
        add_file(import, relative, bytes, choices);
        return;
    }
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(relative, name, NULL);
        if (g_str_has_suffix(name, ".yml"))
            add_path(import, inner, choices);
    }
}

TokeruShiritoriNames *known_names(const char *input, const TokeruShiritoriChoices *choices)
{
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    if (g_str_equal(input, KNOWN_DICTIONARY)) {
        g_autoptr(GBytes) bytes = known_dictionary();
        if (!bytes)
            return NULL;
        add_file(import, input, bytes, choices);
    } else {
        g_autofree char *relative = g_build_filename("data/shiritori", input, NULL);
        add_path(import, relative, choices);
    }
    /* Lists borrow the texts, and outlive the names that they were made from. */
    static GSList *kept;
    kept = g_slist_prepend(kept, tokeru_shiritori_names_ref(import->names));
    return tokeru_shiritori_names_ref(import->names);
}

TokeruShiritoriList *known_list(const char *input, uint32_t count)
{
    g_autoptr(TokeruShiritoriNames) names = known_names(input, &(TokeruShiritoriChoices){0});
    return tokeru_shiritori_list_new((const TokeruShiritoriEntry *)names->entries->data,
                                     MIN(count, names->entries->len), &(TokeruShiritoriRules){0},
                                     NULL);
}
