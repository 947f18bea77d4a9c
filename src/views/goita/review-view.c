/* Which moves of the round were mistakes and which bad luck, and the same for its match. */
#include "formats/goita/history.h"
#include "formats/number.h"
#include "models/goita/review.h"
#include "views/chart.h"
#include "views/goita/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define LIST_HEIGHT 200

typedef struct {
    TokeruPanel panel;
    TokeruTable *table; /* kept by `list` */
    TokeruTableView *list;
    GtkWidget *chart, *match, *scope, *match_result, *seats, *show;
    TokeruTable *totals; /* kept by `seats` */
    guint serial, summary_serial;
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

static void on_bar_activated(ReviewView *self, int bar)
{
    if (review_of(self))
        tokeru_goita_go_to(self->panel.model, review_of(self)->first_judged + MAX(bar - 1, 0));
}

/* The match's table takes the place of the round's, since a small window has room for only one. */
static void show_scope(ReviewView *self)
{
    bool shows_match = gtk_widget_get_visible(self->match) && tokeru_option_get(self->scope) == 1;
    gtk_widget_set_visible(self->seats, shows_match);
    gtk_widget_set_visible(GTK_WIDGET(self->list), !shows_match);
    gtk_widget_set_visible(self->show, !shows_match);
}

static GtkWidget *build_match(ReviewView *self)
{
    static const char *const scopes[] = {N_("This Round"), N_("Whole Match"), NULL};
    self->seats = tokeru_table_view_new_with_table(_("The whole match"), &self->totals);
    gtk_widget_set_size_request(self->seats, -1, LIST_HEIGHT);
    self->scope =
        tokeru_option_new_segments(_("Moves to review"), scopes, TOKERU_HANDLER(show_scope), self);
    tokeru_option_set(self->scope, 0);
    self->match_result = tokeru_label_new(NULL, NULL);
    return self->match = tokeru_toolbar_new(self->scope, self->match_result, NULL);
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
    self->show = tokeru_button_new(_("Show the Position"), TOKERU_HANDLER(on_show_position), self);
    g_signal_connect_swapped(self->chart, "bar-activated", G_CALLBACK(on_bar_activated), self);
    gtk_widget_set_size_request(GTK_WIDGET(self->list), -1, LIST_HEIGHT);
    GtkWidget *key = tokeru_label_new(
        _("“For 1 and 3” and “Gave away” are exact, with all hands known. The advice is an estimate from what the mover could see."),
        "caption detail");
    gtk_widget_set_hexpand(key, TRUE);
    gtk_widget_set_valign(self->show, GTK_ALIGN_CENTER);
    GtkWidget *match = build_match(self);
    return tokeru_column_new(self->chart, match, GTK_WIDGET(self->list), self->seats,
                             tokeru_row_new(key, self->show, NULL), NULL);
}

static void show_answer(ReviewView *self, const TokeruGoitaReview *review)
{
    TokeruGoitaTotals seats[TOKERU_GOITA_SEATS] = {0};
    tokeru_goita_add_up_review(review, seats);
    int mistakes = 0, unlucky = 0;
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        mistakes += seats[seat].mistakes;
        unlucky += seats[seat].unlucky;
    }
    g_autofree char *counted = tokeru_format_plural("%s mistake", "%s mistakes", mistakes);
    g_autofree char *luck = tokeru_format_plural("%s move gave points away by bad luck.",
                                                 "%s moves gave points away by bad luck.", unlucky);
    if (review->length == 0)
        tokeru_page_set_answer(self->panel.page, _("No moves to review"),
                               _("Finish a round in Play, paste a history or open a record."),
                               TOKERU_ANSWER_PLAIN, NULL);
    else if (review->first_judged > 0)
        tokeru_page_set_answer(self->panel.page, counted,
                               _("Stopped: the earlier moves have not been judged."),
                               TOKERU_ANSWER_BEST_FOUND, _("Unfinished"));
    else
        tokeru_page_set_answer(self->panel.page, mistakes ? counted : _("No mistakes"),
                               unlucky ? luck : _("No move gave points away by bad luck."),
                               TOKERU_ANSWER_ESTIMATE, NULL);
}

static void show_summary(ReviewView *self, const TokeruResult *result)
{
    const TokeruGoitaSummary *summary = result->value;
    gtk_widget_set_visible(self->match, summary != NULL);
    show_scope(self);
    if (!summary || result->serial == self->summary_serial)
        return;
    self->summary_serial = result->serial;
    g_autofree char *scores = tokeru_goita_describe_summary(summary);
    g_autofree char *judged =
        summary->rounds_judged == summary->rounds
            ? NULL
            : g_strdup_printf(_("Judged so far: %d."), summary->rounds_judged);
    g_autofree char *text = g_strjoin(" ", scores, judged, NULL);
    gtk_label_set_text(GTK_LABEL(self->match_result), text);
    tokeru_table_take_rows(self->totals, tokeru_goita_summary_rows(summary));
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
    show_summary(self, tokeru_goita_panel_result(self, TOKERU_GOITA_SUMMARY));
}

static TokeruExport *export_summary(void *self)
{
    return tokeru_export_new_for_table("match.csv", ((ReviewView *)self)->totals);
}

static bool has_summary(void *self)
{
    return gtk_widget_get_visible(((ReviewView *)self)->match);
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
    .wants = 1 << TOKERU_GOITA_REVIEW | 1 << TOKERU_GOITA_SUMMARY,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Review as CSV…"),
    .copy_title = N_("Copy History"),
    .commands = (const TokeruCommand[]){{N_("Export Match Summary as CSV…"), export_summary,
                                         .is_offered = has_summary},
                                        {NULL}},
};
