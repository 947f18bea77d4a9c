#include "models/lights/state.h"

#include "formats/error.h"
#include "formats/json.h"
#include "formats/lights/flip.h"
#include "formats/lights/notation.h"
#include "formats/lights/puzzle.h"
#include "models/lights/ladder.h"
#include "models/lights/shape.h"
#include "models/saved.h"

#include <glib/gi18n-lib.h>

/* A heart. */
#define EXAMPLE "01010/10101/10001/01010/00100"
#define USUAL_PRESSES 8
#define MOST_WANTED_PRESSES 9999
#define USUAL_SHEET_BOARDS 12
#define USUAL_SHEET_PRESSES 3
#define MOST_SHEET_BOARDS 9999

typedef TokeruLightsState State;

static void retain(void *data)
{
    State *state = data;
    tokeru_lights_grid_ref(state->board);
    tokeru_lights_grid_ref(state->start);
    tokeru_lights_grid_ref(state->goal);
    if (state->rules.wiring)
        tokeru_lights_wiring_ref(state->rules.wiring);
    if (state->doubt)
        g_ref_string_acquire(state->doubt);
    g_atomic_rc_box_acquire(state->levels_passed);
}

static void clear(void *data)
{
    State *state = data;
    g_clear_pointer(&state->board, tokeru_lights_grid_unref);
    g_clear_pointer(&state->start, tokeru_lights_grid_unref);
    g_clear_pointer(&state->goal, tokeru_lights_grid_unref);
    g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    g_clear_pointer(&state->doubt, g_ref_string_release);
    g_atomic_rc_box_release(state->levels_passed);
}

static State *state_new(void)
{
    State *state = tokeru_state_new(&tokeru_lights_state_kind);
    state->levels_passed = g_atomic_rc_box_new0(atomic_int);
    return state;
}

static TokeruLightsGrid *fit_goal(const State *state, const TokeruLightsGrid *board,
                                  const TokeruLightsGrid *picture)
{
    TokeruLightsGrid *goal = tokeru_lights_grid_new_filled(
        board, state->goal_kind == TOKERU_LIGHTS_ALL_ON ? state->goal_state : 0);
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
    state->goal_state = MIN(state->goal_state, state->rules.states - 1);
    state->rules.all_alike = state->goal_kind == TOKERU_LIGHTS_ALL_ALIKE;
    g_autoptr(GError) misfit = NULL;
    if (!tokeru_lights_check_rules(&state->rules, board, &misfit)) {
        state->rules.torus = false;
        tokeru_state_add_notice(state, misfit->message);
    }
    TokeruLightsGrid *goal = fit_goal(state, board, picture ? picture : state->goal);
    g_clear_pointer(&state->goal, tokeru_lights_grid_unref);
    g_clear_pointer(&state->board, tokeru_lights_grid_unref);
    g_clear_pointer(&state->start, tokeru_lights_grid_unref);
    state->goal = goal;
    state->board = board;
    state->start = tokeru_lights_grid_ref(board);
    state->presses_made = state->level = 0;
    state->helped = false;
    g_clear_pointer(&state->doubt, g_ref_string_release);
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
    return !state->rules.wiring && state->rules.pattern != TOKERU_LIGHTS_CROSS &&
           tokeru_lights_shape_of(&state->rules, state->board) == TOKERU_LIGHTS_GRID;
}

static bool has_goal_state(const void *data)
{
    const State *state = data;
    return state->goal_kind == TOKERU_LIGHTS_ALL_ON && state->rules.states > 2;
}

static bool sheet_rises(const void *state)
{
    return ((const State *)state)->worksheet.rises;
}

#define SHEET .affects = 1 << TOKERU_LIGHTS_WORKSHEET, .groups = TOKERU_LIGHTS_SHEET

