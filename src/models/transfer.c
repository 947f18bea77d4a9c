#include "models/transfer.h"

#include <glib/gi18n-lib.h>

typedef struct {
    void *current_state;
    TokeruSource *source;
} Opening;

typedef struct {
    TokeruExport *export;
    char *path;
} Exporting;

static void opening_free(void *data)
{
    Opening *opening = data;
    tokeru_state_unref(opening->current_state);
    tokeru_source_unref(opening->source);
    g_free(opening);
}

static void *read_source(void *input, TokeruProgress *progress, GError **error)
{
    Opening *opening = input;
    g_autoptr(TokeruText) text = tokeru_source_read_text(opening->source, progress, error);
    if (!text)
        return NULL;
    const void *current = opening->current_state;
    void *state =
        tokeru_state_get_kind(current)->parse(current, text, opening->source, progress, error);
    if (!state)
        tokeru_source_blame(opening->source, error);
    else
        tokeru_state_add_notice(state, text->notice);
    return state;
}

void tokeru_transfer_open(TokeruJob *job, const void *current_state, TokeruSource *source,
                          TokeruTransferDone done)
{
    const TokeruJobKind reading = {
        .label = N_("Reading the file"),
        .work = read_source,
        .free_input = opening_free,
        .free_result = tokeru_state_unref,
        .deliver = done,
    };
    Opening opening = {tokeru_state_ref(current_state), tokeru_source_ref(source)};
    tokeru_job_start(job, &reading, g_memdup2(&opening, sizeof opening));
}

static void exporting_free(void *data)
{
    Exporting *exporting = data;
    tokeru_export_free(exporting->export);
    g_free(exporting->path);
    g_free(exporting);
}

static void *write_export(void *input, TokeruProgress *progress, GError **error)
{
    Exporting *exporting = input;
    if (!tokeru_export_write(exporting->export, exporting->path, progress, error))
        return NULL;
    g_autofree char *name = g_filename_display_basename(exporting->path);
    return g_strdup_printf(_("Saved %s"), name);
}

void tokeru_transfer_export(TokeruJob *job, TokeruExport *export, const char *path,
                            TokeruTransferDone done)
{
    const TokeruJobKind writing = {
        .label = N_("Exporting"),
        .work = write_export,
        .free_input = exporting_free,
        .free_result = g_free,
        .deliver = done,
    };
    Exporting exporting = {export, g_strdup(path)};
    tokeru_job_start(job, &writing, g_memdup2(&exporting, sizeof exporting));
}
