#include "bench/scaling.h"
#include "solvers/gomoku/judge.h"
#include "solvers/gomoku/review.h"
#include "solvers/gomoku/vcf.h"

#include <math.h>

#define SIZE TOKERU_GOMOKU_MAX_SIZE

/* This colouring has no row of three, so a game that follows it can last as long as is wanted. */
static TokeruGomokuStone stone_at(int x, int y)
{
    return (x + 2 * y) % 4 < 2 ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE;
}

static TokeruGomokuGame *new_quiet_game(int moves)
{
    TokeruGomokuPosition start;
    tokeru_gomoku_position_init(&start, (TokeruGomokuRules){SIZE, SIZE, TOKERU_GOMOKU_RENJU, 5});
    TokeruGomokuGame *game = tokeru_gomoku_game_new(&start);
    for (int i = 0; i < moves; i++)
        tokeru_gomoku_game_add(game, tokeru_gomoku_point(i % SIZE, i / SIZE),
                               stone_at(i % SIZE, i / SIZE));
    return game;
}

static void judge(void *diagram)
{
    g_assert_cmpint(tokeru_gomoku_judge_diagram(diagram, TOKERU_GOMOKU_STANDARD, 5, NULL), ==,
                    TOKERU_GOMOKU_NO_WINNER);
}

static double time_judging(int stones)
{
    int side = (int)sqrt(stones);
    g_autoptr(TokeruGomokuDiagram) diagram = tokeru_gomoku_diagram_new(side, side);
    for (int i = 0; i < side * side; i++)
        diagram->stones[i] = stone_at(i % side, i / side);
    return bench_time(judge, diagram);
}

static void replay(void *data)
{
    const TokeruGomokuGame *game = data;
    g_assert_cmpint(tokeru_gomoku_game_replay(game).ply, ==, game->moves->len);
}

static void review(void *data)
{
    const TokeruGomokuGame *game = data;
    TokeruGomokuAnswer answer;
    g_autoptr(GArray) rows = tokeru_gomoku_review(game, NULL, &answer);
    g_assert_cmpuint(rows->len, ==, game->moves->len);
    for (guint i = 0; i < rows->len; i++)
        g_assert_cmpint(g_array_index(rows, TokeruGomokuReviewRow, i).mark, ==,
                        TOKERU_GOMOKU_MARK_NONE);
}

static double time_replay(int moves)
{
    g_autoptr(TokeruGomokuGame) game = new_quiet_game(moves);
    return bench_time(replay, game);
}

static double time_review(int moves)
{
    g_autoptr(TokeruGomokuGame) game = new_quiet_game(moves);
    return bench_time(review, game);
}

static void defend(void *position)
{
    TokeruGomokuDefence defence;
    tokeru_gomoku_defend(position, NULL, &defence);
    g_assert_cmpint(defence.threat.length, ==, 2);
    g_assert_cmpint(defence.moves.count, ==, 2);
}

/* White has an open three on the last row, away from the other stones. */
static double time_defence(int stones)
{
    g_autoptr(TokeruGomokuGame) game = new_quiet_game(stones);
    TokeruGomokuPosition position;
    tokeru_gomoku_game_position(game, stones, &position);
    position.to_move = TOKERU_GOMOKU_BLACK;
    for (int x = SIZE / 2; x < SIZE / 2 + 3; x++)
        position.stones[tokeru_gomoku_point(x, SIZE - 1)] = TOKERU_GOMOKU_WHITE;
    return bench_time(defend, &position);
}

void bench_scaling(void)
{
    bench_ten_times("judge 100,000 stones", time_judging, 100000);
    bench_ten_times("replay 60 moves of renju", time_replay, 60);
    bench_ten_times("review 60 moves", time_review, 60);
    bench_ten_times("find and stop a VCF among 50 stones", time_defence, 50);
}
