#include "models/halving/model.h"

#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

struct _TokeruHalvingModel {
    TokeruModel parent_instance;
    TokeruHalvingResults *results;
    TokeruTable *table;
};

G_DEFINE_FINAL_TYPE(TokeruHalvingModel, tokeru_halving_model, TOKERU_TYPE_MODEL)

const TokeruHalvingState *tokeru_halving_model_get_state(TokeruHalvingModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

static void *solve_file(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = request->state;
    return tokeru_halving_results_compute(state->cases, state->rules, progress);
}

static void *find_best(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = request->state;
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(state);
    TokeruHalvingPlay *play = g_new0(TokeruHalvingPlay, 1);
    play->answer = tokeru_halving_solve(state->rules, numbers, progress);
    g_strlcpy(play->moves, tokeru_halving_sequence(play->answer).moves, sizeof play->moves);
    g_array_unref(tokeru_halving_play(state->rules, numbers, play->moves, play->left));
    return play;
}

static void *judge_attempt(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = request->state;
    TokeruHalvingPlay *play = g_new0(TokeruHalvingPlay, 1);
    g_strlcpy(play->moves, state->attempt, sizeof play->moves);
    g_autoptr(GArray) rest = tokeru_halving_play(
        state->rules, tokeru_halving_state_get_numbers(state), play->moves, play->left);
    play->answer = tokeru_halving_solve(state->rules, tokeru_halving_numbers_of(rest), progress);
    return play;
}

static void *find_forcing(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = request->state;
    const TokeruHalvingPlay *best = request->needed[TOKERU_HALVING_BEST];
    TokeruHalvingForcing *forcing =
        tokeru_halving_is_proven(best->answer)
            ? tokeru_halving_forcing_new(state->rules, tokeru_halving_state_get_numbers(state),
                                         best->answer.moves, progress)
            : NULL;
    return forcing ? forcing : tokeru_fail_stopped(error);
}

static void *make_puzzle(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = request->state;
    return tokeru_halving_make_puzzle(state->rules, state->puzzle_moves, g_random_int(), progress,
                                      error);
}

static void take_puzzle(TokeruModel *model)
{
    const GArray *numbers = tokeru_model_get_result(model, TOKERU_HALVING_NEW_PUZZLE)->value;
    if (numbers)
        tokeru_halving_set_numbers(model, tokeru_halving_numbers_of(numbers));
}

static bool same_file(const void *a, const void *b)
{
    return ((const TokeruHalvingState *)a)->cases == ((const TokeruHalvingState *)b)->cases;
}

static bool same_case(const void *a, const void *b)
{
    const TokeruHalvingState *old = a, *state = b;
    return same_file(old, state) && old->selected == state->selected;
}

static bool same_attempt(const void *a, const void *b)
{
    const TokeruHalvingState *old = a, *state = b;
    return same_case(old, state) && g_str_equal(old->attempt, state->attempt);
}

static bool has_several_cases(const void *state)
{
    return tokeru_halving_cases_count(((const TokeruHalvingState *)state)->cases) != 1;
}

static bool has_attempt(const void *state)
{
    return ((const TokeruHalvingState *)state)->attempt[0];
}

/* A file of one case needs no second search. */
static void show_results(TokeruModel *model)
{
    TokeruHalvingModel *self = TOKERU_HALVING_MODEL(model);
    const TokeruHalvingState *state = tokeru_model_get_state(model);
    const TokeruHalvingResults *file = tokeru_model_get_result(model, TOKERU_HALVING_FILE)->value;
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self);
    if (file && file == self->results)
        return;
    g_clear_pointer(&self->results, tokeru_halving_results_unref);
    if (file)
        self->results = tokeru_halving_results_ref(file);
    else if (best && !has_several_cases(state))
        self->results = tokeru_halving_results_new(state->cases, state->rules, &best->answer, 1);
    tokeru_table_take_rows(
        self->table,
        self->results ? tokeru_halving_results_rows(self->results, state->original) : NULL);
}

static char *describe_cases(uint64_t count)
{
    return tokeru_format_plural("%s case", "%s cases", count);
}

static const TokeruResultKind results[TOKERU_HALVING_RESULT_COUNT] = {
    [TOKERU_HALVING_NEW_PUZZLE] = {N_("Making a puzzle"), make_puzzle,
                                   (GDestroyNotify)g_array_unref, same_file,
                                   .changed = take_puzzle},
    [TOKERU_HALVING_FILE] = {N_("Solving the cases"), solve_file,
                             (GDestroyNotify)tokeru_halving_results_unref, same_file,
                             .applies = has_several_cases, .always = true,
                             .describe_count = describe_cases, .changed = show_results},
    [TOKERU_HALVING_BEST] = {N_("Finding the fewest moves"), find_best, g_free, same_case,
                             .always = true, .changed = show_results},
    [TOKERU_HALVING_ATTEMPT] = {N_("Checking your moves"), judge_attempt, g_free, same_attempt,
                                .applies = has_attempt, .always = true},
    [TOKERU_HALVING_FORCING] = {N_("Finding the numbers that matter"), find_forcing,
                                (GDestroyNotify)tokeru_halving_forcing_free,
                                .needs = 1 << TOKERU_HALVING_BEST, .indivisible = true,
                                .shows_problem = true},
};

const TokeruHalvingPlay *tokeru_halving_model_get_best(TokeruHalvingModel *self)
{
    return tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_HALVING_BEST)->value;
}

const TokeruHalvingPlay *tokeru_halving_model_get_attempt(TokeruHalvingModel *self)
{
    return tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_HALVING_ATTEMPT)->value;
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
    g_clear_pointer(&self->results, tokeru_halving_results_unref);
    g_clear_object(&self->table);
    G_OBJECT_CLASS(tokeru_halving_model_parent_class)->finalize(object);
}

static void tokeru_halving_model_class_init(TokeruHalvingModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_halving_state_kind;
    TOKERU_MODEL_CLASS(class)->results = results;
    TOKERU_MODEL_CLASS(class)->result_count = G_N_ELEMENTS(results);
}

static void tokeru_halving_model_init(TokeruHalvingModel *self)
{
    self->table = tokeru_table_new();
}
