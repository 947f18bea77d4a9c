#include "solvers/gomoku/blockade.h"
#include "solvers/gomoku/naive.h"
#include "solvers/gomoku/perfect.h"
#include "solvers/gomoku/player.h"
#include "support/support.h"

static bool makes_row(const TokeruGomokuPosition *position, int column, int row,
                      TokeruGomokuStone stone)
{
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const TokeruGomokuRules *rules = &position->rules;
    bool longer_wins = rules->rule == TOKERU_GOMOKU_FREESTYLE ||
                       (rules->rule == TOKERU_GOMOKU_RENJU && stone == TOKERU_GOMOKU_WHITE);
    for (int i = 0; i < 4; i++) {
        int length = 1;
        for (int sign = -1; sign <= 1; sign += 2) {
            int dx = sign * STEPS[i][0], dy = sign * STEPS[i][1];
            for (int x = column + dx, y = row + dy;
                 x >= 0 && y >= 0 && x < rules->width && y < rules->height &&
                 position->stones[tokeru_gomoku_point(x, y)] == stone;
                 x += dx, y += dy)
                length++;
        }
        if (length == rules->run || (length > rules->run && longer_wins))
            return true;
    }
    return false;
}

static bool is_legal(TokeruGomokuPosition *position, TokeruGomokuPoint point,
                     TokeruGomokuStone stone)
{
    return !position->stones[point] &&
           (position->rules.run != 5 || naive_is_legal(position, point, stone));
}

static int minimax(TokeruGomokuPosition *position, TokeruGomokuStone mover, int alpha, int beta);

static int value_of_move(TokeruGomokuPosition *position, TokeruGomokuStone mover,
                         TokeruGomokuPoint point, int alpha, int beta)
{
    if (makes_row(position, tokeru_gomoku_column(point), tokeru_gomoku_row(point), mover))
        return 1;
    position->stones[point] = mover;
    int value = -minimax(position, tokeru_gomoku_opponent(mover), -beta, -alpha);
    position->stones[point] = TOKERU_GOMOKU_EMPTY;
    return value;
}

/* 1, 0 or -1 for the mover, by plain alpha-beta over every move. */
static int minimax(TokeruGomokuPosition *position, TokeruGomokuStone mover, int alpha, int beta)
{
    bool has_room = false, has_move = false;
    for (int y = 0; y < position->rules.height; y++) {
        for (int x = 0; x < position->rules.width && alpha < beta; x++) {
            TokeruGomokuPoint point = tokeru_gomoku_point(x, y);
            has_room |= !position->stones[point];
            if (!is_legal(position, point, mover))
                continue;
            has_move = true;
            int value = value_of_move(position, mover, point, alpha, beta);
            alpha = MAX(alpha, value);
        }
    }
    if (has_move)
        return alpha;
    return has_room ? -minimax(position, tokeru_gomoku_opponent(mover), -beta, -alpha) : 0;
}

static TokeruGomokuResult result_for(TokeruGomokuStone mover, int value)
{
    return value ? tokeru_gomoku_win_for(value > 0 ? mover : tokeru_gomoku_opponent(mover))
                 : TOKERU_GOMOKU_RESULT_DRAW;
}

/* No stone is put where either side would fill a row, so most positions have no win at once. */
static TokeruGomokuPosition random_position(GRand *random, TokeruGomokuRules rules, int room)
{
    TokeruGomokuPosition position;
    tokeru_gomoku_position_init(&position, rules);
    for (int tries = 1; tokeru_gomoku_position_count_free(&position) > room; tries++) {
        int x = g_rand_int_range(random, 0, rules.width),
            y = g_rand_int_range(random, 0, rules.height);
        if (tries % 1000 == 0)
            tokeru_gomoku_position_init(&position, rules);
        else if (!position.stones[tokeru_gomoku_point(x, y)] &&
                 !makes_row(&position, x, y, position.to_move))
            tokeru_gomoku_position_play(&position, tokeru_gomoku_point(x, y));
    }
    return position;
}

static TokeruGomokuResult check_position(TokeruGomokuPosition *position)
{
    TokeruGomokuStone mover = position->to_move;
    TokeruGomokuPerfectPlay solution;
    tokeru_gomoku_solve(position, true, NULL, &solution);
    g_assert_true(solution.complete);
    g_assert_cmpint(solution.result, ==, result_for(mover, minimax(position, mover, -1, 1)));
    for (int y = 0; y < position->rules.height; y++) {
        for (int x = 0; x < position->rules.width; x++) {
            TokeruGomokuPoint point = tokeru_gomoku_point(x, y);
            TokeruGomokuResult expected =
                is_legal(position, point, mover)
                    ? result_for(mover, value_of_move(position, mover, point, -1, 1))
                    : TOKERU_GOMOKU_RESULT_UNFINISHED;
            g_assert_cmpint(solution.results[point], ==, expected);
        }
    }
    g_assert_true(!solution.moves.count || solution.results[solution.move] == solution.result);
    return solution.result;
}

