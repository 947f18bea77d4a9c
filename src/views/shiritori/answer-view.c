/* The view of the answer's chain, and of the words that it leaves out. */
#include "views/shiritori/chain-display.h"
#include "views/shiritori/diagram.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *forms, *copy;
    TokeruShiritoriChainDisplay display;
    TokeruShiritoriForm preferred;
} AnswerView;

static void refresh(void *panel, guint parts)
{
    AnswerView *self = panel;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    const TokeruShiritoriAnswer *answer = results->answer;
    gtk_widget_set_sensitive(self->copy, answer && answer->chain->length > 0);

    /* The old chain fades for the moment that a new one takes, which is calmer than a blank. */
    bool waits = !answer && results->searching;
    gtk_widget_set_opacity(self->display.widget, waits ? 0.35 : 1);
    if (waits)
        return;
    tokeru_shiritori_chain_display_show(&self->display, answer, self->preferred,
                                        tokeru_shiritori_panel_state(self));
    tokeru_option_set(self->forms, self->display.form);
    gtk_widget_set_sensitive(gtk_widget_get_first_child(self->forms),
                             !answer || answer->chain->length <= TOKERU_SHIRITORI_DIAGRAM_LIMIT);
}

static void on_form_chosen(AnswerView *self)
{
    self->preferred = tokeru_option_get(self->forms);
    refresh(self, TOKERU_PART_VIEW);
}

static void on_copy(AnswerView *self)
{
    tokeru_page_copy(self->panel.page, tokeru_shiritori_panel_copy_answer(self));
}

static GtkWidget *build(void *panel)
{
    static const char *const forms[] = {N_("Diagram"), N_("Table"), N_("Unused Words"), NULL};
    AnswerView *self = panel;
    self->forms = tokeru_option_new_segments(_("Show the chain as"), forms,
                                             TOKERU_HANDLER(on_form_chosen), self);
    gtk_widget_set_hexpand(self->forms, TRUE);
    self->copy = tokeru_icon_button_new("edit-copy-symbolic", _("Copy the chain"),
                                        TOKERU_HANDLER(on_copy), self);
    return tokeru_column_new(tokeru_shiritori_chain_display_init(&self->display, true),
                             tokeru_toolbar_new(self->forms, self->copy, NULL), NULL);
}

static TokeruExport *create_export(void *panel)
{
    AnswerView *self = panel;
    const TokeruShiritoriAnswer *answer = tokeru_shiritori_panel_results(self)->answer;
    if (!answer)
        return NULL;
    if (self->display.form == TOKERU_SHIRITORI_AS_DIAGRAM)
        return tokeru_export_new_for_rows("chain.csv", tokeru_shiritori_answer_chain_rows(answer));
    return tokeru_export_new_for_table(
        self->display.form == TOKERU_SHIRITORI_AS_TABLE ? "chain.csv" : "unused-words.csv",
        self->display.table);
}

static void clear(void *panel)
{
    tokeru_shiritori_chain_display_clear(&((AnswerView *)panel)->display);
}

const TokeruPanelKind tokeru_shiritori_answer_view = {
    .size = sizeof(AnswerView),
    .name = "chain",
    .title = N_("Chain"),
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_export = create_export,
    .create_copy = tokeru_shiritori_panel_copy_answer,
};
