/* The Table view: a round to play or step through, with the value of every move. */
#include "formats/goita/history.h"
#include "models/goita/play.h"
#include "views/goita/board.h"
#include "views/goita/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define MOVES_WIDTH 170

typedef struct {
    TokeruPanel panel;
    TokeruGoitaBoard *board;
    TokeruTable *table; /* kept by `moves` */
    GtkWidget *moves;
    GtkWidget *prompt, *line, *place, *pass, *best;
    GtkWidget *first, *back, *forward, *last;
    guint serial;
} PlayView;

static const TokeruGoitaAnalysis *analysis_of(PlayView *self)
{
    return tokeru_goita_panel_result(self, TOKERU_GOITA_MOVES)->value;
}

static void on_moved(PlayView *self, const TokeruGoitaMove *move)
{
    tokeru_goita_make_move(self->panel.model, *move);
}

static void on_pass(PlayView *self)
{
    tokeru_goita_make_move(self->panel.model, TOKERU_GOITA_PASS);
}

static void on_best(PlayView *self)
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

static void on_row_activated(PlayView *self, TokeruTableRow *row)
{
    const TokeruGoitaAnalysis *analysis = analysis_of(self);
    if (analysis && row->number < (uint64_t)analysis->choices)
        tokeru_goita_make_move(self->panel.model, analysis->moves[row->number]);
}

static void step(PlayView *self, int moves)
{
    tokeru_goita_go_to(self->panel.model, tokeru_goita_panel_state(self)->shown + moves);
}

static void on_first(PlayView *self)
{
    step(self, -TOKERU_GOITA_LONGEST_ROUND);
}

static void on_back(PlayView *self)
{
    step(self, -1);
}

static void on_forward(PlayView *self)
{
    step(self, 1);
}

static void on_last(PlayView *self)
{
    step(self, TOKERU_GOITA_LONGEST_ROUND);
}

static void show_prompt(PlayView *self)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    g_autofree char *prompt = tokeru_goita_board_get_prompt(self->board);
    g_autofree char *declared =
        prompt && state->shown == 0 ? tokeru_goita_describe_declaration(&state->round.deal) : NULL;
    g_autofree char *text = g_strjoin(" ", prompt ? prompt : "", declared, NULL);
    gtk_label_set_text(GTK_LABEL(self->prompt), text);
}

static GtkWidget *build_bar(PlayView *self)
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
    self->pass = tokeru_button_new(C_("goita move", "Pass"), TOKERU_HANDLER(on_pass), self);
    self->best = tokeru_button_new(_("Play the Best"), TOKERU_HANDLER(on_best), self);
    return tokeru_toolbar_new(
        tokeru_linked_new(self->first, self->back, self->forward, self->last, NULL), self->place,
        self->pass, self->best, NULL);
}

static GtkWidget *build(void *data)
{
    PlayView *self = data;
    GtkWidget *moves = self->moves =
        tokeru_table_view_new_with_table(_("Moves and their values"), &self->table);
    g_object_set(moves, "width-request", MOVES_WIDTH, "hexpand", FALSE, NULL);
    g_signal_connect_swapped(moves, "row-activated", G_CALLBACK(on_row_activated), self);

    self->board = TOKERU_GOITA_BOARD(tokeru_goita_board_new());
    g_object_connect(self->board, "swapped-signal::moved", on_moved, self,
                     "swapped-signal::stepped", step, self, "swapped-signal::prompt-changed",
                     show_prompt, self, NULL);
    self->prompt = tokeru_label_new(NULL, NULL);
    self->line = tokeru_label_new(NULL, NULL);
    tokeru_option_add_widget(tokeru_panel_add_group(self, _("Best line")), NULL, self->line);
    GtkWidget *content = tokeru_column_new(tokeru_row_new(GTK_WIDGET(self->board), moves, NULL),
                                           self->prompt, build_bar(self), NULL);
    gtk_box_set_spacing(GTK_BOX(content), 6);
    return content;
}

static void show_place(PlayView *self, const TokeruGoitaState *state)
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
    tokeru_goita_board_show(self->board, state);
}

static void show_answer(PlayView *self, const TokeruGoitaState *state, const TokeruResult *result)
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

static void show_line(PlayView *self, const TokeruGoitaState *state,
                      const TokeruGoitaAnalysis *analysis)
{
    int seat = tokeru_goita_state_get_position(state).turn;
    bool has_line = analysis && analysis->complete && analysis->line_length > 0;
    g_autofree char *line = has_line ? tokeru_goita_describe_line(analysis, seat) : NULL;
    gtk_label_set_text(GTK_LABEL(self->line), line ? line : "–");
}

static void refresh(void *data, guint parts)
{
    PlayView *self = data;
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
    return tokeru_export_new_for_table("moves.csv", ((PlayView *)self)->table);
}

static char *create_copy(void *self)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    return tokeru_goita_history_text(&state->round, state->shown);
}

const TokeruPanelKind tokeru_goita_play_view = {
    .size = sizeof(PlayView),
    .build = build,
    .refresh = refresh,
    .name = "table",
    .title = NC_("goita view", "Table"),
    .wants = 1 << TOKERU_GOITA_MOVES,
    .create_export = create_export,
    .create_copy = create_copy,
};
