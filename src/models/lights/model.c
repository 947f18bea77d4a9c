#include "models/lights/model.h"

#include "models/lights/report.h"

#include <glib/gi18n-lib.h>

/* The best possible is a side line, so it gets no long search. */
#define BEST_POSSIBLE_SECONDS 3

struct _TokeruLightsModel {
    TokeruModel parent_instance;
    TokeruJob *solving, *rating, *generating;
    TokeruLightsStudy *study;
    TokeruLightsAnswer *answer;
    bool searching;
    int best_possible;
    bool rated; /* the best possible is known, or has been asked for */

    /* The presses that lead to the state that is being stored. */
    const int *pressed;
    int pressed_count;
};

G_DEFINE_FINAL_TYPE(TokeruLightsModel, tokeru_lights_model, TOKERU_TYPE_MODEL)

typedef struct {
    TokeruLightsState *state;
    TokeruLightsAnswer *known; /* may be NULL */
} Question;

const TokeruLightsState *tokeru_lights_model_get_state(TokeruLightsModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

TokeruLightsStudy *tokeru_lights_model_get_study(TokeruLightsModel *self)
{
    return self->study;
}

const TokeruLightsAnswer *tokeru_lights_model_get_answer(TokeruLightsModel *self)
{
    return self->answer;
}

bool tokeru_lights_model_is_searching(TokeruLightsModel *self)
{
    return self->searching;
}

int tokeru_lights_model_get_best_possible(TokeruLightsModel *self)
{
    return self->best_possible;
}

static bool has_presses(const TokeruLightsAnswer *answer)
{
    return answer && answer->verdict == TOKERU_LIGHTS_SOLVABLE;
}

static int proved_count(const TokeruLightsAnswer *answer)
{
    return has_presses(answer) && answer->bound == answer->count ? answer->count : -1;
}

static void question_free(void *data)
{
    Question *question = data;
    tokeru_state_unref(question->state);
    g_clear_pointer(&question->known, tokeru_lights_answer_free);
    g_free(question);
}

/* Improvements are rare, and the job keeps only the newest, so none is held back. */
static void publish(TokeruLightsAnswer *snapshot, void *progress)
{
    tokeru_progress_publish(progress, snapshot);
}

static void *solve_board(void *input, TokeruProgress *progress, GError **error)
{
    const Question *question = input;
    const TokeruLightsState *state = question->state;
    g_autoptr(TokeruLightsGrid) need =
        tokeru_lights_grid_new_need(state->board, state->goal, state->rules.states);
    TokeruLightsSolveOptions options = {
        .known = question->known ? question->known->grid : NULL,
        .improved = publish,
        .user_data = progress,
    };
    TokeruLightsAnswer *answer = tokeru_lights_solve(&state->rules, need, &options, progress);
    if (question->known && !answer->grid) {
        tokeru_lights_answer_free(answer);
        return tokeru_lights_answer_copy(question->known);
    }
    if (question->known)
        answer->bound = MAX(answer->bound, question->known->bound);
    return answer;
}

static void take_answer(void *owner, void *answer, bool finished)
{
    TokeruLightsModel *self = owner;
    g_clear_pointer(&self->answer, tokeru_lights_answer_free);
    self->answer = answer;
    self->searching = !finished;
    if (finished && tokeru_lights_model_get_state(self)->presses_made == 0) {
        self->best_possible = proved_count(answer);
        self->rated = true;
    }
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static void start_solving(TokeruLightsModel *self)
{
    static const TokeruJobKind solving = {
        .label = N_("Looking for the fewest presses"),
        .work = solve_board,
        .free_input = question_free,
        .free_result = (GDestroyNotify)tokeru_lights_answer_free,
        .deliver = take_answer,
    };
    Question *question = g_new0(Question, 1);
    question->state = tokeru_state_ref(tokeru_lights_model_get_state(self));
    question->known = self->answer ? tokeru_lights_answer_copy(self->answer) : NULL;
    self->searching = true;
    tokeru_job_start(self->solving, &solving, question);
}

static void *solve_start(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruLightsState *state = input;
    g_autoptr(TokeruLightsGrid) need =
        tokeru_lights_grid_new_need(state->start, state->goal, state->rules.states);
    tokeru_progress_set_time_limit(progress, BEST_POSSIBLE_SECONDS);
    return tokeru_lights_solve(&state->rules, need, NULL, progress);
}

static void take_best_possible(void *owner, void *answer, bool finished)
{
    TOKERU_LIGHTS_MODEL(owner)->best_possible = proved_count(answer);
    tokeru_lights_answer_free(answer);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

/* Only a game under way needs this: before the first press, the answer is the best possible. */
static void rate_start(TokeruLightsModel *self, const TokeruLightsState *state)
{
    static const TokeruJobKind rating = {
        .work = solve_start,
        .free_input = tokeru_state_unref,
        .free_result = (GDestroyNotify)tokeru_lights_answer_free,
        .deliver = take_best_possible,
    };
    if (self->rated || state->presses_made == 0)
        return;
    self->rated = true;
    tokeru_model_restart(TOKERU_MODEL(self), self->rating, &rating);
}

/* A certificate outlasts any press. A solution loses the press, and the fewest falls by at most
 * one, so a proof survives a right press. Returns whether the answer needs no new search. */
static bool carry_answer_over(TokeruLightsModel *self, int states)
{
    TokeruLightsAnswer *answer = self->answer;
    if (!has_presses(answer))
        return true;
    TokeruLightsGrid *presses = tokeru_lights_grid_copy(answer->grid);
    bool all_right = true;
    for (int i = 0; i < self->pressed_count; i++) {
        uint8_t *times = &presses->cells[self->pressed[i]];
        int change = *times ? -1 : states - 1;
        all_right = all_right && change < 0;
        *times += change;
        answer->count += change;
    }
    tokeru_lights_grid_unref(answer->grid);
    answer->grid = presses;
    answer->bound = MAX(answer->bound - self->pressed_count, 0);
    return all_right && !self->searching;
}

static void state_changed(TokeruModel *model, const void *old_state)
{
    TokeruLightsModel *self = TOKERU_LIGHTS_MODEL(model);
    const TokeruLightsState *state = tokeru_model_get_state(model), *old = old_state;
    bool same_shape = old && tokeru_lights_state_same_shape(old, state);
    bool same_goal = same_shape && old->goal == state->goal;
    if (same_goal && old->board == state->board)
        return;
    if (!same_goal || old->start != state->start) {
        tokeru_job_discard(self->rating);
        self->best_possible = -1;
        self->rated = false;
    }
    rate_start(self, state);
    tokeru_job_discard(self->generating);
    tokeru_lights_study_follow(self->study, same_shape);

    if (!self->pressed || !self->answer || !self->answer->grid)
        g_clear_pointer(&self->answer, tokeru_lights_answer_free);
    if (!self->answer || !carry_answer_over(self, state->rules.states))
        start_solving(self);
    else if (proved_count(self->answer) >= 0)
        tokeru_job_discard(self->solving); /* an earlier Stop no longer matters */
    self->pressed = NULL;
    if (state->warning)
        tokeru_model_notice(model, state->warning);
}

static void wanted_changed(TokeruModel *model, guint old_wanted)
{
    tokeru_lights_study_set_topic(TOKERU_LIGHTS_MODEL(model)->study,
                                  MAX(g_bit_nth_lsf(tokeru_model_get_wanted(model), -1), 0));
}

/* A solution that was found stays, as the one to beat. */
static void retry(TokeruModel *model, TokeruJob *job)
{
    TokeruLightsModel *self = TOKERU_LIGHTS_MODEL(model);
    if (job != self->solving) {
        tokeru_lights_study_follow(self->study, true);
        return;
    }
    if (!has_presses(self->answer))
        g_clear_pointer(&self->answer, tokeru_lights_answer_free);
    start_solving(self);
}

static void press_all(TokeruLightsModel *self, const int *buttons, int count, const char *activity)
{
    self->pressed = buttons;
    self->pressed_count = count;
    tokeru_lights_make_presses(TOKERU_MODEL(self), buttons, count, activity);
}

void tokeru_lights_model_press(TokeruLightsModel *self, int button)
{
    if (tokeru_lights_model_get_state(self)->board->cells[button] != TOKERU_LIGHTS_HOLE)
        press_all(self, &button, 1, NULL);
}

/* Writes up to `room` presses of the solution, and returns how many. */
static int list_presses(TokeruLightsModel *self, int *buttons, int room)
{
    int count = 0;
    for (int cell = 0; has_presses(self->answer) && cell < self->answer->grid->size && count < room;
         cell++)
        for (int i = tokeru_lights_grid_value(self->answer->grid, cell); i > 0 && count < room; i--)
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
        press_all(self, buttons, count, "following");
}

static void *make_board(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruLightsState *state = input;
    return tokeru_lights_make_board(&state->rules, state->goal, state->wanted_presses,
                                    g_random_int(), progress, error);
}

static void take_board(void *owner, void *result, bool finished)
{
    g_autoptr(TokeruLightsGrid) board = result;
    tokeru_lights_set_board(owner, board);
}

void tokeru_lights_model_generate(TokeruLightsModel *self)
{
    static const TokeruJobKind generating = {
        .label = N_("Making a puzzle"),
        .work = make_board,
        .free_input = tokeru_state_unref,
        .free_result = (GDestroyNotify)tokeru_lights_grid_unref,
        .deliver = take_board,
    };
    tokeru_model_restart(TOKERU_MODEL(self), self->generating, &generating);
}

static void finalize(GObject *object)
{
    TokeruLightsModel *self = TOKERU_LIGHTS_MODEL(object);
    g_clear_pointer(&self->answer, tokeru_lights_answer_free);
    tokeru_lights_study_free(self->study);
    G_OBJECT_CLASS(tokeru_lights_model_parent_class)->finalize(object);
}

static void tokeru_lights_model_class_init(TokeruLightsModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_lights_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->retry = retry;
    TOKERU_MODEL_CLASS(class)->wanted_changed = wanted_changed;
}

static void tokeru_lights_model_init(TokeruLightsModel *self)
{
    self->generating = tokeru_model_add_job(TOKERU_MODEL(self));
    self->study = tokeru_lights_study_new(TOKERU_MODEL(self));
    self->solving = tokeru_model_add_search(TOKERU_MODEL(self), 1 << TOKERU_LIGHTS_GAME);
    self->rating = tokeru_model_add_job(TOKERU_MODEL(self));
}
