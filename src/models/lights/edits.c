#include "models/lights/edits.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

typedef TokeruLightsState State;

static void set_wiring(State *state, TokeruLightsWiring *wiring)
{
    g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    state->rules.wiring = wiring;
}

State *tokeru_lights_edit_press(const State *state, const int *buttons, int count)
{
    State *next = tokeru_state_copy(state);
    tokeru_lights_grid_unref(next->board);
    next->board = tokeru_lights_grid_copy(state->board);
    for (int i = 0; i < count; i++)
        tokeru_lights_rules_press(&state->rules, next->board, buttons[i], 1);
    next->presses_made += count;
    return next;
}

State *tokeru_lights_edit_wanted_presses(const State *state, int presses)
{
    State *next = tokeru_state_copy(state);
    next->wanted_presses = presses;
    return next;
}

State *tokeru_lights_edit_board(const State *state, const TokeruLightsGrid *board)
{
    State *next = tokeru_state_copy(state);
    tokeru_lights_state_begin(next, tokeru_lights_grid_ref(board), NULL);
    return next;
}

State *tokeru_lights_edit_cell(const State *state, int cell, int value)
{
    g_autoptr(TokeruLightsGrid) board = tokeru_lights_grid_copy(state->board);
    board->cells[cell] = value;
    return tokeru_lights_edit_board(state, board);
}

/* The number in `from` of a cell of `to`, or -1 where it lies outside. */
static int same_cell(const TokeruLightsGrid *from, const TokeruLightsGrid *to, int cell)
{
    int x = cell % to->width, y = cell / to->width;
    return x < from->width && y < from->height ? y * from->width + x : -1;
}

/* Wires to and from the new cells follow the pattern. */
static TokeruLightsWiring *resize_wiring(const State *state, const TokeruLightsGrid *board)
{
    if (!state->rules.wiring || board->size > TOKERU_LIGHTS_MOST_WIRED_CELLS)
        return NULL;
    TokeruLightsRules plain = state->rules;
    plain.wiring = NULL;
    TokeruLightsWiring *wiring = tokeru_lights_rules_to_wiring(&plain, board->width, board->height);
    g_autofree int *old = g_new(int, board->size);
    for (int cell = 0; cell < board->size; cell++)
        old[cell] = same_cell(state->board, board, cell);
    for (int button = 0; button < board->size; button++)
        for (int cell = 0; old[button] >= 0 && cell < board->size; cell++)
            if (old[cell] >= 0)
                tokeru_lights_wiring_set(
                    wiring, button, cell,
                    tokeru_lights_wiring_get(state->rules.wiring, old[button], old[cell]));
    return wiring;
}

State *tokeru_lights_edit_size(const State *state, int width, int height)
{
    const TokeruLightsGrid *old = state->board;
    TokeruLightsGrid *board = tokeru_lights_grid_new(width, height);
    for (int y = 0; y < MIN(height, old->height); y++)
        memcpy(board->cells + y * width, old->cells + y * old->width, MIN(width, old->width));
    State *next = tokeru_state_copy(state);
    set_wiring(next, resize_wiring(state, board));
    tokeru_lights_state_begin(next, board, NULL);
    return next;
}

State *tokeru_lights_edit_rules(const State *state, TokeruLightsRules rules)
{
    State *next = tokeru_state_copy(state);
    set_wiring(next, rules.wiring ? tokeru_lights_wiring_ref(rules.wiring) : NULL);
    next->rules = rules;
    TokeruLightsGrid *board = tokeru_lights_grid_copy(state->board);
    for (int i = 0; i < board->size; i++)
        if (board->cells[i] != TOKERU_LIGHTS_HOLE && board->cells[i] >= rules.states)
            board->cells[i] = rules.states - 1;
    tokeru_lights_state_begin(next, board, NULL);
    return next;
}

State *tokeru_lights_edit_goal(const State *state, TokeruLightsGoalKind kind,
                               const TokeruLightsGrid *picture, GError **error)
{
    if (kind == TOKERU_LIGHTS_PICTURE && state->board->size > TOKERU_LIGHTS_MOST_PICTURE_CELLS) {
        tokeru_fail_past_limit(error, 0, _("A board with a drawn goal can have at most %s cells."),
                               TOKERU_LIGHTS_MOST_PICTURE_CELLS);
        return NULL;
    }
    State *next = tokeru_state_copy(state);
    next->goal_kind = kind;
    tokeru_lights_state_begin(next, tokeru_lights_grid_ref(state->board), picture);
    return next;
}

State *tokeru_lights_edit_wire(const State *state, int button, int cell, bool wired, GError **error)
{
    const TokeruLightsGrid *board = state->board;
    if (board->size > TOKERU_LIGHTS_MOST_WIRED_CELLS) {
        tokeru_fail_past_limit(error, 0, _("A board with custom wiring can have at most %s cells."),
                               TOKERU_LIGHTS_MOST_WIRED_CELLS);
        return NULL;
    }
    State *next = tokeru_lights_edit_board(state, board);
    set_wiring(next, state->rules.wiring ? tokeru_lights_wiring_copy(state->rules.wiring)
                                         : tokeru_lights_rules_to_wiring(
                                               &state->rules, board->width, board->height));
    if (button >= 0)
        tokeru_lights_wiring_set(next->rules.wiring, button, cell, wired);
    return next;
}
