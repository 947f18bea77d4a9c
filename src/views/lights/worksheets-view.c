/* The worksheets as they will be printed, and their options. */
#include "models/lights/report.h"
#include "views/lights/panels.h"
#include "views/lights/sheet.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>
#include <math.h>

/* A4, in points. */
#define SHEET_WIDTH 595.0
#define SHEET_HEIGHT 842.0
#define SHEET_MARGIN 30.0
#define SHEET_GAP 24.0

#define SMALLEST_PREVIEW 260

typedef struct {
    TokeruPanel panel;
    GtkWidget *preview, *page_number, *page_count, *print, *save;
    TokeruPicture *sheets;
} WorksheetsView;

static const TokeruLightsBatch *batch_of(const void *self)
{
    return tokeru_lights_panel_result(self, TOKERU_LIGHTS_WORKSHEET)->value;
}

static TokeruPicture *create_picture(void *self)
{
    TokeruLightsTileSize size = tokeru_lights_panel_state(self)->worksheet.tile_size;
    return batch_of(self) ? tokeru_lights_create_sheets(batch_of(self), size) : NULL;
}

static void paint_sheet(const TokeruPicture *sheets, cairo_t *cr, int page, double pixel)
{
    cairo_save(cr);
    cairo_rectangle(cr, pixel, pixel, SHEET_WIDTH - 2 * pixel, SHEET_HEIGHT - 2 * pixel);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.5);
    cairo_set_line_width(cr, pixel);
    cairo_stroke(cr);
    cairo_translate(cr, SHEET_MARGIN, SHEET_MARGIN);
    tokeru_picture_paint_sheet(sheets, cr, page, SHEET_WIDTH - 2 * SHEET_MARGIN,
                               SHEET_HEIGHT - 2 * SHEET_MARGIN);
    cairo_restore(cr);
}

/* As many pages as fit side by side, from the chosen one on. */
static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    WorksheetsView *self = data;
    if (!self->sheets)
        return;
    double scale = fmin(width / SHEET_WIDTH, height / SHEET_HEIGHT);
    int first = tokeru_option_get(self->page_number) - 1;
    int fitting = (int)((width / scale + SHEET_GAP) / (SHEET_WIDTH + SHEET_GAP) + 0.2);
    int shown = CLAMP(tokeru_picture_count_pages(self->sheets) - first, 1, MAX(fitting, 1));
    double across = shown * (SHEET_WIDTH + SHEET_GAP) - SHEET_GAP;
    scale = fmin(scale, width / across);
    cairo_translate(cr, round((width - across * scale) / 2), 0);
    cairo_scale(cr, scale, scale);
    for (int page = first; page < first + shown; page++) {
        paint_sheet(self->sheets, cr, page, 1 / scale);
        cairo_translate(cr, SHEET_WIDTH + SHEET_GAP, 0);
    }
}

static void refresh(void *data, guint parts)
{
    WorksheetsView *self = data;
    g_clear_pointer(&self->sheets, tokeru_picture_free);
    self->sheets = create_picture(self);
    gtk_widget_set_sensitive(self->print, self->sheets != NULL);
    gtk_widget_set_sensitive(self->save, self->sheets != NULL);
    gtk_widget_queue_draw(self->preview);
    if (!self->sheets)
        return;
    int pages = tokeru_picture_count_pages(self->sheets);
    tokeru_option_set_range(self->page_number, 1, pages);
    g_autofree char *count = g_strdup_printf(_("of %d"), pages);
    gtk_label_set_text(GTK_LABEL(self->page_count), count);
}

static void turn_page(WorksheetsView *self)
{
    gtk_widget_queue_draw(self->preview);
}

static void print(WorksheetsView *self)
{
    tokeru_page_print(self->panel.page, create_picture(self));
}

static void save(WorksheetsView *self)
{
    tokeru_page_export_picture(self->panel.page, create_picture(self), "worksheets.pdf");
}

static void shuffle(WorksheetsView *self)
{
    tokeru_model_run(self->panel.model, TOKERU_LIGHTS_WORKSHEET);
}

static GtkWidget *build(void *data)
{
    WorksheetsView *self = data;
    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "vexpand", TRUE, "content-height", SMALLEST_PREVIEW, NULL);
    tokeru_set_accessible_name(self->preview, _("The pages to print"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw, self, NULL);
    self->page_number =
        tokeru_option_add_number(NULL, _("Page number"), 1, 1, TOKERU_HANDLER(turn_page), self);
    self->page_count = gtk_label_new(NULL);
    self->print = tokeru_main_button_new(_("Print…"), TOKERU_HANDLER(print), self);
    self->save = tokeru_button_new(_("Save as PDF…"), TOKERU_HANDLER(save), self);
    GtkWidget *bar = tokeru_toolbar_new(
        self->print, self->save,
        tokeru_icon_button_new("media-playlist-shuffle-symbolic", _("Other Boards"),
                               TOKERU_HANDLER(shuffle), self),
        tokeru_row_new(gtk_label_new(_("Page")), self->page_number, self->page_count, NULL), NULL);
    return tokeru_column_new(bar, self->preview, NULL);
}

static void clear(void *self)
{
    g_clear_pointer(&((WorksheetsView *)self)->sheets, tokeru_picture_free);
}

static TokeruExport *create_boards_export(void *self)
{
    return batch_of(self) ? tokeru_export_new("boards.csv", tokeru_lights_write_batch_csv,
                                              tokeru_lights_batch_ref(batch_of(self)),
                                              tokeru_lights_batch_unref)
                          : NULL;
}

const TokeruPanelKind tokeru_lights_worksheets_view = {
    .size = sizeof(WorksheetsView),
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .name = "worksheets",
    .title = N_("Worksheets"),
    .wants = 1 << TOKERU_LIGHTS_WORKSHEET,
    .create_picture = create_picture,
    .commands =
        (const TokeruCommand[]){
            {N_("Export Boards as CSV…"), create_boards_export, .ending = "csv"}, {NULL}},
};

static GtkWidget *build_options(void *data)
{
    TokeruPanel *self = data;
    tokeru_setting_rows_add(tokeru_panel_add_group(self, _("Worksheets")), self->model,
                            TOKERU_LIGHTS_SHEET);
    return NULL;
}

const TokeruPanelKind tokeru_lights_worksheet_options = {
    .size = sizeof(TokeruPanel),
    .build = build_options,
    .views = (const char *const[]){"worksheets", NULL},
};
