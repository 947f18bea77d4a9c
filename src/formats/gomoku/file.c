#include "formats/gomoku/file.h"

#include "formats/error.h"
#include "formats/gomoku/move-list.h"
#include "formats/gomoku/playok.h"
#include "formats/gomoku/properties.h"
#include "formats/gomoku/psq.h"
#include "formats/gomoku/rif.h"
#include "formats/gomoku/sgf.h"

#include <glib/gi18n-lib.h>

static bool read_entries(TokeruGomokuFile *file, TokeruGomokuCollection *games, GError **error)
{
    const char *text = file->text;
    if (tokeru_gomoku_is_psq(text))
        return tokeru_gomoku_psq_read(text, file->rules.rule, games, error);
    if (tokeru_gomoku_is_rif(text))
        return tokeru_gomoku_rif_read(text, games, error);
    if (tokeru_gomoku_is_sgf(text))
        return tokeru_gomoku_sgf_read(text, file->rules, games, error);
    if (tokeru_gomoku_is_playok(text))
        return tokeru_gomoku_playok_read(text, file->rules, games, error);
    if (tokeru_gomoku_is_move_list(text))
        return tokeru_gomoku_move_list_read(text, file->rules, games, error);
    file->figures = tokeru_gomoku_diagrams_read(text, games->progress, error);
    return file->figures;
}

TokeruGomokuFile *tokeru_gomoku_file_read(const char *text, TokeruGomokuRules rules, bool overrule,
                                          TokeruProgress *progress, GError **error)
{
    gsize length = strlen(text);
    gsize limit = tokeru_gomoku_is_rif(text) ? TOKERU_GOMOKU_RIF_LIMIT : TOKERU_GOMOKU_FILE_LIMIT;
    if (!tokeru_text_check_size(length, limit, error))
        return NULL;
    g_autoptr(TokeruGomokuFile) file = g_atomic_rc_box_new(TokeruGomokuFile);
    *file = (TokeruGomokuFile){
        .text = g_strdup(text), .rules = rules, .id = g_uuid_string_random(), .size = 2 * length};
    g_auto(TokeruGomokuCollection) games = tokeru_gomoku_collection_new(progress);
    if (!read_entries(file, &games, error))
        return NULL;
    file->rejects = g_steal_pointer(&games.rejects);
    if (!file->figures && games.records->len == 0) {
        const TokeruGomokuReject *first = file->rejects->len ? file->rejects->pdata[0] : NULL;
        tokeru_fail(error, TOKERU_ERROR_INVALID, "%s",
                    first ? first->reason : _("there is no game in this file"));
        return NULL;
    }
    file->records = file->figures ? NULL : g_steal_pointer(&games.records);
    for (guint i = 0; file->records && i < file->records->len; i++) {
        TokeruGomokuRecord *record = file->records->pdata[i];
        file->size += sizeof *record->game + record->game->moves->len * sizeof(TokeruGomokuMove);
        if (overrule) {
            record->game->start.rules.rule = rules.rule;
            record->rule_assumed = false;
            g_clear_pointer(&record->unknown_rule, g_free);
        }
    }
    return g_steal_pointer(&file);
}

TokeruGomokuFile *tokeru_gomoku_file_ref(TokeruGomokuFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

static void clear_file(void *box)
{
    TokeruGomokuFile *file = box;
    g_clear_pointer(&file->records, g_ptr_array_unref);
    g_clear_pointer(&file->figures, g_ptr_array_unref);
    g_clear_pointer(&file->rejects, g_ptr_array_unref);
    g_free(file->text);
    g_free(file->id);
}

void tokeru_gomoku_file_unref(TokeruGomokuFile *file)
{
    g_atomic_rc_box_release_full(file, clear_file);
}

guint tokeru_gomoku_file_count(const TokeruGomokuFile *file)
{
    return (file->records ? file->records : file->figures)->len;
}

TokeruGomokuRule tokeru_gomoku_file_get_rule(const TokeruGomokuFile *file,
                                             const TokeruGomokuRecord *record,
                                             TokeruGomokuRule chosen)
{
    return record->rule_assumed && chosen != file->rules.rule ? chosen
                                                              : record->game->start.rules.rule;
}

TokeruGomokuTree tokeru_gomoku_file_get_tree(const TokeruGomokuFile *file, guint index,
                                             TokeruGomokuRules rules)
{
    if (file->records) {
        TokeruGomokuTree tree = tokeru_gomoku_record_to_tree(file->records->pdata[index]);
        tree.rules.rule =
            tokeru_gomoku_file_get_rule(file, file->records->pdata[index], rules.rule);
        return tree;
    }
    const TokeruGomokuFigure *figure = file->figures->pdata[index];
    TokeruGomokuPosition start;
    if (!tokeru_gomoku_diagram_to_position(figure->diagram, rules, &start))
        return (TokeruGomokuTree){rules};
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    g_autofree char *header = tokeru_gomoku_properties_with(NULL, "GN", figure->title);
    return (TokeruGomokuTree){start.rules, true, tokeru_gomoku_node_new_for_game(game, header)};
}
