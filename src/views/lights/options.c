/* The options pane: the size of the board, a new puzzle, and the rules. */
#include "views/lights/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

/* The entry after the six patterns. */
#define CUSTOM_WIRING TOKERU_LIGHTS_PATTERN_COUNT

typedef struct {
    TokeruPanel panel;
    GtkWidget *width, *height, *pattern, *goal;
} Options;

static void refresh(void *data, guint parts)
{
    Options *self = data;
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    const TokeruLightsRules *rules = &state->rules;
    tokeru_option_set(self->width, state->board->width);
    tokeru_option_set(self->height, state->board->height);
    tokeru_option_set(self->pattern, rules->wiring ? CUSTOM_WIRING : rules->pattern);
    tokeru_option_set(self->goal, state->goal_kind);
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

static void on_pattern_changed(Options *self)
{
    int pattern = tokeru_option_get(self->pattern);
    if (pattern == CUSTOM_WIRING)
        begin_drawing(self, tokeru_lights_begin_wiring(self->panel.model),
                      TOKERU_LIGHTS_TOOL_WIRING);
    else
        tokeru_lights_set_pattern(self->panel.model, pattern);
}

static void on_goal_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "goal", tokeru_option_get(self->goal));
    begin_drawing(self, tokeru_lights_panel_state(self)->goal_kind == TOKERU_LIGHTS_PICTURE,
                  TOKERU_LIGHTS_TOOL_GOAL);
}

static TokeruChoiceLists choices_of(const char *key)
{
    return tokeru_setting_list_choices(tokeru_settings_find(tokeru_lights_settings, key));
}

static void build_rules(Options *self)
{
    TokeruChoiceLists goals = choices_of("goal"), patterns = choices_of("pattern");
    patterns.labels[CUSTOM_WIRING] = N_("Custom wiring");
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    self->goal = tokeru_option_add_choice(group, _("Goal"), goals.labels,
                                          TOKERU_HANDLER(on_goal_changed), self);
    self->pattern = tokeru_option_add_choice(group, _("Pattern"), patterns.labels,
                                             TOKERU_HANDLER(on_pattern_changed), self);
    tokeru_setting_rows_add(group, self->panel.model, TOKERU_LIGHTS_RULES);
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
    tokeru_setting_row_add(making, self->panel.model, "new_presses");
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
