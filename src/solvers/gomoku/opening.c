#include "solvers/gomoku/opening.h"

#define SYMMETRIES 8

typedef struct {
    int right, up; /* from the centre */
} Offset;

static const Offset second_moves[] = {{0, 1}, {1, 1}};

/* clang-format off */
static const Offset third_moves[TOKERU_GOMOKU_OPENINGS] = {
    {0, 2}, {1, 2}, {2, 2}, {1, 1}, {2, 1}, {1, 0}, {2, 0},
    {0, -1}, {1, -1}, {2, -1}, {0, -2}, {1, -2}, {2, -2},

    {2, 2}, {2, 1}, {2, 0}, {2, -1}, {2, -2}, {1, 0}, {1, -1},
    {1, -2}, {0, -1}, {0, -2}, {-1, -1}, {-1, -2}, {-2, -2},
};
/* clang-format on */

static bool is_at(const TokeruGomokuGame *game, int index, int symmetry, Offset offset)
{
    TokeruGomokuMove move = g_array_index(game->moves, TokeruGomokuMove, index);
    int right = tokeru_gomoku_column(move.point) - game->start.rules.width / 2;
    int up = game->start.rules.height / 2 - tokeru_gomoku_row(move.point);
    right *= symmetry & 1 ? -1 : 1;
    up *= symmetry & 2 ? -1 : 1;
    return move.point != TOKERU_GOMOKU_NO_POINT &&
           move.stone == (index % 2 ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK) &&
           (symmetry & 4 ? up : right) == offset.right && (symmetry & 4 ? right : up) == offset.up;
}

int tokeru_gomoku_find_opening(const TokeruGomokuGame *game)
{
    const TokeruGomokuRules *rules = &game->start.rules;
    if (game->moves->len < TOKERU_GOMOKU_OPENING_MOVES || rules->width % 2 == 0 ||
        rules->height % 2 == 0 || !is_at(game, 0, 0, (Offset){0, 0}) ||
        tokeru_gomoku_position_count_free(&game->start) < rules->width * rules->height)
        return TOKERU_GOMOKU_NO_OPENING;
    for (int opening = 0; opening < TOKERU_GOMOKU_OPENINGS; opening++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            if (is_at(game, 1, symmetry,
                      second_moves[opening / TOKERU_GOMOKU_OPENINGS_OF_A_KIND]) &&
                is_at(game, 2, symmetry, third_moves[opening]))
                return opening;
    return TOKERU_GOMOKU_NO_OPENING;
}
