#include "models/halving/state.h"

#include "formats/json.h"
#include "models/halving/results.h"
#include "models/saved.h"
#include "solvers/halving/generate.h"

#include <glib/gi18n-lib.h>

/* Removing whenever possible takes longer here than the best play does. */
#define EXAMPLE "825 979 1332 2626 3253 3279 3446 4732"

#define USUAL_PUZZLE_MOVES 5
#define LARGEST_RULE 999999999
#define EVERY_RESULT ((1U << TOKERU_HALVING_RESULT_COUNT) - 1)

static bool forget_attempt(void *state, GError **error)
{
    ((TokeruHalvingState *)state)->attempt[0] = '\0';
    return true;
}

const TokeruSetting tokeru_halving_settings[] = {
    {"divisor", TOKERU_COUNT(TokeruHalvingState, rules.divisor), TOKERU_HALVING_DIVISOR, 2,
     LARGEST_RULE, .affects = EVERY_RESULT, .groups = TOKERU_HALVING_RULES,
     .follow = forget_attempt, .help = N_("Halving divides by D (default: 2)"), .placeholder = "D",
     .title = N_("Halving divides by")},
    {"modulus", TOKERU_COUNT(TokeruHalvingState, rules.modulus), TOKERU_HALVING_MODULUS, 2,
     LARGEST_RULE, .affects = EVERY_RESULT, .groups = TOKERU_HALVING_RULES,
     .follow = forget_attempt, .help = N_("Removing takes the multiples of M (default: 5)"),
     .placeholder = "M", .title = N_("Remove multiples of")},
    {"input", TOKERU_CHOICE(TokeruHalvingState, layout),
     .choices = {{"detect", N_("Found out from the file")},
                 {"quiz", N_("DevQuiz, with counts")},
                 {"plain", N_("A case a line")}},
     .groups = TOKERU_HALVING_READING, .help = N_("The layout of the file (default: detected)"),
     .placeholder = "quiz|plain", .title = N_("File layout")},
    {"commas", TOKERU_CHOICE(TokeruHalvingState, commas),
     .choices = {{"ask", N_("Point it out as unclear")},
                 {"separate", N_("Two numbers: 1 and 0")},
                 {"group", N_("One number: 1000")}},
     .groups = TOKERU_HALVING_READING,
     .help = N_("Whether 1,000 and 1 000 are two numbers or one (default: an error)"),
     .placeholder = "separate|group", .title = N_("1,000 or 1 000")},
    {"new_moves", TOKERU_NUMBER(TokeruHalvingState, puzzle_moves), USUAL_PUZZLE_MOVES,
     TOKERU_HALVING_FEWEST_PUZZLE_MOVES, TOKERU_HALVING_MOST_PUZZLE_MOVES,
     .groups = TOKERU_HALVING_MAKING,
     .help = N_("The fewest moves that the numbers must need (default: 5)"), .flag = "moves",
     .placeholder = "N", .title = N_("Moves of a new puzzle")},
    {NULL},
};

static void retain(void *data)
{
    TokeruHalvingState *state = data;
    tokeru_halving_cases_ref(state->cases);
    if (state->original) {
        tokeru_halving_cases_ref(state->original);
        g_ref_string_acquire(state->file_name);
    }
}

TokeruHalvingState *tokeru_halving_state_with_cases(const TokeruHalvingState *state,
                                                    TokeruHalvingCases *cases)
{
    if (!cases)
        return NULL;
    TokeruHalvingState *next = tokeru_state_new(&tokeru_halving_state_kind);
    next->cases = cases;
    tokeru_settings_copy(tokeru_halving_settings, state, next);
    return next;
}

TokeruHalvingNumbers tokeru_halving_state_get_numbers(const TokeruHalvingState *state)
{
    return tokeru_halving_cases_get(state->cases, state->selected);
}

guint tokeru_halving_state_count_changes(const TokeruHalvingState *state)
{
    guint changes = 0;
    for (guint i = 0; i < tokeru_halving_cases_count(state->cases); i++)
        changes += tokeru_halving_case_is_changed(state->cases, state->original, i);
    return changes;
}

bool tokeru_halving_state_is_example(const void *state)
{
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(state);
    g_autoptr(GString) text = g_string_new(NULL);
    if (numbers.count < strlen(EXAMPLE))
        tokeru_halving_append_numbers(text, numbers);
    return g_str_equal(text->str, EXAMPLE);
}

static void *create(void)
{
    TokeruHalvingState *state = tokeru_state_new(&tokeru_halving_state_kind);
    state->cases = tokeru_halving_cases_read(EXAMPLE, TOKERU_LAYOUT_ONE_CASE, state->commas, NULL);
    return state;
}

static void clear(void *data)
{
    TokeruHalvingState *state = data;
    tokeru_halving_cases_unref(state->cases);
    g_clear_pointer(&state->original, tokeru_halving_cases_unref);
    g_clear_pointer(&state->file_name, g_ref_string_release);
}

static gsize measure(const void *state)
{
    return tokeru_halving_cases_measure(((const TokeruHalvingState *)state)->cases);
}

