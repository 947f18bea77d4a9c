/* The Open Hands view: a round to play or step through, with the value of every move. */
#include "formats/goita/history.h"
#include "models/goita/play.h"
#include "models/goita/wording.h"
#include "views/goita/board-painter.h"
#include "views/goita/board.h"
#include "views/goita/move-list.h"
#include "views/goita/panels.h"
#include "views/split.h"

#include <glib/gi18n.h>

#define SIDE_WIDTH 240
#define CHOICES_HEIGHT 150

typedef struct {
    TokeruPanel panel;
    TokeruGoitaBoard *board;
    TokeruTable *table; /* kept by `moves` */
    GtkWidget *moves, *mover;
    TokeruGoitaMoveList played;
    GtkWidget *prompt, *line, *place, *pass, *best;
    GtkWidget *first, *back, *forward, *last;
    guint serial;
} OpenView;

static const TokeruGoitaAnalysis *analysis_of(OpenView *self)
{
    return tokeru_goita_panel_result(self, TOKERU_GOITA_MOVES)->value;
}

static void on_moved(OpenView *self, const TokeruGoitaMove *move)
{
    tokeru_goita_make_move(self->panel.model, *move);
}

static void on_best(OpenView *self)
{
    const TokeruGoitaAnalysis *analysis = analysis_of(self);
    if (analysis && analysis->line_length > 0) {
        tokeru_goita_make_move(self->panel.model, analysis->line[0]);
        return;
    }
    tokeru_page_show_notice(self->panel.page, _("The best move is not known yet"));
    if (tokeru_model_can_retry(self->panel.model))
        tokeru_model_retry(self->panel.model);
}

static void on_row_activated(OpenView *self, TokeruTableRow *row)
{
    const TokeruGoitaAnalysis *analysis = analysis_of(self);
    if (analysis && row->number < (uint64_t)analysis->choices)
        tokeru_goita_make_move(self->panel.model, analysis->moves[row->number]);
}

static void step(OpenView *self, int moves)
{
    tokeru_goita_go_to(self->panel.model, tokeru_goita_panel_state(self)->shown + moves);
}

static void on_played_selected(OpenView *self, TokeruTableRow *row)
{
    tokeru_goita_go_to(self->panel.model, (int)row->number + 1);
}

static void on_first(OpenView *self)
{
    step(self, -TOKERU_GOITA_LONGEST_ROUND);
}

static void on_back(OpenView *self)
{
    step(self, -1);
}

static void on_forward(OpenView *self)
{
    step(self, 1);
}

static void on_last(OpenView *self)
{
    step(self, TOKERU_GOITA_LONGEST_ROUND);
}

static void show_prompt(OpenView *self)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    g_autofree char *prompt = tokeru_goita_scene_prompt(tokeru_goita_board_get_scene(self->board));
    g_autofree char *declared =
        prompt && state->shown == 0 ? tokeru_goita_describe_declaration(&state->round.deal) : NULL;
    g_autofree char *text = g_strjoin(" ", prompt ? prompt : "", declared, NULL);
    gtk_label_set_text(GTK_LABEL(self->prompt), text);
}

static GtkWidget *build_bar(OpenView *self)
{
    self->first = tokeru_icon_button_new("go-first-symbolic", _("To the deal"),
                                         TOKERU_HANDLER(on_first), self);
    self->back = tokeru_icon_button_new("go-previous-symbolic", _("One move back"),
                                        TOKERU_HANDLER(on_back), self);
    self->forward = tokeru_icon_button_new("go-next-symbolic", _("One move on"),
                                           TOKERU_HANDLER(on_forward), self);
    self->last = tokeru_icon_button_new("go-last-symbolic", _("To the last move"),
                                        TOKERU_HANDLER(on_last), self);
    self->place = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(self->place, "numeric");
    self->pass = tokeru_button_new(_("Pass"), TOKERU_HANDLER(tokeru_goita_board_pass), self->board);
    self->best = tokeru_main_button_new(_("Play the Best"), TOKERU_HANDLER(on_best), self);
    return tokeru_toolbar_new(
        tokeru_linked_new(self->first, self->back, self->forward, self->last, NULL), self->place,
        self->pass, self->best, NULL);
}

static GtkWidget *build(void *data)
{
    OpenView *self = data;
    GtkWidget *moves = self->moves =
        tokeru_table_view_new_with_table(_("Moves and their values"), &self->table);
    gtk_widget_set_size_request(moves, -1, CHOICES_HEIGHT);
    g_signal_connect_swapped(moves, "row-activated", G_CALLBACK(on_row_activated), self);

    self->board = tokeru_goita_board_new();
    g_object_connect(self->board, "swapped-signal::moved", on_moved, self,
                     "swapped-signal::stepped", step, self, "swapped-signal::changed", show_prompt,
                     self, NULL);
    self->prompt = tokeru_label_new(NULL, NULL);
    self->line = tokeru_label_new(NULL, NULL);
    tokeru_option_add_widget(tokeru_panel_add_group(self, _("Best line")), NULL, self->line);
    self->mover = tokeru_label_new(NULL, "heading");
    GtkWidget *table =
        tokeru_column_new(GTK_WIDGET(self->board), self->prompt, build_bar(self), NULL);
    GtkWidget *side =
        tokeru_column_new(self->mover, moves, tokeru_goita_move_list_build(&self->played), NULL);
    g_signal_connect_swapped(self->played.view, "row-selected", G_CALLBACK(on_played_selected),
                             self);
    gtk_box_set_spacing(GTK_BOX(table), 6);
    gtk_box_set_spacing(GTK_BOX(side), 6);
    return tokeru_split_new(table, side, SIDE_WIDTH);
}

