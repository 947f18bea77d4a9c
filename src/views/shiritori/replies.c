#include "views/shiritori/replies.h"

#include "formats/number.h"
#include "models/shiritori/pick-edits.h"

#include <glib/gi18n.h>

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define MOST_ANSWERS 100
#define WORDS_OF_LINE_SHOWN 6
#define LEAST_HEIGHT 140

static const TokeruShiritoriWordGroup *group_at(const TokeruShiritoriReplies *self, guint index)
{
    return &g_array_index(self->analysis->groups, TokeruShiritoriWordGroup, index);
}

static void on_answer(TokeruShiritoriReplies *self, GtkListBoxRow *row)
{
    const TokeruShiritoriWordGroup *group = group_at(self, gtk_list_box_row_get_index(row));
    const TokeruShiritoriTurn *turn = self->analysis->turn;
    GArray *line = tokeru_shiritori_turn_list_entries(turn, turn->played.length, group->word);
    if (group->reply != NO_WORD)
        g_array_append_vals(line, &turn->lexicon->list->words[group->reply].entry, 1);
    tokeru_shiritori_follow_line(self->model, line);
}

static void close_line(TokeruShiritoriReplies *self)
{
    tokeru_shiritori_follow_line(self->model, NULL);
}

/* A winning word came together with the answer that it beats, and goes with it. */
static void go_back(TokeruShiritoriReplies *self)
{
    const TokeruShiritoriTurn *turn = self->analysis ? self->analysis->turn : NULL;
    if (!turn || turn->played.length <= 1) {
        close_line(self);
        return;
    }
    bool is_reply = turn->played.length > 2 &&
                    tokeru_shiritori_analysis_verdict(self->analysis) == TOKERU_SHIRITORI_LOSES;
    tokeru_shiritori_follow_line(
        self->model,
        tokeru_shiritori_turn_list_entries(turn, turn->played.length - 1 - is_reply, NO_WORD));
}

static char *describe_answer(const TokeruShiritoriList *list, const TokeruShiritoriWordGroup *group)
{
    if (group->letter == TOKERU_SHIRITORI_CLOSING_LETTER)
        return g_strdup(_("Loses: it ends in ン"));
    if (group->reply != NO_WORD)
        return g_strdup_printf(_("Loses to “%s”"), list->words[group->reply].name);
    return g_strdup(
        tokeru_shiritori_verdict_label(tokeru_shiritori_verdict_for_mover(group->totals)));
}

static GtkWidget *answer_row_new(const TokeruShiritoriList *list,
                                 const TokeruShiritoriWordGroup *group)
{
    guint32 others = tokeru_shiritori_group_count_words(group) - 1;
    g_autofree char *count = tokeru_format_count(others);
    const char *name = list->words[group->word].name;
    g_autofree char *title = others ? g_strdup_printf(_("%s and %s more that end in %s"), name,
                                                      count, list->letters[group->letter])
                                    : g_strdup(name);
    g_autofree char *fate = describe_answer(list, group);
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(texts), tokeru_label_new(title, NULL));
    gtk_box_append(GTK_BOX(texts),
                   tokeru_label_new(fate, group->totals[TOKERU_SHIRITORI_WINS] ? "success heading"
                                                                               : "detail caption"));
    g_object_set(texts, "hexpand", TRUE, "margin-top", 4, "margin-bottom", 4, NULL);
    GtkWidget *row = g_object_new(
        GTK_TYPE_LIST_BOX_ROW, "child",
        tokeru_row_new(texts, gtk_image_new_from_icon_name("go-next-symbolic"), NULL), NULL);
    g_autofree char *whole = g_strdup_printf("%s, %s", title, fate);
    tokeru_set_accessible_name(row, whole);
    return row;
}

static char *explain(const TokeruShiritoriAnalysis *analysis)
{
    const TokeruShiritoriWord *word = tokeru_shiritori_turn_last_word(analysis->turn);
    TokeruShiritoriVerdict opponent = tokeru_shiritori_analysis_verdict(analysis);
    if (tokeru_shiritori_turn_is_closed(analysis->turn))
        return g_strdup_printf(_("“%s” loses: it ends in ン."), word->name);
    if (analysis->verdicts->count == 0)
        return g_strdup_printf(_("“%s” wins: no word that begins with %s is left."), word->name,
                               analysis->turn->lexicon->list->letters[word->tail]);
    if (opponent == TOKERU_SHIRITORI_UNDECIDED)
        return g_strdup_printf(_("The answers to “%s” are not all decided."), word->name);
    return g_strdup_printf(opponent == TOKERU_SHIRITORI_LOSES
                               ? _("“%s” wins: every answer to it loses.")
                               : _("“%s” loses: it has an answer that wins."),
                           word->name);
}

