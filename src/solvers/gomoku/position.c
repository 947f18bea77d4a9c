#include "solvers/gomoku/position.h"

int tokeru_gomoku_count_symmetries(const TokeruGomokuRules *rules)
{
    return rules->width == rules->height ? 8 : 4;
}

TokeruGomokuPoint tokeru_gomoku_turn_point(const TokeruGomokuRules *rules, TokeruGomokuPoint point,
                                           int symmetry)
{
    int x = tokeru_gomoku_column(point), y = tokeru_gomoku_row(point);
    x = symmetry & 1 ? rules->width - 1 - x : x;
    y = symmetry & 2 ? rules->height - 1 - y : y;
    return symmetry & 4 ? tokeru_gomoku_point(y, x) : tokeru_gomoku_point(x, y);
}

bool tokeru_gomoku_position_has_symmetry(const TokeruGomokuPosition *position, int symmetry)
{
    const TokeruGomokuRules *rules = &position->rules;
    for (int row = 0; row < rules->height; row++) {
        for (int column = 0; column < rules->width; column++) {
            TokeruGomokuPoint point = tokeru_gomoku_point(column, row);
            if (position->stones[point] !=
                position->stones[tokeru_gomoku_turn_point(rules, point, symmetry)])
                return false;
        }
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    TokeruGomokuPoint first = *(const TokeruGomokuPoint *)a, second = *(const TokeruGomokuPoint *)b;
    int by_column = tokeru_gomoku_column(first) - tokeru_gomoku_column(second);
    return by_column ? by_column : second - first;
}

void tokeru_gomoku_points_sort(TokeruGomokuPoints *points)
{
    qsort(points->points, points->count, sizeof *points->points, compare_names);
}

bool tokeru_gomoku_rules_contain(const TokeruGomokuRules *rules, int column, int row)
{
    return column >= 0 && column < rules->width && row >= 0 && row < rules->height;
}

bool tokeru_gomoku_rules_allow_search(const TokeruGomokuRules *rules)
{
    return rules->run == TOKERU_GOMOKU_DEFAULT_RUN;
}

bool tokeru_gomoku_length_wins(TokeruGomokuRule rule, int run, TokeruGomokuStone stone, int length)
{
    bool longer_wins = rule == TOKERU_GOMOKU_FREESTYLE ||
                       (rule == TOKERU_GOMOKU_RENJU && stone == TOKERU_GOMOKU_WHITE);
    return length == run || (length > run && longer_wins);
}

void tokeru_gomoku_position_init(TokeruGomokuPosition *position, TokeruGomokuRules rules)
{
    *position = (TokeruGomokuPosition){.rules = rules, .to_move = TOKERU_GOMOKU_BLACK};
}

bool tokeru_gomoku_position_is_free(const TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    return tokeru_gomoku_rules_contain(&position->rules, tokeru_gomoku_column(point),
                                       tokeru_gomoku_row(point)) &&
           position->stones[point] == TOKERU_GOMOKU_EMPTY;
}

int tokeru_gomoku_position_count_free(const TokeruGomokuPosition *position)
{
    int count = 0;
    for (int y = 0; y < position->rules.height; y++)
        for (int x = 0; x < position->rules.width; x++)
            count += position->stones[tokeru_gomoku_point(x, y)] == TOKERU_GOMOKU_EMPTY;
    return count;
}

bool tokeru_gomoku_position_is_full(const TokeruGomokuPosition *position)
{
    return tokeru_gomoku_position_count_free(position) == 0;
}

static int stones_beyond(const TokeruGomokuPosition *position, TokeruGomokuPoint point, int dx,
                         int dy, TokeruGomokuStone stone)
{
    int count = 0;
    for (int x = tokeru_gomoku_column(point) + dx, y = tokeru_gomoku_row(point) + dy;
         tokeru_gomoku_rules_contain(&position->rules, x, y) &&
         position->stones[tokeru_gomoku_point(x, y)] == stone;
         x += dx, y += dy)
        count++;
    return count;
}

bool tokeru_gomoku_position_wins_at(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                                    TokeruGomokuStone stone)
{
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        int dx = STEPS[i][0], dy = STEPS[i][1];
        int length = 1 + stones_beyond(position, point, dx, dy, stone) +
                     stones_beyond(position, point, -dx, -dy, stone);
        if (tokeru_gomoku_length_wins(position->rules.rule, position->rules.run, stone, length))
            return true;
    }
    return false;
}

void tokeru_gomoku_position_play(TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    if (point != TOKERU_GOMOKU_NO_POINT)
        position->stones[point] = position->to_move;
    position->to_move = tokeru_gomoku_opponent(position->to_move);
}
