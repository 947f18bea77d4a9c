#include "formats/gomoku/recorder.h"

#include "formats/error.h"
#include "formats/gomoku/properties.h"

#include <glib/gi18n-lib.h>

#define SET_UP_NAMES "AB AW AE"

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

void tokeru_gomoku_recorder_restart(TokeruGomokuRecorder *recorder)
{
    g_array_set_size(recorder->game->moves, 0);
    recorder->game->start = recorder->position;
}

bool tokeru_gomoku_refuse_value(const char *name, const char *value, GError **error)
{
    g_autofree char *excerpt = tokeru_excerpt(value, -1);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("%s[%s] has no meaning in a gomoku record"),
                       name, excerpt);
}

static bool refuse_property(const TokeruGomokuProperty *property, GError **error)
{
    g_autofree char *name = g_strndup(property->name, property->name_length);
    g_autofree char *value = tokeru_gomoku_property_text(property);
    return tokeru_gomoku_refuse_value(name, value, error);
}

static bool put_stones(TokeruGomokuRecorder *recorder, const TokeruGomokuProperty *property,
                       GError **error)
{
    TokeruGomokuPosition *position = &recorder->position;
    TokeruGomokuPoint corners[2];
    if (!tokeru_gomoku_property_corners(property, corners))
        return property->value[strspn(property->value, " ")] == ']' ||
               refuse_property(property, error);
    int left = tokeru_gomoku_column(corners[0]), right = tokeru_gomoku_column(corners[1]);
    int bottom = tokeru_gomoku_row(corners[1]);
    if (!tokeru_gomoku_rules_contain(&position->rules, right, bottom))
        return tokeru_gomoku_check_point(position, right, bottom, property->value,
                                         property->value_length, error);
    TokeruGomokuStone stone = property->name[1] == 'B'   ? TOKERU_GOMOKU_BLACK
                              : property->name[1] == 'W' ? TOKERU_GOMOKU_WHITE
                                                         : TOKERU_GOMOKU_EMPTY;
    for (int row = tokeru_gomoku_row(corners[0]); row <= bottom; row++)
        memset(&position->stones[tokeru_gomoku_point(left, row)], (int)stone, right - left + 1);
    tokeru_gomoku_recorder_restart(recorder);
    return true;
}

static bool take_side(TokeruGomokuRecorder *recorder, const TokeruGomokuProperty *property,
                      GError **error)
{
    char side = property->value[strspn(property->value, " ")];
    if (!strchr("Bb1Ww2", side))
        return refuse_property(property, error);
    recorder->position.to_move = strchr("Bb1", side) ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE;
    if (recorder->game->moves->len == 0)
        tokeru_gomoku_recorder_restart(recorder);
    return true;
}

bool tokeru_gomoku_recorder_follow(TokeruGomokuRecorder *recorder, const TokeruGomokuNode *node,
                                   GError **error)
{
    for (TokeruGomokuProperty at = {node->properties}; tokeru_gomoku_property_next(&at);) {
        /* A move is left among the properties only where it could not be read. */
        if (tokeru_gomoku_property_is(&at, "B W"))
            return refuse_property(&at, error);
        if ((tokeru_gomoku_property_is(&at, SET_UP_NAMES) && !put_stones(recorder, &at, error)) ||
            (tokeru_gomoku_property_is(&at, "PL") && !take_side(recorder, &at, error)))
            return false;
    }
    if (!node->move.stone)
        return true;
    recorder->position.to_move = node->move.stone;
    if (node->move.point == TOKERU_GOMOKU_NO_POINT)
        return tokeru_gomoku_recorder_pass(recorder, error);
    int column = tokeru_gomoku_column(node->move.point), row = tokeru_gomoku_row(node->move.point);
    return tokeru_gomoku_recorder_play(recorder, column, row,
                                       (char[]){'a' + column, 'a' + row, '\0'}, -1, error);
}

bool tokeru_gomoku_node_sets_up(const TokeruGomokuNode *node)
{
    for (TokeruGomokuProperty at = {node->properties}; tokeru_gomoku_property_next(&at);)
        if (tokeru_gomoku_property_is(&at, SET_UP_NAMES) && at.value_length > 0)
            return true;
    return false;
}
