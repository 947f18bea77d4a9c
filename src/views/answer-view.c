#include "views/answer-view.h"

#include "views/compatibility.h"

#include <glib/gi18n.h>

/* An answer that follows typing or a search is announced when it has come to rest. */
#define QUIET_MILLISECONDS 500

/* Its widgets are used again, so that a refresh takes neither the focus nor a click from them. */
typedef struct {
    GtkWidget *box, *label, *button;
    TokeruHandler mend;
    void *owner;
} Doubt;

struct _TokeruAnswerView {
    GtkBox parent_instance;
    GtkLabel *headline, *detail, *badge_label;
    GtkImage *badge_icon;
    GtkWidget *tagline, *example, *badge, *retry;
    TokeruCertainty certainty;
    GPtrArray *doubts;
    guint doubt_count; /* of those in use */
    char *announced;
    guint announcing;
};

G_DEFINE_FINAL_TYPE(TokeruAnswerView, tokeru_answer_view, GTK_TYPE_BOX)

static const struct {
    const char *word, *icon, *style_class;
} badges[] = {
    [TOKERU_ANSWER_PLAIN] = {NULL},
    [TOKERU_ANSWER_WORKING] = {N_("Working…"), "content-loading-symbolic", "working"},
    [TOKERU_ANSWER_PROVED] = {N_("Proved"), "object-select-symbolic", "success"},
    [TOKERU_ANSWER_IMPOSSIBLE] = {N_("Impossible"), "action-unavailable-symbolic", "error"},
    [TOKERU_ANSWER_BEST_FOUND] = {N_("Best found"), "dialog-warning-symbolic", "warning"},
    [TOKERU_ANSWER_ESTIMATE] = {N_("Estimate"), "tokeru-estimate-symbolic", "accent"},
    [TOKERU_ANSWER_UNDECIDED] = {N_("Not decided"), "tokeru-help-symbolic", "undecided"},
};

static Doubt *doubt_at(TokeruAnswerView *self, guint index)
{
    return self->doubts->pdata[index];
}

void tokeru_answer_view_introduce(TokeruAnswerView *self, const char *tagline, bool is_example)
{
    tokeru_label_show(self->tagline, tagline);
    gtk_widget_set_visible(self->example, is_example);
}

const char *tokeru_answer_view_get_headline(TokeruAnswerView *self)
{
    return gtk_label_get_text(self->headline);
}

static void append_line(GString *text, GtkLabel *label)
{
    if (*gtk_label_get_text(label))
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", gtk_label_get_text(label));
}

char *tokeru_answer_view_describe(TokeruAnswerView *self)
{
    GString *text = g_string_new(NULL);
    append_line(text, self->detail);
    if (self->certainty != TOKERU_ANSWER_PLAIN)
        append_line(text, self->badge_label);
    for (guint i = 0; i < self->doubt_count; i++)
        append_line(text, GTK_LABEL(doubt_at(self, i)->label));
    return g_string_free(text, FALSE);
}

