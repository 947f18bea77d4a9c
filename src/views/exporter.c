#include "views/exporter.h"

#include "formats/csv.h"
#include "formats/error.h"
#include "formats/number.h"
#include "views/compatibility.h"
#include "views/picture-output.h"

#include <glib/gi18n.h>

#define SPREADSHEET_COLUMNS 16384

/* Both pointers are weak, since the window can be closed under an open dialog. */
typedef struct {
    GtkWidget *parent;
    TokeruModel *model;
    TokeruExport *export;
    TokeruExportFinder find_other;
} Request;

static void request_free(Request *request)
{
    g_clear_weak_pointer(&request->parent);
    g_clear_weak_pointer(&request->model);
    g_clear_pointer(&request->export, tokeru_export_free);
    g_free(request);
}

static char *get_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    return g_ascii_strdown(dot && !strchr(dot, G_DIR_SEPARATOR) ? dot + 1 : "", -1);
}

/* A name such as "chain.old" promises nothing, but no program would open a CSV as "chain.xlsx". */
static bool promises_format(const char *ending)
{
    static const char *const endings[] = {"jpg", "jpeg", "gif",  "webp", "bmp",  "xlsx", "xls",
                                          "ods", "docx", "html", "json", "yaml", "sgf",  NULL};
    return tokeru_is_picture_ending(ending) || g_strv_contains(endings, ending);
}

static bool follow_ending(Request *request, const char *path, GError **error)
{
    g_autofree char *ending = get_ending(path);
    g_autofree char *own = get_ending(request->export->file_name);
    bool is_picture = tokeru_export_is_picture(request->export);
    bool fits = is_picture ? tokeru_is_picture_ending(ending) : g_str_equal(ending, own);
    TokeruExport *other = fits ? NULL : request->find_other(request->parent, ending);
    if (other) {
        tokeru_export_free(request->export);
        request->export = other;
    } else if (!fits && (promises_format(ending) || (is_picture && *ending))) {
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("This cannot be saved as .%1$s. Give a name that ends in .%2$s."),
                           ending, own);
    }
    return !tokeru_export_is_picture(request->export) ||
           tokeru_export_set_picture_format(request->export, *ending ? ending : own, error);
}

static void on_target_chosen(GListModel *files, void *data)
{
    Request *request = data;
    g_autoptr(GFile) file = g_list_model_get_item(files, 0);
    g_autoptr(GError) error = NULL;
    if (file && request->parent && request->model) {
        const char *path = g_file_peek_path(file);
        if (!path)
            tokeru_model_fail(request->model, _("Only files on this computer can be used."));
        else if (!follow_ending(request, path, &error))
            tokeru_model_fail(request->model, error->message);
        else
            tokeru_model_export(request->model, g_steal_pointer(&request->export), path);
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
    g_autoptr(GPtrArray) paragraphs = g_ptr_array_new_null_terminated(1, g_free, true);
    if (export->question)
        g_ptr_array_add(paragraphs, g_strdup(export->question));
    if (export->row_count >= TOKERU_SPREADSHEET_ROWS) {
        g_autofree char *rows = tokeru_format_count(export->row_count);
        g_autofree char *limit = tokeru_format_count(TOKERU_SPREADSHEET_ROWS);
        g_ptr_array_add(
            paragraphs,
            g_strdup_printf(
                _("The file will have %s rows, and spreadsheets open only the first %s."), rows,
                limit));
    }
    if (export->column_count > SPREADSHEET_COLUMNS) {
        g_autofree char *columns = tokeru_format_count(export->column_count);
        g_autofree char *limit = tokeru_format_count(SPREADSHEET_COLUMNS);
        g_ptr_array_add(
            paragraphs,
            g_strdup_printf(
                _("The file will have %s columns, and spreadsheets open only the first %s."),
                columns, limit));
    }
    return paragraphs->len ? g_strjoinv("\n\n", (char **)paragraphs->pdata) : NULL;
}

void tokeru_exporter_run(GtkWidget *parent, TokeruModel *model, TokeruExport *export,
                         TokeruExportFinder find_other)
{
    Request *request = g_new0(Request, 1);
    g_set_weak_pointer(&request->parent, parent);
    g_set_weak_pointer(&request->model, model);
    request->export = export;
    request->find_other = find_other;
    g_autofree char *question = make_question(export);
    if (question)
        tokeru_confirm(parent, _("Export?"), question, NULL, _("_Export"), on_confirmed, request);
    else
        on_confirmed(true, request);
}
