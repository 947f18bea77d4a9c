/* The review beside the board: the losing move, a remark on each move, and the chart. */
#include "formats/gomoku/notation.h"
#include "formats/number.h"
#include "views/gomoku/board-panel.h"
#include "views/gomoku/course-chart.h"
#include "views/gomoku/steppers.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 640
#define PICTURE_GAP 16

typedef struct {
    TokeruGomokuBoardPanel board;
    GtkWidget *chart, *remarks, *losing_move;
} ReviewView;

/* NULL until it has a course. */
static const TokeruGomokuReview *get_review(const void *self)
{
    const TokeruGomokuReview *review =
        tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_REVIEW)->value;
    return review && review->course ? review : NULL;
}

static const TokeruGomokuStudy *get_study(const void *self)
{
    return tokeru_gomoku_panel_state(self)->study;
}

static void go_to_ply(ReviewView *self, int ply)
{
    tokeru_gomoku_go_to(self->board.panel.model,
                        tokeru_gomoku_study_find_ply(get_study(self), ply));
}

static TokeruGomokuMove get_losing_move(const void *self)
{
    return g_array_index(get_study(self)->game->moves, TokeruGomokuMove,
                         get_review(self)->course->losing_ply - 1);
}

static int list_rescues(const TokeruGomokuReview *review, TokeruGomokuEffect effect,
                        TokeruGomokuPoints *moves)
{
    moves->count = 0;
    return review->rescues.rounds ? tokeru_gomoku_defences_list(&review->rescues, effect, moves)
                                  : 0;
}

static void paint(void *self, const TokeruGomokuCanvas *canvas)
{
    const TokeruGomokuReview *review = get_review(self);
    int ply = get_study(self)->ply;
    if (!review || ply > review->course->plies)
        return;
    TokeruGomokuTurn turn = review->course->turns[ply];
    if (turn.chance.answer == TOKERU_GOMOKU_FOUND) {
        tokeru_gomoku_paint_ghost(canvas, turn.chance.first, turn.mover, false);
        tokeru_gomoku_paint_mark(canvas, turn.chance.first, TOKERU_GOMOKU_SHOW_FOCUS);
    }
    int losing = review->course->losing_ply;
    if (!losing || ply < losing - 1)
        return;
    TokeruGomokuPoints rescues;
    list_rescues(review, TOKERU_GOMOKU_EFFECT_HOLDS, &rescues);
    for (int i = 0; i < rescues.count && (ply <= losing || !canvas->scene->widget); i++)
        tokeru_gomoku_paint_mark(canvas, rescues.points[i], TOKERU_GOMOKU_SHOW_GOOD);
    if (get_losing_move(self).point != TOKERU_GOMOKU_NO_POINT)
        tokeru_gomoku_paint_mark(canvas, get_losing_move(self).point, TOKERU_GOMOKU_SHOW_ALERT);
}

static char *describe_rescue(const TokeruGomokuReview *review, bool running)
{
    TokeruGomokuPoints moves;
    if (list_rescues(review, TOKERU_GOMOKU_EFFECT_HOLDS, &moves)) {
        g_autofree char *names = tokeru_gomoku_name_some(&review->rules, &moves);
        return g_strdup_printf(_("These would have held: %s."), names);
    }
    if (running)
        return g_strdup(_("Looking for a move that would have held."));
    if (list_rescues(review, TOKERU_GOMOKU_EFFECT_UNDECIDED, &moves)) {
        g_autofree char *names = tokeru_gomoku_name_some(&review->rules, &moves);
        return g_strdup_printf(_("No move is proved to hold there. Not decided: %s."), names);
    }
    if (list_rescues(review, TOKERU_GOMOKU_EFFECT_DELAYS, &moves)) {
        g_autofree char *names = tokeru_gomoku_name_some(&review->rules, &moves);
        return g_strdup_printf(_("Only a four would have put it off: %s."), names);
    }
    return g_strdup(review->rescues.rounds ? _("By then every other move lost too.") : "");
}