/* Each of the rules begins a new game, and it is that which makes results stale. */
const TokeruSetting tokeru_lights_settings[] = {
    {"states", TOKERU_NUMBER(State, rules.states), TOKERU_LIGHTS_FEWEST_STATES,
     TOKERU_LIGHTS_FEWEST_STATES, TOKERU_LIGHTS_MOST_STATES, .groups = TOKERU_LIGHTS_RULES,
     .follow = follow_rules, .help = N_("Each light has K states, 2 to 10 (default: 2)"),
     .placeholder = "K", .title = N_("States"), .gloss = N_("2 is off and on")},
    {"pattern", TOKERU_CHOICE(State, rules.pattern), .choices = TOKERU_LIGHTS_PATTERN_CHOICES,
     .groups = TOKERU_LIGHTS_RULES, .follow = follow_rules,
     .help = N_("The lights that a press changes (default: plus)")},
    {"torus", TOKERU_SWITCH(State, rules.torus), .groups = TOKERU_LIGHTS_RULES,
     .follow = follow_rules, .help = N_("The edges wrap round"), .title = N_("Wrap the edges"),
     .matters = has_edges},
    {"goal", TOKERU_CHOICE(State, goal_kind),
     .choices = {{"off", N_("All off")},
                 {"on", N_("All on")},
                 {"same", N_("All alike")},
                 {"picture", N_("Picture")}},
     .follow = follow_goal},
    {"new_presses", TOKERU_NUMBER(State, wanted_presses), USUAL_PRESSES, 1, MOST_WANTED_PRESSES,
     .title = N_("Difficulty"), .gloss = N_("The presses that a new puzzle needs")},
    {"goal_state", TOKERU_NUMBER(State, goal_state), 1, 1, TOKERU_LIGHTS_MOST_STATES - 1,
     .follow = follow_rules, .title = N_("In state"), .matters = has_goal_state},
    {"sheet_boards", TOKERU_NUMBER(State, worksheet.boards), USUAL_SHEET_BOARDS, 1,
     MOST_SHEET_BOARDS, SHEET, .title = N_("Number of boards")},
    {"sheet_presses", TOKERU_NUMBER(State, worksheet.presses), USUAL_SHEET_PRESSES, 1,
     MOST_WANTED_PRESSES, SHEET, .title = N_("Presses")},
    {"sheet_rises", TOKERU_SWITCH(State, worksheet.rises), SHEET, .title = N_("Getting harder")},
    {"sheet_last_presses", TOKERU_NUMBER(State, worksheet.last_presses), USUAL_PRESSES, 1,
     MOST_WANTED_PRESSES, SHEET, .title = N_("Up to"), .matters = sheet_rises},
    {"sheet_size", TOKERU_CHOICE(State, worksheet.tile_size), TOKERU_LIGHTS_MEDIUM_TILES,
     .choices = {{"small", N_("Small")}, {"medium", N_("Medium")}, {"large", N_("Large")}},
     .groups = TOKERU_LIGHTS_SHEET, .title = N_("Size on paper")},
    {NULL},
};

bool tokeru_lights_state_is_example(const void *data)
{
    const State *state = data;
    g_autoptr(TokeruLightsGrid) example = tokeru_lights_board_read_string(EXAMPLE, 2, NULL);
    return tokeru_lights_grid_equal(state->start, example);
}

