/* The view of all solutions of the board, with the selected one drawn. */
#include "models/lights/report.h"
#include "views/lights/panels.h"
#include "views/split.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define LIST_WIDTH 200

typedef struct {
    TokeruPanel panel;
    TokeruLightsBoard *board;
    GtkWidget *list;
    uint64_t selected;
} SolutionsView;

static bool has_selected(SolutionsView *self)
{
    const TokeruRows *rows = tokeru_lights_panel_result(self, TOKERU_LIGHTS_SOLUTIONS)->value;
    return rows && self->selected < tokeru_rows_get_count(rows);
}

static TokeruLightsGrid *get_selected(SolutionsView *self)
{
    if (!has_selected(self))
        return NULL;
    const TokeruRows *rows = tokeru_lights_panel_result(self, TOKERU_LIGHTS_SOLUTIONS)->value;
    return tokeru_lights_listing_get_presses(tokeru_rows_get_data(rows), self->selected);
}

static void show_selected(SolutionsView *self)
{
    g_autoptr(TokeruLightsGrid) presses = get_selected(self);
    tokeru_lights_panel_show_presses(self, self->board, tokeru_lights_panel_state(self)->board,
                                     presses);
}

static void on_row_selected(SolutionsView *self, TokeruTableRow *row)
{
    self->selected = row->number;
    show_selected(self);
}

static GtkWidget *build(void *data)
{
    SolutionsView *self = data;
    self->board = tokeru_lights_board_new(_("Selected solution"));
    self->list = tokeru_table_view_new(
        _("Solutions"), tokeru_lights_panel_result(self, TOKERU_LIGHTS_SOLUTIONS)->table);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    return tokeru_split_new(tokeru_column_new(GTK_WIDGET(self->board),
                                              tokeru_lights_board_new_zoom_buttons(self->board),
                                              NULL),
                            self->list, LIST_WIDTH);
}

static void refresh(void *data, guint parts)
{
    SolutionsView *self = data;
    if (!has_selected(self))
        self->selected = 0;
    bool any = has_selected(self),
         coming = tokeru_lights_panel_result(self, TOKERU_LIGHTS_SOLUTIONS)->running;
    gtk_widget_set_visible(self->list, any || coming);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->list), any ? (int64_t)self->selected : -1);
    show_selected(self);
}

static TokeruExport *create_export(void *self)
{
    return tokeru_lights_export_solutions(
        tokeru_lights_panel_result(self, TOKERU_LIGHTS_SOLUTIONS)->table,
        tokeru_lights_panel_state(self)->board);
}

static char *create_copy(void *self)
{
    g_autoptr(TokeruLightsGrid) presses = get_selected(self);
    return tokeru_lights_panel_copy_presses(self, presses);
}

const TokeruPanelKind tokeru_lights_solutions_view = {
    .size = sizeof(SolutionsView),
    .build = build,
    .refresh = refresh,
    .name = "solutions",
    .title = N_("Solutions"),
    .wants = 1 << TOKERU_LIGHTS_SOLUTIONS,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Solutions as CSV…"),
    .copy_title = N_("Copy Solution"),
};
