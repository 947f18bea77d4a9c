#include "views/page.h"

#include "models/gomoku/exports.h"
#include "views/gomoku/board-view.h"
#include "views/gomoku/headline.h"
#include "views/gomoku/options.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(TokeruGomokuPage, tokeru_gomoku_page, TOKERU, GOMOKU_PAGE, TokeruPage)

struct _TokeruGomokuPage {
    TokeruPage parent_instance;
    TokeruGomokuModel *model;
    TokeruGomokuControls controls;
    GtkWidget *board, *review, *entries;
    const TokeruGomokuFile *file; /* the state's, as of the last refresh */
};

G_DEFINE_FINAL_TYPE(TokeruGomokuPage, tokeru_gomoku_page, TOKERU_TYPE_PAGE)

static const TokeruGomokuState *state_of(TokeruGomokuPage *self)
{
    return tokeru_gomoku_model_get_state(self->model);
}

static void offer_entries(TokeruGomokuPage *self, bool offered)
{
    GtkStack *views = GTK_STACK(gtk_widget_get_parent(self->entries));
    gtk_stack_page_set_visible(gtk_stack_get_page(views, self->entries), offered);
}

static void follow_file(TokeruGomokuPage *self)
{
    const TokeruGomokuFile *file = state_of(self)->file;
    if (file == self->file)
        return;
    self->file = file;
    offer_entries(self, file != NULL);
    if (file && tokeru_gomoku_file_count(file) > 1)
        tokeru_page_show_view(TOKERU_PAGE(self), "file");
    else if (!tokeru_page_shows(TOKERU_PAGE(self), "review") || state_of(self)->exhibit)
        tokeru_page_show_view(TOKERU_PAGE(self), "board");
}

static void refresh(TokeruPage *page, guint parts)
{
    TokeruGomokuPage *self = TOKERU_GOMOKU_PAGE(page);
    follow_file(self);
    tokeru_model_want(TOKERU_MODEL(self->model), tokeru_page_shows(page, "review"));
    tokeru_gomoku_controls_refresh(&self->controls);
    tokeru_gomoku_board_view_refresh(TOKERU_GOMOKU_BOARD_VIEW(self->board));
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->entries), state_of(self)->selected);
    tokeru_gomoku_show_headline(page);
}

/* Shows the position that the mover faced, with the win that it held. */
static void on_move_activated(TokeruGomokuPage *self, TokeruTableRow *row)
{
    const TokeruGomokuReview *review = tokeru_gomoku_model_get_results(self->model)->review;
    if (!review || row->number >= review->rows->len)
        return;
    TokeruGomokuOptions options = state_of(self)->options;
    bool had_win = g_array_index(review->rows, TokeruGomokuReviewRow, row->number).length > 0;
    options.question = had_win ? TOKERU_GOMOKU_ASK_WIN : TOKERU_GOMOKU_ASK_NOTHING;
    tokeru_gomoku_go_to(TOKERU_MODEL(self->model), (int)row->number + !had_win);
    if (options.question != state_of(self)->options.question)
        tokeru_gomoku_set_options(TOKERU_MODEL(self->model), options);
    tokeru_page_show_view(TOKERU_PAGE(self), "board");
}

static void on_entry_selected(TokeruGomokuPage *self, TokeruTableRow *row)
{
    tokeru_gomoku_select(TOKERU_MODEL(self->model), row->number);
}

static void on_entry_activated(TokeruGomokuPage *self, TokeruTableRow *row)
{
    on_entry_selected(self, row);
    tokeru_page_show_view(TOKERU_PAGE(self), "board");
}

static TokeruExport *create_export(TokeruPage *page)
{
    TokeruGomokuPage *self = TOKERU_GOMOKU_PAGE(page);
    const TokeruGomokuResults *results = tokeru_gomoku_model_get_results(self->model);
    if (self->file && (tokeru_page_shows(page, "file") || state_of(self)->exhibit))
        return tokeru_export_new_for_table(self->file->records ? "games.csv" : "verdicts.csv",
                                           results->file_table);
    if (tokeru_page_shows(page, "review"))
        return tokeru_export_new_for_table("review.csv", results->review_table);
    if (results->analysis)
        return tokeru_export_new_for_rows("answer.csv",
                                          tokeru_gomoku_analysis_to_rows(results->analysis));
    return tokeru_gomoku_export_game(state_of(self));
}

static char *create_copy(TokeruPage *page)
{
    return tokeru_gomoku_copy_board(state_of(TOKERU_GOMOKU_PAGE(page)));
}

static void build(TokeruPage *page)
{
    TokeruGomokuPage *self = TOKERU_GOMOKU_PAGE(page);
    self->model = tokeru_page_get_model(page);
    const TokeruGomokuResults *results = tokeru_gomoku_model_get_results(self->model);
    tokeru_gomoku_controls_build(&self->controls, page);

    self->board = tokeru_gomoku_board_view_new(self->model);
    self->review = tokeru_table_view_new(_("Review"), results->review_table);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->review),
                                     _("Play or open a game to have it reviewed"));
    g_signal_connect_swapped(self->review, "row-activated", G_CALLBACK(on_move_activated), self);
    self->entries = tokeru_table_view_new(_("Games or diagrams of the file"), results->file_table);
    g_signal_connect_swapped(self->entries, "row-selected", G_CALLBACK(on_entry_selected), self);
    g_signal_connect_swapped(self->entries, "row-activated", G_CALLBACK(on_entry_activated), self);

    tokeru_page_add_view(page, "board", _("Board"), self->board);
    tokeru_page_add_view(page, "review", _("Review"), self->review);
    tokeru_page_add_view(page, "file", _("File"), self->entries);
    offer_entries(self, false);
}

static void tokeru_gomoku_page_class_init(TokeruGomokuPageClass *class)
{
    TokeruPageClass *page_class = TOKERU_PAGE_CLASS(class);
    page_class->model_type = TOKERU_TYPE_GOMOKU_MODEL;
    page_class->title = N_("Gomoku");
    page_class->rules = N_(
        "<b>Be the first with five stones in a row</b>, across, down or diagonally. Black "
        "begins.\n\n"
        "In <b>freestyle</b> six or more also win; in <b>standard</b> they do not. In "
        "<b>renju</b> they win for White only, and Black loses by making six, two fours or two "
        "open threes with one move, unless it makes exactly five. Such points have a cross: "
        "point at one to see why.\n\n"
        "<b>Find a Win</b> looks for a win in which every move is a four (VCF), and then for one "
        "in which every move threatens that (VCT). Step into it and play any defence; your game "
        "stays as it is. <b>Defend</b> marks the moves that stop the opponent’s VCF.\n\n"
        "Open or paste a diagram of X (Black), O and dots, moves such as h8i9j10, or an SGF or "
        ".psq record. Alt+Left and Alt+Right step through it.");
    page_class->file_kind = N_("Diagrams and game records");
    page_class->file_endings = "sgf psq txt csv";
    page_class->build = build;
    page_class->refresh = refresh;
    page_class->create_export = create_export;
    page_class->create_copy = create_copy;
}

static void tokeru_gomoku_page_init(TokeruGomokuPage *self)
{
}
