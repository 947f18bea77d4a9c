/* The board, with the questions, the list of moves and the comment beside it. */
#include "views/gomoku/board-panel.h"
#include "views/gomoku/steppers.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define COMMENT_HEIGHT 64

typedef struct {
    TokeruGomokuBoardPanel board;
    GtkWidget *questions, *find_win, *defend, *win_tools, *close, *zoom_buttons, *steps;
    GtkWidget *comment_frame, *comment_hint;
    GtkTextBuffer *comment;
    bool syncing; /* the comment is being copied, one way or the other */
} BoardView;

static void *model_of(BoardView *self)
{
    return self->board.panel.model;
}

static const TokeruGomokuAnalysis *get_analysis(BoardView *self)
{
    const TokeruResult *answer = tokeru_gomoku_model_get_answer(model_of(self));
    return answer ? answer->value : NULL;
}

static bool alter(void *self, TokeruGomokuPosition *position)
{
    const TokeruGomokuAnalysis *analysis = get_analysis(self);
    *position = tokeru_gomoku_model_get_position(model_of(self));
    return analysis && analysis->line.count + analysis->defence.threat.line.count > 0;
}

static void paint_marks(const TokeruGomokuCanvas *canvas, const TokeruGomokuPoints *points,
                        TokeruGomokuBoardMark mark)
{
    for (int i = 0; i < points->count; i++)
        if (tokeru_gomoku_position_is_free(canvas->position, points->points[i]))
            tokeru_gomoku_paint_mark(canvas, points->points[i], mark);
}

static void paint_trial(BoardView *self, const TokeruGomokuCanvas *canvas,
                        const TokeruGomokuTrial *trial)
{
    const TokeruGomokuFocus *focus = &tokeru_gomoku_panel_state(self)->focus;
    const TokeruGomokuFirstMoves *first =
        tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_FIRST_MOVES)->value;
    const TokeruGomokuPoints *line = &trial->line;
    /* Beyond the present threat, the defender has other choices than the main line's. */
    bool foreseen = !trial->win->vct || trial->shown == 0 || !canvas->scene->widget;
    for (int i = 0; i < (foreseen ? line->count : trial->shown); i++)
        tokeru_gomoku_paint_numbered(canvas, line->points[i], trial->stones[i], i + 1);
    tokeru_gomoku_paint_mark(canvas, line->points[MAX(trial->shown - 1, 0)],
                             TOKERU_GOMOKU_SHOW_FOCUS);
    if (focus->tries_defence)
        tokeru_gomoku_paint_mark(canvas, focus->defence, TOKERU_GOMOKU_SHOW_ALERT);
    if (first && trial->shown == 0) {
        paint_marks(canvas, &first->winning, TOKERU_GOMOKU_SHOW_GOOD);
        paint_marks(canvas, &first->undecided, TOKERU_GOMOKU_SHOW_DOUBTFUL);
    }
}

static void paint(void *self, const TokeruGomokuCanvas *canvas)
{
    const TokeruGomokuTrial *trial = tokeru_gomoku_model_get_trial(model_of(self));
    const TokeruGomokuAnalysis *analysis = get_analysis(self);
    TokeruGomokuStone mover = canvas->position->to_move;
    if (trial) {
        paint_trial(self, canvas, trial);
    } else if (analysis && analysis->hint != TOKERU_GOMOKU_NO_POINT) {
        tokeru_gomoku_paint_ghost(canvas, analysis->hint, mover, false);
        tokeru_gomoku_paint_mark(canvas, analysis->hint, TOKERU_GOMOKU_SHOW_FOCUS);
    } else if (analysis) {
        tokeru_gomoku_paint_line(canvas, &analysis->defence.threat.line,
                                 tokeru_gomoku_opponent(mover));
        paint_marks(canvas, &analysis->defence.moves, TOKERU_GOMOKU_SHOW_GOOD);
        paint_marks(canvas, &analysis->defence.delays, TOKERU_GOMOKU_SHOW_DOUBTFUL);
        paint_marks(canvas, &analysis->undecided, TOKERU_GOMOKU_SHOW_DOUBTFUL);
    }
}

