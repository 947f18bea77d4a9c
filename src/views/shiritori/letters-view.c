/* The view of why the chain cannot be longer, letter by letter. */
#include "views/chart.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define MOST_BARS 20

typedef struct {
    TokeruPanel panel;
    GtkWidget *chart;
    TokeruTable *table;
    TokeruShiritoriAnswer *answer;
} LettersView;

static void on_row_selected(LettersView *self, TokeruTableRow *row)
{
    tokeru_chart_set_marked(TOKERU_CHART(self->chart),
                            row->number < MOST_BARS ? (int)row->number : -1);
}

static GtkWidget *build(void *panel)
{
    static const char *const series[] = {"starts", "ends", "used_starts", NULL};
    LettersView *self = panel;
    GtkWidget *explanation = tokeru_label_new(
        _("Each word that ends with a letter needs one that begins with it, so the scarcer kind limits the chain. The letters that leave the most words unused come first."),
        "detail");
    self->chart = tokeru_chart_new(_("Words by letter"), "letter", series);
    gtk_widget_set_vexpand(self->chart, TRUE);
    GtkWidget *table_view = tokeru_table_view_new_with_table(_("Use of each letter"), &self->table);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(table_view),
                                     _("There is no chain to explain yet"));
    g_signal_connect_swapped(table_view, "row-selected", G_CALLBACK(on_row_selected), self);
    return tokeru_column_new(explanation, self->chart, table_view, NULL);
}

static void refresh(void *panel, guint parts)
{
    LettersView *self = panel;
    if (!tokeru_shiritori_follow_answer(&self->answer,
                                        tokeru_shiritori_panel_results(self)->answer))
        return;
    TokeruRows *rows = self->answer ? tokeru_shiritori_answer_letter_rows(self->answer) : NULL;
    tokeru_chart_set_rows(TOKERU_CHART(self->chart), rows, MOST_BARS);
    tokeru_chart_set_marked(TOKERU_CHART(self->chart), -1);
    tokeru_table_take_rows(self->table, rows);
}

static TokeruExport *create_export(void *panel)
{
    return tokeru_export_new_for_table("letters.csv", ((LettersView *)panel)->table);
}

static void clear(void *panel)
{
    tokeru_shiritori_follow_answer(&((LettersView *)panel)->answer, NULL);
}

const TokeruPanelKind tokeru_shiritori_letters_view = {
    .size = sizeof(LettersView),
    .name = "letters",
    .title = N_("Letters"),
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_export = create_export,
    .create_copy = tokeru_shiritori_panel_copy_answer,
    .copy_title = N_("Copy Chain"),
};