static void show_analysis(TokeruShiritoriReplies *self)
{
    const TokeruShiritoriTurn *turn = self->analysis->turn;
    guint32 hidden = turn->played.length - MIN(turn->played.length, WORDS_OF_LINE_SHOWN);
    g_autofree char *words = tokeru_shiritori_turn_text(turn, hidden);
    g_autofree char *line = g_strconcat(hidden ? "… → " : "", words, NULL);
    g_autofree char *verdict = explain(self->analysis);
    gtk_label_set_text(GTK_LABEL(self->line), line);
    gtk_label_set_text(GTK_LABEL(self->verdict), verdict);
    guint count = self->analysis->groups->len;
    for (guint i = 0; i < MIN(count, MOST_ANSWERS); i++)
        gtk_list_box_append(GTK_LIST_BOX(self->answers),
                            answer_row_new(turn->lexicon->list, group_at(self, i)));
    g_autofree char *more =
        count > MOST_ANSWERS ? tokeru_format_plural("Answers with %s more ending are not shown.",
                                                    "Answers with %s more endings are not shown.",
                                                    count - MOST_ANSWERS)
                             : NULL;
    tokeru_label_show(self->more, more);
}

bool tokeru_shiritori_replies_refresh(TokeruShiritoriReplies *replies)
{
    const TokeruResult *result = tokeru_model_get_result(replies->model, TOKERU_SHIRITORI_REPLIES);
    const TokeruShiritoriAnalysis *analysis = result->value;
    if (analysis && analysis->turn->played.length == 0)
        analysis = NULL; /* its first word no longer plays */
    if (analysis != replies->analysis) {
        GtkListBox *answers = GTK_LIST_BOX(replies->answers);
        /* The keyboard would otherwise lose its place along with the row. */
        if (gtk_widget_get_focus_child(replies->answers))
            gtk_widget_grab_focus(replies->back);
        for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(answers, 0));)
            gtk_list_box_remove(answers, GTK_WIDGET(row));
        tokeru_shiritori_replies_clear(replies);
        replies->analysis = analysis ? tokeru_shiritori_analysis_ref(analysis) : NULL;
        gtk_label_set_text(GTK_LABEL(replies->verdict), _("Finding the replies"));
        if (analysis)
            show_analysis(replies);
    }
    return analysis || result->running;
}

GtkWidget *tokeru_shiritori_replies_init(TokeruShiritoriReplies *replies, TokeruModel *model)
{
    *replies = (TokeruShiritoriReplies){
        .model = model,
        .back = tokeru_icon_button_new("go-previous-symbolic", _("Back along the line"),
                                       TOKERU_HANDLER(go_back), replies),
        .line = tokeru_label_new(NULL, "detail"),
        .verdict = tokeru_label_new(_("Finding the replies"), "heading"),
        .answers = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL),
        .more = tokeru_label_new(NULL, "detail"),
    };
    GtkWidget *close = tokeru_icon_button_new("window-close-symbolic", _("Back to the chart"),
                                              TOKERU_HANDLER(close_line), replies);
    g_object_set(replies->back, "valign", GTK_ALIGN_START, "has-frame", FALSE, NULL);
    g_object_set(close, "valign", GTK_ALIGN_START, "has-frame", FALSE, NULL);
    gtk_widget_set_hexpand(replies->line, TRUE);
    gtk_widget_add_css_class(replies->answers, "navigation-sidebar");
    tokeru_set_accessible_name(replies->answers, _("Answers"));
    g_signal_connect_swapped(replies->answers, "row-activated", G_CALLBACK(on_answer), replies);
    GtkWidget *scroller =
        tokeru_scroller_new(tokeru_column_new(replies->answers, replies->more, NULL));
    gtk_widget_set_size_request(scroller, -1, LEAST_HEIGHT);
    GtkWidget *column = tokeru_column_new(tokeru_row_new(replies->back, replies->line, close, NULL),
                                          replies->verdict, scroller, NULL);
    gtk_widget_set_css_classes(column, (const char *[]){"panel", "padded", NULL});
    return column;
}

void tokeru_shiritori_replies_clear(TokeruShiritoriReplies *replies)
{
    g_clear_pointer(&replies->analysis, tokeru_shiritori_analysis_unref);
}
