#include "models/gomoku/state.h"

#include "formats/gomoku/notation.h"
#include "solvers/gomoku/perfect.h"

#include <glib/gi18n-lib.h>

#define USUAL_LEVEL 3
#define USUAL_SECONDS 2
#define MOST_SECONDS 60

#define THREAT_RESULTS                                                                             \
    (1U << TOKERU_GOMOKU_WIN | 1U << TOKERU_GOMOKU_DEFENCE | 1U << TOKERU_GOMOKU_FIRST_MOVES |     \
     1U << TOKERU_GOMOKU_REVIEW | 1U << TOKERU_GOMOKU_PROBLEM | 1U << TOKERU_GOMOKU_SOLUTIONS)

static bool is_marking(const void *state)
{
    const TokeruGomokuOptions *options = &((const TokeruGomokuState *)state)->options;
    return options->marking && !options->setting_up;
}

static bool is_playing(const void *state)
{
    return !((const TokeruGomokuState *)state)->options.setting_up && !is_marking(state);
}

const TokeruSetting tokeru_gomoku_settings[] = {
    {"question", TOKERU_CHOICE(TokeruGomokuState, options.question), TOKERU_GOMOKU_ASK_WIN,
     .choices = {{"nothing"}, {"win"}, {"defence"}, {"hint"}}},
    {"setting_up", TOKERU_SWITCH(TokeruGomokuState, options.setting_up)},
    {"brush", TOKERU_CHOICE(TokeruGomokuState, options.brush_is_white),
     .choices = {{"black"}, {"white"}}},
    {"marking", TOKERU_SWITCH(TokeruGomokuState, options.marking)},
    {"sign", TOKERU_CHOICE(TokeruGomokuState, options.sign),
     .choices = {{"triangle", N_("Triangle")},
                 {"square", N_("Square")},
                 {"circle", N_("Circle")},
                 {"cross", N_("X mark")},
                 {"label", N_("Label")}},
     .title = N_("Shape"), .matters = is_marking},
    {"computer", TOKERU_CHOICE(TokeruGomokuState, options.computer),
     .choices = {{"none", N_("Off")}, {"black", N_("Black")}, {"white", N_("White")}},
     .title = N_("Computer"), .matters = is_playing},
    {"level", TOKERU_NUMBER(TokeruGomokuState, options.level), USUAL_LEVEL, TOKERU_GOMOKU_MIN_LEVEL,
     TOKERU_GOMOKU_MAX_LEVEL},
    {"threat_fours", TOKERU_NUMBER(TokeruGomokuState, options.threat_fours),
     TOKERU_GOMOKU_DEFAULT_THREAT_FOURS, 0, TOKERU_GOMOKU_MAX_THREAT_FOURS,
     .affects = THREAT_RESULTS, .groups = TOKERU_GOMOKU_THREATS,
     .help = N_("The most fours that a threat may need; 1 for threes (default: 3)"),
     .flag = "threat-fours", .placeholder = "N", .title = N_("Fours in a threat"),
     .gloss = N_("How many fours a threat may need to win. With 1, only threes "
                 "are threats; with 0, only wins by fours are looked for.")},
    {"seconds", TOKERU_NUMBER(TokeruGomokuState, options.seconds), USUAL_SECONDS, 1, MOST_SECONDS,
     .groups = TOKERU_GOMOKU_THINKING, .title = N_("Seconds to think")},
    {"numbers", TOKERU_SWITCH(TokeruGomokuState, options.numbers), .title = N_("Move numbers")},
    {NULL},
};

void tokeru_gomoku_state_drop_focus(TokeruGomokuState *state)
{
    state->focus = (TokeruGomokuFocus){0};
    state->options.question = TOKERU_GOMOKU_ASK_NOTHING;
}

void tokeru_gomoku_state_take_study(TokeruGomokuState *state, TokeruGomokuStudy *study)
{
    g_autoptr(TokeruGomokuStudy) old = state->study;
    state->study = study;
    state->edited |= study->tree.root != old->tree.root;
    if (memcmp(&study->position, &old->position, sizeof old->position) != 0)
        tokeru_gomoku_state_drop_focus(state);
}

/* So that the changes to an entry are there when it is chosen again, or the file is saved. */
static void keep_edits(TokeruGomokuState *state)
{
    if (!state->in_file || !state->edited)
        return;
    g_autoptr(GHashTable) old = state->edits;
    state->edits =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)tokeru_gomoku_study_unref);
    if (old) {
        GHashTableIter iterator;
        g_hash_table_iter_init(&iterator, old);
        for (void *index, *study; g_hash_table_iter_next(&iterator, &index, &study);)
            g_hash_table_insert(state->edits, index, tokeru_gomoku_study_ref(study));
    }
    g_hash_table_insert(state->edits, GUINT_TO_POINTER(state->selected),
                        tokeru_gomoku_study_ref(state->study));
}

