#include "views/answer-view.h"

#include "views/widgets.h"

#include <glib/gi18n.h>

struct _TokeruAnswerView {
    GtkBox parent_instance;
    GtkLabel *headline, *detail, *badge_label;
    GtkImage *badge_icon;
    GtkWidget *badge, *retry;
};

G_DEFINE_FINAL_TYPE(TokeruAnswerView, tokeru_answer_view, GTK_TYPE_BOX)

static const struct {
    const char *word, *icon, *style_class;
} badges[] = {
    [TOKERU_ANSWER_WORKING] = {N_("Working…"), "content-loading-symbolic", "working"},
    [TOKERU_ANSWER_PROVED] = {N_("Proved"), "object-select-symbolic", "success"},
    [TOKERU_ANSWER_IMPOSSIBLE] = {N_("Impossible"), "action-unavailable-symbolic", "error"},
    [TOKERU_ANSWER_BEST_FOUND] = {N_("Best found"), "dialog-warning-symbolic", "warning"},
};

void tokeru_answer_view_show(TokeruAnswerView *self, const char *headline, const char *detail,
                             TokeruCertainty certainty, const char *badge)
{
    gtk_label_set_text(self->headline, headline);
    /* An empty line keeps its height, so the content below does not jump. */
    gtk_label_set_text(self->detail, detail ? detail : "");
    gtk_widget_set_visible(self->badge, certainty != TOKERU_ANSWER_PLAIN);
    if (certainty == TOKERU_ANSWER_PLAIN)
        return;
    gtk_label_set_text(self->badge_label, badge ? badge : _(badges[certainty].word));
    gtk_image_set_from_icon_name(self->badge_icon, badges[certainty].icon);
    for (guint i = TOKERU_ANSWER_WORKING; i < G_N_ELEMENTS(badges); i++)
        tokeru_set_class(self->badge, badges[i].style_class, i == certainty);
}

void tokeru_answer_view_offer_retry(TokeruAnswerView *self, bool offered)
{
    gtk_widget_set_visible(self->retry, offered);
}

static void tokeru_answer_view_class_init(TokeruAnswerViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/answer-view.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, headline);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, detail);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, badge);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, badge_icon);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, badge_label);
    gtk_widget_class_bind_template_child(widget_class, TokeruAnswerView, retry);
}

static void tokeru_answer_view_init(TokeruAnswerView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
