#include "models/halving/saved.h"

#include "formats/json.h"
#include "models/halving/state.h"
#include "models/saved.h"

void tokeru_halving_saved_write(const void *data, TokeruWriter *writer)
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

void *tokeru_halving_saved_read(const TokeruNode *saved, GError **error)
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
