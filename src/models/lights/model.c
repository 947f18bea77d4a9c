#include "models/lights/model.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

/* The best possible is a side line, so it gets no long search. */
#define BEST_POSSIBLE_SECONDS 3

/* More cannot be read on paper. */
#define MOST_SHEET_CELLS 2500

typedef TokeruLightsState State;

struct _TokeruLightsModel {
    TokeruModel parent_instance;

    /* The last game whose fewest presses were proved before its first press, however long that
     * took. */
    State *proved_game;
    int proved_presses;

    /* The presses that lead to the state that is being stored. */
    const int *pressed;
    int pressed_count;
};

G_DEFINE_FINAL_TYPE(TokeruLightsModel, tokeru_lights_model, TOKERU_TYPE_MODEL)

static bool same_shape(const void *a, const void *b)
{
    const State *old = a, *state = b;
    return old->rules.states == state->rules.states && old->rules.pattern == state->rules.pattern &&
           old->rules.torus == state->rules.torus && old->rules.wiring == state->rules.wiring &&
           old->rules.all_alike == state->rules.all_alike &&
           tokeru_lights_same_holes(old->goal, state->goal);
}

static bool same_game(const void *a, const void *b)
{
    const State *old = a, *state = b;
    return old->start == state->start && old->goal == state->goal && same_shape(old, state);
}

static bool same_board(const void *a, const void *b)
{
    const State *old = a, *state = b;
    return old->board == state->board && old->goal == state->goal && same_shape(old, state);
}

static bool same_goal(const void *a, const void *b)
{
    const State *old = a, *state = b;
    return same_shape(old, state) &&
           (old->goal == state->goal || tokeru_lights_grid_equal(old->goal, state->goal));
}

static bool same_quiet_pattern(const void *old, const void *state)
{
    return ((const State *)old)->quiet_pattern == ((const State *)state)->quiet_pattern;
}

static bool is_under_way(const void *state)
{
    return ((const State *)state)->presses_made > 0;
}

const State *tokeru_lights_model_get_state(TokeruLightsModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

const TokeruLightsAnswer *tokeru_lights_model_get_answer(TokeruLightsModel *self)
{
    return tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_LIGHTS_ANSWER)->value;
}

bool tokeru_lights_model_is_searching(TokeruLightsModel *self)
{
    return tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_LIGHTS_ANSWER)->running;
}

static bool has_presses(const TokeruLightsAnswer *answer)
{
    return answer && answer->verdict == TOKERU_LIGHTS_SOLVABLE;
}

static int proved_count(const TokeruLightsAnswer *answer)
{
    return has_presses(answer) && answer->bound == answer->count ? answer->count : -1;
}

int tokeru_lights_model_count_presses_left(TokeruLightsModel *self)
{
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(self);
    return has_presses(answer) ? answer->count : -1;
}

int tokeru_lights_model_get_best_possible(TokeruLightsModel *self)
{
    if (self->proved_game && same_game(self->proved_game, tokeru_lights_model_get_state(self)))
        return self->proved_presses;
    return proved_count(
        tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_LIGHTS_FROM_START)->value);
}

static void note_proof(TokeruModel *model)
{
    TokeruLightsModel *self = TOKERU_LIGHTS_MODEL(model);
    int fewest = proved_count(tokeru_lights_model_get_answer(self));
    if (fewest < 0 || is_under_way(tokeru_model_get_state(model)))
        return;
    tokeru_state_unref(self->proved_game);
    self->proved_game = tokeru_state_ref(tokeru_model_get_state(model));
    self->proved_presses = fewest;
}

static TokeruLightsGrid *need_of(const State *state, const TokeruLightsGrid *board)
{
    return tokeru_lights_grid_new_need(board, state->goal, state->rules.states);
}

/* Improvements are rare, and the job keeps only the newest, so none is held back. */
static void publish(TokeruLightsAnswer *snapshot, void *progress)
{
    tokeru_progress_publish(progress, snapshot);
}

