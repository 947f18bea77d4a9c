#include "formats/gomoku/file.h"

#include "formats/gomoku/move-list.h"
#include "formats/gomoku/psq.h"
#include "formats/gomoku/sgf.h"

static bool read_entries(TokeruGomokuFile *file, const char *text, TokeruGomokuRules rules,
                         TokeruProgress *progress, GError **error)
{
    file->records = tokeru_gomoku_records_new();
    if (tokeru_gomoku_is_psq(text))
        return tokeru_gomoku_psq_read(text, rules.rule, file->records, error);
    if (tokeru_gomoku_is_sgf(text))
        return tokeru_gomoku_sgf_read(text, rules, file->records, error);
    if (tokeru_gomoku_is_move_list(text))
        return tokeru_gomoku_move_list_read(text, rules, file->records, error);
    g_clear_pointer(&file->records, g_ptr_array_unref);
    file->figures = tokeru_gomoku_diagrams_read(text, progress, error);
    return file->figures;
}

TokeruGomokuFile *tokeru_gomoku_file_read(const TokeruText *text, TokeruGomokuRules rules,
                                          bool overrule, TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruGomokuFile) file = g_atomic_rc_box_new0(TokeruGomokuFile);
    if (!tokeru_text_check_size(text->length, TOKERU_GOMOKU_FILE_LIMIT, error) ||
        !read_entries(file, text->text, rules, progress, error))
        return NULL;
    file->size = file->figures ? text->length : 0;
    for (guint i = 0; file->records && i < file->records->len; i++) {
        TokeruGomokuRecord *record = file->records->pdata[i];
        file->size += sizeof *record->game + record->game->moves->len * sizeof(TokeruGomokuMove);
        if (overrule) {
            record->game->start.rules.rule = rules.rule;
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
}

void tokeru_gomoku_file_unref(TokeruGomokuFile *file)
{
    g_atomic_rc_box_release_full(file, clear_file);
}

guint tokeru_gomoku_file_count(const TokeruGomokuFile *file)
{
    return (file->records ? file->records : file->figures)->len;
}
