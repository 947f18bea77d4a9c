/* The options for the rules, and the export of the quiz's answer file. */
#include "views/halving/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *divisor, *modulus, *export_answers;
} RuleGroup;

static void on_rules_changed(RuleGroup *self)
{
    tokeru_halving_set_rules(
        self->panel.model,
        (TokeruHalvingRules){tokeru_option_get(self->divisor), tokeru_option_get(self->modulus)});
}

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
    GtkWidget *rules = tokeru_panel_add_group(self, _("Rules"));
    self->divisor = tokeru_option_add_number(rules, _("Divisor"), 2, TOKERU_HALVING_LARGEST_RULE,
                                             TOKERU_HANDLER(on_rules_changed), self);
    self->modulus = tokeru_option_add_number(rules, _("Modulus"), 2, TOKERU_HALVING_LARGEST_RULE,
                                             TOKERU_HANDLER(on_rules_changed), self);
    self->export_answers =
        tokeru_option_add_button(tokeru_panel_add_group(self, NULL), _("Export Answer File…"),
                                 "document-save-symbolic", TOKERU_HANDLER(export_answers), self);
    return NULL;
}

static void refresh(void *data, guint parts)
{
    RuleGroup *self = data;
    TokeruHalvingRules rules = tokeru_halving_panel_state(self)->rules;
    tokeru_option_set(self->divisor, (int)rules.divisor);
    tokeru_option_set(self->modulus, (int)rules.modulus);
    gtk_widget_set_sensitive(self->export_answers, is_all_proven(self));
}

const TokeruPanelKind tokeru_halving_rule_group = {
    .size = sizeof(RuleGroup),
    .build = build,
    .refresh = refresh,
};
