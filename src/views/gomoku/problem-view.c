/* The position as a problem: the user attacks, and the computer defends as well as can be. */
#include "formats/gomoku/notation.h"
#include "views/gomoku/board-panel.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruGomokuBoardPanel board;
    GtkWidget *place, *title, *set_tools, *previous, *next, *take_back, *start_over, *reveal;
} ProblemView;

/* NULL until the solver has had its say. */
static const TokeruGomokuAnalysis *get_solution(const void *self)
{
    return tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_PROBLEM)->value;
}

static bool alter(void *self, TokeruGomokuPosition *position)
{
    const TokeruGomokuFocus *focus = &tokeru_gomoku_panel_state(self)->focus;
    if (!focus->shows_solution)
        *position = tokeru_gomoku_attempt_get_position(&focus->attempt, *position);
    return true;
}

static void paint(void *self, const TokeruGomokuCanvas *canvas)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuAttempt *attempt = &state->focus.attempt;
    const TokeruGomokuPoints *line = &attempt->line;
    if (state->focus.shows_solution) {
        if (get_solution(self))
            tokeru_gomoku_paint_line(canvas, &get_solution(self)->line,
                                     state->study->position.to_move);
        return;
    }
    for (int i = 0; i < line->count; i++)
        tokeru_gomoku_paint_numbered(canvas, line->points[i],
                                     canvas->position->stones[line->points[i]], i + 1);
    if (attempt->stage >= TOKERU_GOMOKU_ATTEMPT_QUIET)
        tokeru_gomoku_paint_mark(canvas, line->points[(line->count - 1) / 2 * 2],
                                 TOKERU_GOMOKU_SHOW_ALERT);
    else if (line->count > 0)
        tokeru_gomoku_paint_mark(canvas, line->points[line->count - 1], TOKERU_GOMOKU_SHOW_FOCUS);
}

static void activate(void *self, TokeruGomokuPoint point)
{
    tokeru_gomoku_try_attack(((TokeruPanel *)self)->model, point);
}

static TokeruGomokuName name_at(const void *self, int index)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    return tokeru_gomoku_point_name(&state->study->tree.rules,
                                    state->focus.attempt.line.points[index]);
}

static void say_slip(const void *self, const TokeruGomokuAttempt *attempt, bool by_fours)
{
    int attack = (attempt->line.count - 1) / 2 * 2;
    g_autofree char *headline =
        g_strdup_printf(by_fours ? _("The win by fours slipped at move %d, %s")
                                 : _("The win by threats slipped at move %d, %s"),
                        attack + 1, name_at(self, attack).text);
    g_autofree char *refutation = g_strdup_printf(_("After %s there is no such win."),
                                                  name_at(self, attempt->line.count - 1).text);
    const char *detail = attempt->stage == TOKERU_GOMOKU_ATTEMPT_REFUTED ? refutation
                         : by_fours ? _("That move is not a four.")
                                    : _("That move threatens no quick win by fours.");
    tokeru_gomoku_panel_say(self, headline, detail,
                            attempt->doubted ? TOKERU_ANSWER_BEST_FOUND : TOKERU_ANSWER_PLAIN,
                            _("Perhaps earlier"));
}

static void say_attempt(const void *self, const TokeruGomokuAnalysis *solution)
{
    const TokeruGomokuAttempt *attempt = &tokeru_gomoku_panel_state(self)->focus.attempt;
    bool by_fours = solution->vcf.answer == TOKERU_GOMOKU_FOUND;
    const char *task = solution->position.to_move == TOKERU_GOMOKU_BLACK
                           ? _("Black to play and win")
                           : _("White to play and win");
    int last = attempt->line.count - 1;
    if (attempt->stage >= TOKERU_GOMOKU_ATTEMPT_QUIET) {
        say_slip(self, attempt, by_fours);
    } else if (attempt->stage == TOKERU_GOMOKU_ATTEMPT_SOLVED) {
        bool five =
            tokeru_gomoku_judge_position(&((const ProblemView *)self)->board.position, NULL);
        g_autofree char *detail = g_strdup_printf(
            five ? _("%s makes five.") : _("Black may not block %s: a win by a forbidden point."),
            name_at(self, last).text);
        tokeru_gomoku_panel_say(self, _("Solved"), detail, TOKERU_ANSWER_PLAIN, NULL);
    } else if (attempt->stage == TOKERU_GOMOKU_ATTEMPT_WAITING) {
        tokeru_gomoku_panel_say(self, task, _("Looking for the best defence."),
                                TOKERU_ANSWER_WORKING, NULL);
    } else if (last > 0) {
        g_autofree char *detail = g_strdup_printf(
            attempt->doubted
                ? _("The defence is %s. Whether the win is still there is not decided.")
                : _("The defence is %s, and the win is still there. Go on."),
            name_at(self, last).text);
        tokeru_gomoku_panel_say(self, task, detail, TOKERU_ANSWER_PLAIN, NULL);
    } else {
        tokeru_gomoku_panel_say(self, task,
                                by_fours
                                    ? _("Win by fours alone (VCF). The computer defends.")
                                    : _("Win by threats and fours (VCT). The computer defends."),
                                TOKERU_ANSWER_PLAIN, NULL);
    }
}

static void say_solution(const void *self, const TokeruGomokuAnalysis *solution)
{
    const TokeruGomokuPoints *line = &solution->line;
    g_autofree char *moves =
        tokeru_gomoku_join_points(&solution->position.rules, line->points, line->count);
    tokeru_gomoku_panel_say(
        self,
        tokeru_gomoku_wins_by_foul(line)              ? _("Solution: a win by a forbidden point")
        : solution->vcf.answer == TOKERU_GOMOKU_FOUND ? _("Solution by fours (VCF)")
                                                      : _("Solution by threats (VCT)"),
        moves, TOKERU_ANSWER_PROVED, NULL);
}

