#include "models/lights/edits.h"

#include "formats/lights/notation.h"
#include "models/lights/ladder.h"

#define DRAWING "drawing"

typedef TokeruLightsState State;

static const State *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

static void set_wiring(State *state, TokeruLightsWiring *wiring)
{
    g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    state->rules.wiring = wiring;
}

void tokeru_lights_make_presses(TokeruModel *model, const int *buttons, int count, bool helped,
                                const char *activity)
{
    State *next = tokeru_model_copy_state(model);
    tokeru_lights_grid_unref(next->board);
    next->board = tokeru_lights_grid_copy(state_of(model)->board);
    for (int i = 0; i < count; i++)
        tokeru_lights_rules_press(&next->rules, next->board, buttons[i], 1);
    next->presses_made += count;
    next->helped |= helped;
    if (!next->helped && next->level > *next->levels_passed &&
        tokeru_lights_grid_equal(next->board, next->goal))
        *next->levels_passed = next->level;
    tokeru_model_edit_as(model, next, activity);
}

void tokeru_lights_choose_quiet_pattern(TokeruModel *model, int index)
{
    State *next = tokeru_model_copy_state(model);
    next->quiet_pattern = index;
    tokeru_model_amend(model, next);
}

void tokeru_lights_set_board(TokeruModel *model, const TokeruLightsGrid *board)
{
    State *next = tokeru_model_copy_state(model);
    tokeru_lights_state_begin(next, tokeru_lights_grid_ref(board), NULL);
    tokeru_model_edit(model, next);
}

void tokeru_lights_start_again(TokeruModel *model)
{
    State *next = tokeru_model_copy_state(model);
    tokeru_lights_grid_unref(next->board);
    next->board = tokeru_lights_grid_ref(next->start);
    next->presses_made = 0;
    next->helped = false;
    tokeru_model_edit(model, next);
}

void tokeru_lights_start_level(TokeruModel *model, int level)
{
    State *next = tokeru_model_copy_state(model);
    if (level > 0) {
        set_wiring(next, NULL);
        next->goal_kind = TOKERU_LIGHTS_ALL_OFF;
        tokeru_lights_state_begin(next, tokeru_lights_level_new_board(level, &next->rules), NULL);
    }
    next->level = level;
    tokeru_model_edit(model, next);
}

void tokeru_lights_dismiss_doubt(TokeruModel *model)
{
    State *next = tokeru_model_copy_state(model);
    g_clear_pointer(&next->doubt, g_ref_string_release);
    tokeru_model_amend(model, next);
}

void tokeru_lights_set_shape(TokeruModel *model, TokeruLightsShape shape, int length)
{
    State *next = tokeru_model_copy_state(model);
    set_wiring(next, NULL);
    if (next->goal_kind == TOKERU_LIGHTS_PICTURE)
        next->goal_kind = TOKERU_LIGHTS_ALL_OFF;
    tokeru_lights_state_begin(next, tokeru_lights_shape_new_board(shape, length, &next->rules),
                              NULL);
    tokeru_model_edit(model, next);
}

void tokeru_lights_draw_cell(TokeruModel *model, int cell, int value)
{
    State *next = tokeru_model_copy_state(model);
    TokeruLightsGrid *board = tokeru_lights_grid_copy(next->board);
    board->cells[cell] = value;
    tokeru_lights_state_begin(next, board, NULL);
    tokeru_model_edit_as(model, next, DRAWING);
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

void tokeru_lights_set_size(TokeruModel *model, int width, int height)
{
    const State *state = state_of(model);
    const TokeruLightsGrid *old = state->board;
    TokeruLightsGrid *board = tokeru_lights_grid_new(width, height);
    for (int y = 0; y < MIN(height, old->height); y++)
        memcpy(board->cells + y * width, old->cells + y * old->width, MIN(width, old->width));
    State *next = tokeru_model_copy_state(model);
    next->rules.torus &= (height == 1) == (old->height == 1);
    set_wiring(next, resize_wiring(state, board));
    tokeru_lights_state_begin(next, board, NULL);
    tokeru_model_edit_as(model, next, "resizing");
}

void tokeru_lights_set_pattern(TokeruModel *model, TokeruLightsPattern pattern)
{
    State *next = tokeru_model_copy_state(model);
    set_wiring(next, NULL);
    next->rules.pattern = pattern;
    tokeru_lights_state_begin(next, tokeru_lights_grid_ref(next->board), NULL);
    tokeru_model_edit(model, next);
}

static bool edit_goal(TokeruModel *model, TokeruLightsGoalKind kind,
                      const TokeruLightsGrid *picture, const char *activity)
{
    g_autoptr(TokeruLightsState) next = tokeru_model_copy_state(model);
    g_autoptr(GError) error = NULL;
    next->goal_kind = kind;
    if (!tokeru_lights_state_check_goal(next, &error)) {
        tokeru_model_fail(model, error->message);
        return false;
    }
    tokeru_lights_state_begin(next, tokeru_lights_grid_ref(next->board), picture);
    tokeru_model_edit_as(model, g_steal_pointer(&next), activity);
    return true;
}

bool tokeru_lights_set_goal(TokeruModel *model, TokeruLightsGoalKind kind,
                            const TokeruLightsGrid *picture)
{
    return edit_goal(model, kind, picture, NULL);
}

bool tokeru_lights_draw_goal(TokeruModel *model, int cell, int value)
{
    g_autoptr(TokeruLightsGrid) picture = tokeru_lights_grid_copy(state_of(model)->goal);
    picture->cells[cell] = value;
    return edit_goal(model, TOKERU_LIGHTS_PICTURE, picture, DRAWING);
}

/* A copy of the state with a wiring of its own, or NULL. */
static State *copy_wired(TokeruModel *model)
{
    g_autoptr(GError) error = NULL;
    if (!tokeru_lights_wiring_check_size(state_of(model)->board, &error)) {
        tokeru_model_fail(model, error->message);
        return NULL;
    }
    State *next = tokeru_model_copy_state(model);
    TokeruLightsGrid *board = tokeru_lights_grid_ref(next->board);
    tokeru_lights_state_begin(next, board, NULL);
    set_wiring(next, next->rules.wiring ? tokeru_lights_wiring_copy(next->rules.wiring)
                                        : tokeru_lights_rules_to_wiring(&next->rules, board->width,
                                                                        board->height));
    return next;
}

bool tokeru_lights_begin_wiring(TokeruModel *model)
{
    State *next = copy_wired(model);
    if (next)
        tokeru_model_edit(model, next);
    return next != NULL;
}

bool tokeru_lights_clear_wiring(TokeruModel *model)
{
    State *next = copy_wired(model);
    if (!next)
        return false;
    set_wiring(next, tokeru_lights_wiring_new(next->board->size));
    tokeru_model_edit(model, next);
    return true;
}

bool tokeru_lights_draw_wire(TokeruModel *model, int button, int cell, bool wired)
{
    State *next = copy_wired(model);
    if (!next)
        return false;
    tokeru_lights_wiring_set(next->rules.wiring, button, cell, wired);
    tokeru_model_edit_as(model, next, DRAWING);
    return true;
}
