/* The view of the quiet patterns, one at a time. */
#include "models/lights/report.h"
#include "views/lights/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    TokeruLightsBoard *board;
    GtkWidget *stepper, *number, *count, *explanation;
} QuietView;

static void on_pattern_chosen(QuietView *self)
{
    tokeru_lights_choose_quiet_pattern(self->panel.model, tokeru_option_get(self->number) - 1);
}

static TokeruExport *export_patterns(void *self)
{
    const TokeruLightsAnalysis *analysis =
        tokeru_lights_panel_result(self, TOKERU_LIGHTS_ANALYSIS)->value;
    return analysis ? tokeru_lights_export_quiet_patterns(analysis,
                                                          tokeru_lights_panel_state(self)->board)
                    : NULL;
}

static GtkWidget *build(void *data)
{
    QuietView *self = data;
    self->board = tokeru_lights_board_new(_("Quiet pattern"));
    self->number =
        tokeru_option_add_number(NULL, _("Pattern number"), 1, TOKERU_LIGHTS_MOST_QUIET_SHOWN,
                                 TOKERU_HANDLER(on_pattern_chosen), self);
    self->count = gtk_label_new(NULL);
    self->stepper = tokeru_toolbar_new(
        tokeru_row_new(gtk_label_new(_("Pattern")), self->number, self->count, NULL), NULL);
    self->explanation = tokeru_label_new(NULL, "detail");
    gtk_widget_set_hexpand(self->explanation, TRUE);
    return tokeru_column_new(
        self->stepper, GTK_WIDGET(self->board),
        tokeru_row_new(self->explanation, tokeru_lights_board_new_zoom_buttons(self->board), NULL),
        NULL);
}

/* Where all are shown, the last is the one that presses nothing. */
static bool has_empty(const TokeruLightsAnalysis *analysis)
{
    return analysis && analysis->all_quiet;
}

static const char *explain_patterns(const TokeruLightsAnalysis *analysis)
{
    if (analysis->shown == 0)
        return _(
            "Only pressing nothing leaves the lights as they were, so there is just one way to reach each picture.");
    if (analysis->all_quiet)
        return _(
            "The marked presses together change nothing, so adding them to a solution gives another. The last pattern presses nothing.");
    return _(
        "The marked presses together change nothing. Every quiet pattern is a sum of the ones shown here.");
}

static char *explain(const TokeruLightsAnalysis *analysis)
{
    if (!analysis->has_rank)
        return g_strdup(explain_patterns(analysis));
    return g_strdup_printf(
        _("%1$s Independent buttons (the rank): %2$d. Spare ones (the nullity): %3$d."),
        explain_patterns(analysis), analysis->rank, analysis->nullity);
}

static void refresh(void *data, guint parts)
{
    QuietView *self = data;
    const TokeruLightsAnalysis *analysis =
        tokeru_lights_panel_result(self, TOKERU_LIGHTS_ANALYSIS)->value;
    int shown = analysis ? analysis->shown : 0;
    g_autoptr(TokeruLightsGrid) dark =
        tokeru_lights_grid_new_filled(tokeru_lights_panel_state(self)->board, 0);
    tokeru_lights_panel_show_presses(
        self, self->board, dark,
        tokeru_lights_panel_result(self, TOKERU_LIGHTS_QUIET_PATTERN)->value);
    g_autofree char *explanation = analysis ? explain(analysis) : NULL;
    tokeru_label_show(self->explanation, explanation);
    gtk_widget_set_visible(self->stepper, shown > 0);
    tokeru_option_set_range(self->number, 1, MAX(shown + has_empty(analysis), 1));
    tokeru_option_set(self->number, MIN(tokeru_lights_panel_state(self)->quiet_pattern + 1,
                                        MAX(shown + has_empty(analysis), 1)));
    g_autofree char *count = g_strdup_printf(_("of %d"), shown + has_empty(analysis));
    gtk_label_set_text(GTK_LABEL(self->count), count);
}

static TokeruExport *create_export(void *self)
{
    const TokeruLightsAnalysis *analysis =
        tokeru_lights_panel_result(self, TOKERU_LIGHTS_ANALYSIS)->value;
    return tokeru_export_new_for_rows("analysis.csv",
                                      analysis ? tokeru_lights_analysis_rows(analysis) : NULL);
}

static char *create_copy(void *self)
{
    return tokeru_lights_panel_copy_presses(
        self, tokeru_lights_panel_result(self, TOKERU_LIGHTS_QUIET_PATTERN)->value);
}

const TokeruPanelKind tokeru_lights_quiet_view = {
    .size = sizeof(QuietView),
    .build = build,
    .refresh = refresh,
    .name = "analysis",
    .title = N_("Analysis"),
    .wants = 1 << TOKERU_LIGHTS_QUIET_PATTERN,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Analysis as CSV…"),
    .copy_title = N_("Copy Pattern"),
    .commands = (const TokeruCommand[]){{N_("Export Patterns as CSV…"), export_patterns}, {NULL}},
};
