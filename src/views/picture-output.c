#include "views/picture-output.h"

#include "formats/error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#define A4_SHORT_SIDE 595.0
#define A4_LONG_SIDE 842.0
/* Cairo makes no longer image, and the pixels take four bytes each. */
#define LONGEST_SIDE 32000
#define MOST_PIXELS 50e6
/* An image that stays below this is drawn at twice its size, to be sharp on any screen. */
#define MOST_DOUBLED_PIXELS 12e6

static cairo_status_t append_bytes(void *data, const unsigned char *bytes, unsigned int size)
{
    TokeruWriter *writer = data;
    g_string_append_len(writer->text, (const char *)bytes, size);
    return tokeru_writer_continue(writer) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static bool keeps_writing(void *writer)
{
    return tokeru_writer_continue(writer);
}

/* Takes `cr`. A file that Cairo could not finish must not take the place of an older one. */
static void finish(cairo_t *cr, TokeruWriter *writer)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    writer->stopped |= cairo_status(cr) != CAIRO_STATUS_SUCCESS;
    cairo_surface_finish(surface);
    writer->stopped |= cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
}

/* Takes `surface`. */
static cairo_t *draw_on(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static cairo_t *draw_on_image(const TokeruPicture *picture, cairo_format_t format)
{
    int width = 0, height = 0;
    tokeru_picture_measure_whole(picture, &width, &height);
    bool doubled =
        4.0 * width * height <= MOST_DOUBLED_PIXELS && 2 * MAX(width, height) <= LONGEST_SIDE;
    int scale = doubled ? 2 : 1;
    cairo_t *cr = draw_on(cairo_image_surface_create(format, width * scale, height * scale));
    cairo_scale(cr, scale, scale);
    return cr;
}

static void write_png(const void *picture, TokeruWriter *writer)
{
    cairo_t *cr = draw_on_image(picture, CAIRO_FORMAT_RGB24);
    if (tokeru_picture_paint_whole(picture, cr, keeps_writing, writer))
        writer->stopped |= cairo_surface_write_to_png_stream(cairo_get_target(cr), append_bytes,
                                                             writer) != CAIRO_STATUS_SUCCESS;
    finish(cr, writer);
}

static void write_svg(const void *picture, TokeruWriter *writer)
{
    int width = 0, height = 0;
    tokeru_picture_measure_whole(picture, &width, &height);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_bytes, writer, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_t *cr = draw_on(surface);
    tokeru_picture_paint_whole(picture, cr, keeps_writing, writer);
    finish(cr, writer);
}

static void write_pdf(const void *picture, TokeruWriter *writer)
{
    bool landscape = tokeru_picture_is_landscape(picture);
    double width = landscape ? A4_LONG_SIDE : A4_SHORT_SIDE;
    double height = landscape ? A4_SHORT_SIDE : A4_LONG_SIDE;
    cairo_t *cr = draw_on(cairo_pdf_surface_create_for_stream(append_bytes, writer, width, height));
    int count = tokeru_picture_count_pages(picture);
    for (int page = 0; page < count && tokeru_writer_continue(writer); page++) {
        tokeru_picture_paint_sheet(picture, cr, page, width, height);
        cairo_show_page(cr);
        tokeru_progress_set_fraction(writer->progress, (page + 1.0) / count);
    }
    finish(cr, writer);
}

static TokeruWriteFunction find_format(const char *ending)
{
    return g_str_equal(ending, "png")   ? write_png
           : g_str_equal(ending, "svg") ? write_svg
           : g_str_equal(ending, "pdf") ? write_pdf
                                        : NULL;
}

bool tokeru_is_picture_ending(const char *ending)
{
    return find_format(ending);
}

TokeruExport *tokeru_export_new_for_picture(const char *file_name, TokeruPicture *picture)
{
    return tokeru_export_new(file_name, write_png, picture, (GDestroyNotify)tokeru_picture_free);
}

bool tokeru_export_is_picture(const TokeruExport *export)
{
    return export->free_data == (GDestroyNotify)tokeru_picture_free;
}

static bool check_size(const TokeruPicture *picture, GError **error)
{
    int width = 0, height = 0;
    tokeru_picture_measure_whole(picture, &width, &height);
    return ((double)width * height <= MOST_PIXELS && MAX(width, height) <= LONGEST_SIDE) ||
           tokeru_fail(error, TOKERU_ERROR_LIMIT, "%s",
                       _("This is too large for one image. Export it as PDF, which has pages."));
}

bool tokeru_export_set_picture_format(TokeruExport *export, const char *ending, GError **error)
{
    g_return_val_if_fail(tokeru_export_is_picture(export) && find_format(ending), false);
    export->write = find_format(ending);
    return export->write == write_pdf || check_size(export->data, error);
}

void *tokeru_picture_render(void *picture, TokeruProgress *progress, GError **error)
{
    if (!check_size(picture, error))
        return NULL;
    cairo_t *cr = draw_on_image(picture, CAIRO_FORMAT_ARGB32);
    tokeru_picture_paint_whole(picture, cr, NULL, NULL);
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    cairo_surface_flush(image);
    int height = cairo_image_surface_get_height(image);
    gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

static void print_page(const TokeruPicture *picture, GtkPrintContext *context, int page)
{
    tokeru_picture_paint_sheet(picture, gtk_print_context_get_cairo_context(context), page,
                               gtk_print_context_get_width(context),
                               gtk_print_context_get_height(context));
}

static void on_printed(GtkPrintOperation *operation, GtkPrintOperationResult result,
                       TokeruModel *model)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    if (error)
        tokeru_model_fail(model, error->message);
}

void tokeru_picture_print(TokeruPicture *picture, GtkWidget *parent, TokeruModel *model)
{
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    if (tokeru_picture_is_landscape(picture))
        gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "n-pages", tokeru_picture_count_pages(picture),
                     "job-name", tokeru_picture_get_title(picture), "default-page-setup", setup,
                     "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(operation), "picture", picture,
                           (GDestroyNotify)tokeru_picture_free);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(print_page), picture);
    g_signal_connect_object(operation, "done", G_CALLBACK(on_printed), model, 0);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_root(parent)), NULL);
}
