/* Analyse: where each move leads, on the board and beside it. That is the result of perfect play on
 * a small board, and otherwise the computer's estimate of the best few moves. */
#include "formats/gomoku/notation.h"
#include "views/gomoku/board-panel.h"
#include "views/gomoku/steppers.h"
#include "views/table-view.h"

#include <glib/gi18n.h>
#include <math.h>

/* With more, a search to the end has little hope. */
#define MOST_FREE_POINTS_TO_SOLVE 100

typedef struct {
    TokeruGomokuBoardPanel board;
    GtkWidget *choices, *results, *line, *solve, *estimate;
    TokeruGomokuPoint chosen; /* the move whose line shows */
} OutlookView;

static const TokeruGomokuEstimate *get_estimate(const void *self)
{
    return tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_ESTIMATE)->value;
}

static const TokeruGomokuPerfectPlay *get_perfect_play(const void *self)
{
    return tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_PERFECT_PLAY)->value;
}

/* The index of the estimate's choice that starts there, or -1. */
static int find_choice(const void *self, TokeruGomokuPoint point)
{
    const TokeruGomokuEstimate *estimate = get_estimate(self);
    for (int i = 0; estimate && i < estimate->count; i++)
        if (estimate->choices[i].line[0] == point)
            return i;
    return -1;
}

static void paint_result(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                         TokeruGomokuResult result)
{
    bool wins = result == tokeru_gomoku_win_for(canvas->position->to_move);
    const char *sign = result == TOKERU_GOMOKU_RESULT_DRAW ? "=" : wins ? "+" : "−";
    tokeru_gomoku_paint_label(canvas, point, result ? sign : "?", false);
}

static void paint_perfect_play(const TokeruGomokuCanvas *canvas,
                               const TokeruGomokuPerfectPlay *play)
{
    bool lost = play->result == tokeru_gomoku_win_for(tokeru_gomoku_opponent(play->mover));
    for (int i = 0; play->result && i < play->moves.count; i++) {
        TokeruGomokuPoint point = play->moves.points[i];
        paint_result(canvas, point, play->results[point]);
        if (play->results[point] == play->result && !lost)
            tokeru_gomoku_paint_mark(canvas, point, TOKERU_GOMOKU_SHOW_GOOD);
    }
}

static void paint_choice(const TokeruGomokuCanvas *canvas, const TokeruGomokuChoice *choice)
{
    TokeruGomokuStone mover = canvas->position->to_move;
    TokeruGomokuPoint point = choice->line[0];
    g_autofree char *percent = g_strdup_printf("%d", (int)round(100 * choice->chance));
    if (choice->certainty == TOKERU_GOMOKU_ESTIMATED) {
        tokeru_gomoku_paint_label(canvas, point, percent, true);
        tokeru_gomoku_paint_mark(canvas, point, TOKERU_GOMOKU_SHOW_DOUBTFUL);
    } else if (choice->certainty == TOKERU_GOMOKU_PROVED_WIN) {
        paint_result(canvas, point, tokeru_gomoku_win_for(mover));
        tokeru_gomoku_paint_mark(canvas, point, TOKERU_GOMOKU_SHOW_GOOD);
    } else {
        paint_result(canvas, point, tokeru_gomoku_win_for(tokeru_gomoku_opponent(mover)));
    }
}

static void paint_line(const TokeruGomokuCanvas *canvas, const TokeruGomokuChoice *choice)
{
    TokeruGomokuStone stone = canvas->position->to_move;
    for (int i = 0; i < choice->line_count; i++, stone = tokeru_gomoku_opponent(stone))
        tokeru_gomoku_paint_numbered(canvas, choice->line[i], stone, i + 1);
    tokeru_gomoku_paint_mark(canvas, choice->line[0], TOKERU_GOMOKU_SHOW_FOCUS);
}

static void paint(void *data, const TokeruGomokuCanvas *canvas)
{
    OutlookView *self = data;
    const TokeruGomokuEstimate *estimate = get_estimate(self);
    TokeruGridCell cell = canvas->scene->pointed;
    int pointed =
        cell.column < 0 ? -1 : find_choice(self, tokeru_gomoku_point(cell.column, cell.row));
    int shown = pointed >= 0 ? pointed : find_choice(self, self->chosen);
    if (get_perfect_play(self))
        paint_perfect_play(canvas, get_perfect_play(self));
    else if (shown >= 0)
        paint_line(canvas, &estimate->choices[shown]);
    else
        for (int i = 0; estimate && i < estimate->count; i++)
            paint_choice(canvas, &estimate->choices[i]);
}

