#include "models/halving/state.h"

#include "formats/json.h"
#include "models/saved.h"

/* Removing whenever possible takes longer here than the best play does. */
#define EXAMPLE "825 979 1332 2626 3253 3279 3446 4732"

TokeruHalvingState *tokeru_halving_state_copy(const TokeruHalvingState *state)
{
    TokeruHalvingState *copy = tokeru_state_duplicate(state, sizeof *state);
    tokeru_halving_cases_ref(copy->cases);
    return copy;
}

TokeruHalvingState *tokeru_halving_state_with_cases(const TokeruHalvingState *state,
                                                    TokeruHalvingCases *cases)
{
    if (!cases)
        return NULL;
    TokeruHalvingState *copy = tokeru_state_duplicate(state, sizeof *state);
    copy->cases = cases;
    copy->selected = 0;
    copy->attempt[0] = '\0';
    return copy;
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

static void write_state(const void *data, TokeruWriter *writer)
{
    const TokeruHalvingState *state = data;
    g_autofree char *cases = tokeru_write_to_string(tokeru_halving_cases_write, state->cases);
    tokeru_json_string(writer, "cases", cases);
    tokeru_json_integer(writer, "selected", state->selected);
    tokeru_json_count(writer, "divisor", state->rules.divisor);
    tokeru_json_count(writer, "modulus", state->rules.modulus);
    tokeru_json_string(writer, "input", tokeru_layout_names[state->layout]);
    tokeru_json_string(writer, "commas", tokeru_commas_names[state->commas]);
    tokeru_json_string(writer, "attempt", state->attempt);
}

static bool read_rule(const TokeruNode *saved, const char *key, uint64_t *value, GError **error)
{
    return tokeru_saved_get_count(saved, key, 2, TOKERU_HALVING_LARGEST_RULE, value, error);
}

static void *read_state(const TokeruNode *saved, GError **error)
{
    TokeruHalvingRules rules;
    const char *text = NULL, *attempt = NULL;
    int selected = 0, layout = 0, commas = 0;
    if (!tokeru_saved_get_text(saved, "cases", &text, error) ||
        !tokeru_saved_get_int(saved, "selected", 0, TOKERU_HALVING_MOST_CASES, &selected, error) ||
        !read_rule(saved, "divisor", &rules.divisor, error) ||
        !read_rule(saved, "modulus", &rules.modulus, error) ||
        !tokeru_saved_get_choice(saved, "input", tokeru_layout_names, &layout, error) ||
        !tokeru_saved_get_choice(saved, "commas", tokeru_commas_names, &commas, error) ||
        !tokeru_saved_get_text(saved, "attempt", &attempt, error))
        return NULL;
    if (strlen(attempt) > TOKERU_HALVING_LONGEST_ATTEMPT || attempt[strspn(attempt, "HR")]) {
        tokeru_saved_refuse("attempt", error);
        return NULL;
    }
    TokeruHalvingState *state = tokeru_halving_state_with_cases(
        &(TokeruHalvingState){.rules = rules, .layout = layout, .commas = commas},
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_QUIZ, TOKERU_COMMAS_ASK, error));
    if (state && (guint)selected < tokeru_halving_cases_count(state->cases)) {
        state->selected = selected;
        g_strlcpy(state->attempt, attempt, sizeof state->attempt);
    }
    return state;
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
    .create = create,
    .clear = clear,
    .measure = measure,
    .write = write_state,
    .read = read_state,
    .parse = parse,
    .recognise = recognise,
};