static void say_losing_move(const void *self, const TokeruGomokuReview *review, bool running)
{
    const TokeruGomokuCourse *course = review->course;
    bool black = course->winner == TOKERU_GOMOKU_BLACK;
    g_autofree char *headline =
        g_strdup_printf(black ? _("White lost at move %d, %s") : _("Black lost at move %d, %s"),
                        review->earlier_moves + course->losing_ply,
                        tokeru_gomoku_point_name(&review->rules, get_losing_move(self).point).text);
    const char *cause = course->turns[course->losing_ply].chance.answer != TOKERU_GOMOKU_FOUND
                            ? _("That move is forbidden.")
                        : black ? _("From then on Black always had a forced win (VCF or VCT).")
                                : _("From then on White always had a forced win (VCF or VCT).");
    g_autofree char *rescue = describe_rescue(review, running);
    g_autofree char *detail = g_strchomp(g_strconcat(cause, " ", rescue, NULL));
    if (course->is_earliest)
        tokeru_gomoku_panel_say(self, headline, detail, TOKERU_ANSWER_PROVED, NULL);
    else if (running)
        tokeru_gomoku_panel_say(self, headline, detail, TOKERU_ANSWER_WORKING, NULL);
    else
        tokeru_gomoku_panel_say(self, headline, detail, TOKERU_ANSWER_BEST_FOUND,
                                _("Perhaps earlier"));
}

static void say_course(const void *self, const TokeruGomokuReview *review, bool running)
{
    const TokeruGomokuCourse *course = review->course;
    int slips = 0, undecided = tokeru_gomoku_course_count_undecided(course);
    for (int ply = 1; ply <= course->plies; ply++)
        slips += tokeru_gomoku_review_slipped(review, ply);
    g_autofree char *slipped = tokeru_format_plural(
        "%s forced win was seen to slip away.", "%s forced wins were seen to slip away.", slips);
    g_autofree char *open = tokeru_format_plural("%s position is not decided.",
                                                 "%s positions are not decided.", undecided);
    g_autofree char *detail = g_strjoin(" ", slipped, undecided ? open : NULL, NULL);
    tokeru_gomoku_panel_say(self,
                            !course->winner       ? _("Nobody has won, so there is no losing move")
                            : course->is_earliest ? _("The game was not won by force")
                                                  : _("No losing move found"),
                            detail,
                            running               ? TOKERU_ANSWER_WORKING
                            : course->is_earliest ? TOKERU_ANSWER_PLAIN
                                                  : TOKERU_ANSWER_UNDECIDED,
                            NULL);
}

static void say(ReviewView *self)
{
    const TokeruResult *result = tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_REVIEW);
    const TokeruGomokuReview *review = get_review(self);
    if (tokeru_gomoku_panel_state(self)->exhibit)
        tokeru_gomoku_panel_say_ending(self);
    else if (!result->value)
        tokeru_page_set_working(self->board.panel.page);
    else if (!review)
        tokeru_gomoku_panel_say(self, _("No review"),
                                _("Only games of five in a row are reviewed."), TOKERU_ANSWER_PLAIN,
                                NULL);
    else if (review->course->plies == 0)
        tokeru_gomoku_panel_say(self, _("No moves"), _("Play or open a game to have it reviewed"),
                                TOKERU_ANSWER_PLAIN, NULL);
    else
        (review->course->losing_ply ? say_losing_move : say_course)(self, review, result->running);
}

static void refresh(void *data, guint parts)
{
    ReviewView *self = data;
    const TokeruGomokuReview *review = get_review(self);
    tokeru_gomoku_board_panel_refresh(&self->board);
    gtk_widget_set_sensitive(self->losing_move, review && review->course->losing_ply);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->remarks), get_study(self)->ply - 1);
    gtk_widget_queue_draw(self->chart);
    say(self);
}

static void show_losing_move(ReviewView *self)
{
    go_to_ply(self, get_review(self)->course->losing_ply);
}

static void on_move_selected(ReviewView *self, TokeruTableRow *row)
{
    go_to_ply(self, (int)row->number + 1);
}

