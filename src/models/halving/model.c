#include "models/halving/model.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

struct _TokeruHalvingModel {
    TokeruModel parent_instance;
    TokeruJob *best_job, *attempt_job, *file_job;
    TokeruHalvingPlay *best, *attempt;
    TokeruHalvingResults *results;
    TokeruTable *table;
};

G_DEFINE_FINAL_TYPE(TokeruHalvingModel, tokeru_halving_model, TOKERU_TYPE_MODEL)

const TokeruHalvingState *tokeru_halving_model_get_state(TokeruHalvingModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

static void show_results(TokeruHalvingModel *self, TokeruHalvingResults *results)
{
    g_clear_pointer(&self->results, tokeru_halving_results_unref);
    self->results = results;
    tokeru_table_take_rows(self->table, results ? tokeru_halving_results_rows(results) : NULL);
}

static void *find_best(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = input;
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(state);
    TokeruHalvingPlay *play = g_new0(TokeruHalvingPlay, 1);
    play->answer = tokeru_halving_solve(state->rules, numbers, progress);
    g_strlcpy(play->moves, tokeru_halving_sequence(play->answer).moves, sizeof play->moves);
    g_array_unref(tokeru_halving_play(state->rules, numbers, play->moves, play->left));
    return play;
}

static void take_best(void *owner, void *play, bool finished)
{
    TokeruHalvingModel *self = owner;
    self->best = play;
    self->best->seconds = tokeru_job_get_seconds(self->best_job);
    /* A file of one case needs no second search. */
    TokeruHalvingCases *cases = tokeru_halving_model_get_state(self)->cases;
    if (tokeru_halving_cases_count(cases) == 1)
        show_results(self, tokeru_halving_results_new(cases, &self->best->answer, 1));
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static void *judge_attempt(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = input;
    TokeruHalvingPlay *play = g_new0(TokeruHalvingPlay, 1);
    g_strlcpy(play->moves, state->attempt, sizeof play->moves);
    g_autoptr(GArray) rest = tokeru_halving_play(
        state->rules, tokeru_halving_state_get_numbers(state), play->moves, play->left);
    play->answer = tokeru_halving_solve(
        state->rules, (TokeruHalvingNumbers){(void *)rest->data, rest->len}, progress);
    return play;
}

static void take_attempt(void *owner, void *play, bool finished)
{
    TOKERU_HALVING_MODEL(owner)->attempt = play;
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static void *solve_file(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = input;
    return tokeru_halving_results_compute(state->cases, state->rules, progress);
}

static void take_results(void *owner, void *results, bool finished)
{
    show_results(owner, results);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static char *describe_cases(uint64_t count)
{
    return tokeru_format_plural("%s case", "%s cases", count);
}

static const TokeruJobKind best_work = {N_("Finding the fewest moves"), find_best,
                                        tokeru_state_unref, g_free, take_best};
static const TokeruJobKind attempt_work = {N_("Checking your moves"), judge_attempt,
                                           tokeru_state_unref, g_free, take_attempt};
static const TokeruJobKind file_work = {
    .label = N_("Solving the cases"),
    .work = solve_file,
    .free_input = tokeru_state_unref,
    .free_result = (GDestroyNotify)tokeru_halving_results_unref,
    .deliver = take_results,
    .describe_count = describe_cases,
};

static void restart(TokeruModel *model, TokeruJob *job)
{
    TokeruHalvingModel *self = TOKERU_HALVING_MODEL(model);
    const TokeruHalvingState *state = tokeru_halving_model_get_state(self);
    if (job == self->file_job) {
        show_results(self, NULL);
        bool has_one_case = tokeru_halving_cases_count(state->cases) == 1;
        tokeru_model_restart(model, job, has_one_case ? NULL : &file_work);
    } else if (job == self->best_job) {
        g_clear_pointer(&self->best, g_free);
        tokeru_model_restart(model, job, &best_work);
    } else {
        g_clear_pointer(&self->attempt, g_free);
        tokeru_model_restart(model, job, *state->attempt ? &attempt_work : NULL);
    }
}

static void state_changed(TokeruModel *model, const void *old_state)
{
    TokeruHalvingModel *self = TOKERU_HALVING_MODEL(model);
    const TokeruHalvingState *state = tokeru_halving_model_get_state(self), *old = old_state;
    bool same_file = old && old->cases == state->cases &&
                     old->rules.divisor == state->rules.divisor &&
                     old->rules.modulus == state->rules.modulus;
    bool same_case = same_file && old->selected == state->selected;
    const char *warning = tokeru_halving_cases_get_warning(state->cases);
    if (warning && old && old->cases != state->cases)
        tokeru_model_notice(model, warning);
    if (!same_file)
        restart(model, self->file_job);
    if (!same_case)
        restart(model, self->best_job);
    if (!same_case || !g_str_equal(old->attempt, state->attempt))
        restart(model, self->attempt_job);
}

const TokeruHalvingPlay *tokeru_halving_model_get_best(TokeruHalvingModel *self)
{
    return self->best;
}

const TokeruHalvingPlay *tokeru_halving_model_get_attempt(TokeruHalvingModel *self)
{
    return self->attempt;
}

const TokeruHalvingResults *tokeru_halving_model_get_results(TokeruHalvingModel *self)
{
    return self->results;
}

TokeruTable *tokeru_halving_model_get_table(TokeruHalvingModel *self)
{
    return self->table;
}

static void finalize(GObject *object)
{
    TokeruHalvingModel *self = TOKERU_HALVING_MODEL(object);
    g_free(self->best);
    g_free(self->attempt);
    g_clear_pointer(&self->results, tokeru_halving_results_unref);
    g_clear_object(&self->table);
    G_OBJECT_CLASS(tokeru_halving_model_parent_class)->finalize(object);
}

static void tokeru_halving_model_class_init(TokeruHalvingModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_halving_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->retry = restart;
}

static void tokeru_halving_model_init(TokeruHalvingModel *self)
{
    self->file_job = tokeru_model_add_search(TOKERU_MODEL(self), 0);
    self->best_job = tokeru_model_add_search(TOKERU_MODEL(self), 0);
    self->attempt_job = tokeru_model_add_search(TOKERU_MODEL(self), 0);
    self->table = tokeru_table_new();
}