static void test_against_minimax(void)
{
    static const struct {
        int width, height, run;
    } BOARDS[] = {{4, 4, 3}, {4, 4, 4}, {5, 4, 3}, {5, 4, 4},
                  {5, 5, 4}, {6, 6, 5}, {7, 7, 5}, {7, 6, 6}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int seen[TOKERU_GOMOKU_RESULT_DRAW + 1] = {0};
    for (int i = 0; i < 480; i++) {
        int board = i % (int)G_N_ELEMENTS(BOARDS);
        TokeruGomokuRules rules = {BOARDS[board].width, BOARDS[board].height, i % 3,
                                   BOARDS[board].run};
        TokeruGomokuPosition position =
            random_position(random, rules, rules.run < 5 ? 6 + i % 5 : 5 + i % 4);
        seen[check_position(&position)]++;
    }
    /* Mirror images share their results, and random positions have none. */
    for (int width = 3; width <= 4; width++) {
        TokeruGomokuPosition position;
        tokeru_gomoku_position_init(&position, (TokeruGomokuRules){width, 3, .run = 3});
        check_position(&position);
        tokeru_gomoku_position_play(&position, tokeru_gomoku_point(0, 1));
        check_position(&position);
    }
    for (int result = TOKERU_GOMOKU_RESULT_BLACK; result <= TOKERU_GOMOKU_RESULT_DRAW; result++)
        g_assert_cmpint(seen[result], >, 30);
}

enum {
    CELLS = 11,
    CLAIMS = 177147, /* three to that power */
};

/* `claims` numbers the position, a digit in base three for each cell. */
static bool maker_wins(const OpenRows *rows, uint64_t made, uint64_t broken, int claims,
                       int8_t *known)
{
    if (known[claims])
        return known[claims] > 0;
    bool making = mask_count(made) == mask_count(broken), has_row = false, wins = !making;
    for (int i = 0; i < rows->count; i++) {
        if (!(rows->lacking[i] & ~made))
            return true;
        has_row |= !(rows->lacking[i] & broken);
    }
    for (int cell = 0, digit = 1; has_row && cell < CELLS && wins != making; cell++, digit *= 3)
        if (!((made | broken) & mask_of(cell)))
            wins = making
                       ? maker_wins(rows, made | mask_of(cell), broken, claims + digit, known)
                       : maker_wins(rows, made, broken | mask_of(cell), claims + 2 * digit, known);
    known[claims] = has_row && wins ? 1 : -1;
    return has_row && wins;
}

static void test_blockade(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    Budget budget = {0};
    g_autoptr(Blockade) blockade = tokeru_gomoku_blockade_new(&budget, 1 << 16);
    int seen[2] = {0};
    for (int i = 0; i < 600; i++) {
        int size = 3 + i % 3;
        OpenRows rows = {g_rand_int_range(random, 3 << (size - 3), 9 << (size - 3))};
        for (int j = 0; j < rows.count; j++)
            while (mask_count(rows.lacking[j]) < size - (j == 0))
                rows.lacking[j] |= mask_of(g_rand_int_range(random, 0, CELLS));
        g_autofree int8_t *known = g_new0(int8_t, CLAIMS);
        bool holds = tokeru_gomoku_blockade_holds(blockade, &rows, UINT64_MAX);
        g_assert_false(holds && maker_wins(&rows, 0, 0, 0, known));
        seen[holds]++;
    }
    g_assert_cmpint(MIN(seen[false], seen[true]), >, 100);
}

static void test_published_results(void)
{
    static const struct {
        int width, height, run;
        bool black_wins;
    } BOARDS[] = {{3, 3, 3}, {4, 4, 4},       {5, 5, 4},       {5, 5, 5},        {6, 6, 5},
                  {7, 7, 5}, {4, 3, 3, true}, {6, 5, 4, true}, {15, 15, 3, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(BOARDS); i++) {
        TokeruGomokuPosition position;
        tokeru_gomoku_position_init(
            &position,
            (TokeruGomokuRules){BOARDS[i].width, BOARDS[i].height, .run = BOARDS[i].run});
        TokeruGomokuPerfectPlay solution;
        tokeru_gomoku_solve(&position, false, NULL, &solution);
        g_assert_cmpint(solution.result, ==, result_for(TOKERU_GOMOKU_BLACK, BOARDS[i].black_wins));
    }
}

static void test_stop_decides_nothing(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_FREESTYLE, 8, "");
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_time_limit(progress, 0.02);
    TokeruGomokuPerfectPlay solution;
    tokeru_gomoku_solve(&position, true, progress, &solution);
    g_assert_false(solution.complete);
    g_assert_cmpint(solution.result, ==, TOKERU_GOMOKU_RESULT_UNFINISHED);
    g_assert_cmpint(solution.move, ==, TOKERU_GOMOKU_NO_POINT);
}

static void test_computer_plays_perfectly(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 90; i++) {
        TokeruGomokuPosition position =
            random_position(random, (TokeruGomokuRules){3 + i % 3, 4, i % 2, 3 + i % 5 / 3}, 9);
        TokeruGomokuPoint move =
            tokeru_gomoku_choose_move(&position, (TokeruGomokuPlayer){3 + i / 30, 600}, NULL);
        g_assert_cmpint(value_of_move(&position, position.to_move, move, -1, 1), ==,
                        minimax(&position, position.to_move, -1, 1));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/perfect/minimax", test_against_minimax);
    g_test_add_func("/gomoku/perfect/blockade", test_blockade);
    g_test_add_func("/gomoku/perfect/published", test_published_results);
    g_test_add_func("/gomoku/perfect/stop", test_stop_decides_nothing);
    g_test_add_func("/gomoku/perfect/computer", test_computer_plays_perfectly);
    return g_test_run();
}