/* Shows the win that the mover had, or else the one that it left to the opponent. */
static void on_move_activated(ReviewView *self, TokeruTableRow *row)
{
    const TokeruGomokuReview *review = get_review(self);
    if (!review || (int)row->number >= review->course->plies)
        return;
    bool had_win = review->course->turns[row->number].chance.answer == TOKERU_GOMOKU_FOUND;
    int ply = (int)row->number + !had_win;
    bool has_win = review->course->turns[ply].chance.answer == TOKERU_GOMOKU_FOUND;
    go_to_ply(self, ply);
    tokeru_gomoku_ask(self->board.panel.model,
                      has_win ? TOKERU_GOMOKU_ASK_WIN : TOKERU_GOMOKU_ASK_NOTHING);
    tokeru_page_show_view(self->board.panel.page, "board");
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    if (get_review(self))
        tokeru_gomoku_paint_course(GTK_WIDGET(area), cr, get_review(self), get_study(self)->ply,
                                   width);
}

static void on_chart_pressed(ReviewView *self, int presses, double x, double y)
{
    if (get_review(self))
        go_to_ply(self, tokeru_gomoku_course_ply_at(self->chart, get_review(self), x,
                                                    gtk_widget_get_width(self->chart)));
}

static GtkWidget *build_chart(ReviewView *self)
{
    self->chart = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", TOKERU_GOMOKU_CHART_HEIGHT,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    tokeru_set_accessible_name(self->chart, _("Chart of who had a forced win at each move"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw_chart, self, NULL);
    tokeru_follow_style(self->chart);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_chart_pressed), self);
    gtk_widget_add_controller(self->chart, GTK_EVENT_CONTROLLER(click));
    return self->chart;
}

static GtkWidget *build(void *data)
{
    static const TokeruGomokuBoardKind kind = {paint};
    ReviewView *self = data;
    GtkWidget *content = tokeru_gomoku_board_panel_build(&self->board, &kind);
    gtk_box_append(GTK_BOX(self->board.main_column), build_chart(self));
    self->losing_move =
        tokeru_main_button_new(_("Go to the Losing Move"), TOKERU_HANDLER(show_losing_move), self);
    self->remarks = tokeru_table_view_new(
        _("Review"), tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_REVIEW)->table);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->remarks), _("No moves"));
    g_signal_connect_swapped(self->remarks, "row-selected", G_CALLBACK(on_move_selected), self);
    g_signal_connect_swapped(self->remarks, "row-activated", G_CALLBACK(on_move_activated), self);
    tokeru_gomoku_board_panel_add(&self->board, self->losing_move,
                                  tokeru_gomoku_steppers_new(self->board.panel.model, false),
                                  self->remarks, NULL);
    return content;
}

static TokeruExport *create_export(void *self)
{
    const TokeruGomokuReview *review = get_review(self);
    if (tokeru_gomoku_panel_state(self)->exhibit)
        return tokeru_gomoku_panel_export_file(self);
    return tokeru_export_new_for_rows("review.csv",
                                      review ? tokeru_gomoku_review_rows(review) : NULL);
}

static double measure_board(const ReviewView *self)
{
    const TokeruGomokuLayout *layout = &self->board.layout;
    return PICTURE_WIDTH * (layout->height + 2 * TOKERU_GOMOKU_MARGIN) /
           (layout->width + 2 * TOKERU_GOMOKU_MARGIN);
}

static void paint_picture(const void *data, cairo_t *cr, int page)
{
    ReviewView *self = (ReviewView *)data;
    tokeru_gomoku_board_panel_paint(&self->board, cr, PICTURE_WIDTH);
    cairo_translate(cr, 0, measure_board(self) + PICTURE_GAP);
    tokeru_gomoku_paint_course(NULL, cr, get_review(self), -1, PICTURE_WIDTH);
}

static TokeruPicture *create_picture(void *data)
{
    ReviewView *self = data;
    if (!get_review(self))
        return tokeru_grid_create_picture(TOKERU_GRID(self->board.grid));
    return tokeru_picture_record(PICTURE_WIDTH,
                                 measure_board(self) + PICTURE_GAP + TOKERU_GOMOKU_CHART_HEIGHT,
                                 paint_picture, self);
}

const TokeruPanelKind tokeru_gomoku_review_view = {
    .size = sizeof(ReviewView),
    .build = build,
    .refresh = refresh,
    .name = "review",
    .title = N_("Review"),
    .wants = 1U << TOKERU_GOMOKU_REVIEW,
    .create_export = create_export,
    .create_copy = tokeru_gomoku_panel_copy_board,
    .export_title = N_("Export the Review…"),
    .copy_title = N_("Copy the Moves"),
    .create_picture = create_picture,
};