/* The numbers of a line would be taken for the game's. */
static bool alter(void *self, TokeruGomokuPosition *position)
{
    return tokeru_gomoku_state_is_playable(tokeru_gomoku_panel_state(self));
}

static char *name_estimate(const TokeruGomokuEstimate *estimate, bool black)
{
    const TokeruGomokuChoice *best = &estimate->choices[0];
    TokeruGomokuName name = tokeru_gomoku_point_name(&estimate->rules, best->line[0]);
    if (best->certainty == TOKERU_GOMOKU_PROVED_WIN)
        return g_strdup_printf(black ? _("Black wins with %s") : _("White wins with %s"),
                               name.text);
    if (best->certainty == TOKERU_GOMOKU_PROVED_LOSS)
        return g_strdup(_("No defence found"));
    return g_strdup_printf(black ? _("Black has about %1$d%% with %2$s")
                                 : _("White has about %1$d%% with %2$s"),
                           (int)round(100 * best->chance), name.text);
}

static void say_estimate(OutlookView *self, const TokeruGomokuEstimate *estimate, bool running)
{
    g_autofree char *headline =
        name_estimate(estimate, self->board.position.to_move == TOKERU_GOMOKU_BLACK);
    const char *legend =
        _("Numbers are estimated chances, in percent. + is a proved win, and − a proved loss.");
    if (estimate->choices[0].certainty == TOKERU_GOMOKU_PROVED_WIN)
        tokeru_gomoku_panel_say(self, headline, legend, TOKERU_ANSWER_PROVED, NULL);
    else
        tokeru_gomoku_panel_say(self, headline, legend,
                                running ? TOKERU_ANSWER_WORKING : TOKERU_ANSWER_ESTIMATE,
                                _("Estimate"));
}

static void say_perfect_play(OutlookView *self, const TokeruGomokuPerfectPlay *play)
{
    static const char *const headlines[] = {
        [TOKERU_GOMOKU_RESULT_BLACK] = N_("Black wins with perfect play"),
        [TOKERU_GOMOKU_RESULT_WHITE] = N_("White wins with perfect play"),
        [TOKERU_GOMOKU_RESULT_DRAW] = N_("Perfect play gives a draw"),
    };
    const char *legend = play->mover == TOKERU_GOMOKU_BLACK
                             ? _("Black to move: + wins, = draws and − loses.")
                             : _("White to move: + wins, = draws and − loses.");
    g_autofree char *detail =
        g_strjoin(" ", legend, play->complete ? NULL : _("A question mark is not decided."), NULL);
    if (play->result)
        tokeru_gomoku_panel_say(self, _(headlines[play->result]), detail, TOKERU_ANSWER_PROVED,
                                NULL);
    else
        tokeru_gomoku_panel_say(self, _("The result of perfect play is not decided"),
                                _("With more stones on the board, the search is much shorter."),
                                TOKERU_ANSWER_UNDECIDED, NULL);
}

static void say(OutlookView *self)
{
    const TokeruGomokuEstimate *estimate = get_estimate(self);
    if (tokeru_gomoku_panel_say_ending(self))
        return;
    if (!tokeru_gomoku_state_is_playable(tokeru_gomoku_panel_state(self)))
        tokeru_gomoku_panel_say(self, _("No analysis"), _("Rows this long are only judged."),
                                TOKERU_ANSWER_PLAIN, NULL);
    else if (get_perfect_play(self))
        say_perfect_play(self, get_perfect_play(self));
    else if (!estimate)
        tokeru_page_set_working(self->board.panel.page);
    else if (estimate->count == 0)
        tokeru_gomoku_panel_say(self, _("No analysis"), _("Every free point is forbidden."),
                                TOKERU_ANSWER_PLAIN, NULL);
    else
        say_estimate(self, estimate,
                     tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_ESTIMATE)->running);
}

static void show_line(OutlookView *self)
{
    const TokeruGomokuEstimate *estimate = get_estimate(self);
    g_autofree char *text = NULL;
    if (estimate && estimate->count > 0) {
        const TokeruGomokuChoice *choice =
            &estimate->choices[MAX(find_choice(self, self->chosen), 0)];
        g_autofree char *moves =
            tokeru_gomoku_join_points(&estimate->rules, choice->line, choice->line_count);
        text = g_strdup_printf(_("Expected play: %s"), moves);
    }
    tokeru_label_show(self->line, text);
}

