/* The options pane: the size of the board, a new puzzle, and the rules. */
#include "views/lights/panels.h"

#include <glib/gi18n.h>

/* The entry after the six patterns. */
#define CUSTOM_WIRING TOKERU_LIGHTS_PATTERN_COUNT

typedef struct {
    TokeruPanel panel;
    GtkWidget *wanted, *width, *height, *states, *pattern, *torus, *goal;
} Options;

static void refresh(void *data, guint parts)
{
    Options *self = data;
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    const TokeruLightsRules *rules = &state->rules;
    tokeru_option_set(self->wanted, state->wanted_presses);
    tokeru_option_set(self->width, state->board->width);
    tokeru_option_set(self->height, state->board->height);
    tokeru_option_set(self->states, rules->states);
    tokeru_option_set(self->pattern, rules->wiring ? CUSTOM_WIRING : rules->pattern);
    tokeru_option_set(self->torus, rules->torus);
    gtk_widget_set_sensitive(self->torus, !rules->wiring && rules->pattern != TOKERU_LIGHTS_CROSS);
    tokeru_option_set(self->goal, state->goal_kind);
}

static void on_wanted_changed(Options *self)
{
    tokeru_lights_set_wanted_presses(self->panel.model, tokeru_option_get(self->wanted));
}

static void make_puzzle(Options *self)
{
    tokeru_lights_start_new_game(self->panel.page);
}

static void on_size_changed(Options *self)
{
    tokeru_lights_set_size(self->panel.model, tokeru_option_get(self->width),
                           tokeru_option_get(self->height));
}

/* For a choice that is then drawn on the board. Where it was refused, the control goes back. */
static void begin_drawing(Options *self, bool accepted, TokeruLightsTool tool)
{
    refresh(self, TOKERU_PART_STATE);
    if (accepted)
        tokeru_lights_edit_with(self->panel.page, tool);
}

static void on_rules_changed(Options *self)
{
    TokeruLightsRules rules = tokeru_lights_panel_state(self)->rules;
    int pattern = tokeru_option_get(self->pattern);
    if (pattern == CUSTOM_WIRING && !rules.wiring) {
        begin_drawing(self, tokeru_lights_begin_wiring(self->panel.model),
                      TOKERU_LIGHTS_TOOL_WIRING);
        return;
    }
    rules.states = tokeru_option_get(self->states);
    rules.torus = tokeru_option_get(self->torus);
    if (pattern != CUSTOM_WIRING) {
        rules.pattern = pattern;
        rules.wiring = NULL;
    }
    tokeru_lights_set_rules(self->panel.model, rules);
}

static void on_goal_changed(Options *self)
{
    TokeruLightsGoalKind kind = tokeru_option_get(self->goal);
    bool accepted = tokeru_lights_set_goal(self->panel.model, kind, NULL);
    if (kind == TOKERU_LIGHTS_PICTURE)
        begin_drawing(self, accepted, TOKERU_LIGHTS_TOOL_GOAL);
}

static void build_rules(Options *self)
{
    static const char *const patterns[] = {
        N_("Plus"),   N_("Diagonals"),      N_("Box"),           N_("Ring"),
        N_("Knight"), N_("Row and column"), N_("Custom wiring"), NULL};
    static const char *const goals[] = {N_("All off"), N_("All on"), N_("Picture"), NULL};
    TokeruHandler changed = TOKERU_HANDLER(on_rules_changed);
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    self->goal =
        tokeru_option_add_choice(group, _("Goal"), goals, TOKERU_HANDLER(on_goal_changed), self);
    self->pattern = tokeru_option_add_choice(group, _("Pattern"), patterns, changed, self);
    self->states = tokeru_option_add_number(group, _("States"), TOKERU_LIGHTS_FEWEST_STATES,
                                            TOKERU_LIGHTS_MOST_STATES, changed, self);
    self->torus = tokeru_option_add_switch(group, _("Wrap the edges"), changed, self);
}

static GtkWidget *build(void *data)
{
    Options *self = data;
    GtkWidget *puzzle = tokeru_panel_add_group(self, _("Board"));
    self->width = tokeru_option_add_number(puzzle, _("Width"), 1, TOKERU_LIGHTS_LONGEST_SIDE,
                                           TOKERU_HANDLER(on_size_changed), self);
    self->height = tokeru_option_add_number(puzzle, _("Height"), 1, TOKERU_LIGHTS_LONGEST_SIDE,
                                            TOKERU_HANDLER(on_size_changed), self);
    GtkWidget *making = tokeru_panel_add_group(self, _("Puzzle"));
    self->wanted =
        tokeru_option_add_number(making, _("Presses needed"), 1, TOKERU_LIGHTS_MOST_WANTED_PRESSES,
                                 TOKERU_HANDLER(on_wanted_changed), self);
    tokeru_option_add_button(making, _("New Puzzle"), "media-playlist-shuffle-symbolic",
                             TOKERU_HANDLER(make_puzzle), self);
    build_rules(self);
    return NULL;
}

const TokeruPanelKind tokeru_lights_options = {
    .size = sizeof(Options),
    .build = build,
    .refresh = refresh,
};
