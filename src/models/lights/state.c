#include "models/lights/state.h"

#include "formats/json.h"
#include "formats/lights/flip.h"
#include "formats/lights/notation.h"
#include "models/saved.h"

/* A heart. */
#define EXAMPLE "01010/10101/10001/01010/00100"
#define USUAL_PRESSES 8

typedef TokeruLightsState State;

static const char *const goal_names[] = {"off", "on", "picture", NULL};

State *tokeru_lights_state_copy(const State *state)
{
    State *copy = g_atomic_rc_box_dup(sizeof *state, (State *)state);
    tokeru_lights_grid_ref(copy->board);
    tokeru_lights_grid_ref(copy->start);
    tokeru_lights_grid_ref(copy->goal);
    if (copy->rules.wiring)
        tokeru_lights_wiring_ref(copy->rules.wiring);
    copy->warning = NULL;
    return copy;
}

static void clear(void *data)
{
    State *state = data;
    g_clear_pointer(&state->board, tokeru_lights_grid_unref);
    g_clear_pointer(&state->start, tokeru_lights_grid_unref);
    g_clear_pointer(&state->goal, tokeru_lights_grid_unref);
    g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    g_free(state->warning);
}

void tokeru_lights_state_unref(void *state)
{
    tokeru_state_unref(&tokeru_lights_state_kind, state);
}

static TokeruLightsGrid *fit_goal(const State *state, const TokeruLightsGrid *board,
                                  const TokeruLightsGrid *picture)
{
    TokeruLightsGrid *goal =
        tokeru_lights_grid_new_filled(board, state->goal_kind == TOKERU_LIGHTS_ALL_ON);
    if (state->goal_kind != TOKERU_LIGHTS_PICTURE)
        return goal;
    for (int y = 0; y < MIN(goal->height, picture->height); y++) {
        for (int x = 0; x < MIN(goal->width, picture->width); x++) {
            uint8_t *cell = &goal->cells[y * goal->width + x];
            if (*cell != TOKERU_LIGHTS_HOLE)
                *cell = MIN(tokeru_lights_grid_value(picture, y * picture->width + x),
                            state->rules.states - 1);
        }
    }
    return goal;
}

void tokeru_lights_state_begin(State *state, TokeruLightsGrid *board,
                               const TokeruLightsGrid *picture)
{
    if (state->goal_kind == TOKERU_LIGHTS_PICTURE && board->size > TOKERU_LIGHTS_MOST_PICTURE_CELLS)
        state->goal_kind = TOKERU_LIGHTS_ALL_OFF;
    TokeruLightsGrid *goal = fit_goal(state, board, picture ? picture : state->goal);
    g_clear_pointer(&state->goal, tokeru_lights_grid_unref);
    g_clear_pointer(&state->board, tokeru_lights_grid_unref);
    g_clear_pointer(&state->start, tokeru_lights_grid_unref);
    state->goal = goal;
    state->board = board;
    state->start = tokeru_lights_grid_ref(board);
    state->presses_made = 0;
}

static bool same_holes(const TokeruLightsGrid *a, const TokeruLightsGrid *b)
{
    if (a->width != b->width || a->height != b->height)
        return false;
    uint8_t differ = 0;
    for (int i = 0; a != b && i < a->size; i++)
        differ |= (a->cells[i] == TOKERU_LIGHTS_HOLE) ^ (b->cells[i] == TOKERU_LIGHTS_HOLE);
    return !differ;
}

bool tokeru_lights_state_same_shape(const State *a, const State *b)
{
    return a->rules.states == b->rules.states && a->rules.pattern == b->rules.pattern &&
           a->rules.torus == b->rules.torus && a->rules.wiring == b->rules.wiring &&
           same_holes(a->goal, b->goal);
}

static void *create(void)
{
    State *state = g_atomic_rc_box_new0(State);
    state->rules = TOKERU_LIGHTS_CLASSIC_RULES;
    state->wanted_presses = USUAL_PRESSES;
    tokeru_lights_state_begin(state, tokeru_lights_board_read_string(EXAMPLE, 2, NULL), NULL);
    return state;
}

static gsize measure(const void *data)
{
    const State *state = data;
    gsize cells = state->board->size;
    return sizeof *state + 2 * cells + (state->rules.wiring ? cells * cells / 8 : 0);
}

static void write_grid(TokeruWriter *writer, const char *key, const TokeruLightsGrid *grid)
{
    g_autofree char *text = tokeru_lights_board_write(grid, '/');
    tokeru_json_string(writer, key, text);
}

static void write_state(const void *data, TokeruWriter *writer)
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
           (same_holes(state->start, state->board) || tokeru_saved_refuse("start", error)) &&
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

static void *read_state(const TokeruNode *saved, GError **error)
{
    g_autoptr(TokeruLightsState) state = g_atomic_rc_box_new0(State);
    bool valid = read_options(saved, state, error) && read_board(saved, state, error) &&
                 read_game(saved, state, error) && read_wiring(saved, state, error);
    return valid ? g_steal_pointer(&state) : NULL;
}

/* Board text keeps the rules, except a wiring or a picture that was made for another size. */
static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    const State *old = current;
    g_autoptr(TokeruLightsBoardFile) file =
        tokeru_lights_board_read_text(text, old->rules.states, error);
    if (!file)
        return NULL;
    State *state = tokeru_lights_state_copy(old);
    bool resized =
        file->grid->width != old->board->width || file->grid->height != old->board->height;
    if (resized || file->is_flip)
        g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    if (file->is_flip || (resized && state->goal_kind == TOKERU_LIGHTS_PICTURE))
        state->goal_kind = TOKERU_LIGHTS_ALL_OFF;
    if (file->is_flip)
        state->rules = (TokeruLightsRules){.states = 2, .wiring = g_steal_pointer(&file->wiring)};
    state->warning = g_steal_pointer(&file->warning);
    tokeru_lights_state_begin(state, g_steal_pointer(&file->grid), NULL);
    return state;
}

static TokeruFit recognise(const char *name, const char *start)
{
    if (tokeru_lights_flip_begins(start) && strpbrk(start, ":xc"))
        return TOKERU_FIT_CERTAIN;
    /* The last line may have been cut short. */
    const char *last_break = strrchr(start, '\n');
    g_autofree char *whole =
        g_strndup(start, last_break ? (gsize)(last_break - start) : strlen(start));
    tokeru_text_fold_width(whole);
    g_autoptr(TokeruLightsGrid) plain = tokeru_lights_board_read_string(whole, 2, NULL);
    if (plain)
        return strpbrk(whole, "XOxo") ? TOKERU_FIT_POSSIBLE : TOKERU_FIT_LIKELY;
    g_autoptr(TokeruLightsGrid) any =
        tokeru_lights_board_read_string(whole, TOKERU_LIGHTS_MOST_STATES, NULL);
    return any ? TOKERU_FIT_POSSIBLE : TOKERU_FIT_NONE;
}

const TokeruStateKind tokeru_lights_state_kind = {
    .name = "lights",
    .create = create,
    .clear = clear,
    .measure = measure,
    .write = write_state,
    .read = read_state,
    .parse = parse,
    .recognise = recognise,
};
