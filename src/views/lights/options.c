/* The options pane: the shape of the board, its rules, and how hard a new puzzle is. */
#include "formats/lights/notation.h"
#include "models/lights/report.h"
#include "views/lights/chooser.h"
#include "views/lights/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

/* The choice after the patterns. */
#define CUSTOM_WIRING TOKERU_LIGHTS_PATTERN_COUNT

#define LONGEST_HEXAGON_SIDE 500

typedef struct {
    TokeruPanel panel;
    GtkWidget *shape, *width, *height, *length, *side, *goal;
    GtkWidget *patterns[TOKERU_LIGHTS_SHAPE_COUNT]; /* those that make sense on each shape */
} Options;

static TokeruLightsShape shape_of(const Options *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    return tokeru_lights_shape_of(&state->rules, state->board);
}

static void refresh(void *data, guint parts)
{
    Options *self = data;
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    TokeruLightsShape shape = shape_of(self);
    tokeru_lights_chooser_select(self->shape, shape);
    tokeru_option_set(self->width, state->board->width);
    tokeru_option_set(self->height, state->board->height);
    tokeru_option_set_range(self->length,
                            shape == TOKERU_LIGHTS_LOOP ? TOKERU_LIGHTS_SMALLEST_RING : 1,
                            TOKERU_LIGHTS_LONGEST_SIDE);
    tokeru_option_set(self->length, state->board->width);
    tokeru_option_set(self->side, (state->board->width + 1) / 2);
    gtk_widget_set_visible(self->width, shape == TOKERU_LIGHTS_GRID);
    gtk_widget_set_visible(self->height, shape == TOKERU_LIGHTS_GRID);
    gtk_widget_set_visible(self->length, state->board->height == 1);
    gtk_widget_set_visible(self->side, shape == TOKERU_LIGHTS_HEXAGON);
    for (TokeruLightsShape each = 0; each < TOKERU_LIGHTS_SHAPE_COUNT; each++) {
        gtk_widget_set_visible(self->patterns[each], each == shape);
        tokeru_lights_chooser_select(self->patterns[each],
                                     state->rules.wiring ? CUSTOM_WIRING : state->rules.pattern);
    }
    tokeru_option_set(self->goal, state->goal_kind);
}

/* Whoever chooses a shape on the board view has lights to enter next. */
static void on_shape_chosen(void *data, int shape)
{
    Options *self = data;
    if (shape == (int)shape_of(self))
        return;
    tokeru_lights_set_shape(self->panel.model, shape, tokeru_lights_shape_usual_length(shape));
    if (tokeru_page_shows(self->panel.page, tokeru_lights_game_view.name))
        tokeru_lights_edit_with(self->panel.page, TOKERU_LIGHTS_TOOL_LIGHTS);
}

static void on_size_changed(Options *self)
{
    tokeru_lights_set_size(self->panel.model, tokeru_option_get(self->width),
                           tokeru_option_get(self->height));
}

static void on_length_changed(Options *self)
{
    tokeru_lights_set_size(self->panel.model, tokeru_option_get(self->length), 1);
}

static void on_side_changed(Options *self)
{
    tokeru_lights_set_shape(self->panel.model, TOKERU_LIGHTS_HEXAGON,
                            tokeru_option_get(self->side));
}

static void on_pattern_chosen(void *data, int pattern)
{
    Options *self = data;
    const TokeruLightsRules *rules = &tokeru_lights_panel_state(self)->rules;
    if (pattern != CUSTOM_WIRING && (rules->wiring || pattern != (int)rules->pattern))
        tokeru_lights_set_pattern(self->panel.model, pattern);
    else if (pattern == CUSTOM_WIRING &&
             (rules->wiring || tokeru_lights_begin_wiring(self->panel.model)))
        tokeru_lights_edit_with(self->panel.page, TOKERU_LIGHTS_TOOL_WIRING);
}

static void on_goal_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "goal", tokeru_option_get(self->goal));
    if (tokeru_lights_panel_state(self)->goal_kind == TOKERU_LIGHTS_PICTURE)
        tokeru_lights_edit_with(self->panel.page, TOKERU_LIGHTS_TOOL_GOAL);
}

static TokeruChoiceLists choices_of(const char *key)
{
    return tokeru_setting_list_choices(tokeru_settings_find(tokeru_lights_settings, key));
}

static TokeruLightsChoice new_choice(TokeruLightsShape shape, int value, const char *label)
{
    TokeruLightsChoice choice = {value, label, .rules = TOKERU_LIGHTS_CLASSIC_RULES, .button = -1};
    choice.board = tokeru_lights_shape_new_board(shape, tokeru_lights_shape_usual_length(shape),
                                                 &choice.rules);
    return choice;
}