void tokeru_gomoku_state_start_study(TokeruGomokuState *state, TokeruGomokuStudy *study)
{
    keep_edits(state);
    g_clear_pointer(&state->study, tokeru_gomoku_study_unref);
    state->study = study;
    state->in_file = state->edited = false;
    state->exhibit = NULL;
    tokeru_gomoku_state_drop_focus(state);
}

TokeruGomokuRules tokeru_gomoku_state_get_file_rules(const TokeruGomokuState *state)
{
    TokeruGomokuRules rules = state->study->tree.rules;
    rules.rule = state->file_rule;
    return rules;
}

TokeruGomokuTree tokeru_gomoku_state_get_entry(const TokeruGomokuState *state, guint index)
{
    TokeruGomokuRules rules = tokeru_gomoku_state_get_file_rules(state);
    const TokeruGomokuStudy *study =
        state->edits ? g_hash_table_lookup(state->edits, GUINT_TO_POINTER(index)) : NULL;
    if (state->in_file && state->edited && index == state->selected)
        study = state->study;
    if (!study)
        return tokeru_gomoku_file_get_tree(state->file, index, rules);
    tokeru_gomoku_node_ref(study->tree.root);
    return study->tree;
}

void tokeru_gomoku_state_select(TokeruGomokuState *state, guint index)
{
    const TokeruGomokuFile *file = state->file;
    TokeruGomokuTree tree = tokeru_gomoku_state_get_entry(state, index);
    bool hides_moves =
        file->records && tokeru_gomoku_record_holds_solution(file->records->pdata[index]);
    g_autoptr(TokeruGomokuStudy) end =
        tree.root ? tokeru_gomoku_study_new(tree, NULL, TOKERU_GOMOKU_END_OF_LINE)
                  : tokeru_gomoku_study_ref(state->study);
    TokeruGomokuStudy *start =
        hides_moves ? tokeru_gomoku_study_go_to(end, tokeru_gomoku_study_find_ply(end, 0)) : NULL;
    tokeru_gomoku_state_start_study(state, start ? start : g_steal_pointer(&end));
    state->selected = index;
    state->in_file = tree.root;
    state->exhibit =
        tree.root ? NULL : ((const TokeruGomokuFigure *)file->figures->pdata[index])->diagram;
    /* The computer must not add its moves to a record that is only being looked at. */
    state->options.computer = TOKERU_GOMOKU_EMPTY;
}

TokeruGomokuPosition tokeru_gomoku_state_get_position(const TokeruGomokuState *state)
{
    return state->study->position;
}

TokeruGomokuStone tokeru_gomoku_state_get_brush(const TokeruGomokuState *state)
{
    return state->options.brush_is_white ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK;
}

bool tokeru_gomoku_state_is_example(const TokeruGomokuState *state)
{
    g_autofree char *moves = tokeru_gomoku_position_write(state->study->game, G_MAXINT);
    return !state->file && g_str_equal(moves, TOKERU_GOMOKU_EXAMPLE);
}

bool tokeru_gomoku_state_is_open(const TokeruGomokuState *state)
{
    return !state->exhibit && state->study->outcome.result == TOKERU_GOMOKU_RESULT_UNFINISHED;
}

bool tokeru_gomoku_state_is_searchable(const TokeruGomokuState *state)
{
    return tokeru_gomoku_state_is_open(state) &&
           tokeru_gomoku_rules_allow_search(&state->study->tree.rules);
}

bool tokeru_gomoku_state_is_playable(const TokeruGomokuState *state)
{
    return tokeru_gomoku_state_is_open(state) &&
           tokeru_gomoku_rules_allow_play(&state->study->tree.rules);
}

bool tokeru_gomoku_state_is_solved_outright(const TokeruGomokuState *state)
{
    return tokeru_gomoku_state_is_playable(state) &&
           (state->focus.solves_outright ||
            tokeru_gomoku_rules_call_for_solving(&state->study->tree.rules));
}

bool tokeru_gomoku_state_awaits_computer(const TokeruGomokuState *state)
{
    const TokeruGomokuStudy *study = state->study;
    return study->position.to_move == state->options.computer && is_playing(state) &&
           (state->focus.reply_due || study->depth + 1 == study->line->len) &&
           tokeru_gomoku_state_is_playable(state);
}