static void announce(void *data)
{
    TokeruAnswerView *self = data;
    self->announcing = 0;
    if (self->certainty == TOKERU_ANSWER_WORKING || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autofree char *rest = tokeru_answer_view_describe(self);
    g_autofree char *last = self->announced;
    self->announced = g_strjoin("\n", tokeru_answer_view_get_headline(self), rest, NULL);
    if (g_strcmp0(self->announced, last) != 0)
        tokeru_announce(GTK_WIDGET(self), self->announced);
}

/* A proof about input that is in doubt must not look like any other proof. */
static void style_badge(TokeruAnswerView *self)
{
    bool doubted = self->doubt_count > 0 && (self->certainty == TOKERU_ANSWER_PROVED ||
                                             self->certainty == TOKERU_ANSWER_IMPOSSIBLE);
    TokeruCertainty look = doubted ? TOKERU_ANSWER_BEST_FOUND : self->certainty;
    gtk_widget_set_visible(self->badge, look != TOKERU_ANSWER_PLAIN);
    gtk_image_set_from_icon_name(self->badge_icon, badges[look].icon);
    for (guint i = TOKERU_ANSWER_WORKING; i < G_N_ELEMENTS(badges); i++)
        tokeru_set_class(self->badge, badges[i].style_class, i == look);
}

void tokeru_answer_view_show(TokeruAnswerView *self, const char *headline, const char *detail,
                             TokeruCertainty certainty, const char *badge)
{
    self->certainty = certainty;
    gtk_label_set_text(self->headline, headline);
    /* An empty line keeps its height, so the content below does not jump. */
    gtk_label_set_text(self->detail, detail ? detail : "");
    if (certainty != TOKERU_ANSWER_PLAIN)
        gtk_label_set_text(self->badge_label, badge ? badge : _(badges[certainty].word));
    style_badge(self);
    g_clear_handle_id(&self->announcing, g_source_remove);
    self->announcing = g_timeout_add_once(QUIET_MILLISECONDS, announce, self);
}

static void on_mend(Doubt *doubt)
{
    doubt->mend(doubt->owner);
}

static Doubt *doubt_new(TokeruAnswerView *self)
{
    Doubt *doubt = g_new0(Doubt, 1);
    GtkWidget *icon = gtk_image_new_from_icon_name("dialog-warning-symbolic");
    gtk_widget_add_css_class(icon, "warning");
    doubt->label = tokeru_label_new(NULL, NULL);
    gtk_widget_set_hexpand(doubt->label, TRUE);
    doubt->button = tokeru_button_new("", TOKERU_HANDLER(on_mend), doubt);
    doubt->box = tokeru_toolbar_new(tokeru_row_new(icon, doubt->label, NULL), doubt->button, NULL);
    gtk_widget_add_css_class(doubt->box, "doubt");
    gtk_box_append(GTK_BOX(self), doubt->box);
    return doubt;
}

void tokeru_answer_view_add_doubt(TokeruAnswerView *self, const char *text, const char *button,
                                  TokeruHandler mend, void *owner)
{
    /* A panel that turns to another view is refreshed within its own refresh. */
    for (guint i = 0; i < self->doubt_count; i++)
        if (g_str_equal(gtk_label_get_text(GTK_LABEL(doubt_at(self, i)->label)), text))
            return;
    if (self->doubt_count == self->doubts->len)
        g_ptr_array_add(self->doubts, doubt_new(self));
    Doubt *doubt = doubt_at(self, self->doubt_count++);
    doubt->mend = mend;
    doubt->owner = owner;
    gtk_label_set_text(GTK_LABEL(doubt->label), text);
    gtk_button_set_label(GTK_BUTTON(doubt->button), button ? button : "");
    gtk_widget_set_visible(doubt->button, button != NULL);
}

void tokeru_answer_view_begin_doubts(TokeruAnswerView *self)
{
    self->doubt_count = 0;
}

void tokeru_answer_view_end_doubts(TokeruAnswerView *self)
{
    for (guint i = 0; i < self->doubts->len; i++)
        gtk_widget_set_visible(doubt_at(self, i)->box, i < self->doubt_count);
    style_badge(self);
}

void tokeru_answer_view_offer_retry(TokeruAnswerView *self, bool offered)
{
    gtk_widget_set_visible(self->retry, offered);
}

static void dispose(GObject *object)
{
    TokeruAnswerView *self = TOKERU_ANSWER_VIEW(object);
    g_clear_handle_id(&self->announcing, g_source_remove);
    g_clear_pointer(&self->doubts, g_ptr_array_unref);
    g_clear_pointer(&self->announced, g_free);
    G_OBJECT_CLASS(tokeru_answer_view_parent_class)->dispose(object);
}

static void tokeru_answer_view_class_init(TokeruAnswerViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/answer-view.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, tagline);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, example);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, headline);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, detail);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, badge);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, badge_icon);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, badge_label);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, retry);
}

static void tokeru_answer_view_init(TokeruAnswerView *self)
{
    self->doubts = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
