#include "models/lights/state.h"

#include "formats/lights/flip.h"
#include "models/lights/saved.h"

/* A heart. */
#define EXAMPLE "01010/10101/10001/01010/00100"
#define USUAL_PRESSES 8

typedef TokeruLightsState State;

static void retain(void *data)
{
    State *state = data;
    tokeru_lights_grid_ref(state->board);
    tokeru_lights_grid_ref(state->start);
    tokeru_lights_grid_ref(state->goal);
    if (state->rules.wiring)
        tokeru_lights_wiring_ref(state->rules.wiring);
    state->warning = NULL;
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

bool tokeru_lights_state_same_shape(const State *a, const State *b)
{
    return a->rules.states == b->rules.states && a->rules.pattern == b->rules.pattern &&
           a->rules.torus == b->rules.torus && a->rules.wiring == b->rules.wiring &&
           tokeru_lights_same_holes(a->goal, b->goal);
}

static void *create(void)
{
    State *state = tokeru_state_new(&tokeru_lights_state_kind);
    state->rules = TOKERU_LIGHTS_CLASSIC_RULES;
    state->wanted_presses = USUAL_PRESSES;
    tokeru_lights_state_begin(state, tokeru_lights_board_read_string(EXAMPLE, 2, NULL), NULL);
    return state;
}

static gsize measure(const void *data)
{
    const State *state = data;
    gsize cells = state->board->size;
    return 2 * cells + (state->rules.wiring ? cells * cells / 8 : 0);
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
    .size = sizeof(TokeruLightsState),
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = tokeru_lights_saved_write,
    .read = tokeru_lights_saved_read,
    .parse = parse,
    .recognise = recognise,
};
