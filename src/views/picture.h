/* Something drawn, on its way to a file, the clipboard or a printer.
 *
 * A picture is made by the painter that also paints the widget. On paper that painter has no
 * widget, and gives NULL for it to the functions of drawing.h. The white ground, the margins, the
 * title and the page numbers are added here. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Pages of this size fill a sheet of A4 below their title. */
#define TOKERU_PAPER_WIDTH 720
#define TOKERU_PAPER_HEIGHT 940

typedef struct TokeruPicture TokeruPicture;

/* In pixels, from the top left of the page. Pages count from 0. */
typedef void (*TokeruPainter)(const void *data, cairo_t *cr, int page);

/* Takes `data`, which must not change: `paint` runs later, in any thread. */
TokeruPicture *tokeru_picture_new(double width, double height, int page_count, TokeruPainter paint,
                                  void *data, GDestroyNotify free_data);

/* One page, painted at once, so `paint` may read the state of a widget. For what is soon drawn. */
TokeruPicture *tokeru_picture_record(double width, double height, TokeruPainter paint,
                                     const void *data);

void tokeru_picture_free(TokeruPicture *picture);

/* Plain text; `caption` may be NULL. A picture without a title is given the page's answer. */
void tokeru_picture_set_title(TokeruPicture *picture, const char *title, const char *caption);
const char *tokeru_picture_get_title(const TokeruPicture *picture);

int tokeru_picture_count_pages(const TokeruPicture *picture);
bool tokeru_picture_is_landscape(const TokeruPicture *picture);

/* All pages side by side under one title, as in an image. Painting ends early, with false, once
 * `proceed` says so; that may be NULL. */
void tokeru_picture_measure_whole(const TokeruPicture *picture, int *width, int *height);
bool tokeru_picture_paint_whole(const TokeruPicture *picture, cairo_t *cr, bool (*proceed)(void *),
                                void *data);

/* One page under the title, as large as fits on a sheet of that size. */
void tokeru_picture_paint_sheet(const TokeruPicture *picture, cairo_t *cr, int page, double width,
                                double height);

/* Takes `picture`, and shows it without its title, made smaller where it must be. */
GtkWidget *tokeru_picture_create_widget(TokeruPicture *picture, const char *accessible_name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruPicture, tokeru_picture_free)
