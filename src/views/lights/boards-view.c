/* The view of how many boards of this shape need each number of presses. */
#include "views/chart.h"
#include "views/lights/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define MOST_BARS 200

typedef struct {
    TokeruPanel panel;
    GtkWidget *chart, *census, *too_many;
} BoardsView;

static GtkWidget *build(void *data)
{
    static const char *const series[] = {"boards", NULL};
    BoardsView *self = data;
    self->chart = tokeru_chart_new(_("Boards by fewest presses"), "presses", series);
    gtk_widget_set_vexpand(self->chart, TRUE);
    GtkWidget *list = tokeru_table_view_new(
        _("All boards"), tokeru_lights_panel_result(self, TOKERU_LIGHTS_ALL_BOARDS)->table);
    self->census = tokeru_column_new(self->chart, list, NULL);
    self->too_many = tokeru_label_new(_("Choose a smaller board to see its histogram."), "detail");
    g_object_set(self->too_many, "vexpand", TRUE, "xalign", 0.5, NULL);
    return tokeru_column_new(self->census, self->too_many, NULL);
}

static void refresh(void *data, guint parts)
{
    BoardsView *self = data;
    const TokeruResult *boards = tokeru_lights_panel_result(self, TOKERU_LIGHTS_ALL_BOARDS);
    tokeru_chart_set_rows(TOKERU_CHART(self->chart), (TokeruRows *)boards->value, MOST_BARS);
    gtk_widget_set_visible(self->census, boards->value != NULL);
    gtk_widget_set_visible(self->too_many, boards->problem && !boards->stopped);
}

static TokeruExport *create_export(void *self)
{
    return tokeru_export_new_for_table(
        "boards.csv", tokeru_lights_panel_result(self, TOKERU_LIGHTS_ALL_BOARDS)->table);
}

const TokeruPanelKind tokeru_lights_boards_view = {
    .size = sizeof(BoardsView),
    .build = build,
    .refresh = refresh,
    .name = "boards",
    .title = N_("All Boards"),
    .wants = 1 << TOKERU_LIGHTS_ALL_BOARDS,
    .create_export = create_export,
    .create_copy = tokeru_lights_panel_copy_board,
    .export_title = N_("Export Counts as CSV…"),
    .copy_title = N_("Copy Board"),
};