static void *solve_board(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    const TokeruLightsAnswer *known = request->carried;
    g_autoptr(TokeruLightsGrid) need = need_of(state, state->board);
    TokeruLightsSolveOptions options = {.known = known, .improved = publish, .user_data = progress};
    TokeruLightsAnswer *answer = tokeru_lights_solve(&state->rules, need, &options, progress);
    if (known && !answer->grid) {
        tokeru_lights_answer_free(answer);
        return tokeru_lights_answer_copy(known);
    }
    if (known)
        answer->bound = MAX(answer->bound, known->bound);
    return answer;
}

/* A certificate outlasts any press. A solution loses the press, and the fewest falls by at most
 * one, so a proof survives a right press. Tried again, a solution stays as the one to beat. */
static void *carry_answer(TokeruModel *model, const void *old_state, const void *value,
                          bool *settled)
{
    TokeruLightsModel *self = TOKERU_LIGHTS_MODEL(model);
    const State *state = tokeru_model_get_state(model);
    const TokeruLightsAnswer *old = value;
    if (!old->grid || (!self->pressed && old_state != state))
        return NULL;
    TokeruLightsAnswer *answer = tokeru_lights_answer_copy(old);
    *settled = !has_presses(answer) || (self->pressed && !tokeru_lights_model_is_searching(self));
    if (!has_presses(answer) || !self->pressed)
        return answer;
    tokeru_lights_grid_unref(answer->grid);
    answer->grid = tokeru_lights_grid_copy(old->grid);
    for (int i = 0; i < self->pressed_count; i++) {
        uint8_t *times = &answer->grid->cells[self->pressed[i]];
        int change = *times ? -1 : state->rules.states - 1;
        *settled &= change < 0;
        *times += change;
        answer->count += change;
    }
    answer->bound = MAX(answer->bound - self->pressed_count, 0);
    return answer;
}

static void *solve_start(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    g_autoptr(TokeruLightsGrid) need = need_of(state, state->start);
    tokeru_progress_set_time_limit(progress, BEST_POSSIBLE_SECONDS);
    return tokeru_lights_solve(&state->rules, need, NULL, progress);
}

static void *make_board(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    TokeruLightsBatchOrder order = {1, state->wanted_presses, state->wanted_presses, g_random_int(),
                                    .settles = true};
    return tokeru_lights_batch_new(&state->rules, state->goal, order, progress, error);
}

static void take_board(TokeruModel *model)
{
    const TokeruLightsBatch *batch = tokeru_model_get_result(model, TOKERU_LIGHTS_NEW_BOARD)->value;
    if (!batch)
        return;
    g_autofree char *shortfall = g_strdup(batch->shortfall);
    tokeru_lights_set_board(model, batch->boards->pdata[0]);
    if (shortfall)
        tokeru_model_notice(model, shortfall);
}

static void *make_worksheet(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    if (state->goal->size > MOST_SHEET_CELLS) {
        tokeru_fail_past_limit(error, 0, _("A board on a worksheet can have at most %s cells."),
                               MOST_SHEET_CELLS);
        return NULL;
    }
    int first = state->worksheet.presses;
    int last = state->worksheet.rises ? state->worksheet.last_presses : first;
    TokeruLightsBatchOrder order = {state->worksheet.boards, MIN(first, last), MAX(first, last),
                                    g_random_int(), .with_solutions = true};
    return tokeru_lights_batch_new(&state->rules, state->goal, order, progress, error);
}

static void *analyse(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    return tokeru_lights_analysis_new(&state->rules, state->goal, progress, error);
}

static void *find_pattern(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    const TokeruLightsAnalysis *analysis = request->needed[TOKERU_LIGHTS_ANALYSIS];
    if (analysis->shown == 0 || (analysis->all_quiet && state->quiet_pattern >= analysis->shown))
        return tokeru_lights_grid_new_filled(state->goal, 0);
    return tokeru_lights_analysis_pattern(analysis, MIN(state->quiet_pattern, analysis->shown - 1));
}

static void *list_solutions(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    g_autoptr(TokeruLightsGrid) need = need_of(state, state->board);
    return tokeru_lights_analysis_list_solutions(request->needed[TOKERU_LIGHTS_ANALYSIS], need,
                                                 progress, error);
}

static void *count_boards(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const State *state = request->state;
    return tokeru_lights_analysis_count_boards(request->needed[TOKERU_LIGHTS_ANALYSIS], state->goal,
                                               progress, error);
}