static void activate(void *self, TokeruGomokuPoint point)
{
    tokeru_gomoku_model_activate(model_of(self), point);
}

/* The button that was pressed may go, and the focus must not be left to fall anywhere. */
static void ask(BoardView *self, TokeruGomokuQuestion question)
{
    gtk_widget_grab_focus(self->board.grid);
    tokeru_gomoku_ask(model_of(self), question);
}

static void ask_win(BoardView *self)
{
    ask(self, TOKERU_GOMOKU_ASK_WIN);
}

static void ask_defence(BoardView *self)
{
    ask(self, TOKERU_GOMOKU_ASK_DEFENCE);
}

static void ask_hint(BoardView *self)
{
    ask(self, TOKERU_GOMOKU_ASK_HINT);
}

static void close_answer(BoardView *self)
{
    ask(self, tokeru_gomoku_panel_state(self)->focus.tries_defence ? TOKERU_GOMOKU_ASK_DEFENCE
                                                                   : TOKERU_GOMOKU_ASK_NOTHING);
}

static void keep_trial(BoardView *self)
{
    gtk_widget_grab_focus(self->board.grid);
    tokeru_gomoku_model_keep_trial(model_of(self));
}

static void ask_first_moves(BoardView *self)
{
    TokeruGomokuFocus focus = tokeru_gomoku_panel_state(self)->focus;
    focus.asks_first_moves = true;
    tokeru_gomoku_model_go_to(model_of(self), 0);
    tokeru_gomoku_set_focus(model_of(self), &focus);
}

static void on_step_selected(BoardView *self, TokeruTableRow *row)
{
    tokeru_gomoku_model_go_to(model_of(self), (int)row->number + 1);
}

static char *read_comment(BoardView *self)
{
    char *text = NULL;
    g_object_get(self->comment, "text", &text, NULL);
    return text;
}

static void on_comment_changed(BoardView *self)
{
    gtk_widget_set_visible(self->comment_hint, gtk_text_buffer_get_char_count(self->comment) == 0);
    if (self->syncing)
        return;
    g_autofree char *text = read_comment(self);
    self->syncing = true;
    tokeru_gomoku_set_comment(model_of(self), text);
    self->syncing = false;
}

static void refresh_comment(BoardView *self, const TokeruGomokuStudy *study)
{
    g_autofree char *comment =
        tokeru_gomoku_properties_get(tokeru_gomoku_study_node(study)->properties, "C");
    g_autofree char *shown = g_strstrip(read_comment(self));
    if (self->syncing || g_str_equal(shown, comment ? comment : ""))
        return;
    self->syncing = true;
    gtk_text_buffer_set_text(self->comment, comment ? comment : "", -1);
    self->syncing = false;
}

static void refresh(void *data, guint parts)
{
    BoardView *self = data;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuTrial *trial = tokeru_gomoku_model_get_trial(model_of(self));
    tokeru_gomoku_board_panel_refresh(&self->board);
    gtk_widget_set_visible(self->questions, !state->exhibit);
    gtk_widget_set_visible(self->find_win, !trial);
    gtk_widget_set_sensitive(self->questions, tokeru_gomoku_state_is_playable(state));
    gtk_widget_set_sensitive(self->find_win, tokeru_gomoku_state_is_searchable(state));
    gtk_widget_set_sensitive(self->defend, tokeru_gomoku_state_is_searchable(state));
    gtk_widget_set_visible(self->win_tools, trial != NULL);
    gtk_widget_set_visible(self->close, tokeru_gomoku_model_get_answer(model_of(self)) != NULL);
    gtk_widget_set_visible(self->zoom_buttons, state->exhibit != NULL);
    gtk_widget_set_visible(self->steps, !state->exhibit);
    gtk_widget_set_visible(self->comment_frame, !trial && !state->exhibit);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->steps),
                             (trial ? trial->shown : (int64_t)state->study->depth) - 1);
    refresh_comment(self, state->study);
}

static GtkWidget *explained(GtkWidget *button, const char *tooltip)
{
    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_widget_set_hexpand(button, TRUE);
    return button;
}

