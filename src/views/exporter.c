#include "views/exporter.h"

#include "formats/csv.h"
#include "formats/number.h"
#include "views/compatibility.h"

#include <glib/gi18n.h>

/* Both pointers are weak, since the window can be closed under an open dialog. */
typedef struct {
    GtkWidget *parent;
    TokeruModel *model;
    TokeruExport *export;
} Request;

static void request_free(Request *request)
{
    g_clear_weak_pointer(&request->parent);
    g_clear_weak_pointer(&request->model);
    g_clear_pointer(&request->export, tokeru_export_free);
    g_free(request);
}

static void on_target_chosen(GListModel *files, void *data)
{
    Request *request = data;
    g_autoptr(GFile) file = g_list_model_get_item(files, 0);
    if (file && request->model) {
        const char *path = g_file_peek_path(file);
        if (path)
            tokeru_model_export(request->model, g_steal_pointer(&request->export), path);
        else
            tokeru_model_fail(request->model, _("Only files on this computer can be used."));
    }
    request_free(request);
}

static void on_confirmed(bool confirmed, void *data)
{
    Request *request = data;
    if (!confirmed || !request->parent || !request->model) {
        request_free(request);
        return;
    }
    const char *puzzle = TOKERU_MODEL_GET_CLASS(request->model)->state_kind->name;
    g_autofree char *name = g_strconcat(puzzle, "-", request->export->file_name, NULL);
    tokeru_choose_target(request->parent, name, on_target_chosen, data);
}

static char *make_question(const TokeruExport *export)
{
    if (export->row_count < TOKERU_SPREADSHEET_ROWS)
        return g_strdup(export->question);
    g_autofree char *rows = tokeru_format_count(export->row_count);
    g_autofree char *limit = tokeru_format_count(TOKERU_SPREADSHEET_ROWS);
    g_autofree char *warning = g_strdup_printf(
        _("The file will have %s rows, and spreadsheets open only the first %s."), rows, limit);
    return export->question ? g_strjoin("\n\n", export->question, warning, NULL)
                            : g_steal_pointer(&warning);
}

void tokeru_exporter_run(GtkWidget *parent, TokeruModel *model, TokeruExport *export)
{
    Request *request = g_new0(Request, 1);
    g_set_weak_pointer(&request->parent, parent);
    g_set_weak_pointer(&request->model, model);
    request->export = export;
    g_autofree char *question = make_question(export);
    if (question)
        tokeru_confirm(parent, _("Export?"), question, NULL, _("_Export"), on_confirmed, request);
    else
        on_confirmed(true, request);
}
