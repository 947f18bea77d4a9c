/* How a state is made, opened from a file and let go. */
#include "formats/gomoku/move-list.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/playok.h"
#include "formats/gomoku/psq.h"
#include "formats/gomoku/rif.h"
#include "formats/gomoku/sgf.h"
#include "formats/number.h"
#include "models/gomoku/saved.h"
#include "models/gomoku/summary.h"

#include <glib/gi18n-lib.h>

static void *create(void)
{
    TokeruGomokuState *state = tokeru_state_new(&tokeru_gomoku_state_kind);
    TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
    rules.rule = TOKERU_GOMOKU_RENJU;
    g_autoptr(TokeruGomokuGame) game =
        tokeru_gomoku_position_read(TOKERU_GOMOKU_EXAMPLE, rules, NULL);
    TokeruGomokuTree tree = {rules, false, tokeru_gomoku_node_new_for_game(game, NULL)};
    state->study = tokeru_gomoku_study_new(tree, NULL, TOKERU_GOMOKU_END_OF_LINE);
    return state;
}

static void retain(void *data)
{
    TokeruGomokuState *state = data;
    tokeru_gomoku_study_ref(state->study);
    if (state->file)
        tokeru_gomoku_file_ref(state->file);
    if (state->edits)
        g_hash_table_ref(state->edits);
}

static void clear(void *box)
{
    TokeruGomokuState *state = box;
    g_clear_pointer(&state->study, tokeru_gomoku_study_unref);
    g_clear_pointer(&state->file, tokeru_gomoku_file_unref);
    g_clear_pointer(&state->edits, g_hash_table_unref);
}

/* An edit copies the nodes of the line, and shares the rest of the tree and the file. */
static gsize measure(const void *data)
{
    const TokeruGomokuState *state = data;
    return sizeof(TokeruGomokuStudy) + state->study->line->len * 2 * sizeof(TokeruGomokuNode) +
           (state->file && !state->edited ? state->file->size : 0);
}

/* A move list names no size, so one that does not fit the present board is tried on the usual. */
static TokeruGomokuFile *read_file(const char *text, TokeruGomokuRules rules,
                                   TokeruProgress *progress, GError **error)
{
    TokeruGomokuRules usual = TOKERU_GOMOKU_USUAL_RULES;
    usual.rule = rules.rule;
    if (MIN(rules.width, rules.height) < usual.width && tokeru_gomoku_is_move_list(text)) {
        TokeruGomokuFile *file = tokeru_gomoku_file_read(text, rules, false, progress, NULL);
        if (file)
            return file;
        rules = usual;
    } else if (tokeru_gomoku_is_sgf(text) || tokeru_gomoku_is_playok(text)) {
        rules = usual;
    }
    return tokeru_gomoku_file_read(text, rules, false, progress, error);
}

static void tell_of_variations(TokeruGomokuState *state)
{
    guint lines = tokeru_gomoku_node_count_leaves(state->study->tree.root);
    if (lines < 2 || state->exhibit)
        return;
    g_autofree char *notice = tokeru_format_plural(
        "The game has %s line of play. Letters on the board show where it branches.",
        "The game has %s lines of play. Letters on the board show where it branches.", lines);
    tokeru_state_add_notice(state, notice);
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *old = current;
    TokeruGomokuFile *file = read_file(text->text, old->study->tree.rules, progress, error);
    if (!file)
        return NULL;
    TokeruGomokuState *state = tokeru_state_new(&tokeru_gomoku_state_kind);
    state->study = tokeru_gomoku_study_ref(old->study);
    state->options = old->options;
    state->options.setting_up = state->options.marking = false;
    state->file = file;
    state->file_rule = file->rules.rule;
    tokeru_gomoku_state_select(state, 0);
    g_autofree char *rejects = tokeru_gomoku_describe_rejects(file);
    tokeru_state_add_notice(state, rejects);
    tell_of_variations(state);
    g_autofree char *skipped =
        file->records ? tokeru_gomoku_describe_skipped(file->records->pdata[0], true) : NULL;
    tokeru_state_add_notice(state, skipped);
    return state;
}

static TokeruFit recognise(const char *name, const char *start)
{
    if (g_str_has_suffix(name, ".sgf") || g_str_has_suffix(name, ".psq") ||
        g_str_has_suffix(name, ".rif") || tokeru_gomoku_is_psq(start) ||
        (tokeru_gomoku_is_sgf(start) && strstr(start, "GM[")) ||
        (tokeru_gomoku_is_playok(start) && strstr(start, "[Black ")))
        return TOKERU_FIT_CERTAIN;
    if (tokeru_gomoku_is_sgf(start) || tokeru_gomoku_is_rif(start) ||
        tokeru_gomoku_is_diagram(start))
        return TOKERU_FIT_LIKELY;
    g_auto(TokeruGomokuCollection) games = tokeru_gomoku_collection_new(NULL);
    return tokeru_gomoku_is_move_list(start) &&
                   tokeru_gomoku_move_list_read(start, TOKERU_GOMOKU_USUAL_RULES, &games, NULL) &&
                   games.records->len > games.rejects->len
               ? TOKERU_FIT_LIKELY
               : TOKERU_FIT_NONE;
}

const TokeruStateKind tokeru_gomoku_state_kind = {
    .name = "gomoku",
    .size = sizeof(TokeruGomokuState),
    .settings = tokeru_gomoku_settings,
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = tokeru_gomoku_saved_write,
    .read = tokeru_gomoku_saved_read,
    .attachments = tokeru_gomoku_saved_list_attachments,
    .parse = parse,
    .recognise = recognise,
};
