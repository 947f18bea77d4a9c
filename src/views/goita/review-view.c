/* Which moves of the round gave points away, and how its value went. */
#include "formats/goita/history.h"
#include "formats/number.h"
#include "models/goita/play.h"
#include "views/chart.h"
#include "views/goita/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    TokeruTable *table; /* kept by `list` */
    TokeruTableView *list;
    GtkWidget *chart;
    guint serial;
} ReviewView;

static const TokeruGoitaReview *review_of(ReviewView *self)
{
    return tokeru_goita_panel_result(self, TOKERU_GOITA_REVIEW)->value;
}

static void on_row_selected(ReviewView *self, TokeruTableRow *row)
{
    if (review_of(self))
        tokeru_goita_go_to(self->panel.model, review_of(self)->first_judged + (int)row->number);
}

static void on_show_position(ReviewView *self)
{
    tokeru_page_show_view(self->panel.page, "table");
}

/* Marks the move that is next at the table. */
static void mark_move(ReviewView *self)
{
    const TokeruGoitaReview *review = review_of(self);
    int shown = tokeru_goita_panel_state(self)->shown;
    int row = review && shown >= review->first_judged && shown < review->length
                  ? shown - review->first_judged
                  : -1;
    tokeru_table_view_select(self->list, row);
    tokeru_chart_set_marked(TOKERU_CHART(self->chart), row < 0 ? -1 : row + 1);
}

static GtkWidget *build(void *data)
{
    static const char *const series[] = {"value", NULL};
    ReviewView *self = data;
    self->list =
        TOKERU_TABLE_VIEW(tokeru_table_view_new_with_table(_("Reviewed moves"), &self->table));
    g_object_connect(self->list, "swapped-signal::row-selected", on_row_selected, self,
                     "swapped-signal::row-activated", on_show_position, self, NULL);
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(mark_move), self);
    self->chart = tokeru_chart_new(_("Value over the round"), "ply", series);
    GtkWidget *show =
        tokeru_button_new(_("Show at the Table"), TOKERU_HANDLER(on_show_position), self);
    return tokeru_column_new(self->chart, GTK_WIDGET(self->list), tokeru_row_new(show, NULL), NULL);
}

static void show_answer(ReviewView *self, const TokeruGoitaReview *review)
{
    int mistakes = tokeru_goita_count_mistakes(review);
    g_autofree char *counted =
        tokeru_format_plural("%s move gave points away", "%s moves gave points away", mistakes);
    if (review->length == 0)
        tokeru_page_set_answer(self->panel.page, _("No moves to review"),
                               _("Play at the table, paste a history or open a record."),
                               TOKERU_ANSWER_PLAIN, NULL);
    else if (review->first_judged > 0)
        tokeru_page_set_answer(self->panel.page, counted,
                               _("Stopped: the earlier moves have not been judged."),
                               TOKERU_ANSWER_BEST_FOUND, _("Unfinished"));
    else
        tokeru_page_set_answer(self->panel.page, mistakes ? counted : _("No move gave points away"),
                               tokeru_goita_open_hands_note(), TOKERU_ANSWER_PROVED, NULL);
}

static void refresh(void *data, guint parts)
{
    ReviewView *self = data;
    const TokeruGoitaReview *review = tokeru_goita_panel_await(self, TOKERU_GOITA_REVIEW);
    guint serial = tokeru_goita_panel_result(self, TOKERU_GOITA_REVIEW)->serial;
    if (review)
        show_answer(self, review);
    if (serial != self->serial) {
        g_autoptr(TokeruRows) course = review ? tokeru_goita_course_rows(review) : NULL;
        self->serial = serial;
        tokeru_chart_set_rows(TOKERU_CHART(self->chart), course, TOKERU_GOITA_LONGEST_ROUND + 1);
        tokeru_table_take_rows(self->table, review ? tokeru_goita_review_rows(review) : NULL);
    }
    mark_move(self);
}

static TokeruExport *create_export(void *self)
{
    return tokeru_export_new_for_table("review.csv", ((ReviewView *)self)->table);
}

static char *create_copy(void *self)
{
    const TokeruGoitaRound *round = &tokeru_goita_panel_state(self)->round;
    return tokeru_goita_history_text(round, round->length);
}

const TokeruPanelKind tokeru_goita_review_view = {
    .size = sizeof(ReviewView),
    .build = build,
    .refresh = refresh,
    .name = "review",
    .title = NC_("goita view", "Review"),
    .wants = 1 << TOKERU_GOITA_REVIEW,
    .create_export = create_export,
    .create_copy = create_copy,
};
