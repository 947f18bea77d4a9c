#include "models/gomoku/saved.h"

#include "formats/gomoku/notation.h"
#include "formats/gomoku/sgf.h"
#include "formats/json.h"
#include "models/saved.h"
#include "models/store.h"

#include <glib/gi18n-lib.h>

static void write_tree(const TokeruGomokuTree *tree, TokeruWriter *writer)
{
    g_autoptr(GString) sgf = g_string_new(NULL);
    tokeru_gomoku_sgf_write(tree, sgf);
    tokeru_json_string(writer, "sgf", sgf->str);
    if (tree->rule_assumed)
        tokeru_json_string(writer, "rule", tokeru_gomoku_rule_names[tree->rules.rule]);
}

static void write_place(const TokeruGomokuStudy *study, TokeruWriter *writer)
{
    g_autoptr(GArray) path = tokeru_gomoku_study_get_path(study);
    tokeru_json_integer(writer, "ply", study->ply);
    tokeru_json_integer(writer, "depth", study->depth);
    tokeru_json_begin_array(writer, "path");
    for (guint i = 0; i < path->len; i++)
        tokeru_json_integer(writer, NULL, g_array_index(path, guint, i));
    tokeru_json_end_array(writer);
}

static void write_edit(void *index, void *study, void *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_integer(writer, "entry", GPOINTER_TO_UINT(index));
    write_tree(&((const TokeruGomokuStudy *)study)->tree, writer);
    tokeru_json_end_object(writer);
}

static void write_file(const TokeruGomokuState *state, TokeruWriter *writer)
{
    const TokeruGomokuRules *rules = &state->file->rules;
    tokeru_json_begin_object(writer, "file");
    tokeru_json_string(writer, "id", state->file->id);
    tokeru_json_integer(writer, "width", rules->width);
    tokeru_json_integer(writer, "height", rules->height);
    tokeru_json_integer(writer, "run", rules->run);
    tokeru_json_string(writer, "rule", tokeru_gomoku_rule_names[rules->rule]);
    tokeru_json_string(writer, "chosen_rule", tokeru_gomoku_rule_names[state->file_rule]);
    tokeru_json_integer(writer, "selected", state->selected);
    tokeru_json_boolean(writer, "shown", state->in_file || state->exhibit);
    tokeru_json_boolean(writer, "edited", state->edited);
    tokeru_json_begin_array(writer, "edits");
    if (state->edits)
        g_hash_table_foreach(state->edits, write_edit, writer);
    tokeru_json_end_array(writer);
    tokeru_json_end_object(writer);
}

void tokeru_gomoku_saved_write(const void *data, TokeruWriter *writer)
{
    const TokeruGomokuState *state = data;
    write_tree(&state->study->tree, writer);
    write_place(state->study, writer);
    if (state->file)
        write_file(state, writer);
}

GArray *tokeru_gomoku_saved_list_attachments(const void *data)
{
    const TokeruGomokuFile *file = ((const TokeruGomokuState *)data)->file;
    GArray *attachments = g_array_new(FALSE, FALSE, sizeof(TokeruAttachment));
    if (file)
        g_array_append_vals(attachments,
                            &(TokeruAttachment){file->id, tokeru_write_plain_text, file->text}, 1);
    return attachments;
}

static bool read_rule(const TokeruNode *saved, const char *key, TokeruGomokuRule *rule,
                      GError **error)
{
    int choice = (int)*rule;
    bool valid = tokeru_saved_get_choice(saved, key, tokeru_gomoku_rule_names, &choice, error);
    *rule = choice;
    return valid;
}

static bool read_tree(const TokeruNode *saved, TokeruGomokuTree *tree, GError **error)
{
    TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
    const char *sgf = NULL;
    return tokeru_saved_get_text(saved, "sgf", &sgf, error) &&
           read_rule(saved, "rule", &rules.rule, error) &&
           (tokeru_gomoku_sgf_read_tree(sgf, rules, tree, NULL) ||
            tokeru_saved_refuse("sgf", error));
}

static bool read_path(const TokeruNode *saved, GArray *path, GError **error)
{
    const TokeruNode *branches = tokeru_node_lookup(saved, "path");
    if (branches && branches->kind != TOKERU_NODE_SEQUENCE)
        return tokeru_saved_refuse("path", error);
    for (guint i = 0; branches && i < branches->count; i++) {
        const char *text = tokeru_node_text(tokeru_node_item(branches, i));
        guint64 branch = 0;
        if (!text || !g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &branch, NULL))
            return tokeru_saved_refuse("path", error);
        g_array_append_vals(path, &(guint){branch}, 1);
    }
    return true;
}

