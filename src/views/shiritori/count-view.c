/* The view of how many maximal chains there are of each length. */
#include "views/chart.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define MOST_BARS 500

typedef struct {
    TokeruPanel panel;
    GtkWidget *total, *advice, *chart, *table_view;
    TokeruTable *table;
} CountView;

static void on_row_selected(CountView *self, TokeruTableRow *row)
{
    tokeru_chart_set_marked(TOKERU_CHART(self->chart), (int)row->number);
}

static GtkWidget *build(void *panel)
{
    static const char *const series[] = {"chains", NULL};
    CountView *self = panel;
    self->total = tokeru_label_new(NULL, "heading");
    self->advice = tokeru_label_new(
        _("Fixing the first word, or using fewer words, makes the count easier."), "detail");
    self->chart = tokeru_chart_new(_("Chains by length"), "length", series);
    gtk_widget_set_vexpand(self->chart, TRUE);
    self->table_view = tokeru_table_view_new_with_table(_("Counts by length"), &self->table);
    g_signal_connect_swapped(self->table_view, "row-selected", G_CALLBACK(on_row_selected), self);
    return tokeru_column_new(self->total, self->advice, self->chart, self->table_view, NULL);
}

static void refresh(void *panel, guint parts)
{
    CountView *self = panel;
    if (!(parts & TOKERU_SHIRITORI_PART_COUNT))
        return;
    const TokeruShiritoriCount *count = tokeru_shiritori_panel_results(self)->count;
    bool counted = count && count->outcome == TOKERU_SHIRITORI_FINISHED;
    g_autofree char *total = count ? tokeru_shiritori_count_describe(count) : NULL;
    tokeru_label_show(self->total, total ? total : _("Counting chains…"));
    gtk_widget_set_visible(self->advice, count && count->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET);

    TokeruRows *rows = counted ? tokeru_shiritori_count_rows(count) : NULL;
    tokeru_chart_set_rows(TOKERU_CHART(self->chart), rows, MOST_BARS);
    tokeru_chart_set_marked(TOKERU_CHART(self->chart), -1);
    tokeru_table_take_rows(self->table, rows);
    gtk_widget_set_visible(self->chart, !count || counted);
    gtk_widget_set_visible(self->table_view, !count || counted);
}

static TokeruExport *create_export(void *panel)
{
    return tokeru_export_new_for_table("counts.csv", ((CountView *)panel)->table);
}

const TokeruPanelKind tokeru_shiritori_count_view = {
    .size = sizeof(CountView),
    .name = "counts",
    .title = N_("Counts"),
    .wants = 1U << TOKERU_SHIRITORI_COUNT,
    .build = build,
    .refresh = refresh,
    .create_export = create_export,
    .create_copy = tokeru_shiritori_panel_copy_answer,
};
