#include "solvers/gomoku/naive.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIVE = 5,
    OFF_BOARD = -1,
    DIRECTIONS = 4,
};

static const int STEPS[DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, -1}, {1, 1}};

static TokeruGomokuPoint read_point(int size, const char **text)
{
    char *end = NULL;
    int column = **text - 'a', row = size - (int)strtol(*text + 1, &end, 10);
    g_assert_true(column >= 0 && column < size && row >= 0 && row < size);
    *text = end;
    return tokeru_gomoku_point(column, row);
}

TokeruGomokuPoint naive_point(int size, const char *name)
{
    return read_point(size, &name);
}

TokeruGomokuPosition naive_position(TokeruGomokuRule rule, int size, const char *text)
{
    TokeruGomokuPosition position = {{size, size, rule, FIVE}, TOKERU_GOMOKU_BLACK};
    const char *last_slash = strrchr(text, '/');
    while (*text && text != last_slash) {
        if (*text == '/')
            text++;
        else
            position.stones[read_point(size, &text)] = position.to_move;
        if (!last_slash || text[-1] == '/')
            position.to_move = tokeru_gomoku_opponent(position.to_move);
    }
    if (last_slash)
        position.to_move = last_slash[1] == 'b' ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE;
    return position;
}

TokeruGomokuRule naive_rule(const char *name)
{
    if (g_str_equal(name, "renju"))
        return TOKERU_GOMOKU_RENJU;
    return g_str_equal(name, "standard") ? TOKERU_GOMOKU_STANDARD : TOKERU_GOMOKU_FREESTYLE;
}

TokeruGomokuPosition naive_random_position(GRand *random, TokeruGomokuRules rules, int stones)
{
    TokeruGomokuPosition position = {rules, g_rand_int_range(random, 1, 3)};
    double black_share = g_rand_double_range(random, 0.3, 0.7);
    for (int i = 0; i < stones; i++) {
        int column = g_rand_int_range(random, 0, rules.width);
        TokeruGomokuPoint point =
            tokeru_gomoku_point(column, g_rand_int_range(random, 0, rules.height));
        TokeruGomokuStone stone =
            g_rand_double(random) < black_share ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE;
        if (position.stones[point] || naive_makes_five(&position, point, stone))
            continue;
        /* Most fours are taken back, or nearly every position would be won at once. */
        TokeruGomokuPoints fives;
        position.stones[point] = stone;
        naive_five_points_near(&position, point, &fives);
        if (fives.count && g_rand_int_range(random, 0, 8))
            position.stones[point] = TOKERU_GOMOKU_EMPTY;
    }
    return position;
}

static bool must_be_exact(TokeruGomokuRule rule, int stone)
{
    return rule == TOKERU_GOMOKU_STANDARD ||
           (rule == TOKERU_GOMOKU_RENJU && stone == TOKERU_GOMOKU_BLACK);
}

static int diagram_at(const TokeruGomokuDiagram *diagram, int start, int direction, int distance)
{
    int x = start % diagram->width + distance * STEPS[direction][0];
    int y = start / diagram->width + distance * STEPS[direction][1];
    bool inside = x >= 0 && y >= 0 && x < diagram->width && y < diagram->height;
    return inside ? diagram->stones[y * diagram->width + x] : OFF_BOARD;
}

TokeruGomokuWinner naive_judge(const TokeruGomokuDiagram *diagram, TokeruGomokuRule rule, int run)
{
    int winner = 0;
    for (int start = 0; start < diagram->width * diagram->height; start++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            int stone = diagram->stones[start], same = 0;
            for (int j = 0; j < run; j++)
                same += diagram_at(diagram, start, i, j) == stone;
            bool longer = diagram_at(diagram, start, i, -1) == stone ||
                          diagram_at(diagram, start, i, run) == stone;
            if (same == run && !(longer && must_be_exact(rule, stone)))
                winner |= stone;
        }
    }
    return winner;
}

static TokeruGomokuPoint along(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                               int direction, int distance)
{
    int x = tokeru_gomoku_column(point) + distance * STEPS[direction][0];
    int y = tokeru_gomoku_row(point) + distance * STEPS[direction][1];
    bool inside = x >= 0 && y >= 0 && x < position->rules.width && y < position->rules.height;
    return inside ? tokeru_gomoku_point(x, y) : OFF_BOARD;
}

static int stone_at(const TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    return point == OFF_BOARD ? OFF_BOARD : position->stones[point];
}

static bool is_empty(const TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    return point != OFF_BOARD &&
           stone_at(position, along(position, point, 0, 0)) == TOKERU_GOMOKU_EMPTY;
}