static void build_buttons(BoardView *self)
{
    self->find_win =
        explained(tokeru_main_button_new(_("Find a Win"), TOKERU_HANDLER(ask_win), self),
                  _("Prove a win by fours (VCF) or by threats (VCT) for the side to move"));
    self->win_tools = tokeru_column_new(
        explained(tokeru_main_button_new(_("Add as Variation"), TOKERU_HANDLER(keep_trial), self),
                  _("Put this win in the game, to copy, save or post")),
        explained(tokeru_button_new(_("All First Moves"), TOKERU_HANDLER(ask_first_moves), self),
                  _("Mark every move that starts such a win")),
        NULL);
    self->defend = explained(tokeru_button_new(_("Defend"), TOKERU_HANDLER(ask_defence), self),
                             _("Mark the moves that stop the opponent’s forced win"));
    GtkWidget *hint = explained(tokeru_button_new(_("Hint"), TOKERU_HANDLER(ask_hint), self),
                                _("Show the move that the computer would play"));
    self->close = tokeru_icon_button_new("window-close-symbolic", _("Close the Answer"),
                                         TOKERU_HANDLER(close_answer), self);
    self->questions =
        tokeru_column_new(self->find_win, self->win_tools,
                          tokeru_row_new(self->defend, hint, self->close, NULL), NULL);
}

static void build_comment(BoardView *self)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "left-margin", 8, "right-margin", 8,
                                   "top-margin", 6, "bottom-margin", 6, NULL);
    tokeru_set_accessible_name(view, _("Comment on this move"));
    self->comment = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    gtk_text_buffer_set_enable_undo(self->comment, FALSE);
    g_signal_connect_swapped(self->comment, "changed", G_CALLBACK(on_comment_changed), self);
    self->comment_hint = tokeru_label_new(_("Add a comment…"), "dim-label");
    g_object_set(self->comment_hint, "valign", GTK_ALIGN_START, "margin-start", 8, "margin-top", 6,
                 "can-target", FALSE, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "height-request",
                                       COMMENT_HEIGHT, NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->comment_hint);
    self->comment_frame = g_object_new(GTK_TYPE_FRAME, "child", overlay, NULL);
}

static GtkWidget *build(void *data)
{
    static const TokeruGomokuBoardKind kind = {paint, activate, alter};
    BoardView *self = data;
    GtkWidget *content = tokeru_gomoku_board_panel_build(&self->board, &kind);
    build_buttons(self);
    build_comment(self);
    self->zoom_buttons = tokeru_grid_new_zoom_buttons(TOKERU_GRID(self->board.grid));
    self->steps = tokeru_table_view_new(_("Moves"), tokeru_gomoku_model_get_steps(model_of(self)));
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->steps), _("No moves"));
    g_signal_connect_swapped(self->steps, "row-selected", G_CALLBACK(on_step_selected), self);
    tokeru_gomoku_board_panel_add(&self->board, self->questions,
                                  tokeru_gomoku_steppers_new(model_of(self), true),
                                  self->zoom_buttons, self->steps, self->comment_frame, NULL);
    return content;
}

static TokeruExport *create_export(void *self)
{
    const TokeruGomokuAnalysis *analysis = get_analysis(self);
    if (analysis)
        return tokeru_export_new_for_rows("answer.csv", tokeru_gomoku_analysis_rows(analysis));
    return tokeru_gomoku_panel_export_game(self);
}

const TokeruPanelKind tokeru_gomoku_board_view = {
    .size = sizeof(BoardView),
    .build = build,
    .refresh = refresh,
    .name = "board",
    .title = N_("Board"),
    .wants = 1U << TOKERU_GOMOKU_WIN | 1U << TOKERU_GOMOKU_DEFENCE | 1U << TOKERU_GOMOKU_HINT |
             1U << TOKERU_GOMOKU_FIRST_MOVES,
    .create_export = create_export,
    .create_copy = tokeru_gomoku_panel_copy_board,
    .copy_title = N_("Copy the Moves"),
};
