#include "formats/gomoku/record.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

static void free_record(void *data)
{
    TokeruGomokuRecord *record = data;
    tokeru_gomoku_game_free(record->game);
    g_free(record->black);
    g_free(record->white);
    g_free(record->unknown_rule);
    g_free(record);
}

GPtrArray *tokeru_gomoku_records_new(void)
{
    return g_ptr_array_new_with_free_func(free_record);
}

TokeruGomokuRecord *tokeru_gomoku_records_add(GPtrArray *records, TokeruGomokuGame *game,
                                              GError **error)
{
    if (records->len == TOKERU_GOMOKU_MOST_ENTRIES) {
        tokeru_gomoku_game_free(game);
        tokeru_fail_past_limit(error, 0, _("a file may hold up to %s games"),
                               TOKERU_GOMOKU_MOST_ENTRIES);
        return NULL;
    }
    TokeruGomokuRecord *record = g_new0(TokeruGomokuRecord, 1);
    record->game = game;
    g_ptr_array_add(records, record);
    return record;
}

bool tokeru_gomoku_check_point(const TokeruGomokuPosition *position, int column, int row,
                               const char *written, gssize length, GError **error)
{
    bool on_board = tokeru_gomoku_rules_contain(&position->rules, column, row);
    if (on_board && tokeru_gomoku_position_is_free(position, tokeru_gomoku_point(column, row)))
        return true;
    g_autofree char *excerpt = tokeru_excerpt(written, length);
    if (on_board)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("there is already a stone on “%s”"),
                           excerpt);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is off the %dx%d board"), excerpt,
                       position->rules.width, position->rules.height);
}

static bool add_move(TokeruGomokuRecorder *recorder, TokeruGomokuPoint point, GError **error)
{
    if (recorder->game->moves->len == TOKERU_GOMOKU_MOST_MOVES)
        return tokeru_fail_past_limit(error, 0, _("a game may have up to %s moves"),
                                      TOKERU_GOMOKU_MOST_MOVES);
    tokeru_gomoku_game_add(recorder->game, point, recorder->position.to_move);
    tokeru_gomoku_position_play(&recorder->position, point);
    return true;
}

bool tokeru_gomoku_recorder_play(TokeruGomokuRecorder *recorder, int column, int row,
                                 const char *written, gssize length, GError **error)
{
    if (tokeru_gomoku_check_point(&recorder->position, column, row, written, length, error))
        return add_move(recorder, tokeru_gomoku_point(column, row), error);
    g_prefix_error(error, _("move %u: "), recorder->game->moves->len + 1);
    return false;
}

bool tokeru_gomoku_recorder_pass(TokeruGomokuRecorder *recorder, GError **error)
{
    return add_move(recorder, TOKERU_GOMOKU_NO_POINT, error);
}
