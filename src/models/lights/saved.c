#include "models/lights/saved.h"

#include "formats/json.h"
#include "formats/lights/notation.h"
#include "models/lights/state.h"
#include "models/saved.h"

typedef TokeruLightsState State;

static const char *const goal_names[] = {"off", "on", "picture", NULL};

static void write_grid(TokeruWriter *writer, const char *key, const TokeruLightsGrid *grid)
{
    g_autofree char *text = tokeru_lights_board_write(grid, '/');
    tokeru_json_string(writer, key, text);
}

void tokeru_lights_saved_write(const void *data, TokeruWriter *writer)
{
    const State *state = data;
    tokeru_json_integer(writer, "states", state->rules.states);
    tokeru_json_string(writer, "pattern", tokeru_lights_pattern_name(state->rules.pattern));
    tokeru_json_boolean(writer, "torus", state->rules.torus);
    tokeru_json_string(writer, "goal", goal_names[state->goal_kind]);
    tokeru_json_integer(writer, "new_presses", state->wanted_presses);
    write_grid(writer, "board", state->board);
    if (state->goal_kind == TOKERU_LIGHTS_PICTURE)
        write_grid(writer, "picture", state->goal);
    if (state->presses_made > 0 && state->board->size <= TOKERU_LIGHTS_MOST_PICTURE_CELLS) {
        write_grid(writer, "start", state->start);
        tokeru_json_integer(writer, "presses_made", state->presses_made);
    }
    if (state->rules.wiring) {
        /* Numbered with the holes, whose wires come back when they are filled. */
        g_autoptr(TokeruLightsGrid) full =
            tokeru_lights_grid_new(state->board->width, state->board->height);
        g_autofree char *wiring = tokeru_lights_wiring_write(state->rules.wiring, full);
        tokeru_json_string(writer, "wiring", wiring);
    }
}

static TokeruLightsGrid *read_grid(const TokeruNode *saved, const char *key, const State *state,
                                   GError **error)
{
    const char *text = NULL;
    if (!tokeru_saved_get_text(saved, key, &text, error))
        return NULL;
    return tokeru_lights_board_read_string(text, state->rules.states, error);
}

static bool read_options(const TokeruNode *saved, State *state, GError **error)
{
    const char *pattern = NULL;
    int goal_kind = 0;
    bool valid = tokeru_saved_get_int(saved, "states", TOKERU_LIGHTS_FEWEST_STATES,
                                      TOKERU_LIGHTS_MOST_STATES, &state->rules.states, error) &&
                 tokeru_saved_get_text(saved, "pattern", &pattern, error) &&
                 tokeru_lights_pattern_read(pattern, &state->rules.pattern, error) &&
                 tokeru_saved_get_boolean(saved, "torus", &state->rules.torus, error) &&
                 tokeru_saved_get_choice(saved, "goal", goal_names, &goal_kind, error) &&
                 tokeru_saved_get_int(saved, "new_presses", 1, TOKERU_LIGHTS_MOST_WANTED_PRESSES,
                                      &state->wanted_presses, error);
    state->goal_kind = goal_kind;
    return valid;
}

static bool read_board(const TokeruNode *saved, State *state, GError **error)
{
    g_autoptr(TokeruLightsGrid) picture = NULL;
    if (state->goal_kind == TOKERU_LIGHTS_PICTURE &&
        !(picture = read_grid(saved, "picture", state, error)))
        return false;
    TokeruLightsGrid *board = read_grid(saved, "board", state, error);
    if (board)
        tokeru_lights_state_begin(state, board, picture);
    return board != NULL;
}

static bool read_game(const TokeruNode *saved, State *state, GError **error)
{
    if (!tokeru_node_lookup(saved, "start"))
        return true;
    tokeru_lights_grid_unref(state->start);
    state->start = read_grid(saved, "start", state, error);
    return state->start &&
           (tokeru_lights_same_holes(state->start, state->board) ||
            tokeru_saved_refuse("start", error)) &&
           tokeru_saved_get_int(saved, "presses_made", 1, G_MAXINT / 2, &state->presses_made,
                                error);
}

static bool read_wiring(const TokeruNode *saved, State *state, GError **error)
{
    const char *text = NULL;
    if (!tokeru_node_lookup(saved, "wiring"))
        return true;
    if (!tokeru_saved_get_text(saved, "wiring", &text, error))
        return false;
    g_autoptr(TokeruLightsGrid) full =
        tokeru_lights_grid_new(state->board->width, state->board->height);
    state->rules.wiring = tokeru_lights_wiring_read(text, full, error);
    return state->rules.wiring != NULL;
}

void *tokeru_lights_saved_read(const TokeruNode *saved, GError **error)
{
    g_autoptr(TokeruLightsState) state = tokeru_state_new(&tokeru_lights_state_kind);
    bool valid = read_options(saved, state, error) && read_board(saved, state, error) &&
                 read_game(saved, state, error) && read_wiring(saved, state, error);
    return valid ? g_steal_pointer(&state) : NULL;
}
