#include "models/shiritori/loading.h"

#include "formats/shiritori/layout.h"

static GPtrArray *files_of(const GPtrArray *sources, GError **error)
{
    GPtrArray *files = tokeru_sources_expand_folders(sources, error);
    for (guint i = files ? files->len : 0; i-- > 0;) {
        const TokeruSource *file = files->pdata[i];
        if (!tokeru_shiritori_is_list_file(file->name) &&
            !g_ptr_array_find((GPtrArray *)sources, file, NULL))
            g_ptr_array_remove_index(files, i);
    }
    return files;
}

static bool load_file(TokeruShiritoriImport *import, const TokeruSource *file,
                      const TokeruShiritoriChoices *choices, TokeruProgress *progress,
                      GError **error)
{
    g_autoptr(GBytes) bytes = tokeru_source_read(file, progress, error);
    if (!bytes)
        return false;
    TokeruShiritoriChoices own = *choices;
    own.encoding = own.encoding ? own.encoding : file->encoding;
    own.is_html = file->is_html;
    return tokeru_shiritori_import_add(import, file->name, bytes, &own, progress, error) ||
           tokeru_source_blame(file, error);
}

bool tokeru_shiritori_load(TokeruShiritoriImport *import, const GPtrArray *sources,
                           const TokeruShiritoriChoices *choices, TokeruProgress *progress,
                           GError **error)
{
    g_autoptr(GPtrArray) files = files_of(sources, error);
    if (!files)
        return false;
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(TokeruProgress) step =
            tokeru_progress_new_step(progress, (double)i / files->len, (i + 1.0) / files->len);
        if (!load_file(import, files->pdata[i], choices, step, error))
            return false;
    }
    return tokeru_shiritori_import_finish(import, error) ||
           tokeru_source_blame(sources->pdata[0], error);
}
