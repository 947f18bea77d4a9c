#include "formats/shiritori/builtin.h"

#include "formats/shiritori/import.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define PRECURE 0
#define US_STATES 5

/* Generated from data/lists/lists.gresource.xml. */
GResource *tokeru_lists_get_resource(void);

const TokeruShiritoriBuiltin *tokeru_shiritori_builtins(void)
{
    static const TokeruShiritoriBuiltin builtins[] = {
        [PRECURE] = {"precure", N_("Precure"), "precure.txt", "キュア"},
        {"prefectures", N_("Prefectures"), "prefectures.tsv"},
        {"elements", N_("Elements in Japanese"), "elements.tsv"},
        {"countries", N_("Countries in Japanese"), "countries.tsv"},
        {"countries-en", N_("Countries in English"), "countries-en.txt"},
        [US_STATES] = {"us-states", N_("US States"), "us-states.txt"},
        {NULL},
    };
    return builtins;
}

int tokeru_shiritori_first_builtin(void)
{
    return g_str_has_prefix(g_get_language_names()[0], "ja") ? PRECURE : US_STATES;
}

TokeruShiritoriNames *tokeru_shiritori_builtin_read(const TokeruShiritoriBuiltin *builtin)
{
    g_autofree char *path = g_strconcat("/app/tokeru/Tokeru/lists/", builtin->file, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(tokeru_lists_get_resource(), path, 0, NULL);
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    g_autoptr(GError) error = NULL;
    if (!tokeru_shiritori_import_add(import, builtin->file, bytes, &(TokeruShiritoriChoices){0},
                                     NULL, &error))
        g_error("%s: %s", builtin->file, error->message);
    return tokeru_shiritori_names_ref(import->names);
}
