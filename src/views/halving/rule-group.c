/* The options for the rules, and the export of the quiz's answer file. */
#include "views/halving/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *export_answers;
} RuleGroup;

static void export_answers(RuleGroup *self)
{
    const TokeruHalvingResults *results = tokeru_halving_model_get_results(self->panel.model);
    tokeru_page_export(self->panel.page,
                       tokeru_export_new("answers.txt", tokeru_halving_results_write_answers,
                                         tokeru_halving_results_ref(results),
                                         (GDestroyNotify)tokeru_halving_results_unref));
}

/* An answer file has no place to say that a count is only the best found. */
static bool is_all_proven(RuleGroup *self)
{
    const TokeruHalvingResults *results = tokeru_halving_model_get_results(self->panel.model);
    return results && results->count == tokeru_halving_cases_count(results->cases) &&
           tokeru_halving_results_count_unproven(results) == 0;
}

static GtkWidget *build(void *data)
{
    RuleGroup *self = data;
    tokeru_setting_rows_add(tokeru_panel_add_group(self, _("Rules")), self->panel.model,
                            TOKERU_HALVING_RULES);
    self->export_answers =
        tokeru_option_add_button(tokeru_panel_add_group(self, NULL), _("Export Answer File…"),
                                 "document-save-symbolic", TOKERU_HANDLER(export_answers), self);
    return NULL;
}

static void refresh(void *data, guint parts)
{
    RuleGroup *self = data;
    gtk_widget_set_sensitive(self->export_answers, is_all_proven(self));
}

const TokeruPanelKind tokeru_halving_rule_group = {
    .size = sizeof(RuleGroup),
    .build = build,
    .refresh = refresh,
};