/* Of the file, only the cases that have been changed are kept a second time. */
static void write_file(const TokeruHalvingState *state, TokeruWriter *writer)
{
    tokeru_json_string(writer, "file", state->file_name);
    tokeru_json_begin_array(writer, "originals");
    for (guint i = 0; i < tokeru_halving_cases_count(state->cases); i++) {
        if (!tokeru_halving_case_is_changed(state->cases, state->original, i))
            continue;
        g_autoptr(GString) numbers = g_string_new(NULL);
        tokeru_halving_append_numbers(numbers, tokeru_halving_cases_get(state->original, i));
        tokeru_json_begin_object(writer, NULL);
        tokeru_json_integer(writer, "case", i);
        tokeru_json_string(writer, "numbers", numbers->str);
        tokeru_json_end_object(writer);
    }
    tokeru_json_end_array(writer);
}

static bool read_original(const TokeruNode *saved, TokeruHalvingState *state, GError **error)
{
    const char *text = NULL;
    int index = -1, last = (int)tokeru_halving_cases_count(state->cases) - 1;
    if (!tokeru_saved_get_int(saved, "case", 0, last, &index, error) ||
        !tokeru_saved_get_text(saved, "numbers", &text, error))
        return false;
    g_autoptr(TokeruHalvingCases) one =
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_ONE_CASE, TOKERU_COMMAS_ASK, error);
    TokeruHalvingCases *original =
        one ? tokeru_halving_cases_replace(state->original, index, tokeru_halving_cases_get(one, 0),
                                           error)
            : NULL;
    if (!original)
        return false;
    tokeru_halving_cases_unref(state->original);
    state->original = original;
    return true;
}

static void name_file(TokeruHalvingState *state, const char *name)
{
    state->file_name = g_ref_string_new(name);
    state->original = tokeru_halving_cases_ref(state->cases);
}

static bool read_file(const TokeruNode *saved, TokeruHalvingState *state, GError **error)
{
    const char *name = "";
    if (!tokeru_saved_get_text(saved, "file", &name, error))
        return false;
    if (!*name)
        return true;
    name_file(state, name);
    if (!tokeru_node_lookup(saved, "originals"))
        return true;
    const TokeruNode *originals =
        tokeru_saved_get_node(saved, "originals", TOKERU_NODE_SEQUENCE, error);
    for (guint i = 0; originals && i < originals->count; i++)
        if (!read_original(tokeru_node_item(originals, i), state, error))
            return false;
    return originals != NULL;
}

/* The cases are kept in the quiz's layout. */
static void write_saved(const void *data, TokeruWriter *writer)
{
    const TokeruHalvingState *state = data;
    g_autofree char *cases = tokeru_write_to_string(tokeru_halving_cases_write, state->cases);
    tokeru_json_string(writer, "cases", cases);
    tokeru_json_integer(writer, "selected", state->selected);
    tokeru_json_string(writer, "attempt", state->attempt);
    if (state->original)
        write_file(state, writer);
}

static void *read_saved(const TokeruNode *saved, GError **error)
{
    TokeruHalvingState options;
    const char *text = NULL, *attempt = "";
    int selected = 0;
    if (!tokeru_saved_get_settings(saved, tokeru_halving_settings, &options, error) ||
        !tokeru_saved_get_text(saved, "cases", &text, error) ||
        !tokeru_saved_get_int(saved, "selected", 0, TOKERU_HALVING_MOST_CASES, &selected, error) ||
        !tokeru_saved_get_text(saved, "attempt", &attempt, error))
        return NULL;
    if (strlen(attempt) > TOKERU_HALVING_LONGEST_ATTEMPT || attempt[strspn(attempt, "HR")]) {
        tokeru_saved_refuse("attempt", error);
        return NULL;
    }
    TokeruHalvingState *state = tokeru_halving_state_with_cases(
        &options, tokeru_halving_cases_read(text, TOKERU_LAYOUT_QUIZ, TOKERU_COMMAS_ASK, error));
    if (state && (guint)selected < tokeru_halving_cases_count(state->cases)) {
        state->selected = selected;
        g_strlcpy(state->attempt, attempt, sizeof state->attempt);
    }
    if (state && !read_file(saved, state, error))
        g_clear_pointer(&state, tokeru_state_unref);
    return state;
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    const TokeruHalvingState *state = current;
    TokeruLayout layout = source->pasted ? TOKERU_LAYOUT_PASTED : state->layout;
    TokeruHalvingState *next = tokeru_halving_state_with_cases(
        state, tokeru_halving_cases_read_text(text, layout, state->commas, error));
    if (!next)
        return NULL;
    if (!source->pasted)
        name_file(next, source->name);
    next->has_doubt = tokeru_halving_cases_get_warning(next->cases);
    return next;
}

static TokeruFit recognise(const char *name, const char *start)
{
    /* A table's first line may be its headings. */
    const char *whole = start, *below = start + strcspn(start, "\n");
    start = strpbrk(below, "0123456789") ? below : start;
    if (!*start || start[strspn(start, "0123456789 ,;[]\t\n")])
        return TOKERU_FIT_NONE;
    /* Only zeros and ones are more likely a board. */
    if (!strpbrk(whole, "23456789"))
        return TOKERU_FIT_POSSIBLE;
    return g_str_has_suffix(name, ".in") ? TOKERU_FIT_CERTAIN : TOKERU_FIT_LIKELY;
}

const TokeruStateKind tokeru_halving_state_kind = {
    .name = "halving",
    .size = sizeof(TokeruHalvingState),
    .settings = tokeru_halving_settings,
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = write_saved,
    .read = read_saved,
    .parse = parse,
    .recognise = recognise,
};
