/* SGF, .psq and move lists. Whatever is read must be playable, and survive being written. */
#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/sgf.h"
#include "fuzz/fuzz.h"

static void check_record(const TokeruGomokuRecord *record)
{
    g_assert_false(tokeru_gomoku_game_replay(record->game).bad_move);
    g_autofree char *sgf = tokeru_gomoku_sgf_write(record);
    g_autoptr(GPtrArray) again = tokeru_gomoku_records_new();
    g_assert_true(tokeru_gomoku_sgf_read(sgf, TOKERU_GOMOKU_USUAL_RULES, again, NULL));
    g_assert_cmpuint(again->len, ==, 1);
    const TokeruGomokuGame *game = ((TokeruGomokuRecord *)again->pdata[0])->game;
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
        text ? tokeru_gomoku_file_read(text, TOKERU_GOMOKU_USUAL_RULES, false, NULL, &error) : NULL;
    if (!file) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_assert_cmpuint(tokeru_gomoku_file_count(file), >, 0);
    for (guint i = 0; file->records && i < file->records->len; i++)
        check_record(file->records->pdata[i]);
    return 0;
}
