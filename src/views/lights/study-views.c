#include "views/lights/study-views.h"

#include "formats/number.h"
#include "models/lights/report.h"
#include "views/chart.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define MOST_BARS 200

typedef TokeruLightsStudyViews Views;

static const char *const view_names[] = {
    [TOKERU_LIGHTS_QUIET_PATTERNS] = "analysis",
    [TOKERU_LIGHTS_SOLUTIONS] = "solutions",
    [TOKERU_LIGHTS_ALL_BOARDS] = "boards",
};

TokeruLightsGrid *tokeru_lights_study_views_get_presses(const Views *views)
{
    const TokeruLightsStudy *study = views->study;
    if (study->topic == TOKERU_LIGHTS_QUIET_PATTERNS && study->pattern)
        return tokeru_lights_grid_ref(study->pattern);
    if (study->topic != TOKERU_LIGHTS_SOLUTIONS || !study->solutions ||
        (uint64_t)views->solution >= tokeru_rows_get_count(study->solutions))
        return NULL;
    return tokeru_lights_listing_get_presses(tokeru_rows_get_data(study->solutions),
                                             views->solution);
}

static void show_presses(Views *views, TokeruLightsBoard *board, const TokeruLightsGrid *lights)
{
    const TokeruLightsState *state = tokeru_model_get_state(views->study->model);
    g_autoptr(TokeruLightsGrid) presses = tokeru_lights_study_views_get_presses(views);
    TokeruLightsPicture picture = {state->rules.states, lights, .marks = presses, .hint = -1,
                                   .source = -1};
    tokeru_lights_board_show(board, &picture, &state->rules);
}

static const char *explain_patterns(const TokeruLightsAnalysis *analysis)
{
    if (analysis->shown == 0)
        return _(
            "Only pressing nothing leaves the lights as they were, so every board has exactly one solution.");
    if (analysis->all_quiet)
        return _(
            "The marked presses together change nothing, so adding them to a solution gives another. Pressing nothing counts as a pattern too.");
    return _(
        "The marked presses together change nothing. Every quiet pattern is a sum of the ones shown here.");
}

static void show_quiet(Views *views, const TokeruLightsState *state)
{
    const TokeruLightsAnalysis *analysis = views->study->analysis;
    int shown = analysis ? analysis->shown : 0;
    g_autoptr(TokeruLightsGrid) dark = tokeru_lights_grid_new_filled(state->board, 0);
    show_presses(views, views->quiet_board, dark);
    tokeru_label_show(views->explanation, analysis ? explain_patterns(analysis) : NULL);
    gtk_widget_set_visible(views->stepper, shown > 0);
    tokeru_option_set_range(views->pattern_number, 1, MAX(shown, 1));
    tokeru_option_set(views->pattern_number, views->study->pattern_index + 1);
    g_autofree char *count = g_strdup_printf(_("of %d"), shown);
    gtk_label_set_text(GTK_LABEL(views->pattern_count), count);
}

static void show_solutions(Views *views, const TokeruLightsState *state)
{
    TokeruRows *rows = views->study->solutions;
    bool any = rows && tokeru_rows_get_count(rows) > 0;
    if (!any || (uint64_t)views->solution >= tokeru_rows_get_count(rows))
        views->solution = 0;
    gtk_widget_set_visible(views->solutions, any || (!rows && !views->study->obstacle));
    tokeru_table_view_select(TOKERU_TABLE_VIEW(views->solutions), any ? views->solution : -1);
    show_presses(views, views->solution_board, state->board);
}

void tokeru_lights_study_views_refresh(Views *views)
{
    TokeruLightsTopic topic = TOKERU_LIGHTS_ALL_BOARDS;
    while (topic != TOKERU_LIGHTS_NO_TOPIC && !tokeru_page_shows(views->page, view_names[topic]))
        topic--;
    tokeru_model_want(views->study->model, topic);
    const TokeruLightsState *state = tokeru_model_get_state(views->study->model);
    if (topic == TOKERU_LIGHTS_QUIET_PATTERNS)
        show_quiet(views, state);
    else if (topic == TOKERU_LIGHTS_SOLUTIONS)
        show_solutions(views, state);
    tokeru_chart_set_rows(TOKERU_CHART(views->chart), views->study->boards, MOST_BARS);
    gtk_widget_set_visible(views->census, views->study->boards != NULL);
    gtk_widget_set_visible(views->too_many, views->study->obstacle != NULL);
}

