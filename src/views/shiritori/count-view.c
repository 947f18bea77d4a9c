/* The view of how many maximal chains there are of each length. */
#include "views/chart.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define MOST_BARS 500

typedef struct {
    TokeruPanel panel;
    GtkWidget *explanation, *chart, *table_view;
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
    self->explanation = g_object_new(ADW_TYPE_STATUS_PAGE, "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(self->explanation, "compact");
    self->chart = tokeru_chart_new(_("Chains by length"), "length", series);
    gtk_widget_set_vexpand(self->chart, TRUE);
    self->table_view = tokeru_table_view_new_with_table(_("Counts by length"), &self->table);
    g_signal_connect_swapped(self->table_view, "row-selected", G_CALLBACK(on_row_selected), self);
    return tokeru_column_new(self->explanation, self->chart, self->table_view, NULL);
}

static const TokeruShiritoriCounts *counts_of(const CountView *self)
{
    return tokeru_model_get_result(self->panel.model, TOKERU_SHIRITORI_COUNT)->value;
}

static bool is_exact(const TokeruShiritoriCounts *counts)
{
    return counts && counts->exact && counts->exact->outcome == TOKERU_SHIRITORI_FINISHED;
}

static bool is_estimated(const TokeruShiritoriCounts *counts)
{
    return counts && !is_exact(counts) && counts->estimate.samples > 0;
}

static void show_answer(TokeruPage *page, const TokeruShiritoriCounts *counts, bool from_first)
{
    const char *which =
        from_first ? _("These are the chains from the first word that cannot be continued.")
                   : _("These are the chains that cannot be continued.");
    g_autofree char *headline = is_exact(counts) ? tokeru_shiritori_count_describe(counts->exact)
                                : is_estimated(counts)
                                    ? tokeru_shiritori_estimate_headline(&counts->estimate)
                                    : NULL;
    if (headline)
        tokeru_page_set_answer(page, headline, which,
                               is_exact(counts) ? TOKERU_ANSWER_PROVED : TOKERU_ANSWER_ESTIMATE,
                               is_exact(counts) ? _("Exact") : NULL);
    else if (counts)
        tokeru_page_set_answer(page, _("Stopped"),
                               _("The count was stopped before it had a result."),
                               TOKERU_ANSWER_PLAIN, NULL);
    else
        tokeru_page_set_working(page);
}

static const char *advise(const TokeruShiritoriCounts *counts, bool from_first)
{
    if (!counts->exact)
        return _("Meanwhile Tokeru is trying to count them exactly.");
    if (counts->exact->outcome == TOKERU_SHIRITORI_STOPPED)
        return _("The exact count was stopped.");
    return from_first
               ? _("There are too many to count exactly. A shorter list can be counted, length by length.")
               : _("There are too many to count exactly. With a first word or a shorter list, they may be counted, length by length.");
}

static void refresh(void *panel, guint parts)
{
    CountView *self = panel;
    const TokeruShiritoriCounts *counts = counts_of(self);
    const TokeruShiritoriNameList *list =
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self));
    bool from_first = list->ends[TOKERU_SHIRITORI_FIRST] != TOKERU_SHIRITORI_NO_ENTRY;
    if (!tokeru_shiritori_panel_awaits_words(self))
        show_answer(self->panel.page, counts, from_first);
    if (!(parts & TOKERU_SHIRITORI_PART_COUNT))
        return;
    gtk_widget_set_visible(self->explanation, is_estimated(counts));
    if (is_estimated(counts)) {
        g_autofree char *detail = tokeru_shiritori_estimate_detail(&counts->estimate);
        g_autofree char *text =
            g_markup_printf_escaped("%s\n\n%s", detail, advise(counts, from_first));
        g_object_set(self->explanation, "title", _("This number is an estimate"), "description",
                     text, NULL);
    }

    TokeruRows *rows = is_exact(counts) ? tokeru_shiritori_count_rows(counts->exact) : NULL;
    tokeru_chart_set_rows(TOKERU_CHART(self->chart), rows, MOST_BARS);
    tokeru_chart_set_marked(TOKERU_CHART(self->chart), -1);
    tokeru_table_take_rows(self->table, rows);
    gtk_widget_set_visible(self->chart, is_exact(counts));
    gtk_widget_set_visible(self->table_view, is_exact(counts));
}

static TokeruExport *create_export(void *panel)
{
    const TokeruShiritoriCounts *counts = counts_of(panel);
    if (is_estimated(counts))
        return tokeru_export_new_for_rows("estimate.csv",
                                          tokeru_shiritori_estimate_rows(&counts->estimate));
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
    .export_title = N_("Export Counts as CSV…"),
};
