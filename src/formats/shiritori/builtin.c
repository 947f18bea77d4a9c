#include "formats/shiritori/builtin.h"

#include "formats/shiritori/import.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

/* Generated from data/lists/lists.gresource.xml. */
GResource *tokeru_lists_get_resource(void);

const TokeruShiritoriBuiltin *tokeru_shiritori_builtins(void)
{
    static const TokeruShiritoriBuiltin builtins[] = {
        {"precure", N_("Precure"), "precure.txt", "キュア"},
        {"prefectures", N_("Prefectures"), "prefectures.tsv"},
        {"elements", N_("Elements"), "elements.tsv"},
        {"countries", N_("Countries"), "countries.tsv"},
        {NULL},
    };
    return builtins;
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
