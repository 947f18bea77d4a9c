/* The games or diagrams of the opened file. */
#include "views/gomoku/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *entries;
} FileView;

static void on_selected(FileView *self, TokeruTableRow *row)
{
    tokeru_gomoku_select(self->panel.model, row->number);
}

static void on_activated(FileView *self, TokeruTableRow *row)
{
    on_selected(self, row);
    tokeru_page_show_view(self->panel.page, "board");
}

static GtkWidget *build(void *data)
{
    FileView *self = data;
    self->entries = tokeru_table_view_new(_("Games or diagrams of the file"),
                                          tokeru_gomoku_panel_table(self, TOKERU_GOMOKU_SUMMARY));
    g_signal_connect_swapped(self->entries, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->entries, "row-activated", G_CALLBACK(on_activated), self);
    return self->entries;
}

static void refresh(void *data, guint parts)
{
    FileView *self = data;
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->entries),
                             tokeru_gomoku_panel_state(self)->selected);
}

const TokeruPanelKind tokeru_gomoku_file_view = {
    .size = sizeof(FileView),
    .build = build,
    .refresh = refresh,
    .name = "file",
    .title = N_("File"),
    .create_export = tokeru_gomoku_panel_export_file,
    .create_copy = tokeru_gomoku_panel_copy_board,
};
