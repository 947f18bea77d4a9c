#include "views/lights/editor.h"

#include <glib/gi18n.h>

typedef TokeruLightsEditor Editor;

static bool is_wired(const TokeruLightsState *state, int button, int cell)
{
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    for (int i = tokeru_lights_rules_reach(&state->rules, state->board, button, reached) - 1;
         i >= 0; i--)
        if (reached[i] == cell)
            return true;
    return false;
}

/* What the tool's layer holds at a cell. */
static int value_at(const Editor *editor, const TokeruLightsState *state, int cell)
{
    switch (editor->tool) {
    case TOKERU_LIGHTS_TOOL_LIGHTS:
        return state->board->cells[cell];
    case TOKERU_LIGHTS_TOOL_HOLES:
        return state->board->cells[cell] == TOKERU_LIGHTS_HOLE;
    case TOKERU_LIGHTS_TOOL_GOAL:
        return state->goal->cells[cell];
    default:
        return is_wired(state, editor->source, cell);
    }
}

static void paint(const Editor *editor, int cell)
{
    TokeruModel *model = TOKERU_MODEL(editor->model);
    if (editor->tool == TOKERU_LIGHTS_TOOL_LIGHTS)
        tokeru_lights_draw_cell(model, cell, editor->brush);
    else if (editor->tool == TOKERU_LIGHTS_TOOL_HOLES)
        tokeru_lights_draw_cell(model, cell, editor->brush ? TOKERU_LIGHTS_HOLE : 0);
    else if (editor->tool == TOKERU_LIGHTS_TOOL_WIRING)
        tokeru_lights_draw_wire(model, editor->source, cell, editor->brush);
    else
        tokeru_lights_draw_goal(model, cell, editor->brush);
}

void tokeru_lights_editor_touch(Editor *editor, int cell, bool secondary, bool dragged)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(editor->model);
    if (!dragged) {
        editor->brush = -1;
        tokeru_model_end_activity(TOKERU_MODEL(editor->model));
    }
    if (state->board->cells[cell] == TOKERU_LIGHTS_HOLE && editor->tool != TOKERU_LIGHTS_TOOL_HOLES)
        return;
    bool wiring = editor->tool == TOKERU_LIGHTS_TOOL_WIRING;
    if (wiring && (secondary || editor->source < 0)) {
        editor->source = dragged ? editor->source : cell;
        return;
    }
    int value = value_at(editor, state, cell);
    int values = wiring || editor->tool == TOKERU_LIGHTS_TOOL_HOLES ? 2 : state->rules.states;
    if (!dragged)
        editor->brush = (value + (secondary ? values - 1 : 1)) % values;
    if (editor->brush >= 0 && editor->brush < values && editor->brush != value)
        paint(editor, cell);
}

void tokeru_lights_editor_fill(Editor *editor, bool on)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(editor->model);
    g_autoptr(TokeruLightsGrid) filled = tokeru_lights_grid_new_filled(state->board, on);
    for (int i = 0; editor->tool == TOKERU_LIGHTS_TOOL_HOLES && i < filled->size; i++)
        filled->cells[i] = tokeru_lights_grid_value(state->board, i);
    if (editor->tool == TOKERU_LIGHTS_TOOL_GOAL)
        tokeru_lights_set_goal(TOKERU_MODEL(editor->model), TOKERU_LIGHTS_PICTURE, filled);
    else
        tokeru_lights_set_board(TOKERU_MODEL(editor->model), filled);
}

const char *tokeru_lights_editor_get_advice(const Editor *editor)
{
    switch (editor->tool) {
    case TOKERU_LIGHTS_TOOL_LIGHTS:
        return _("Click or drag to set the lights one by one.");
    case TOKERU_LIGHTS_TOOL_HOLES:
        return _("Click or drag to take cells away, or to put them back.");
    case TOKERU_LIGHTS_TOOL_GOAL:
        return _("This is the goal. Click or drag to draw it.");
    default:
        return editor->source < 0 ? _("Click the button that you want to wire.")
                                  : _("Click the cells that the ringed button changes.");
    }
}