static TokeruRows *share_rows(const void *rows)
{
    return tokeru_rows_ref((TokeruRows *)rows);
}

#define FREE_GRID ((GDestroyNotify)tokeru_lights_grid_unref)
#define FREE_ANSWER ((GDestroyNotify)tokeru_lights_answer_free)
#define FREE_ROWS ((GDestroyNotify)tokeru_rows_unref)

static const TokeruResultKind results[TOKERU_LIGHTS_RESULT_COUNT] = {
    [TOKERU_LIGHTS_NEW_BOARD] = {N_("Making a puzzle"), make_board, tokeru_lights_batch_unref,
                                 same_board, .changed = take_board},
    [TOKERU_LIGHTS_ANSWER] = {N_("Looking for the fewest presses"), solve_board, FREE_ANSWER,
                              same_board, .goes_on = true, .changed = note_proof,
                              .carry = carry_answer},
    [TOKERU_LIGHTS_FROM_START] = {NULL, solve_start, FREE_ANSWER, same_game,
                                  .applies = is_under_way, .indivisible = true},
    [TOKERU_LIGHTS_WORKSHEET] = {N_("Making the boards"), make_worksheet, tokeru_lights_batch_unref,
                                 same_goal, .shows_problem = true},
    [TOKERU_LIGHTS_ANALYSIS] = {N_("Finding quiet patterns"), analyse, tokeru_lights_analysis_unref,
                                same_shape, .shows_problem = true},
    [TOKERU_LIGHTS_QUIET_PATTERN] = {NULL, find_pattern, FREE_GRID, same_quiet_pattern,
                                     .needs = 1 << TOKERU_LIGHTS_ANALYSIS},
    [TOKERU_LIGHTS_SOLUTIONS] = {N_("Listing solutions"), list_solutions, FREE_ROWS, same_board,
                                 .needs = 1 << TOKERU_LIGHTS_ANALYSIS, .indivisible = true,
                                 .shows_problem = true, .rows = share_rows},
    [TOKERU_LIGHTS_ALL_BOARDS] = {N_("Counting boards"), count_boards, FREE_ROWS,
                                  .needs = 1 << TOKERU_LIGHTS_ANALYSIS, .indivisible = true,
                                  .shows_problem = true, .rows = share_rows},
};

static void press_all(TokeruLightsModel *self, const int *buttons, int count, bool helped,
                      const char *activity)
{
    self->pressed = buttons;
    self->pressed_count = count;
    tokeru_lights_make_presses(TOKERU_MODEL(self), buttons, count, helped, activity);
    self->pressed = NULL;
}

void tokeru_lights_model_press(TokeruLightsModel *self, int button, bool helped)
{
    if (tokeru_lights_model_get_state(self)->board->cells[button] != TOKERU_LIGHTS_HOLE)
        press_all(self, &button, 1, helped, NULL);
}

/* Writes up to `room` presses of the solution, and returns how many. */
static int list_presses(TokeruLightsModel *self, int *buttons, int room)
{
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(self);
    int count = 0;
    for (int cell = 0; has_presses(answer) && cell < answer->grid->size && count < room; cell++)
        for (int i = tokeru_lights_grid_value(answer->grid, cell); i > 0 && count < room; i--)
            buttons[count++] = cell;
    return count;
}

int tokeru_lights_model_get_hint(TokeruLightsModel *self)
{
    int button = -1;
    list_presses(self, &button, 1);
    return button;
}

void tokeru_lights_model_follow_solution(TokeruLightsModel *self, int count)
{
    g_autofree int *buttons = g_new(int, count);
    count = list_presses(self, buttons, count);
    if (count > 0)
        press_all(self, buttons, count, true, "following");
}

static void finalize(GObject *object)
{
    tokeru_state_unref(TOKERU_LIGHTS_MODEL(object)->proved_game);
    G_OBJECT_CLASS(tokeru_lights_model_parent_class)->finalize(object);
}

static void tokeru_lights_model_class_init(TokeruLightsModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_lights_state_kind;
    TOKERU_MODEL_CLASS(class)->results = results;
    TOKERU_MODEL_CLASS(class)->result_count = G_N_ELEMENTS(results);
}

static void tokeru_lights_model_init(TokeruLightsModel *self)
{
}
