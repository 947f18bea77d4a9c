/* The view of all maximal chains, with the selected one in full below. */
#include "models/shiritori/post.h"
#include "views/setting-rows.h"
#include "views/shiritori/chain-display.h"
#include "views/shiritori/chain-painter.h"

#include <glib/gi18n.h>

#define SELECTED_CHAIN_HEIGHT 150
#define MOST_ZOOM 1.0

typedef struct {
    TokeruPanel panel;
    GtkWidget *table_view, *scope, *status;
    TokeruTable *table;
    TokeruShiritoriChainDisplay display;
} ChainsView;

static void show_selected(ChainsView *self)
{
    const TokeruRows *rows = tokeru_table_get_rows(self->table);
    int64_t row = tokeru_table_view_get_selected(TOKERU_TABLE_VIEW(self->table_view));
    g_autoptr(TokeruShiritoriAnswer) chain =
        rows && row >= 0 ? tokeru_shiritori_chain_rows_get_chain(rows, row) : NULL;
    tokeru_shiritori_chain_display_show(&self->display, chain);
    gtk_widget_set_visible(self->display.widget, chain != NULL);
}

static void on_filled(ChainsView *self)
{
    TokeruTableView *view = TOKERU_TABLE_VIEW(self->table_view);
    g_autoptr(TokeruTableRow) top = g_list_model_get_item(G_LIST_MODEL(self->table), 0);
    tokeru_table_view_select(view, top ? (int64_t)top->number : -1);
    show_selected(self);
}

static GtkWidget *build(void *panel)
{
    ChainsView *self = panel;
    self->table_view = tokeru_table_view_new_with_table(_("Chains"), &self->table);
    tokeru_table_view_add_filter(TOKERU_TABLE_VIEW(self->table_view), _("Filter by word"));
    tokeru_setting_row_add(tokeru_panel_add_group(self, _("All Chains")), self->panel.model,
                           "min-length");
    self->scope = tokeru_label_new(NULL, "detail");
    self->status = tokeru_label_new(NULL, "remark");

    GtkWidget *selected = tokeru_shiritori_chain_display_init(&self->display, panel,
                                                              _("The selected chain"), MOST_ZOOM);
    g_object_set(selected, "height-request", SELECTED_CHAIN_HEIGHT, "vexpand", FALSE, "visible",
                 FALSE, NULL);
    g_signal_connect_swapped(self->table_view, "row-selected", G_CALLBACK(show_selected), self);
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(on_filled), self);
    return tokeru_column_new(self->scope, self->status, self->table_view, selected, NULL);
}

static const char *describe_scope(ChainsView *self)
{
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    const TokeruShiritoriAnswer *answer = tokeru_shiritori_panel_results(self)->answer;
    if (state->aim != TOKERU_SHIRITORI_AIM_LONGEST ||
        (answer && answer->question.goal.last != TOKERU_SHIRITORI_NO_WORD))
        return _(
            "Every chain that cannot be continued. Of the goal, only the first word applies here, so these may be longer than the answer above.");
    return _("Every chain that cannot be continued.");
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
    tokeru_label_show(self->scope, describe_scope(self));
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

static TokeruPicture *create_picture(void *panel)
{
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(panel);
    const TokeruShiritoriAnswer *selected = ((ChainsView *)panel)->display.answer;
    TokeruPicture *picture = tokeru_shiritori_chain_create_picture(selected, TOKERU_PAPER_WIDTH);
    if (!picture)
        return NULL;
    g_autofree char *title = tokeru_shiritori_post_title(state, selected);
    g_autofree char *rules = tokeru_shiritori_post_rules(state);
    g_autofree char *caveat = tokeru_shiritori_describe_readings(selected->lexicon, selected);
    g_autofree char *caption = g_strjoin("\n", rules, caveat, NULL);
    tokeru_picture_set_title(picture, title, caption);
    return picture;
}

static TokeruExport *export_all(void *panel)
{
    return tokeru_shiritori_model_export_all_chains(((ChainsView *)panel)->panel.model);
}

static const TokeruCommand commands[] = {
    {N_("Export Every Chain…"), .create_export = export_all},
    {NULL},
};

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
    .copy_title = N_("Copy Selected Chain"),
    .create_picture = create_picture,
    .commands = commands,
};
