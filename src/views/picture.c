#include "views/picture.h"

#include "views/drawing.h"
#include "views/widgets.h"

#include <math.h>

#define MARGIN 28
#define GAP 18
#define TITLE_SIZE 24
#define CAPTION_SIZE 14
#define FOOTER_SIZE 12
#define FOOTER_HEIGHT 26
#define NARROWEST_HEADING 380
#define MOST_HEADING_LINES 8
#define LARGEST_ENLARGEMENT 1.25 /* on a sheet, in points to the pixel */
#define TALLEST_WIDGET 260

struct TokeruPicture {
    double width, height;
    int page_count;
    TokeruPainter paint;
    void *data;
    GDestroyNotify free_data;
    char *title, *caption;
};

/* Where some pages lie below the heading. */
typedef struct {
    int first, count, columns;
    double inner_width, top, row_height;
    int width, height;
} Layout;

TokeruPicture *tokeru_picture_new(double width, double height, int page_count, TokeruPainter paint,
                                  void *data, GDestroyNotify free_data)
{
    g_return_val_if_fail(width > 0 && height > 0 && page_count > 0, NULL);
    TokeruPicture picture = {ceil(width), ceil(height), page_count, paint, data, free_data};
    return g_memdup2(&picture, sizeof picture);
}

static void replay(const void *recording, cairo_t *cr, int page)
{
    cairo_set_source_surface(cr, (cairo_surface_t *)recording, 0, 0);
    cairo_paint(cr);
}

/* Cairo 1.16 keeps a reference to a recording that it has written as SVG, so it is emptied. */
static void free_recording(void *recording)
{
    cairo_surface_finish(recording);
    cairo_surface_destroy(recording);
}

TokeruPicture *tokeru_picture_record(double width, double height, TokeruPainter paint,
                                     const void *data)
{
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, ceil(width), ceil(height)});
    cairo_t *cr = cairo_create(recording);
    paint(data, cr, 0);
    cairo_destroy(cr);
    return tokeru_picture_new(width, height, 1, replay, recording, free_recording);
}

void tokeru_picture_free(TokeruPicture *picture)
{
    if (picture->free_data)
        picture->free_data(picture->data);
    g_free(picture->title);
    g_free(picture->caption);
    g_free(picture);
}

void tokeru_picture_set_title(TokeruPicture *picture, const char *title, const char *caption)
{
    g_free(picture->title);
    g_free(picture->caption);
    picture->title = g_strdup(title);
    picture->caption = g_strdup(caption);
}

const char *tokeru_picture_get_title(const TokeruPicture *picture)
{
    return picture->title;
}

int tokeru_picture_count_pages(const TokeruPicture *picture)
{
    return picture->page_count;
}

bool tokeru_picture_is_landscape(const TokeruPicture *picture)
{
    return picture->width > picture->height * G_SQRT2;
}

/* Returns the height. Without `cr` it only measures. */
static double set_paragraph(cairo_t *cr, const char *text, double y, double width, bool is_title)
{
    if (!text || !*text)
        return 0;
    g_autoptr(PangoLayout) layout = tokeru_create_layout(
        NULL, text, is_title ? TITLE_SIZE : CAPTION_SIZE, is_title ? TOKERU_TEXT_BOLD : 0);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_height(layout, -MOST_HEADING_LINES);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    if (cr) {
        tokeru_set_color(cr, tokeru_palette_of(NULL).text, is_title ? 1 : 0.8);
        cairo_move_to(cr, MARGIN, y);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

/* Returns where the pages start. */
static double set_heading(const TokeruPicture *picture, cairo_t *cr, double width)
{
    double y = MARGIN + set_paragraph(cr, picture->title, MARGIN, width, true);
    y += set_paragraph(cr, picture->caption, y, width, false);
    return y > MARGIN ? y + GAP : y;
}

static Layout lay_out(const TokeruPicture *picture, int first, int count)
{
    Layout layout = {first, count, (int)sqrt(count * picture->height / picture->width)};
    layout.columns = CLAMP(layout.columns, 1, count);
    layout.inner_width =
        fmax(layout.columns * (picture->width + MARGIN) - MARGIN, NARROWEST_HEADING);
    layout.top = set_heading(picture, NULL, layout.inner_width);
    layout.row_height = picture->height + (picture->page_count > 1 ? FOOTER_HEIGHT + GAP : MARGIN);
    int rows = (count + layout.columns - 1) / layout.columns;
    layout.width = (int)layout.inner_width + 2 * MARGIN;
    layout.height = (int)(layout.top + rows * layout.row_height);
    return layout;
}

static void paint_page(const TokeruPicture *picture, cairo_t *cr, int page, double x, double y)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rectangle(cr, 0, 0, picture->width, picture->height);
    cairo_clip(cr);
    picture->paint(picture->data, cr, page);
    cairo_restore(cr);
    cairo_new_path(cr);
    if (picture->page_count == 1)
        return;
    g_autofree char *number = g_strdup_printf("%d / %d", page + 1, picture->page_count);
    tokeru_set_color(cr, tokeru_palette_of(NULL).text, 0.7);
    tokeru_draw_text(NULL, cr, number, x + picture->width / 2,
                     y + picture->height + FOOTER_HEIGHT / 2.0, FOOTER_SIZE, 0);
}

static void paint_in_place(const TokeruPicture *picture, cairo_t *cr, const Layout *layout,
                           int place)
{
    double step = picture->width + MARGIN;
    double left = floor((layout->width - layout->columns * step + MARGIN) / 2);
    int row = place / layout->columns;
    paint_page(picture, cr, layout->first + place, left + place % layout->columns * step,
               layout->top + row * layout->row_height);
}

void tokeru_picture_measure_whole(const TokeruPicture *picture, int *width, int *height)
{
    Layout layout = lay_out(picture, 0, picture->page_count);
    *width = layout.width;
    *height = layout.height;
}

bool tokeru_picture_paint_whole(const TokeruPicture *picture, cairo_t *cr, bool (*proceed)(void *),
                                void *data)
{
    Layout layout = lay_out(picture, 0, picture->page_count);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    set_heading(picture, cr, layout.inner_width);
    for (int place = 0; place < layout.count; place++) {
        if (proceed && !proceed(data))
            return false;
        paint_in_place(picture, cr, &layout, place);
    }
    return true;
}

void tokeru_picture_paint_sheet(const TokeruPicture *picture, cairo_t *cr, int page, double width,
                                double height)
{
    Layout layout = lay_out(picture, page, 1);
    double scale = fmin(fmin(width / layout.width, height / layout.height), LARGEST_ENLARGEMENT);
    cairo_save(cr);
    cairo_translate(cr, (width - layout.width * scale) / 2, 0);
    cairo_scale(cr, scale, scale);
    set_heading(picture, cr, layout.inner_width);
    paint_in_place(picture, cr, &layout, 0);
    cairo_restore(cr);
}

static void draw_widget(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const TokeruPicture *picture = data;
    double scale = fmin(width / picture->width, height / picture->height);
    cairo_translate(cr, round((width - picture->width * scale) / 2),
                    round((height - picture->height * scale) / 2));
    cairo_scale(cr, scale, scale);
    picture->paint(picture->data, cr, 0);
}

GtkWidget *tokeru_picture_create_widget(TokeruPicture *picture, const char *accessible_name)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                     "content-height", (int)fmin(picture->height, TALLEST_WIDGET), NULL);
    gtk_widget_add_css_class(area, "paper");
    tokeru_set_accessible_name(area, accessible_name);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_widget, picture,
                                   (GDestroyNotify)tokeru_picture_free);
    return area;
}