static void refresh(void *data, guint parts)
{
    OutlookView *self = data;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    bool solves = tokeru_gomoku_state_is_solved_outright(state);
    if (parts & TOKERU_PART_STATE)
        self->chosen = TOKERU_GOMOKU_NO_POINT;
    tokeru_gomoku_board_panel_refresh(&self->board);
    gtk_widget_set_visible(self->choices, !solves);
    gtk_widget_set_visible(self->results, solves);
    gtk_widget_set_visible(self->solve,
                           !solves && tokeru_gomoku_state_is_playable(state) &&
                               tokeru_gomoku_position_count_free(&state->study->position) <=
                                   MOST_FREE_POINTS_TO_SOLVE);
    gtk_widget_set_visible(self->estimate, state->focus.solves_outright);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->choices), find_choice(self, self->chosen));
    show_line(self);
    say(self);
}

static void on_choice_selected(OutlookView *self, TokeruTableRow *row)
{
    self->chosen = get_estimate(self)->choices[row->number].line[0];
    show_line(self);
    gtk_widget_queue_draw(self->board.grid);
}

static void on_choice_activated(OutlookView *self, TokeruTableRow *row)
{
    tokeru_gomoku_play(self->board.panel.model, get_estimate(self)->choices[row->number].line[0]);
}

static void on_result_activated(OutlookView *self, TokeruTableRow *row)
{
    TokeruGomokuPoints moves;
    tokeru_gomoku_perfect_play_list(get_perfect_play(self), &moves);
    tokeru_gomoku_play(self->board.panel.model, moves.points[row->number]);
}

static void toggle_solving(OutlookView *self)
{
    TokeruGomokuFocus focus = tokeru_gomoku_panel_state(self)->focus;
    focus.solves_outright = !focus.solves_outright;
    gtk_widget_grab_focus(self->board.grid);
    tokeru_gomoku_set_focus(self->board.panel.model, &focus);
}

static GtkWidget *new_table(OutlookView *self, const char *name, int result, GCallback activated)
{
    GtkWidget *view = tokeru_table_view_new(name, tokeru_gomoku_panel_result(self, result)->table);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(view), "");
    g_signal_connect_swapped(view, "row-activated", activated, self);
    return view;
}

static GtkWidget *build(void *data)
{
    static const TokeruGomokuBoardKind kind = {paint, .alter = alter};
    OutlookView *self = data;
    GtkWidget *content = tokeru_gomoku_board_panel_build(&self->board, &kind);
    self->chosen = TOKERU_GOMOKU_NO_POINT;
    self->choices =
        new_table(self, _("Best moves"), TOKERU_GOMOKU_ESTIMATE, G_CALLBACK(on_choice_activated));
    g_signal_connect_swapped(self->choices, "row-selected", G_CALLBACK(on_choice_selected), self);
    self->results = new_table(self, _("Results of the moves"), TOKERU_GOMOKU_PERFECT_PLAY,
                              G_CALLBACK(on_result_activated));
    self->line = tokeru_gomoku_side_label_new("detail");
    self->solve = tokeru_button_new(_("Solve Outright"), TOKERU_HANDLER(toggle_solving), self);
    gtk_widget_set_tooltip_text(self->solve,
                                _("Search for the result of perfect play, which may take long"));
    self->estimate =
        tokeru_button_new(_("Back to Estimates"), TOKERU_HANDLER(toggle_solving), self);
    tokeru_gomoku_board_panel_add(
        &self->board, tokeru_gomoku_steppers_new(self->board.panel.model, false), self->choices,
        self->results, self->line, self->solve, self->estimate, NULL);
    return content;
}

static TokeruExport *create_export(void *self)
{
    bool solves = tokeru_gomoku_state_is_solved_outright(tokeru_gomoku_panel_state(self));
    int result = solves ? TOKERU_GOMOKU_PERFECT_PLAY : TOKERU_GOMOKU_ESTIMATE;
    return tokeru_export_new_for_table("moves.csv",
                                       tokeru_gomoku_panel_result(self, result)->table);
}

const TokeruPanelKind tokeru_gomoku_outlook_view = {
    .size = sizeof(OutlookView),
    .build = build,
    .refresh = refresh,
    .name = "analyse",
    .title = N_("Analyse"),
    .wants = 1U << TOKERU_GOMOKU_ESTIMATE | 1U << TOKERU_GOMOKU_PERFECT_PLAY,
    .create_export = create_export,
    .create_copy = tokeru_gomoku_panel_copy_board,
    .export_title = N_("Export the Table…"),
    .copy_title = N_("Copy the Moves"),
};
