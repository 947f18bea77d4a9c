#include "views/lights/options.h"

#include <glib/gi18n.h>

/* The entry after the six patterns. */
#define CUSTOM_WIRING TOKERU_LIGHTS_PATTERN_COUNT

typedef TokeruLightsOptions Options;

static const TokeruLightsState *state_of(const Options *options)
{
    return tokeru_lights_model_get_state(options->model);
}

void tokeru_lights_options_refresh(Options *options)
{
    const TokeruLightsState *state = state_of(options);
    const TokeruLightsRules *rules = &state->rules;
    tokeru_option_set(options->wanted, state->wanted_presses);
    tokeru_option_set(options->width, state->board->width);
    tokeru_option_set(options->height, state->board->height);
    tokeru_option_set(options->states, rules->states);
    tokeru_option_set(options->pattern, rules->wiring ? CUSTOM_WIRING : rules->pattern);
    tokeru_option_set(options->torus, rules->torus);
    gtk_widget_set_sensitive(options->torus,
                             !rules->wiring && rules->pattern != TOKERU_LIGHTS_CROSS);
    tokeru_option_set(options->goal, state->goal_kind);
}

static void on_wanted_changed(Options *options)
{
    tokeru_model_amend(
        TOKERU_MODEL(options->model),
        tokeru_lights_edit_wanted_presses(state_of(options), tokeru_option_get(options->wanted)));
}

static void make_puzzle(Options *options)
{
    tokeru_page_show_view(options->page, "board");
    tokeru_lights_game_view_start_new(options->game);
}

static void on_size_changed(Options *options)
{
    tokeru_model_edit_as(TOKERU_MODEL(options->model),
                         tokeru_lights_edit_size(state_of(options),
                                                 tokeru_option_get(options->width),
                                                 tokeru_option_get(options->height)),
                         "resizing");
}

/* For a choice that is then drawn on the board. Where it fails, the control goes back. */
static void begin_drawing(Options *options, TokeruLightsState *state, const GError *error,
                          TokeruLightsTool tool)
{
    tokeru_lights_apply_edit(options->model, state, error);
    tokeru_lights_options_refresh(options);
    if (!error) {
        tokeru_page_show_view(options->page, "board");
        tokeru_lights_game_view_edit_with(options->game, tool);
    }
}

static void on_rules_changed(Options *options)
{
    TokeruLightsRules rules = state_of(options)->rules;
    int pattern = tokeru_option_get(options->pattern);
    if (pattern == CUSTOM_WIRING && !rules.wiring) {
        g_autoptr(GError) error = NULL;
        TokeruLightsState *wired =
            tokeru_lights_edit_wire(state_of(options), -1, -1, false, &error);
        begin_drawing(options, wired, error, TOKERU_LIGHTS_TOOL_WIRING);
        return;
    }
    rules.states = tokeru_option_get(options->states);
    rules.torus = tokeru_option_get(options->torus);
    if (pattern != CUSTOM_WIRING) {
        rules.pattern = pattern;
        rules.wiring = NULL;
    }
    tokeru_model_edit(TOKERU_MODEL(options->model),
                      tokeru_lights_edit_rules(state_of(options), rules));
}

static void on_goal_changed(Options *options)
{
    TokeruLightsGoalKind kind = tokeru_option_get(options->goal);
    g_autoptr(GError) error = NULL;
    TokeruLightsState *state = tokeru_lights_edit_goal(state_of(options), kind, NULL, &error);
    if (kind == TOKERU_LIGHTS_PICTURE)
        begin_drawing(options, state, error, TOKERU_LIGHTS_TOOL_GOAL);
    else
        tokeru_lights_apply_edit(options->model, state, error);
}

static void build_rules(Options *options)
{
    static const char *const patterns[] = {
        N_("Plus"),   N_("Diagonals"),      N_("Box"),           N_("Ring"),
        N_("Knight"), N_("Row and column"), N_("Custom wiring"), NULL};
    static const char *const goals[] = {N_("All off"), N_("All on"), N_("Picture"), NULL};
    TokeruHandler changed = TOKERU_HANDLER(on_rules_changed);
    GtkWidget *group = tokeru_page_add_group(options->page, _("Rules"));
    options->goal =
        tokeru_option_add_choice(group, _("Goal"), goals, TOKERU_HANDLER(on_goal_changed), options);
    options->pattern = tokeru_option_add_choice(group, _("Pattern"), patterns, changed, options);
    options->states = tokeru_option_add_number(group, _("States"), TOKERU_LIGHTS_FEWEST_STATES,
                                               TOKERU_LIGHTS_MOST_STATES, changed, options);
    options->torus = tokeru_option_add_switch(group, _("Wrap the edges"), changed, options);
}

void tokeru_lights_options_build(Options *options, TokeruPage *page, TokeruLightsGameView *game)
{
    *options = (Options){page, tokeru_page_get_model(page), game};
    GtkWidget *puzzle = tokeru_page_add_group(page, _("Board"));
    options->width = tokeru_option_add_number(puzzle, _("Width"), 1, TOKERU_LIGHTS_LONGEST_SIDE,
                                              TOKERU_HANDLER(on_size_changed), options);
    options->height = tokeru_option_add_number(puzzle, _("Height"), 1, TOKERU_LIGHTS_LONGEST_SIDE,
                                               TOKERU_HANDLER(on_size_changed), options);
    GtkWidget *making = tokeru_page_add_group(page, NULL);
    options->wanted =
        tokeru_option_add_number(making, _("Presses needed"), 1, TOKERU_LIGHTS_MOST_WANTED_PRESSES,
                                 TOKERU_HANDLER(on_wanted_changed), options);
    tokeru_option_add_button(making, _("New Puzzle"), "media-playlist-shuffle-symbolic",
                             TOKERU_HANDLER(make_puzzle), options);
    build_rules(options);
}
