/* The options pane: the game and its players, the rules, and saving. */
#include "models/gomoku/exports.h"
#include "views/gomoku/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *mode, *brush, *brush_row, *side, *side_row, *computer, *level;
    GtkWidget *rule, *width, *height, *run;
    GtkWidget *numbers, *seconds, *threat_fours;
    GtkWidget *save, *fouls;
} Options;

static void on_options_changed(Options *self)
{
    TokeruGomokuOptions options = {
        .question = tokeru_gomoku_panel_state(self)->options.question,
        .setting_up = tokeru_option_get(self->mode),
        .brush = TOKERU_GOMOKU_BLACK + tokeru_option_get(self->brush),
        .computer = tokeru_option_get(self->computer),
        .level = TOKERU_GOMOKU_MIN_LEVEL + tokeru_option_get(self->level),
        .seconds = tokeru_option_get(self->seconds),
        .threat_fours = tokeru_option_get(self->threat_fours),
        .numbers = tokeru_option_get(self->numbers),
    };
    tokeru_gomoku_set_options(self->panel.model, options);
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
    static const char *const computers[] = {N_("Off"), N_("Black"), N_("White"), NULL};
    static const char *const levels[] = {N_("1: Beginner"), N_("2: Casual"), N_("3: Club"),
                                         N_("4: Strong"),   N_("5: Best"),   NULL};
    TokeruHandler changed = TOKERU_HANDLER(on_options_changed);
    GtkWidget *group = tokeru_panel_add_group(self, _("Game"));
    tokeru_option_add_button(group, _("New Game"), "view-refresh-symbolic",
                             TOKERU_HANDLER(start_game), self);
    self->mode = tokeru_option_new_segments(_("Mode"), modes, changed, self);
    add_titled(group, _("Mode"), self->mode);
    self->brush = tokeru_option_new_segments(_("Place"), colors, changed, self);
    self->brush_row = add_titled(group, _("Place"), self->brush);
    self->side =
        tokeru_option_new_segments(_("To move"), colors, TOKERU_HANDLER(on_side_changed), self);
    self->side_row = add_titled(group, _("To move"), self->side);
    self->computer = tokeru_option_add_choice(group, _("Computer"), computers, changed, self);
    self->level = tokeru_option_add_choice(group, _("Level"), levels, changed, self);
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
    changed = TOKERU_HANDLER(on_options_changed);
    self->threat_fours = tokeru_option_add_number(more, _("Fours in a threat"), 0,
                                                  TOKERU_GOMOKU_MAX_THREAT_FOURS, changed, self);
    gtk_widget_set_tooltip_text(self->threat_fours,
                                _("How many fours a threat may need to win. With 1, only threes "
                                  "are threats; with 0, only wins by fours are looked for."));
    self->seconds = tokeru_option_add_number(more, _("Seconds to think"), 1,
                                             TOKERU_GOMOKU_MOST_SECONDS, changed, self);
}

static GtkWidget *build(void *data)
{
    Options *self = data;
    build_game(self);
    build_rules(self);
    GtkWidget *group = tokeru_panel_add_group(self, NULL);
    self->numbers = tokeru_option_add_switch(group, _("Move numbers"),
                                             TOKERU_HANDLER(on_options_changed), self);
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
    tokeru_option_set(self->brush, options->brush == TOKERU_GOMOKU_WHITE);
    tokeru_option_set(self->side, position.to_move == TOKERU_GOMOKU_WHITE);
    tokeru_option_set(self->computer, options->computer);
    tokeru_option_set(self->level, options->level - TOKERU_GOMOKU_MIN_LEVEL);
    tokeru_option_set(self->rule, position.rules.rule);
    tokeru_option_set(self->width, position.rules.width);
    tokeru_option_set(self->height, position.rules.height);
    tokeru_option_set(self->run, position.rules.run);
    tokeru_option_set(self->threat_fours, options->threat_fours);
    tokeru_option_set(self->seconds, options->seconds);
    tokeru_option_set(self->numbers, options->numbers);

    gtk_widget_set_visible(self->brush_row, options->setting_up);
    gtk_widget_set_visible(self->side_row, options->setting_up);
    gtk_widget_set_visible(self->computer, !options->setting_up);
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
