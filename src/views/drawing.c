#include "views/drawing.h"

#include "views/compatibility.h"

#include <math.h>

#define POINTS_PER_INCH 72.0
#define USUAL_RESOLUTION 96.0
#define PAPER_TEXT_SIZE 15.0
/* Paper has no pixels, so its text is laid out at one size and scaled. */
#define PAPER_LAYOUT_SIZE 32.0

/* The light style of libadwaita, with a warning that is dark enough to print. */
static const TokeruPalette paper = {
    .text = {0.14F, 0.14F, 0.14F, 1},
    .background = {1, 1, 1, 1},
    .accent = {0.11F, 0.44F, 0.85F, 1},
    .success = {0.11F, 0.52F, 0.33F, 1},
    .warning = {0.61F, 0.43F, 0.01F, 1},
    .error = {0.75F, 0.11F, 0.16F, 1},
    .accent_fill = {0.21F, 0.52F, 0.89F, 1},
    .on_accent = {1, 1, 1, 1},
};

TokeruPalette tokeru_palette_of(GtkWidget *widget)
{
    if (!widget)
        return paper;
    AdwStyleManager *style = adw_style_manager_get_default();
    return (TokeruPalette){
        .text = tokeru_get_text_color(widget),
        .background = tokeru_get_named_color(widget, "view_bg_color"),
        .accent = tokeru_get_named_color(widget, "accent_color"),
        .success = tokeru_get_named_color(widget, "success_color"),
        .warning = tokeru_get_named_color(widget, "warning_color"),
        .error = tokeru_get_named_color(widget, "error_color"),
        .accent_fill = tokeru_get_named_color(widget, "accent_bg_color"),
        .on_accent = tokeru_get_named_color(widget, "accent_fg_color"),
        .dark = adw_style_manager_get_dark(style),
        .high_contrast = adw_style_manager_get_high_contrast(style),
    };
}

void tokeru_follow_style(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void tokeru_set_color(cairo_t *cr, GdkRGBA color, double opacity)
{
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha * opacity);
}

static float mix(float from, float to, double share)
{
    return (float)(from + (to - from) * share);
}

GdkRGBA tokeru_mix_colors(GdkRGBA from, GdkRGBA to, double share)
{
    return (GdkRGBA){mix(from.red, to.red, share), mix(from.green, to.green, share),
                     mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

void tokeru_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                              double radius)
{
    radius = MIN(radius, MIN(width, height) / 2);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

/* Unhinted, so that text is as wide at any scale. Pango's objects belong to one thread. */
static PangoContext *get_paper_context(void)
{
    static GPrivate kept = G_PRIVATE_INIT(g_object_unref);
    if (g_private_get(&kept))
        return g_private_get(&kept);
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    pango_context_set_font_description(context, font);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    g_private_set(&kept, context);
    return context;
}

PangoLayout *tokeru_create_layout(GtkWidget *widget, const char *text, double size,
                                  TokeruTextStyle style)
{
    PangoLayout *layout =
        pango_layout_new(widget ? gtk_widget_get_pango_context(widget) : get_paper_context());
    pango_layout_set_text(layout, text ? text : "", -1);
    PangoAttrList *attributes = pango_attr_list_new();
    /* Whole pixels keep the font cache small while a board is resized. */
    int units = MAX((int)round(size), 1) * PANGO_SCALE;
    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(units));
    if (style & TOKERU_TEXT_BOLD)
        pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    if (style & TOKERU_TEXT_SERIF)
        pango_attr_list_insert(attributes, pango_attr_family_new("Noto Serif CJK JP,serif"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

double tokeru_measure_text(GtkWidget *widget, const char *text, double size, TokeruTextStyle style)
{
    double scale = widget ? 1 : PAPER_LAYOUT_SIZE / size;
    g_autoptr(PangoLayout) layout = tokeru_create_layout(widget, text, size * scale, style);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width / scale;
}

double tokeru_draw_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                        double size, TokeruTextStyle style)
{
    /* Fonts are hinted for their size, so the text is laid out in pixels. */
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    double scale = widget ? hypot(matrix.xx, matrix.yx) : PAPER_LAYOUT_SIZE / size;
    g_autoptr(PangoLayout) layout = tokeru_create_layout(widget, text, size * scale, style);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    double left = style & TOKERU_TEXT_STARTS ? 0 : style & TOKERU_TEXT_ENDS ? width : width / 2.0;

    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_move_to(cr, -left, -height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_restore(cr);
    return width / scale;
}

double tokeru_text_size(GtkWidget *widget)
{
    if (!widget)
        return PAPER_TEXT_SIZE;
    PangoContext *context = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    double size = (double)pango_font_description_get_size(font) / PANGO_SCALE;
    double resolution = pango_cairo_context_get_resolution(context);
    if (pango_font_description_get_size_is_absolute(font))
        return size;
    return size * (resolution > 0 ? resolution : USUAL_RESOLUTION) / POINTS_PER_INCH;
}
