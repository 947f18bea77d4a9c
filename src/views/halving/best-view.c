/* The view of the best play, below the cases where a file has several. */
#include "views/halving/panels.h"
#include "views/halving/play-view.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *cases, *play;
} BestView;

static void on_case_selected(BestView *self, TokeruTableRow *row)
{
    tokeru_halving_select(self->panel.model, row->number);
}

static GtkWidget *build(void *data)
{
    BestView *self = data;
    self->cases =
        tokeru_table_view_new(_("Cases"), tokeru_halving_model_get_table(self->panel.model));
    g_signal_connect_swapped(self->cases, "row-selected", G_CALLBACK(on_case_selected), self);
    self->play = tokeru_halving_play_view_new(_("The best play"), false);
    return tokeru_column_new(self->cases, self->play, NULL);
}

static void refresh(void *data, guint parts)
{
    BestView *self = data;
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    tokeru_halving_play_view_show(TOKERU_HALVING_PLAY_VIEW(self->play), state,
                                  tokeru_halving_model_get_best(self->panel.model));
    gtk_widget_set_opacity(self->play, tokeru_halving_rejects_typing(self->panel.page) ? 0.3 : 1);
    gtk_widget_set_visible(self->cases, tokeru_halving_cases_count(state->cases) > 1);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->cases), state->selected);
}

const TokeruPanelKind tokeru_halving_best_view = {
    .size = sizeof(BestView),
    .build = build,
    .refresh = refresh,
    .name = "best",
    .title = N_("Best Play"),
    .create_export = tokeru_halving_panel_export_cases,
    .create_copy = tokeru_halving_panel_copy_best,
};
