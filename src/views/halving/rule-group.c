/* The options for the rules, and the export of the quiz's answer file. */
#include "formats/number.h"
#include "views/halving/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

static const TokeruHalvingResults *results_of(const TokeruPanel *self)
{
    return tokeru_halving_model_get_results(self->model);
}

static TokeruExport *export_answers(void *self)
{
    TokeruExport *export = tokeru_export_new("answers.txt", tokeru_halving_results_write_answers,
                                             tokeru_halving_results_ref(results_of(self)),
                                             (GDestroyNotify)tokeru_halving_results_unref);
    guint changes = tokeru_halving_state_count_changes(tokeru_halving_panel_state(self));
    if (changes > 0)
        export->question = tokeru_format_plural(
            "%s case has been changed, so its answer may not fit the file that was opened.",
            "%s cases have been changed, so their answers may not fit the file that was opened.",
            changes);
    return export;
}

/* An answer file has no place to say that a count is only the best found. */
static bool is_all_proven(void *self)
{
    const TokeruHalvingResults *results = results_of(self);
    return results && results->count == tokeru_halving_cases_count(results->cases) &&
           tokeru_halving_results_count_unproven(results) == 0;
}

static GtkWidget *build(void *data)
{
    TokeruPanel *self = data;
    tokeru_setting_rows_add(tokeru_panel_add_group(self, _("Rules")), self->model,
                            TOKERU_HALVING_RULES);
    return NULL;
}

const TokeruPanelKind tokeru_halving_rule_group = {
    .size = sizeof(TokeruPanel),
    .build = build,
    .commands = (const TokeruCommand[]){{N_("Export Answer File…"), export_answers,
                                         .is_offered = is_all_proven, .ending = "txt"},
                                        {NULL}},
};