static int row_length(const TokeruGomokuPosition *position, TokeruGomokuPoint point, int direction,
                      int stone)
{
    int length = 1;
    for (int sign = -1; sign <= 1; sign += 2)
        for (int i = sign; stone_at(position, along(position, point, direction, i)) == stone;
             i += sign)
            length++;
    return length;
}

static bool wins_along(const TokeruGomokuPosition *position, TokeruGomokuPoint point, int direction,
                       int stone)
{
    int length = row_length(position, point, direction, stone);
    return must_be_exact(position->rules.rule, stone) ? length == FIVE : length >= FIVE;
}

bool naive_makes_five(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                      TokeruGomokuStone stone)
{
    for (int i = 0; i < DIRECTIONS; i++)
        if (is_empty(position, point) && wins_along(position, point, i, stone))
            return true;
    return false;
}

void naive_five_points(const TokeruGomokuPosition *position, TokeruGomokuStone stone,
                       TokeruGomokuPoints *fives)
{
    fives->count = 0;
    for (int y = 0; y < position->rules.height; y++)
        for (int x = 0; x < position->rules.width; x++)
            if (naive_makes_five(position, tokeru_gomoku_point(x, y), stone))
                tokeru_gomoku_points_add(fives, tokeru_gomoku_point(x, y));
}

/* The first point that has no stone of the same colour, going one way from a stone. */
static TokeruGomokuPoint row_end(const TokeruGomokuPosition *position, TokeruGomokuPoint stone,
                                 int direction, int sign)
{
    int distance = sign;
    while (stone_at(position, along(position, stone, direction, distance)) ==
           position->stones[stone])
        distance += sign;
    return along(position, stone, direction, distance);
}

static bool end_wins(const TokeruGomokuPosition *position, TokeruGomokuPoint stone, int direction,
                     int sign)
{
    TokeruGomokuPoint end = row_end(position, stone, direction, sign);
    return is_empty(position, end) && wins_along(position, end, direction, position->stones[stone]);
}

void naive_five_points_near(const TokeruGomokuPosition *position, TokeruGomokuPoint stone,
                            TokeruGomokuPoints *fives)
{
    fives->count = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        for (int sign = -1; sign <= 1; sign += 2)
            if (end_wins(position, stone, i, sign))
                tokeru_gomoku_points_add(fives, row_end(position, stone, i, sign));
}

static bool is_straight(const TokeruGomokuPosition *position, TokeruGomokuPoint stone,
                        int direction)
{
    return row_length(position, stone, direction, TOKERU_GOMOKU_BLACK) == FIVE - 1 &&
           end_wins(position, stone, direction, -1) && end_wins(position, stone, direction, 1);
}

static bool has_real_three(TokeruGomokuPosition *position, TokeruGomokuPoint stone, int direction)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        TokeruGomokuPoint point = row_end(position, stone, direction, sign);
        if (!is_empty(position, point))
            continue;
        position->stones[point] = TOKERU_GOMOKU_BLACK;
        bool straight = is_straight(position, stone, direction);
        position->stones[point] = TOKERU_GOMOKU_EMPTY;
        if (straight && !naive_makes_five(position, point, TOKERU_GOMOKU_BLACK) &&
            !naive_foul(position, point))
            return true;
    }
    return false;
}

TokeruGomokuFoul naive_foul(TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    if (position->rules.rule != TOKERU_GOMOKU_RENJU || !is_empty(position, point) ||
        naive_makes_five(position, point, TOKERU_GOMOKU_BLACK))
        return TOKERU_GOMOKU_NO_FOUL;
    int overlines = 0, fours = 0, threes = 0;
    position->stones[point] = TOKERU_GOMOKU_BLACK;
    for (int i = 0; i < DIRECTIONS; i++) {
        overlines += row_length(position, point, i, TOKERU_GOMOKU_BLACK) > FIVE;
        fours += end_wins(position, point, i, -1) + end_wins(position, point, i, 1) -
                 is_straight(position, point, i);
    }
    for (int i = 0; i < DIRECTIONS && !overlines && fours < 2; i++)
        threes += has_real_three(position, point, i);
    position->stones[point] = TOKERU_GOMOKU_EMPTY;
    if (overlines)
        return TOKERU_GOMOKU_OVERLINE;
    if (fours > 1)
        return TOKERU_GOMOKU_DOUBLE_FOUR;
    return threes > 1 ? TOKERU_GOMOKU_DOUBLE_THREE : TOKERU_GOMOKU_NO_FOUL;
}

bool naive_is_legal(TokeruGomokuPosition *position, TokeruGomokuPoint point,
                    TokeruGomokuStone stone)
{
    return is_empty(position, point) &&
           (stone != TOKERU_GOMOKU_BLACK || !naive_foul(position, point));
}