static void on_pattern_chosen(Views *views)
{
    tokeru_lights_study_choose_pattern(views->study, tokeru_option_get(views->pattern_number) - 1);
}

static void on_solution_selected(Views *views, TokeruTableRow *row)
{
    const TokeruLightsState *state = tokeru_model_get_state(views->study->model);
    views->solution = row->number;
    show_presses(views, views->solution_board, state->board);
}

static void export_patterns(Views *views)
{
    tokeru_page_export(views->page,
                       tokeru_export_new("lights-quiet-patterns.csv", tokeru_lights_write_quiet_csv,
                                         tokeru_lights_analysis_ref(views->study->analysis),
                                         tokeru_lights_analysis_unref));
}

static GtkWidget *zoom_buttons_of(TokeruLightsBoard *board)
{
    GtkWidget *buttons = tokeru_grid_new_zoom_buttons(tokeru_lights_board_get_grid(board));
    g_object_set(buttons, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    return buttons;
}

static GtkWidget *build_quiet(Views *views)
{
    views->quiet_board = tokeru_lights_board_new(_("Quiet pattern"));
    views->pattern_number =
        tokeru_option_add_number(NULL, _("Pattern number"), 1, TOKERU_LIGHTS_MOST_QUIET_SHOWN,
                                 TOKERU_HANDLER(on_pattern_chosen), views);
    views->pattern_count = gtk_label_new(NULL);
    views->stepper = tokeru_toolbar_new(
        tokeru_row_new(gtk_label_new(_("Pattern")), views->pattern_number, views->pattern_count,
                       NULL),
        tokeru_button_new(_("Export Patterns…"), TOKERU_HANDLER(export_patterns), views), NULL);
    views->explanation = tokeru_label_new(NULL, "detail");
    gtk_widget_set_hexpand(views->explanation, TRUE);
    return tokeru_column_new(
        views->stepper, GTK_WIDGET(views->quiet_board),
        tokeru_row_new(views->explanation, zoom_buttons_of(views->quiet_board), NULL), NULL);
}

static GtkWidget *build_solutions(Views *views)
{
    views->solution_board = tokeru_lights_board_new(_("Selected solution"));
    views->solutions = tokeru_table_view_new(_("Solutions"), views->study->solutions_table);
    g_object_set(views->solutions, "hexpand", FALSE, "width-request", 200, NULL);
    g_signal_connect_swapped(views->solutions, "row-selected", G_CALLBACK(on_solution_selected),
                             views);
    return tokeru_row_new(views->solutions,
                          tokeru_column_new(GTK_WIDGET(views->solution_board),
                                            zoom_buttons_of(views->solution_board), NULL),
                          NULL);
}

static GtkWidget *build_boards(Views *views)
{
    static const char *const series[] = {"boards", NULL};
    views->chart = tokeru_chart_new(_("Boards by fewest presses"), "presses", series);
    gtk_widget_set_vexpand(views->chart, TRUE);
    views->census = tokeru_column_new(
        views->chart, tokeru_table_view_new(_("All boards"), views->study->boards_table), NULL);
    views->too_many = tokeru_label_new(_("Choose a smaller board to see its histogram."), "detail");
    g_object_set(views->too_many, "vexpand", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    return tokeru_column_new(views->census, views->too_many, NULL);
}

void tokeru_lights_study_views_build(Views *views, TokeruPage *page)
{
    views->page = page;
    views->study = tokeru_lights_model_get_study(tokeru_page_get_model(page));
    tokeru_page_add_view(page, view_names[TOKERU_LIGHTS_QUIET_PATTERNS], _("Analysis"),
                         build_quiet(views));
    tokeru_page_add_view(page, view_names[TOKERU_LIGHTS_SOLUTIONS], _("Solutions"),
                         build_solutions(views));
    tokeru_page_add_view(page, view_names[TOKERU_LIGHTS_ALL_BOARDS], _("All Boards"),
                         build_boards(views));
}
