/* The view of which words and letters win the game for two, and why. */
#include "models/shiritori/pick-edits.h"
#include "views/shiritori/letter-chart.h"
#include "views/shiritori/replies.h"
#include "views/split.h"

#include <glib/gi18n.h>

#define SIDE_WIDTH 290

typedef struct {
    TokeruPanel panel;
    GtkWidget *table_view, *by_letter, *chart_side, *replies_side;
    TokeruTable *table;
    TokeruShiritoriLetterChart chart;
    TokeruShiritoriReplies replies;
} WinnerView;

static void explain_word(WinnerView *self, guint32 word)
{
    tokeru_shiritori_follow_line(
        self->panel.model, tokeru_shiritori_turn_list_entries(self->chart.analysis->turn, 0, word));
}

static void explain_letter(void *owner, const TokeruShiritoriWordGroup *group)
{
    WinnerView *self = owner;
    if (group->word == TOKERU_SHIRITORI_NO_WORD) {
        g_autofree char *notice =
            g_strdup_printf(_("No word begins with %s."),
                            self->chart.analysis->turn->lexicon->list->letters[group->letter]);
        tokeru_page_show_notice(self->panel.page, notice);
        return;
    }
    if (!tokeru_option_get(self->by_letter))
        tokeru_table_view_select(TOKERU_TABLE_VIEW(self->table_view), group->word);
    explain_word(self, group->word);
}

/* Before the first word, the rows are the list's words in order. */
static void on_row_chosen(WinnerView *self, TokeruTableRow *row)
{
    if (tokeru_rows_find_column(row->rows, "name") >= 0)
        explain_word(self, (guint32)row->number);
    else
        explain_letter(self, &g_array_index(self->chart.analysis->groups, TokeruShiritoriWordGroup,
                                            row->number));
}

static void fill_table(WinnerView *self)
{
    const TokeruShiritoriAnalysis *analysis = self->chart.analysis;
    TokeruRows *(*make_rows)(const TokeruShiritoriAnalysis *) =
        tokeru_option_get(self->by_letter) ? tokeru_shiritori_analysis_letter_rows
                                           : tokeru_shiritori_analysis_word_rows;
    tokeru_table_take_rows(self->table, analysis ? make_rows(analysis) : NULL);
}

static GtkWidget *build(void *panel)
{
    static const char *const kinds[] = {N_("Words"), N_("Letters"), NULL};
    WinnerView *self = panel;
    self->table_view = tokeru_table_view_new_with_table(_("Verdicts"), &self->table);
    TokeruTableView *view = TOKERU_TABLE_VIEW(self->table_view);
    /* That also keeps the user's place while verdicts arrive. */
    tokeru_table_view_allow_several(view);
    tokeru_table_sort(self->table, "verdict", false);
    self->by_letter =
        tokeru_option_add_choice(NULL, _("Verdicts on"), kinds, TOKERU_HANDLER(fill_table), self);
    gtk_box_prepend(GTK_BOX(tokeru_table_view_add_filter(view, _("Search"))), self->by_letter);
    g_signal_connect_swapped(view, "row-selected", G_CALLBACK(on_row_chosen), self);
    g_signal_connect_swapped(view, "row-activated", G_CALLBACK(on_row_chosen), self);

    self->chart_side = tokeru_shiritori_letter_chart_init(&self->chart, explain_letter, self);
    gtk_box_prepend(GTK_BOX(self->chart_side),
                    tokeru_label_new(_("Select a word or a letter to see why."), "detail"));
    self->replies_side = tokeru_shiritori_replies_init(&self->replies, self->panel.model);
    return tokeru_split_new(self->table_view,
                            tokeru_column_new(self->chart_side, self->replies_side, NULL),
                            SIDE_WIDTH);
}

static void show_answer(TokeruPage *page, const TokeruResult *result)
{
    const TokeruShiritoriAnalysis *analysis = result->value;
    if (!analysis) {
        tokeru_page_set_working(page);
        return;
    }
    g_autofree char *detail = tokeru_shiritori_analysis_detail(analysis);
    TokeruCertainty certainty =
        tokeru_shiritori_analysis_verdict(analysis) != TOKERU_SHIRITORI_UNDECIDED
            ? TOKERU_ANSWER_PROVED
        : result->running ? TOKERU_ANSWER_WORKING
                          : TOKERU_ANSWER_UNDECIDED;
    bool hedges = certainty == TOKERU_ANSWER_PROVED &&
                  tokeru_shiritori_lexicon_rests_on_guesses(analysis->turn->lexicon);
    tokeru_page_set_answer(page, tokeru_shiritori_analysis_headline(analysis), detail, certainty,
                           hedges ? _("With these readings") : NULL);
}

static void refresh(void *panel, guint parts)
{
    WinnerView *self = panel;
    const TokeruResult *result =
        tokeru_model_get_result(self->panel.model, TOKERU_SHIRITORI_OPENINGS);
    if (!tokeru_shiritori_panel_awaits_words(self))
        show_answer(self->panel.page, result);
    if (result->value != self->chart.analysis) {
        tokeru_shiritori_letter_chart_show(&self->chart, result->value);
        fill_table(self);
    }
    bool explains = tokeru_shiritori_replies_refresh(&self->replies);
    gtk_widget_set_visible(self->replies_side, explains);
    gtk_widget_set_visible(self->chart_side, !explains);
}

static TokeruExport *create_export(void *panel)
{
    return tokeru_export_new_for_table("verdicts.csv", ((WinnerView *)panel)->table);
}

static char *copy_winning_words(void *panel)
{
    const TokeruShiritoriAnalysis *analysis = ((WinnerView *)panel)->chart.analysis;
    if (!analysis || analysis->verdicts->totals[TOKERU_SHIRITORI_WINS] == 0)
        return NULL;
    GString *text = g_string_new(NULL);
    for (guint32 i = 0; i < analysis->verdicts->count; i++)
        if (analysis->verdicts->verdicts[i] == TOKERU_SHIRITORI_WINS)
            g_string_append_printf(text, "%s\n", analysis->turn->lexicon->list->words[i].name);
    return g_string_free(text, FALSE);
}

static TokeruPicture *create_picture(void *panel)
{
    WinnerView *self = panel;
    const TokeruShiritoriNameList *list =
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self));
    g_autofree char *title = g_strdup_printf(_("Who wins: %s"), list->title);
    return tokeru_shiritori_letter_chart_create_picture(&self->chart, title);
}

static void clear(void *panel)
{
    WinnerView *self = panel;
    tokeru_shiritori_letter_chart_clear(&self->chart);
    tokeru_shiritori_replies_clear(&self->replies);
}

const TokeruPanelKind tokeru_shiritori_winner_view = {
    .size = sizeof(WinnerView),
    .name = "winner",
    .title = N_("Who Wins"),
    .wants = 1U << TOKERU_SHIRITORI_OPENINGS | 1U << TOKERU_SHIRITORI_REPLIES,
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_export = create_export,
    .export_title = N_("Export Verdicts as CSV…"),
    .create_copy = copy_winning_words,
    .copy_title = N_("Copy Winning Words"),
    .create_picture = create_picture,
};
