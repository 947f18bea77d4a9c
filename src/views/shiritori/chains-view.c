/* The view of all maximal chains, with the selected one in full below. */
#include "views/setting-rows.h"
#include "views/shiritori/chain-display.h"

#include <glib/gi18n.h>

#define SELECTED_CHAIN_HEIGHT 140

typedef struct {
    TokeruPanel panel;
    GtkWidget *table_view, *status, *export_all;
    TokeruTable *table;
    TokeruShiritoriChainDisplay display;
} ChainsView;

static void show_selected(ChainsView *self)
{
    const TokeruRows *rows = tokeru_table_get_rows(self->table);
    int64_t row = tokeru_table_view_get_selected(TOKERU_TABLE_VIEW(self->table_view));
    g_autoptr(TokeruShiritoriAnswer) chain =
        rows && row >= 0 ? tokeru_shiritori_chain_rows_get_chain(rows, row) : NULL;
    tokeru_shiritori_chain_display_show(&self->display, chain, TOKERU_SHIRITORI_AS_DIAGRAM,
                                        tokeru_shiritori_panel_state(self));
}

static void on_filled(ChainsView *self)
{
    TokeruTableView *view = TOKERU_TABLE_VIEW(self->table_view);
    g_autoptr(TokeruTableRow) top = g_list_model_get_item(G_LIST_MODEL(self->table), 0);
    tokeru_table_view_select(view, top ? (int64_t)top->number : -1);
    show_selected(self);
}

static void on_export_all(ChainsView *self)
{
    tokeru_page_export(self->panel.page,
                       tokeru_shiritori_model_export_all_chains(self->panel.model));
}

static GtkWidget *build(void *panel)
{
    ChainsView *self = panel;
    self->table_view = tokeru_table_view_new_with_table(_("Chains"), &self->table);
    GtkWidget *bar =
        tokeru_table_view_add_filter(TOKERU_TABLE_VIEW(self->table_view), _("Filter by name"));
    gtk_box_append(GTK_BOX(bar), gtk_label_new(_("Least length")));
    gtk_box_append(GTK_BOX(bar), tokeru_setting_row_add(NULL, self->panel.model, "min-length"));

    self->status = tokeru_label_new(NULL, NULL);
    gtk_widget_set_hexpand(self->status, TRUE);
    self->export_all = tokeru_button_new(_("Export All…"), TOKERU_HANDLER(on_export_all), self);

    GtkWidget *selected = tokeru_shiritori_chain_display_init(&self->display, false);
    g_object_set(selected, "height-request", SELECTED_CHAIN_HEIGHT, "vexpand", FALSE, NULL);
    g_signal_connect_swapped(self->table_view, "row-selected", G_CALLBACK(show_selected), self);
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(on_filled), self);
    return tokeru_column_new(tokeru_row_new(self->status, self->export_all, NULL), self->table_view,
                             selected, NULL);
}

static void refresh(void *panel, guint parts)
{
    ChainsView *self = panel;
    TokeruRows *rows = tokeru_shiritori_panel_results(self)->chains;
    const TokeruShiritoriCollection *kept =
        rows ? tokeru_shiritori_chain_rows_get_collection(rows) : NULL;

    /* Rows of an earlier list must not stay while the new ones are being sorted. */
    if (rows != tokeru_table_get_arrangement(self->table)->rows) {
        tokeru_table_take_rows(self->table, NULL);
        tokeru_table_take_rows(self->table, rows ? tokeru_rows_ref(rows) : NULL);
    }
    bool partial = kept && !kept->complete;
    g_autofree char *status = partial ? tokeru_shiritori_chain_rows_describe(rows) : NULL;
    tokeru_label_show(self->status, status);
    gtk_widget_set_visible(gtk_widget_get_parent(self->status), partial);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->table_view),
                                     !kept     ? _("Listing chains…")
                                     : partial ? NULL
                                               : _("No chain is that long"));
}

static TokeruExport *create_export(void *panel)
{
    return tokeru_export_new_for_table("chains.csv", ((ChainsView *)panel)->table);
}

static char *create_copy(void *panel)
{
    const TokeruShiritoriAnswer *selected = ((ChainsView *)panel)->display.answer;
    return selected ? tokeru_shiritori_answer_text(selected) : NULL;
}

static void clear(void *panel)
{
    tokeru_shiritori_chain_display_clear(&((ChainsView *)panel)->display);
}

const TokeruPanelKind tokeru_shiritori_chains_view = {
    .size = sizeof(ChainsView),
    .name = "chains",
    .title = N_("All Chains"),
    .wants = 1U << TOKERU_SHIRITORI_CHAINS,
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_export = create_export,
    .create_copy = create_copy,
};