static void *create(void)
{
    State *state = state_new();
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
    if (state->helped)
        tokeru_json_boolean(writer, "helped", true);
    if (state->level > 0)
        tokeru_json_integer(writer, "level", state->level);
    tokeru_json_integer(writer, "levels_passed", *state->levels_passed);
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

static bool read_board(const TokeruNode *saved, State *state, GError **error)
{
    g_autoptr(TokeruLightsGrid) picture = NULL;
    if (state->goal_kind == TOKERU_LIGHTS_PICTURE &&
        !(picture = read_grid(saved, "picture", state, error)))
        return false;
    state->board = read_grid(saved, "board", state, error);
    if (!state->board || !read_wiring(saved, state, error))
        return false;
    tokeru_lights_state_begin(state, tokeru_lights_grid_ref(state->board), picture);
    return true;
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

static bool read_ladder(const TokeruNode *saved, State *state, GError **error)
{
    int passed = 0;
    bool valid =
        tokeru_saved_get_boolean(saved, "helped", &state->helped, error) &&
        tokeru_saved_get_int(saved, "level", 0, TOKERU_LIGHTS_LEVELS, &state->level, error) &&
        tokeru_saved_get_int(saved, "levels_passed", 0, TOKERU_LIGHTS_LEVELS, &passed, error);
    *state->levels_passed = passed;
    return valid;
}

static void *read_saved(const TokeruNode *saved, GError **error)
{
    g_autoptr(TokeruLightsState) state = state_new();
    bool valid = tokeru_saved_get_settings(saved, tokeru_lights_settings, state, error) &&
                 read_board(saved, state, error) && read_game(saved, state, error) &&
                 read_ladder(saved, state, error);
    return valid ? g_steal_pointer(&state) : NULL;
}

void tokeru_lights_state_write_puzzle(const void *data, TokeruWriter *writer)
{
    const State *state = data;
    tokeru_lights_puzzle_write(&(TokeruLightsPuzzle){state->rules, state->start, state->goal},
                               writer);
}

static void take_own_rules(State *state, const TokeruLightsPuzzle *puzzle)
{
    tokeru_lights_rules_copy(&state->rules, &puzzle->rules);
    int only = tokeru_lights_grid_find_only_value(puzzle->goal);
    state->goal_state = MAX(only, 1);
    state->goal_kind = only > 0 ? TOKERU_LIGHTS_ALL_ON : TOKERU_LIGHTS_ALL_OFF;
    if (only < 0 || puzzle->rules.all_alike)
        state->goal_kind = only < 0 ? TOKERU_LIGHTS_PICTURE : TOKERU_LIGHTS_ALL_ALIKE;
}

/* Board text keeps the rules, except those that were made for another size, and takes as many
 * states as its digits need. Returns the doubt about that, or NULL. */
static char *fit_old_rules(State *state, const TokeruLightsGrid *board)
{
    if (board->width != state->board->width || board->height != state->board->height) {
        g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
        if (state->goal_kind == TOKERU_LIGHTS_PICTURE)
            state->goal_kind = TOKERU_LIGHTS_ALL_OFF;
        /* The rule that made the old shape cannot be seen in the options of the new one. */
        TokeruLightsShape old = tokeru_lights_shape_of(&state->rules, state->board);
        if ((board->height == 1) != (state->board->height == 1))
            state->rules.torus = false;
        if (old == TOKERU_LIGHTS_HEXAGON && !tokeru_lights_grid_has_holes(board))
            state->rules.pattern = TOKERU_LIGHTS_PLUS;
    }
    int highest = 0;
    for (int cell = 0; cell < board->size; cell++)
        highest = MAX(highest, tokeru_lights_grid_value(board, cell));
    if (highest < state->rules.states)
        return NULL;
    state->rules.states = highest + 1;
    return g_strdup_printf(
        _("This board has digits up to %1$d, so it was given %2$d states. If its lights have more, change States."),
        highest, highest + 1);
}

/* Lists with semicolons between them are a wiring where they fit the board as one. */
static bool take_wiring(State *state, const char *text, GError **error)
{
    bool is_marked = g_str_has_prefix(text, TOKERU_LIGHTS_WIRING_MARK);
    if (!is_marked && !(strchr(text, ';') && strchr(text, ',')))
        return false;
    TokeruLightsWiring *wiring =
        tokeru_lights_wiring_read(text + (is_marked ? strlen(TOKERU_LIGHTS_WIRING_MARK) : 0),
                                  state->board, is_marked ? error : NULL);
    if (!wiring)
        return false;
    g_clear_pointer(&state->rules.wiring, tokeru_lights_wiring_unref);
    state->rules.wiring = wiring;
    tokeru_lights_state_begin(state, tokeru_lights_grid_ref(state->board), NULL);
    tokeru_state_add_notice(state, _("The text was taken as this board’s wiring."));
    return true;
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruLightsState) state = tokeru_state_copy(current);
    if (take_wiring(state, text->text, error))
        return g_steal_pointer(&state);
    if (g_str_has_prefix(text->text, TOKERU_LIGHTS_WIRING_MARK))
        return NULL;
    g_autoptr(TokeruLightsPuzzle) puzzle =
        tokeru_lights_puzzle_read(text, TOKERU_LIGHTS_MOST_STATES, error);
    if (!puzzle)
        return NULL;
    g_autofree char *more_states = puzzle->has_rules ? NULL : fit_old_rules(state, puzzle->board);
    if (puzzle->has_rules)
        take_own_rules(state, puzzle);
    g_clear_pointer(&state->board, tokeru_lights_grid_unref);
    state->board = tokeru_lights_grid_ref(puzzle->board);
    if (puzzle->has_rules && !tokeru_lights_state_check_goal(state, error))
        return NULL;
    tokeru_lights_state_begin(state, g_steal_pointer(&puzzle->board), puzzle->goal);
    g_autofree char *doubt =
        g_strjoin(" ", puzzle->warning ? puzzle->warning : "", more_states, NULL);
    if (*g_strstrip(doubt))
        state->doubt = g_ref_string_new(doubt);
    return g_steal_pointer(&state);
}

static TokeruFit recognise(const char *name, const char *start)
{
    if (tokeru_lights_puzzle_is_own(start) ||
        (tokeru_lights_flip_begins(start) && strpbrk(start, ":xc")))
        return TOKERU_FIT_CERTAIN;
    /* The last line may have been cut short. */
    const char *last_break = strrchr(start, '\n');
    g_autofree char *whole =
        g_strndup(start, last_break ? (gsize)(last_break - start) : strlen(start));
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