static void add_pattern(GtkWidget *chooser, TokeruLightsShape shape, int pattern, const char *label)
{
    TokeruLightsChoice choice = new_choice(shape, pattern, label);
    int cells = choice.board->size;
    choice.button = shape == TOKERU_LIGHTS_LOOP ? 0 : cells / 2;
    if (pattern == CUSTOM_WIRING) {
        choice.rules.wiring = tokeru_lights_wiring_new(cells);
        for (int cell = 0; cell < cells; cell++)
            tokeru_lights_wiring_set(choice.rules.wiring, choice.button, cell, cell * cell % 7 < 2);
    } else {
        choice.rules.pattern = pattern;
    }
    g_autofree char *tooltip = tokeru_lights_describe_press(&choice.rules, choice.board);
    choice.tooltip = tooltip;
    tokeru_lights_chooser_add(chooser, choice);
}

static GtkWidget *build_patterns(Options *self, TokeruLightsShape shape)
{
    GtkWidget *chooser = tokeru_lights_chooser_new(_("Pattern"), on_pattern_chosen, self);
    TokeruChoiceLists patterns = choices_of("pattern");
    for (int pattern = 0; pattern < TOKERU_LIGHTS_PATTERN_COUNT; pattern++)
        if (shape == TOKERU_LIGHTS_GRID ||
            (shape == TOKERU_LIGHTS_HEXAGON && pattern == TOKERU_LIGHTS_HEX))
            add_pattern(chooser, shape, pattern, _(patterns.labels[pattern]));
    if (shape == TOKERU_LIGHTS_ROW || shape == TOKERU_LIGHTS_LOOP) {
        add_pattern(chooser, shape, TOKERU_LIGHTS_PLUS, _("Three"));
        add_pattern(chooser, shape, TOKERU_LIGHTS_RING, _("Sides"));
    }
    add_pattern(chooser, shape, CUSTOM_WIRING, _("Custom"));
    return self->patterns[shape] = chooser;
}

static void build_shape(Options *self)
{
    static const char *const labels[] = {NC_("shape", "Grid"), NC_("shape", "Row"),
                                         NC_("shape", "Ring"), NC_("shape", "Hexagon")};
    GtkWidget *group = tokeru_panel_add_group(self, _("Shape"));
    self->shape = tokeru_lights_chooser_new(_("Shape"), on_shape_chosen, self);
    for (int shape = 0; shape < TOKERU_LIGHTS_SHAPE_COUNT; shape++)
        tokeru_lights_chooser_add(
            self->shape, new_choice(shape, shape, g_dpgettext2(NULL, "shape", labels[shape])));
    tokeru_option_add_widget(group, NULL, self->shape);
    TokeruHandler resized = TOKERU_HANDLER(on_size_changed);
    int most = TOKERU_LIGHTS_LONGEST_SIDE;
    self->width = tokeru_option_add_number(group, _("Width"), 1, most, resized, self);
    self->height = tokeru_option_add_number(group, _("Height"), 1, most, resized, self);
    self->length = tokeru_option_add_number(group, C_("how many", "Lights"), 1, most,
                                            TOKERU_HANDLER(on_length_changed), self);
    self->side =
        tokeru_option_add_number(group, _("Lights a side"), TOKERU_LIGHTS_SMALLEST_HEXAGON,
                                 LONGEST_HEXAGON_SIDE, TOKERU_HANDLER(on_side_changed), self);
}

static GtkWidget *build(void *data)
{
    Options *self = data;
    build_shape(self);
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    self->goal = tokeru_option_add_choice(group, _("Goal"), choices_of("goal").labels,
                                          TOKERU_HANDLER(on_goal_changed), self);
    tokeru_setting_row_add(group, self->panel.model, "goal_state");
    GtkWidget *patterns = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (int shape = 0; shape < TOKERU_LIGHTS_SHAPE_COUNT; shape++)
        gtk_box_append(GTK_BOX(patterns), build_patterns(self, shape));
    tokeru_option_add_widget(group, _("A press changes"), patterns);
    tokeru_setting_rows_add(group, self->panel.model, TOKERU_LIGHTS_RULES);
    return NULL;
}

static TokeruExport *export_puzzle(void *self)
{
    return tokeru_export_new("puzzle.json", tokeru_lights_state_write_puzzle,
                             tokeru_state_ref(tokeru_lights_panel_state(self)), tokeru_state_unref);
}

static bool is_wired(void *self)
{
    return tokeru_lights_panel_state(self)->rules.wiring;
}

static char *copy_wiring(void *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    return tokeru_lights_wiring_write(state->rules.wiring, state->board);
}

const TokeruPanelKind tokeru_lights_options = {
    .size = sizeof(Options),
    .build = build,
    .refresh = refresh,
    .commands = (const TokeruCommand[]){{N_("Save Puzzle…"), export_puzzle, .ending = "json"},
                                        {N_("Copy Wiring"), .create_copy = copy_wiring,
                                         .is_offered = is_wired},
                                        {NULL}},
};

static GtkWidget *build_making(void *data)
{
    TokeruPanel *self = data;
    tokeru_setting_row_add(tokeru_panel_add_group(self, _("New puzzle")), self->model,
                           "new_presses");
    return NULL;
}

const TokeruPanelKind tokeru_lights_making_options = {
    .size = sizeof(TokeruPanel),
    .build = build_making,
    .views = (const char *const[]){"board", NULL},
};
