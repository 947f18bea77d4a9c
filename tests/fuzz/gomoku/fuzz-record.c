/* SGF, .psq, .rif, PlayOK and move lists. Whatever is read must be playable, and survive being
 * written. */
#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "formats/gomoku/sgf.h"
#include "fuzz/fuzz.h"
#include "models/gomoku/study.h"

#define MOST_SWITCHES 20

static void walk_variations(const TokeruGomokuTree *tree)
{
    TokeruGomokuMapping mirror = {{-1, 0, tree->rules.width - 1}, {0, 1, 0}, tree->rules};
    TokeruGomokuTree mirrored = *tree;
    mirrored.root = tokeru_gomoku_node_map(tree->root, &tree->rules, &mirror);
    TokeruGomokuStudy *study = tokeru_gomoku_study_new(mirrored, NULL, TOKERU_GOMOKU_END_OF_LINE);
    for (int i = 0; study; i++) {
        g_autoptr(TokeruGomokuStudy) last = study;
        g_array_unref(tokeru_gomoku_signs_read(tokeru_gomoku_study_node(last)->properties));
        g_assert_cmpint(last->ply, <=, (int)last->game->moves->len);
        study = i == MOST_SWITCHES ? NULL
                : i % 2            ? tokeru_gomoku_study_delete(last)
                                   : tokeru_gomoku_study_switch(last, 1);
    }
}

static void check_record(const TokeruGomokuRecord *record)
{
    g_assert_false(tokeru_gomoku_game_replay(record->game).bad_move);
    g_auto(TokeruGomokuTree) tree = tokeru_gomoku_record_to_tree(record);
    g_autoptr(GString) sgf = g_string_new(NULL), rewritten = g_string_new(NULL);
    tokeru_gomoku_sgf_write(&tree, sgf);
    g_auto(TokeruGomokuCollection) again = tokeru_gomoku_collection_new(NULL);
    g_assert_true(tokeru_gomoku_sgf_read(sgf->str, tree.rules, &again, NULL));
    g_assert_cmpuint(again.records->len, ==, 1);
    g_auto(TokeruGomokuTree) second = tokeru_gomoku_record_to_tree(again.records->pdata[0]);
    tokeru_gomoku_sgf_write(&second, rewritten);
    g_assert_cmpstr(sgf->str, ==, rewritten->str);
    walk_variations(&second);

    const TokeruGomokuGame *game = ((TokeruGomokuRecord *)again.records->pdata[0])->game;
    g_autofree char *before = tokeru_gomoku_position_write(record->game, G_MAXINT);
    g_autofree char *after = tokeru_gomoku_position_write(game, G_MAXINT);
    g_assert_cmpstr(before, ==, after);

    if (game->moves->len <= TOKERU_GOMOKU_MOST_MOVES / 2) {
        g_autoptr(TokeruGomokuGame) listed =
            tokeru_gomoku_position_read(after, game->start.rules, NULL);
        g_assert_nonnull(listed);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, "UTF-8", &error);
    g_autoptr(TokeruGomokuFile) file =
        text ? tokeru_gomoku_file_read(text->text, TOKERU_GOMOKU_USUAL_RULES, false, NULL, &error)
             : NULL;
    if (!file) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_assert_cmpuint(tokeru_gomoku_file_count(file), >, 0);
    for (guint i = 0; file->records && i < file->records->len; i++)
        check_record(file->records->pdata[i]);
    return 0;
}
