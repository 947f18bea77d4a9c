/* The moves of the game, with the wins by fours that each had or missed. */
#include "views/gomoku/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

/* Shows the position that the mover faced, with the win that it held. */
static void on_move_activated(TokeruPanel *self, TokeruTableRow *row)
{
    const TokeruGomokuReview *review = tokeru_gomoku_panel_results(self)->review;
    if (!review || row->number >= review->rows->len)
        return;
    bool had_win = g_array_index(review->rows, TokeruGomokuReviewRow, row->number).length > 0;
    TokeruGomokuQuestion question = had_win ? TOKERU_GOMOKU_ASK_WIN : TOKERU_GOMOKU_ASK_NOTHING;
    tokeru_gomoku_go_to(self->model, (int)row->number + !had_win);
    if (question != tokeru_gomoku_panel_state(self)->options.question)
        tokeru_model_set(self->model, "question", question);
    tokeru_page_show_view(self->page, "board");
}

static GtkWidget *build(void *self)
{
    GtkWidget *moves =
        tokeru_table_view_new(_("Review"), tokeru_gomoku_panel_table(self, TOKERU_GOMOKU_REVIEW));
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(moves),
                                     _("Play or open a game to have it reviewed"));
    g_signal_connect_swapped(moves, "row-activated", G_CALLBACK(on_move_activated), self);
    return moves;
}

static TokeruExport *create_export(void *self)
{
    if (tokeru_gomoku_panel_state(self)->exhibit)
        return tokeru_gomoku_panel_export_file(self);
    return tokeru_export_new_for_table("review.csv",
                                       tokeru_gomoku_panel_table(self, TOKERU_GOMOKU_REVIEW));
}

const TokeruPanelKind tokeru_gomoku_review_view = {
    .size = sizeof(TokeruPanel),
    .build = build,
    .name = "review",
    .title = N_("Review"),
    .wants = 1U << TOKERU_GOMOKU_REVIEW,
    .create_export = create_export,
    .create_copy = tokeru_gomoku_panel_copy_board,
};
