/* The view of the best play, below the cases where a file has several. */
#include "formats/number.h"
#include "views/halving/panels.h"
#include "views/halving/play-view.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *file, *put_back, *file_bar, *cases, *play;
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
    self->file = tokeru_label_new(NULL, "heading");
    gtk_widget_set_hexpand(self->file, TRUE);
    self->put_back = tokeru_button_new(_("Put Back"), TOKERU_HANDLER(tokeru_halving_put_back),
                                       self->panel.model);
    gtk_widget_set_tooltip_text(self->put_back, _("Make this case what it is in the file"));
    self->file_bar = tokeru_row_new(self->file, self->put_back, NULL);
    return tokeru_column_new(self->file_bar, self->cases, self->play, NULL);
}

static void show_file(BestView *self, const TokeruHalvingState *state)
{
    gtk_widget_set_visible(self->file_bar, state->original != NULL);
    if (!state->original)
        return;
    guint changes = tokeru_halving_state_count_changes(state);
    g_autofree char *cases =
        tokeru_format_plural("%s case", "%s cases", tokeru_halving_cases_count(state->cases));
    g_autofree char *changed = tokeru_format_plural("%s changed", "%s changed", changes);
    g_autofree char *text =
        g_strjoin(" · ", state->file_name, cases, changes ? changed : NULL, NULL);
    gtk_label_set_text(GTK_LABEL(self->file), text);
    gtk_widget_set_visible(self->put_back, tokeru_halving_case_is_changed(
                                               state->cases, state->original, state->selected));
}

static void refresh(void *data, guint parts)
{
    BestView *self = data;
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    tokeru_halving_play_view_show(TOKERU_HALVING_PLAY_VIEW(self->play), state,
                                  tokeru_halving_model_get_best(self->panel.model), NULL);
    if (parts & TOKERU_PART_STATE)
        show_file(self, state);
    gtk_widget_set_visible(self->play, tokeru_halving_state_get_numbers(state).count > 0);
    gtk_widget_set_opacity(self->play, tokeru_halving_rejects_typing(self->panel.page) ? 0.3 : 1);
    gtk_widget_set_visible(self->cases, tokeru_halving_cases_count(state->cases) > 1);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->cases), state->selected);
}

static TokeruPicture *create_picture(void *data)
{
    BestView *self = data;
    return tokeru_halving_model_get_best(self->panel.model)
               ? tokeru_halving_play_view_create_picture(TOKERU_HALVING_PLAY_VIEW(self->play))
               : NULL;
}

static char *copy_in_words(void *self)
{
    g_autofree char *moves = tokeru_halving_panel_copy_best(self);
    return moves ? tokeru_halving_describe_moves(tokeru_halving_panel_state(self)->rules, moves)
                 : NULL;
}

const TokeruPanelKind tokeru_halving_best_view = {
    .size = sizeof(BestView),
    .build = build,
    .refresh = refresh,
    .name = "best",
    .title = N_("Best Play"),
    .create_export = tokeru_halving_panel_export_cases,
    .create_copy = tokeru_halving_panel_copy_best,
    .export_title = N_("Export Cases as CSV…"),
    .copy_title = N_("Copy Best Play as H and R"),
    .create_picture = create_picture,
    .commands =
        (const TokeruCommand[]){{N_("Copy Best Play in Words"), .create_copy = copy_in_words},
                                {NULL}},
};