static TokeruGomokuStudy *read_study(const TokeruNode *saved, GError **error)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));
    TokeruGomokuTree tree;
    if (!read_path(saved, path, error) || !read_tree(saved, &tree, error))
        return NULL;
    g_autoptr(TokeruGomokuStudy) end =
        tokeru_gomoku_study_new(tree, path, TOKERU_GOMOKU_END_OF_LINE);
    bool has_depth = tokeru_node_lookup(saved, "depth");
    int ply = end->ply;
    if (!tokeru_saved_get_int(saved, "ply", 0, has_depth ? TOKERU_GOMOKU_MOST_MOVES : ply, &ply,
                              error))
        return NULL;
    int depth = (int)tokeru_gomoku_study_find_ply(end, ply);
    if (!tokeru_saved_get_int(saved, "depth", 0, (int)end->depth, &depth, error))
        return NULL;
    TokeruGomokuStudy *study = tokeru_gomoku_study_go_to(end, depth);
    return study ? study : g_steal_pointer(&end);
}

static bool read_edits(const TokeruNode *saved, TokeruGomokuState *state, GError **error)
{
    const TokeruNode *edits = tokeru_node_lookup(saved, "edits");
    state->edits =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)tokeru_gomoku_study_unref);
    for (guint i = 0; edits && i < edits->count; i++) {
        const TokeruNode *edit = tokeru_node_item(edits, i);
        int entry = -1, last = (int)tokeru_gomoku_file_count(state->file) - 1;
        TokeruGomokuTree tree;
        if (!tokeru_saved_get_int(edit, "entry", 0, last, &entry, error) ||
            !read_tree(edit, &tree, error))
            return false;
        g_hash_table_insert(state->edits, GINT_TO_POINTER(entry),
                            tokeru_gomoku_study_new(tree, NULL, 0));
    }
    return true;
}

static bool read_selection(const TokeruNode *saved, TokeruGomokuState *state, GError **error)
{
    const TokeruGomokuFile *file = state->file;
    int selected = 0, last = (int)tokeru_gomoku_file_count(file) - 1;
    bool shown = false;
    state->file_rule = file->rules.rule;
    if (!tokeru_saved_get_int(saved, "selected", 0, last, &selected, error) ||
        !read_rule(saved, "chosen_rule", &state->file_rule, error) ||
        !tokeru_saved_get_boolean(saved, "shown", &shown, error) ||
        !tokeru_saved_get_boolean(saved, "edited", &state->edited, error))
        return false;
    const TokeruGomokuFigure *figure = file->figures ? file->figures->pdata[selected] : NULL;
    TokeruGomokuPosition position;
    if (shown && figure &&
        !tokeru_gomoku_diagram_to_position(figure->diagram, file->rules, &position))
        state->exhibit = figure->diagram;
    state->selected = selected;
    state->in_file = shown && !state->exhibit;
    return read_edits(saved, state, error);
}

/* A file that is lost or damaged costs only its own games, and not the study. */
static bool read_file(const TokeruNode *saved, TokeruGomokuState *state, GError **error)
{
    TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
    const char *id = NULL;
    int least = TOKERU_GOMOKU_MIN_SIZE, most = TOKERU_GOMOKU_MAX_SIZE;
    if (!tokeru_saved_get_text(saved, "id", &id, error) ||
        !tokeru_saved_get_int(saved, "width", least, most, &rules.width, error) ||
        !tokeru_saved_get_int(saved, "height", least, most, &rules.height, error) ||
        !tokeru_saved_get_int(saved, "run", 1, most, &rules.run, error) ||
        !read_rule(saved, "rule", &rules.rule, error))
        return false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(TokeruText) text = tokeru_store_read_attachment("gomoku", id, &cause);
    state->file = text ? tokeru_gomoku_file_read(text->text, rules, false, NULL, &cause) : NULL;
    if (!state->file) {
        tokeru_store_lose_attachment(state, id, _("The file of games"), cause);
        return true;
    }
    g_free(state->file->id);
    state->file->id = g_strdup(id);
    return read_selection(saved, state, error);
}

void *tokeru_gomoku_saved_read(const TokeruNode *saved, GError **error)
{
    TokeruGomokuState *state = tokeru_state_new(&tokeru_gomoku_state_kind);
    const TokeruNode *file = tokeru_node_lookup(saved, "file");
    if (tokeru_saved_get_settings(saved, tokeru_gomoku_settings, state, error))
        state->study = read_study(saved, error);
    if (state->study && (!file || read_file(file, state, error)))
        return state;
    tokeru_state_unref(state);
    return NULL;
}
