#include "models/lights/state.h"

#include "formats/error.h"
#include "formats/json.h"
#include "formats/lights/flip.h"
#include "formats/lights/notation.h"
#include "models/saved.h"

#include <glib/gi18n-lib.h>

/* A heart. */
#define EXAMPLE "01010/10101/10001/01010/00100"
#define USUAL_PRESSES 8
#define MOST_WANTED_PRESSES 9999

typedef TokeruLightsState State;

static void retain(void *data)
{
    State *state = data;
    tokeru_lights_grid_ref(state->board);
    tokeru_lights_grid_ref(state->start);
    tokeru_lights_grid_ref(state->goal);
    if (state->rules.wiring)
        tokeru_lights_wiring_ref(state->rules.wiring);
}

static void clear(void *data)
{
    State *state = data;
    g_clear_pointer(&state->board, tokeru_lights_grid_unref);
    g_clear_pointer(&state->start, tokeru_lights_grid_unref);
    g_clear_pointer(&state->goal, tokeru_lights_grid_unref);
    g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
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

bool tokeru_lights_same_holes(const TokeruLightsGrid *a, const TokeruLightsGrid *b)
{
    if (a->width != b->width || a->height != b->height)
        return false;
    uint8_t differ = 0;
    for (int i = 0; a != b && i < a->size; i++)
        differ |= (a->cells[i] == TOKERU_LIGHTS_HOLE) ^ (b->cells[i] == TOKERU_LIGHTS_HOLE);
    return !differ;
}

/* Lights past the number of states take the last one. */
static bool follow_rules(void *data, GError **error)
{
    State *state = data;
    TokeruLightsGrid *board = tokeru_lights_grid_copy(state->board);
    for (int i = 0; i < board->size; i++)
        if (board->cells[i] != TOKERU_LIGHTS_HOLE && board->cells[i] >= state->rules.states)
            board->cells[i] = state->rules.states - 1;
    tokeru_lights_state_begin(state, board, NULL);
    return true;
}

bool tokeru_lights_state_check_goal(const State *state, GError **error)
{
    return state->goal_kind != TOKERU_LIGHTS_PICTURE ||
           state->board->size <= TOKERU_LIGHTS_MOST_PICTURE_CELLS ||
           tokeru_fail_past_limit(error, 0,
                                  _("A board with a drawn goal can have at most %s cells."),
                                  TOKERU_LIGHTS_MOST_PICTURE_CELLS);
}

static bool follow_goal(void *state, GError **error)
{
    return tokeru_lights_state_check_goal(state, error) && follow_rules(state, error);
}

static bool has_edges(const void *data)
{
    const State *state = data;
    return !state->rules.wiring && state->rules.pattern != TOKERU_LIGHTS_CROSS;
}

/* Each of the rules begins a new game, and it is that which makes results stale. */
const TokeruSetting tokeru_lights_settings[] = {
    {"states", TOKERU_NUMBER(State, rules.states), TOKERU_LIGHTS_FEWEST_STATES,
     TOKERU_LIGHTS_FEWEST_STATES, TOKERU_LIGHTS_MOST_STATES, .groups = TOKERU_LIGHTS_RULES,
     .follow = follow_rules, .help = N_("Each light has K states, 2 to 10 (default: 2)"),
     .placeholder = "K", .title = N_("States")},
    {"pattern", TOKERU_CHOICE(State, rules.pattern),
     .choices = {{"plus", N_("Plus")},
                 {"x", N_("Diagonals")},
                 {"box", N_("Box")},
                 {"ring", N_("Ring")},
                 {"knight", N_("Knight")},
                 {"cross", N_("Row and column")}},
     .groups = TOKERU_LIGHTS_RULES, .follow = follow_rules,
     .help = N_("The lights that a press changes (default: plus)")},
    {"torus", TOKERU_SWITCH(State, rules.torus), .groups = TOKERU_LIGHTS_RULES,
     .follow = follow_rules, .help = N_("The edges wrap round"), .title = N_("Wrap the edges"),
     .matters = has_edges},
    {"goal", TOKERU_CHOICE(State, goal_kind),
     .choices = {{"off", N_("All off")}, {"on", N_("All on")}, {"picture", N_("Picture")}},
     .follow = follow_goal},
    {"new_presses", TOKERU_NUMBER(State, wanted_presses), USUAL_PRESSES, 1, MOST_WANTED_PRESSES,
     .title = N_("Presses needed")},
    {NULL},
};

static void *create(void)
{
    State *state = tokeru_state_new(&tokeru_lights_state_kind);
    tokeru_lights_state_begin(state, tokeru_lights_board_read_string(EXAMPLE, 2, NULL), NULL);
    return state;
}

static gsize measure(const void *data)
{
    const State *state = data;
    gsize cells = state->board->size;
    return 2 * cells + (state->rules.wiring ? cells * cells / 8 : 0);
}

static void write_grid(TokeruWriter *writer, const char *key, const TokeruLightsGrid *grid)
{
    g_autofree char *text = tokeru_lights_board_write(grid, '/');
    tokeru_json_string(writer, key, text);
}

static void write_saved(const void *data, TokeruWriter *writer)
{
    const State *state = data;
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

static void *read_saved(const TokeruNode *saved, GError **error)
{
    g_autoptr(TokeruLightsState) state = tokeru_state_new(&tokeru_lights_state_kind);
    bool valid = tokeru_saved_get_settings(saved, tokeru_lights_settings, state, error) &&
                 read_board(saved, state, error) && read_game(saved, state, error) &&
                 read_wiring(saved, state, error);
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
    State *state = tokeru_state_copy(old);
    bool resized =
        file->grid->width != old->board->width || file->grid->height != old->board->height;
    if (resized || file->is_flip)
        g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    if (file->is_flip || (resized && state->goal_kind == TOKERU_LIGHTS_PICTURE))
        state->goal_kind = TOKERU_LIGHTS_ALL_OFF;
    if (file->is_flip)
        state->rules = (TokeruLightsRules){.states = 2, .wiring = g_steal_pointer(&file->wiring)};
    tokeru_state_add_notice(state, file->warning);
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
    .size = sizeof(TokeruLightsState),
    .settings = tokeru_lights_settings,
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = write_saved,
    .read = read_saved,
    .parse = parse,
    .recognise = recognise,
};
