#include "models/gomoku/exports.h"

#include "formats/gomoku/notation.h"
#include "formats/gomoku/sgf.h"

static TokeruGomokuResult judge_main_line(const TokeruGomokuTree *tree)
{
    tokeru_gomoku_node_ref(tree->root);
    g_autoptr(TokeruGomokuStudy) study =
        tokeru_gomoku_study_new(*tree, NULL, TOKERU_GOMOKU_END_OF_LINE);
    return study->outcome.result;
}

/* Adds what the user has seen and the record does not say, so that it opens as it was shown. */
static void write_as_shown(const TokeruGomokuTree *tree, GString *text)
{
    const char *header = tree->root->properties;
    g_autofree char *rule = tokeru_gomoku_properties_get(header, "RU");
    g_autofree char *result = tokeru_gomoku_properties_get(header, "RE");
    g_auto(TokeruGomokuTree) shown = {tree->rules, tree->rule_assumed && rule,
                                      tokeru_gomoku_node_copy(tree->root)};
    if (!result) {
        g_free(shown.root->properties);
        shown.root->properties = tokeru_gomoku_properties_with(
            header, "RE", tokeru_gomoku_result_write(judge_main_line(tree)));
    }
    tokeru_gomoku_sgf_write(&shown, text);
}

/* From `*next` on, those that come before game `number`. */
static void write_rejects(const TokeruGomokuFile *file, guint number, guint *next, GString *text)
{
    for (; *next < file->rejects->len; (*next)++) {
        const TokeruGomokuReject *reject = file->rejects->pdata[*next];
        if (reject->number > number)
            return;
        if (reject->sgf)
            g_string_append_printf(text, "%s\n", reject->sgf);
    }
}

/* `state` may be NULL. */
static void write_entries(const TokeruGomokuFile *file, const TokeruGomokuState *state,
                          TokeruWriter *writer)
{
    guint reject = 0;
    for (guint i = 0; i < tokeru_gomoku_file_count(file) && tokeru_writer_continue(writer); i++) {
        if (file->records)
            write_rejects(file, ((TokeruGomokuRecord *)file->records->pdata[i])->number, &reject,
                          writer->text);
        g_auto(TokeruGomokuTree) tree = state ? tokeru_gomoku_state_get_entry(state, i)
                                              : tokeru_gomoku_file_get_tree(file, i, file->rules);
        if (tree.root)
            (state ? write_as_shown : tokeru_gomoku_sgf_write)(&tree, writer->text);
    }
    write_rejects(file, G_MAXUINT, &reject, writer->text);
}

void tokeru_gomoku_file_write_sgf(const TokeruGomokuFile *file, TokeruWriter *writer)
{
    write_entries(file, NULL, writer);
}

static void write_game(const void *state, TokeruWriter *writer)
{
    write_as_shown(&((const TokeruGomokuState *)state)->study->tree, writer->text);
}

static void write_file(const void *state, TokeruWriter *writer)
{
    write_entries(((const TokeruGomokuState *)state)->file, state, writer);
}

TokeruExport *tokeru_gomoku_export_game(const TokeruGomokuState *state)
{
    return tokeru_export_new("game.sgf", write_game, tokeru_state_ref(state), tokeru_state_unref);
}

TokeruExport *tokeru_gomoku_export_file(const TokeruGomokuState *state)
{
    return tokeru_export_new("games.sgf", write_file, tokeru_state_ref(state), tokeru_state_unref);
}

char *tokeru_gomoku_copy_board(const TokeruGomokuState *state)
{
    const TokeruGomokuStudy *study = state->study;
    if (state->exhibit)
        return tokeru_gomoku_diagram_write(state->exhibit);
    TokeruGomokuPosition listed;
    tokeru_gomoku_game_position(study->game, study->ply, &listed);
    if (listed.to_move == study->position.to_move)
        return tokeru_gomoku_position_write(study->game, study->ply);
    g_autoptr(TokeruGomokuGame) set_up = tokeru_gomoku_game_new(&study->position);
    return tokeru_gomoku_position_write(set_up, 0);
}
