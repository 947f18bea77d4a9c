/* Answers in place of GTK's file chooser, through the linker's --wrap. So every export button
 * writes a real file, and the chooser's own leaks do not hide any of Tokeru's. The tests through
 * AT-SPI work the real one. Printing goes to a file in the same way. */
#include "views/compatibility.h"

#include <sanitizer/lsan_interface.h>

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*)
__typeof__(tokeru_choose_files) __wrap_tokeru_choose_files;
__typeof__(tokeru_choose_target) __wrap_tokeru_choose_target;
__typeof__(gtk_print_operation_run) __wrap_gtk_print_operation_run, __real_gtk_print_operation_run;
__typeof__(cairo_surface_finish) __wrap_cairo_surface_finish, __real_cairo_surface_finish;

static void choose(TokeruFilesChosen chosen, void *data)
{
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "chosen", NULL);
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    g_list_store_append(files, file);
    chosen(G_LIST_MODEL(files), data);
}

void __wrap_tokeru_choose_files(GtkWidget *parent, GListModel *filters, bool several,
                                TokeruFilesChosen chosen, void *data)
{
    choose(chosen, data);
}

void __wrap_tokeru_choose_target(GtkWidget *parent, const char *suggested_name,
                                 TokeruFilesChosen chosen, void *data)
{
    choose(chosen, data);
}

GtkPrintOperationResult __wrap_gtk_print_operation_run(GtkPrintOperation *operation,
                                                       GtkPrintOperationAction action,
                                                       GtkWindow *parent, GError **error)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "printed.pdf", NULL);
    g_object_set(operation, "export-filename", path, "allow-async", FALSE, NULL);
    __lsan_disable();
    GtkPrintOperationResult result =
        __real_gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, error);
    __lsan_enable();
    return result;
}

/* Cairo 1.16 loses 768 bytes for each font that it embeds in a PDF, here and in printing. */
void __wrap_cairo_surface_finish(cairo_surface_t *surface)
{
    __lsan_disable();
    __real_cairo_surface_finish(surface);
    __lsan_enable();
}
// NOLINTEND(*-reserved-identifier,cert-dcl*)