static void show_place(OpenView *self, const TokeruGoitaState *state)
{
    TokeruGoitaPosition position = tokeru_goita_state_get_position(state);
    g_autofree char *place = g_strdup_printf(_("Move %d of %d"), state->shown, state->round.length);
    gtk_label_set_text(GTK_LABEL(self->place), place);
    gtk_widget_set_sensitive(self->first, state->shown > 0);
    gtk_widget_set_sensitive(self->back, state->shown > 0);
    gtk_widget_set_sensitive(self->forward, state->shown < state->round.length);
    gtk_widget_set_sensitive(self->last, state->shown < state->round.length);
    gtk_widget_set_sensitive(self->pass, tokeru_goita_check_move(&position, TOKERU_GOITA_PASS) ==
                                             TOKERU_GOITA_LEGAL);
    gtk_widget_set_sensitive(self->best, position.points == 0);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->moves),
                                     position.points > 0 ? _("No moves are left") : NULL);
    g_autofree char *mover = g_strdup_printf(_("Seat %d to move"), position.turn + 1);
    tokeru_label_show(self->mover, position.points > 0 ? NULL : mover);
    TokeruGoitaScene scene = tokeru_goita_open_scene(&state->round, state->shown,
                                                     state->record ? state->record->names : NULL);
    tokeru_goita_board_show(self->board, &scene);
    tokeru_goita_move_list_show(&self->played, state->round.dealer, state->round.moves,
                                state->round.length, state->shown);
}

static void show_answer(OpenView *self, const TokeruGoitaState *state, const TokeruResult *result)
{
    const TokeruGoitaAnalysis *analysis = result->value;
    int seat = tokeru_goita_state_get_position(state).turn;
    g_autofree char *end = tokeru_goita_describe_end(&state->round, state->shown);
    g_autofree char *headline = NULL;
    TokeruCertainty certainty = result->running ? TOKERU_ANSWER_WORKING : TOKERU_ANSWER_BEST_FOUND;
    if (end) {
        tokeru_page_set_answer(self->panel.page, _("The round has ended"), end, TOKERU_ANSWER_PLAIN,
                               NULL);
        return;
    }
    if (analysis && analysis->value.lower == analysis->value.upper) {
        headline = tokeru_goita_describe_value(seat, analysis->value.lower);
        certainty = result->running ? TOKERU_ANSWER_WORKING : TOKERU_ANSWER_PROVED;
    } else if (analysis) {
        g_autofree char *bounds = tokeru_goita_format_value(analysis->value);
        headline = g_strdup_printf(_("Value for seat %d: %s"), seat + 1, bounds);
    }
    tokeru_page_set_answer(self->panel.page, headline ? headline : "…",
                           tokeru_goita_open_hands_note(), certainty, NULL);
}

static void show_line(OpenView *self, const TokeruGoitaState *state,
                      const TokeruGoitaAnalysis *analysis)
{
    bool has_line = analysis && analysis->complete && analysis->line_length > 0;
    g_autofree char *line =
        has_line ? tokeru_goita_describe_line(analysis, tokeru_goita_state_get_position(state))
                 : NULL;
    gtk_label_set_text(GTK_LABEL(self->line), line ? line : "–");
}

static void refresh(void *data, guint parts)
{
    OpenView *self = data;
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    const TokeruResult *result = tokeru_goita_panel_result(self, TOKERU_GOITA_MOVES);
    if (parts & TOKERU_PART_STATE)
        show_place(self, state);
    show_answer(self, state, result);
    show_line(self, state, result->value);
    if (result->serial != self->serial)
        tokeru_table_take_rows(self->table,
                               result->value ? tokeru_goita_move_rows(result->value) : NULL);
    self->serial = result->serial;
}

static TokeruExport *create_export(void *self)
{
    return tokeru_export_new_for_table("moves.csv", ((OpenView *)self)->table);
}

static char *create_copy(void *self)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    return tokeru_goita_history_text(&state->round, state->shown);
}

static TokeruPicture *create_picture(void *self)
{
    return tokeru_goita_scene_create_picture(
        tokeru_goita_board_get_scene(((OpenView *)self)->board));
}

const TokeruPanelKind tokeru_goita_open_view = {
    .size = sizeof(OpenView),
    .build = build,
    .refresh = refresh,
    .name = "table",
    .title = NC_("goita view", "Open Hands"),
    .wants = 1 << TOKERU_GOITA_MOVES,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Values as CSV…"),
    .copy_title = N_("Copy History"),
    .create_picture = create_picture,
};
