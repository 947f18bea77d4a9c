/* The games or diagrams of the opened file, or their solutions as problems. */
#include "formats/number.h"
#include "views/gomoku/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *entries, *solutions, *solve_all, *hide;
} FileView;

static void on_selected(FileView *self, TokeruTableRow *row)
{
    tokeru_gomoku_select(self->panel.model, row->number);
}

static void on_activated(FileView *self, TokeruTableRow *row)
{
    on_selected(self, row);
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    bool to_try = tokeru_gomoku_file_holds_problems(state->file) && !state->solves_all;
    tokeru_page_show_view(self->panel.page, to_try ? "problems" : "board");
}

static void toggle_solving(FileView *self)
{
    bool solves = !tokeru_gomoku_panel_state(self)->solves_all;
    tokeru_gomoku_set_solving_all(self->panel.model, solves);
    gtk_widget_grab_focus(solves ? self->hide : self->solve_all);
}

static GtkWidget *new_table(FileView *self, const char *name, int result)
{
    GtkWidget *view = tokeru_table_view_new(name, tokeru_gomoku_panel_result(self, result)->table);
    g_signal_connect_swapped(view, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(view, "row-activated", G_CALLBACK(on_activated), self);
    return view;
}

static GtkWidget *build(void *data)
{
    FileView *self = data;
    self->entries = new_table(self, _("Games or diagrams of the file"), TOKERU_GOMOKU_SUMMARY);
    self->solutions = new_table(self, _("Solutions of the problems"), TOKERU_GOMOKU_SOLUTIONS);
    self->solve_all = tokeru_main_button_new(_("Solve All"), TOKERU_HANDLER(toggle_solving), self);
    gtk_widget_set_tooltip_text(self->solve_all,
                                _("Look for a forced win for the side to move in each of them"));
    self->hide = tokeru_button_new(_("Hide the Solutions"), TOKERU_HANDLER(toggle_solving), self);
    return tokeru_column_new(self->entries, self->solutions,
                             tokeru_row_new(self->solve_all, self->hide, NULL), NULL);
}

static void say_entries(FileView *self, const TokeruGomokuFile *file)
{
    guint count = tokeru_gomoku_file_count(file);
    const TokeruGomokuSummary *summary =
        tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_SUMMARY)->value;
    g_autofree char *headline = !file->records
                                    ? tokeru_format_plural("%s diagram", "%s diagrams", count)
                                : tokeru_gomoku_file_holds_problems(file)
                                    ? tokeru_format_plural("%s problem", "%s problems", count)
                                    : tokeru_format_plural("%s game", "%s games", count);
    bool stopped = summary && summary->count < count;
    tokeru_gomoku_panel_say(self, headline, _("Double-click one to see it on the board."),
                            stopped ? TOKERU_ANSWER_BEST_FOUND : TOKERU_ANSWER_PLAIN, _("Stopped"));
}

static void say_solutions(FileView *self, const TokeruGomokuFile *file)
{
    const TokeruResult *result = tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_SOLUTIONS);
    if (!result->value) {
        tokeru_page_set_working(self->panel.page);
        return;
    }
    g_autofree char *won =
        tokeru_format_count(tokeru_gomoku_solutions_count(result->value, TOKERU_GOMOKU_FOUND));
    g_autofree char *count = tokeru_format_count(tokeru_gomoku_file_count(file));
    g_autofree char *headline = g_strdup_printf(_("A forced win in %1$s of %2$s"), won, count);
    tokeru_gomoku_panel_say(
        self, headline, _("Every first move of a VCF is listed, so one alone is a unique start."),
        result->running                                     ? TOKERU_ANSWER_WORKING
        : tokeru_gomoku_solutions_are_proven(result->value) ? TOKERU_ANSWER_PROVED
                                                            : TOKERU_ANSWER_BEST_FOUND,
        NULL);
}

static void refresh(void *data, guint parts)
{
    FileView *self = data;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    if (!state->file)
        return;
    gtk_widget_set_visible(self->entries, !state->solves_all);
    gtk_widget_set_visible(self->solve_all, !state->solves_all);
    gtk_widget_set_visible(self->solutions, state->solves_all);
    gtk_widget_set_visible(self->hide, state->solves_all);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(state->solves_all ? self->solutions : self->entries),
                             state->selected);
    (state->solves_all ? say_solutions : say_entries)(self, state->file);
    g_autofree char *rejects = tokeru_gomoku_describe_rejects(state->file);
    if (rejects)
        tokeru_page_add_doubt(self->panel.page, rejects, NULL, NULL, NULL);
}

static TokeruExport *create_export(void *self)
{
    if (!tokeru_gomoku_panel_state(self)->solves_all)
        return tokeru_gomoku_panel_export_file(self);
    return tokeru_export_new_for_table(
        "solutions.csv", tokeru_gomoku_panel_result(self, TOKERU_GOMOKU_SOLUTIONS)->table);
}

const TokeruPanelKind tokeru_gomoku_file_view = {
    .size = sizeof(FileView),
    .build = build,
    .refresh = refresh,
    .name = "file",
    .title = N_("File"),
    .wants = 1U << TOKERU_GOMOKU_SOLUTIONS,
    .create_export = create_export,
    .create_copy = tokeru_gomoku_panel_copy_board,
    .export_title = N_("Export the Table…"),
    .copy_title = N_("Copy the Moves"),
};
