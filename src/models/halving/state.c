#include "models/halving/state.h"

#include "models/halving/saved.h"

/* Removing whenever possible takes longer here than the best play does. */
#define EXAMPLE "825 979 1332 2626 3253 3279 3446 4732"

static void retain(void *state)
{
    tokeru_halving_cases_ref(((TokeruHalvingState *)state)->cases);
}

TokeruHalvingState *tokeru_halving_state_with_cases(const TokeruHalvingState *state,
                                                    TokeruHalvingCases *cases)
{
    if (!cases)
        return NULL;
    TokeruHalvingState *next = tokeru_state_new(&tokeru_halving_state_kind);
    next->cases = cases;
    next->rules = state->rules;
    next->layout = state->layout;
    next->commas = state->commas;
    return next;
}

TokeruHalvingNumbers tokeru_halving_state_get_numbers(const TokeruHalvingState *state)
{
    return tokeru_halving_cases_get(state->cases, state->selected);
}

static void *create(void)
{
    return tokeru_halving_state_with_cases(
        &(TokeruHalvingState){.rules = TOKERU_HALVING_USUAL_RULES},
        tokeru_halving_cases_read(EXAMPLE, TOKERU_LAYOUT_ONE_CASE, TOKERU_COMMAS_ASK, NULL));
}

static void clear(void *state)
{
    tokeru_halving_cases_unref(((TokeruHalvingState *)state)->cases);
}

static gsize measure(const void *state)
{
    return tokeru_halving_cases_measure(((const TokeruHalvingState *)state)->cases);
}

/* Pasted numbers are one list, whatever their line breaks, unless they are a quiz. A column such
 * as 1, 1, 5 is also a quiz of one case, so it takes two cases to count as one. */
static TokeruHalvingCases *read_pasted(const char *text, TokeruCommas commas, GError **error)
{
    g_autoptr(TokeruHalvingCases) quiz =
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_QUIZ, commas, NULL);
    if (quiz && tokeru_halving_cases_count(quiz) > 1)
        return g_steal_pointer(&quiz);
    return tokeru_halving_cases_read(text, TOKERU_LAYOUT_ONE_CASE, commas, error);
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = current;
    return tokeru_halving_state_with_cases(
        state, source->pasted
                   ? read_pasted(text->text, state->commas, error)
                   : tokeru_halving_cases_read(text->text, state->layout, state->commas, error));
}

static TokeruFit recognise(const char *name, const char *start)
{
    if (!*start || start[strspn(start, "0123456789 ,\t\n")])
        return TOKERU_FIT_NONE;
    /* Only zeros and ones are more likely a board. */
    if (!strpbrk(start, "23456789"))
        return TOKERU_FIT_POSSIBLE;
    return g_str_has_suffix(name, ".in") ? TOKERU_FIT_CERTAIN : TOKERU_FIT_LIKELY;
}

const TokeruStateKind tokeru_halving_state_kind = {
    .name = "halving",
    .size = sizeof(TokeruHalvingState),
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = tokeru_halving_saved_write,
    .read = tokeru_halving_saved_read,
    .parse = parse,
    .recognise = recognise,
};
