/* The options pane: the game and its players, the rules, and saving. */
#include "models/gomoku/exports.h"
#include "views/gomoku/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *mode, *brush, *brush_row, *side, *side_row, *level;
    GtkWidget *rule, *width, *height, *run;
    GtkWidget *save, *fouls;
} Options;

static void on_mode_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "setting_up", tokeru_option_get(self->mode));
}

static void on_brush_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "brush", tokeru_option_get(self->brush));
}

static void on_level_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "level",
                     TOKERU_GOMOKU_MIN_LEVEL + tokeru_option_get(self->level));
}

static void on_side_changed(Options *self)
{
    tokeru_gomoku_set_side(self->panel.model, TOKERU_GOMOKU_BLACK + tokeru_option_get(self->side));
}

static void set_size(Options *self, int width, int height)
{
    tokeru_gomoku_set_rules(self->panel.model,
                            (TokeruGomokuRules){width, height, tokeru_option_get(self->rule),
                                                tokeru_option_get(self->run)});
}

static void on_rules_changed(Options *self)
{
    set_size(self, tokeru_option_get(self->width), tokeru_option_get(self->height));
}

static void choose_small_board(Options *self)
{
    set_size(self, TOKERU_GOMOKU_MIN_SIZE, TOKERU_GOMOKU_MIN_SIZE);
}

static void choose_usual_board(Options *self)
{
    set_size(self, TOKERU_GOMOKU_DEFAULT_SIZE, TOKERU_GOMOKU_DEFAULT_SIZE);
}

static void start_game(Options *self)
{
    tokeru_gomoku_start_game(self->panel.model);
    tokeru_page_show_view(self->panel.page, "board");
}

static void save_game(Options *self)
{
    tokeru_page_export(self->panel.page,
                       tokeru_gomoku_export_game(tokeru_gomoku_panel_state(self)));
}

static void copy_moves(Options *self)
{
    tokeru_page_copy(self->panel.page, tokeru_gomoku_panel_copy_board(self));
}

static void export_fouls(Options *self)
{
    TokeruGomokuPosition position = tokeru_gomoku_model_get_position(self->panel.model);
    tokeru_page_export(self->panel.page, tokeru_export_new_for_rows(
                                             "forbidden.csv", tokeru_gomoku_fouls_rows(&position)));
}

static GtkWidget *add_titled(GtkWidget *group, const char *title, GtkWidget *control)
{
    GtkWidget *label = tokeru_label_new(title, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    return tokeru_option_add_widget(group, NULL, tokeru_toolbar_new(label, control, NULL));
}

static void build_game(Options *self)
{
    static const char *const modes[] = {N_("Play"), N_("Set Up"), NULL};
    static const char *const colors[] = {N_("Black"), N_("White"), NULL};
    static const char *const levels[] = {N_("1: Beginner"), N_("2: Casual"), N_("3: Club"),
                                         N_("4: Strong"),   N_("5: Best"),   NULL};
    GtkWidget *group = tokeru_panel_add_group(self, _("Game"));
    tokeru_option_add_button(group, _("New Game"), "view-refresh-symbolic",
                             TOKERU_HANDLER(start_game), self);
    self->mode =
        tokeru_option_new_segments(_("Mode"), modes, TOKERU_HANDLER(on_mode_changed), self);
    add_titled(group, _("Mode"), self->mode);
    self->brush =
        tokeru_option_new_segments(_("Place"), colors, TOKERU_HANDLER(on_brush_changed), self);
    self->brush_row = add_titled(group, _("Place"), self->brush);
    self->side =
        tokeru_option_new_segments(_("To move"), colors, TOKERU_HANDLER(on_side_changed), self);
    self->side_row = add_titled(group, _("To move"), self->side);
    tokeru_setting_row_add(group, self->panel.model, "computer");
    self->level =
        tokeru_option_add_choice(group, _("Level"), levels, TOKERU_HANDLER(on_level_changed), self);
}

static void build_rules(Options *self)
{
    static const char *const rules[] = {N_("Freestyle"), N_("Standard"), N_("Renju"), NULL};
    TokeruHandler changed = TOKERU_HANDLER(on_rules_changed);
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    self->rule = tokeru_option_add_choice(group, _("Rule"), rules, changed, self);
    add_titled(group, _("Board"),
               tokeru_linked_new(
                   tokeru_button_new("5×5", TOKERU_HANDLER(choose_small_board), self),
                   tokeru_button_new("15×15", TOKERU_HANDLER(choose_usual_board), self), NULL));

    GtkWidget *more = tokeru_option_add_fold(group, _("More options"));
    self->width = tokeru_option_add_number(more, _("Width"), TOKERU_GOMOKU_MIN_SIZE,
                                           TOKERU_GOMOKU_MAX_SIZE, changed, self);
    self->height = tokeru_option_add_number(more, _("Height"), TOKERU_GOMOKU_MIN_SIZE,
                                            TOKERU_GOMOKU_MAX_SIZE, changed, self);
    self->run =
        tokeru_option_add_number(more, _("Row to win"), 1, TOKERU_GOMOKU_MAX_SIZE, changed, self);
    tokeru_setting_rows_add(more, self->panel.model,
                            TOKERU_GOMOKU_THREATS | TOKERU_GOMOKU_THINKING);
}

static GtkWidget *build(void *data)
{
    Options *self = data;
    build_game(self);
    build_rules(self);
    GtkWidget *group = tokeru_panel_add_group(self, NULL);
    tokeru_setting_row_add(group, self->panel.model, "numbers");
    self->save = tokeru_option_add_button(group, _("Save as SGF…"), "document-save-symbolic",
                                          TOKERU_HANDLER(save_game), self);
    tokeru_option_add_button(group, _("Copy the Moves"), "edit-copy-symbolic",
                             TOKERU_HANDLER(copy_moves), self);
    self->fouls =
        tokeru_option_add_button(group, _("Export Forbidden Points…"), "document-save-symbolic",
                                 TOKERU_HANDLER(export_fouls), self);
    return NULL;
}

static void refresh(void *data, guint parts)
{
    Options *self = data;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuOptions *options = &state->options;
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    tokeru_option_set(self->mode, options->setting_up);
    tokeru_option_set(self->brush, options->brush_is_white);
    tokeru_option_set(self->side, position.to_move == TOKERU_GOMOKU_WHITE);
    tokeru_option_set(self->level, options->level - TOKERU_GOMOKU_MIN_LEVEL);
    tokeru_option_set(self->rule, position.rules.rule);
    tokeru_option_set(self->width, position.rules.width);
    tokeru_option_set(self->height, position.rules.height);
    tokeru_option_set(self->run, position.rules.run);

    gtk_widget_set_visible(self->brush_row, options->setting_up);
    gtk_widget_set_visible(self->side_row, options->setting_up);
    gtk_widget_set_visible(self->level, !options->setting_up && options->computer);
    gtk_widget_set_sensitive(self->save, !state->exhibit);
    gtk_widget_set_visible(self->fouls,
                           !state->exhibit && position.rules.rule == TOKERU_GOMOKU_RENJU);
}

const TokeruPanelKind tokeru_gomoku_options = {
    .size = sizeof(Options),
    .build = build,
    .refresh = refresh,
};
