#include "formats/gomoku/sgf.h"

#define MOVES_ON_A_LINE 10

static char letter_of(TokeruGomokuStone stone)
{
    return stone == TOKERU_GOMOKU_BLACK ? 'B' : 'W';
}

static void append_point(GString *text, TokeruGomokuPoint point)
{
    if (point == TOKERU_GOMOKU_NO_POINT)
        g_string_append(text, "[]");
    else
        g_string_append_printf(text, "[%c%c]", 'a' + tokeru_gomoku_column(point),
                               'a' + tokeru_gomoku_row(point));
}

static void append_text(GString *text, const char *property, const char *value)
{
    if (!value)
        return;
    g_string_append_printf(text, "%s[", property);
    for (; *value; value++) {
        if (*value == ']' || *value == '\\')
            g_string_append_c(text, '\\');
        g_string_append_c(text, *value);
    }
    g_string_append_c(text, ']');
}

static void append_rules(GString *text, const TokeruGomokuRules *rules)
{
    static const char *const names[] = {"Freestyle", "Standard", "Renju"};
    if (rules->width == rules->height)
        g_string_append_printf(text, "SZ[%d]", rules->width);
    else
        g_string_append_printf(text, "SZ[%d:%d]", rules->width, rules->height);
    append_text(text, "RU", names[rules->rule]);
    if (rules->run != TOKERU_GOMOKU_DEFAULT_RUN)
        g_string_append_printf(text, "RL[%d]", rules->run);
}

static void append_set_up(GString *text, const TokeruGomokuPosition *start)
{
    gsize length = text->len;
    for (TokeruGomokuStone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++) {
        if (memchr(start->stones, (int)stone, sizeof start->stones))
            g_string_append_printf(text, "\nA%c", letter_of(stone));
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
            if (start->stones[point] == stone)
                append_point(text, point);
    }
    if (text->len > length || start->to_move != TOKERU_GOMOKU_BLACK)
        g_string_append_printf(text, "PL[%c]", letter_of(start->to_move));
}

char *tokeru_gomoku_sgf_write(const TokeruGomokuRecord *record)
{
    static const char *const results[] = {NULL, "B+", "W+", "0"};
    const TokeruGomokuGame *game = record->game;
    GString *text = g_string_new("(;FF[4]GM[4]CA[UTF-8]");
    append_rules(text, &game->start.rules);
    append_text(text, "PB", record->black);
    append_text(text, "PW", record->white);
    append_text(text, "RE", results[tokeru_gomoku_game_replay(game).result]);
    append_set_up(text, &game->start);
    for (guint i = 0; i < game->moves->len; i++) {
        TokeruGomokuMove move = g_array_index(game->moves, TokeruGomokuMove, i);
        g_string_append_printf(text, i % MOVES_ON_A_LINE ? ";%c" : "\n;%c", letter_of(move.stone));
        append_point(text, move.point);
    }
    g_string_append(text, ")\n");
    return g_string_free(text, FALSE);
}