static void say(ProblemView *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuAnalysis *solution = get_solution(self);
    const char *advice = _("Open a set of problems, or go to a position that has a forced win.");
    if (tokeru_gomoku_panel_say_ending(self))
        return;
    if (!tokeru_gomoku_state_is_searchable(state))
        tokeru_gomoku_panel_say(self, _("No problem here"), _("Problems have rows of five."),
                                TOKERU_ANSWER_PLAIN, NULL);
    else if (!solution)
        tokeru_page_set_working(self->board.panel.page);
    else if (solution->answer == TOKERU_GOMOKU_NONE)
        tokeru_gomoku_panel_say(self, _("No win with these threats"), advice, TOKERU_ANSWER_PROVED,
                                NULL);
    else if (solution->answer != TOKERU_GOMOKU_FOUND)
        tokeru_gomoku_panel_say(self, _("No win found"), advice, TOKERU_ANSWER_UNDECIDED, NULL);
    else
        (state->focus.shows_solution ? say_solution : say_attempt)(self, solution);
}

static void refresh_set(ProblemView *self, const TokeruGomokuState *state)
{
    guint count = state->in_file || state->exhibit ? tokeru_gomoku_file_count(state->file) : 0;
    g_autofree char *place = g_strdup_printf(_("Problem %u of %u"), state->selected + 1, count);
    g_autofree char *title =
        tokeru_gomoku_properties_get(state->study->tree.root->properties, "GN");
    tokeru_label_show(self->place, count > 1 ? place : NULL);
    tokeru_label_show(self->title, state->exhibit ? NULL : title);
    gtk_widget_set_visible(self->set_tools, count > 1);
    gtk_widget_set_sensitive(self->previous, state->selected > 0);
    gtk_widget_set_sensitive(self->next, state->selected + 1 < count);
}

static void refresh(void *data, guint parts)
{
    ProblemView *self = data;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuAnalysis *solution = get_solution(self);
    bool begun = state->focus.attempt.line.count > 0, shown = state->focus.shows_solution;
    tokeru_gomoku_board_panel_refresh(&self->board);
    refresh_set(self, state);
    gtk_widget_set_sensitive(self->take_back, begun && !shown);
    gtk_widget_set_sensitive(self->start_over, begun || shown);
    gtk_widget_set_sensitive(self->reveal, solution && solution->line.count > 0 && !shown);
    say(self);
}

static void set_focus(ProblemView *self, const TokeruGomokuFocus *focus)
{
    gtk_widget_grab_focus(self->board.grid);
    tokeru_gomoku_set_focus(self->board.panel.model, focus);
}

static void take_back(ProblemView *self)
{
    TokeruGomokuFocus focus = tokeru_gomoku_panel_state(self)->focus;
    tokeru_gomoku_attempt_take_back(&focus.attempt);
    set_focus(self, &focus);
}

static void start_over(ProblemView *self)
{
    set_focus(self, &(TokeruGomokuFocus){0});
}

static void reveal(ProblemView *self)
{
    set_focus(self, &(TokeruGomokuFocus){.shows_solution = true});
}

static void go_to_next(ProblemView *self)
{
    tokeru_gomoku_select(self->board.panel.model, tokeru_gomoku_panel_state(self)->selected + 1);
}

static void go_to_previous(ProblemView *self)
{
    tokeru_gomoku_select(self->board.panel.model, tokeru_gomoku_panel_state(self)->selected - 1);
}

static GtkWidget *build(void *data)
{
    static const TokeruGomokuBoardKind kind = {paint, activate, alter};
    ProblemView *self = data;
    GtkWidget *content = tokeru_gomoku_board_panel_build(&self->board, &kind);
    self->place = tokeru_gomoku_side_label_new("heading numeric");
    self->title = tokeru_gomoku_side_label_new("detail");
    g_object_set(self->title, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->previous = tokeru_icon_button_new("go-previous-symbolic", _("Previous Problem"),
                                            TOKERU_HANDLER(go_to_previous), self);
    self->next = tokeru_main_button_new(_("Next Problem"), TOKERU_HANDLER(go_to_next), self);
    gtk_widget_set_hexpand(self->next, TRUE);
    self->set_tools = tokeru_row_new(self->previous, self->next, NULL);
    gtk_widget_set_margin_bottom(self->set_tools, 12);
    self->take_back = tokeru_button_new(_("Take Back My Move"), TOKERU_HANDLER(take_back), self);
    self->start_over =
        tokeru_button_new(_("Start the Problem Again"), TOKERU_HANDLER(start_over), self);
    self->reveal = tokeru_button_new(_("Show the Solution"), TOKERU_HANDLER(reveal), self);
    tokeru_gomoku_board_panel_add(&self->board, self->place, self->title, self->set_tools,
                                  self->take_back, self->start_over, self->reveal, NULL);
    return content;
}

const TokeruPanelKind tokeru_gomoku_problem_view = {
    .size = sizeof(ProblemView),
    .build = build,
    .refresh = refresh,
    .name = "problems",
    .title = N_("Problems"),
    .wants = 1U << TOKERU_GOMOKU_PROBLEM | 1U << TOKERU_GOMOKU_ATTEMPT,
    .create_export = tokeru_gomoku_panel_export_game,
    .create_copy = tokeru_gomoku_panel_copy_board,
    .copy_title = N_("Copy the Moves"),
};
