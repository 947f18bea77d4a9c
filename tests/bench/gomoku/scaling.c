#include "bench/scaling.h"
#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "models/gomoku/review.h"
#include "models/gomoku/study.h"
#include "solvers/gomoku/judge.h"
#include "solvers/gomoku/perfect.h"
#include "solvers/gomoku/review.h"
#include "solvers/gomoku/thinker.h"
#include "solvers/gomoku/vcf.h"
#include "solvers/gomoku/vct.h"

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

static void follow_course(void *game)
{
    g_autoptr(TokeruGomokuReview) found = tokeru_gomoku_review_new(
        game, (TokeruGomokuReviewRequest){true, TOKERU_GOMOKU_DEFAULT_THREAT_FOURS}, NULL);
    g_assert_cmpint(found->course->losing_ply, ==, 0);
}

static double time_course(int moves)
{
    g_autoptr(TokeruGomokuGame) game = new_quiet_game(moves);
    return bench_time(follow_course, game);
}

static void think(void *nodes)
{
    TokeruGomokuPosition position;
    TokeruGomokuEstimate estimate;
    g_autoptr(TokeruGomokuGame) game =
        tokeru_gomoku_position_read("h8i9j8", TOKERU_GOMOKU_USUAL_RULES, NULL);
    tokeru_gomoku_game_position(game, G_MAXINT, &position);
    tokeru_gomoku_think(&position, (TokeruGomokuThinking){5, .nodes = *(int *)nodes}, NULL,
                        &estimate);
    g_assert_cmpint(estimate.count, ==, 5);
}

static double time_thinking(int nodes)
{
    return bench_time(think, &nodes);
}

static void solve(void *position)
{
    TokeruGomokuPerfectPlay play;
    tokeru_gomoku_solve(position, true, NULL, &play);
    g_assert_true(play.complete);
}

static double time_solving(int points)
{
    TokeruGomokuPosition position;
    int side = (int)sqrt(points);
    tokeru_gomoku_position_init(&position, (TokeruGomokuRules){side, side, .run = 3});
    return bench_time(solve, &position);
}

/* As the window opens a file: up to the end of its first game's main line. */
static void open_file(void *text)
{
    g_autoptr(TokeruGomokuFile) file =
        tokeru_gomoku_file_read(text, TOKERU_GOMOKU_USUAL_RULES, false, NULL, NULL);
    g_autoptr(TokeruGomokuStudy) study = tokeru_gomoku_study_new(
        tokeru_gomoku_file_get_tree(file, 0, file->rules), NULL, TOKERU_GOMOKU_END_OF_LINE);
    g_assert_true(file->rejects->len == 0 && study->ply > 0);
}

static double time_opening(const char *head, const char *part, int count, const char *tail)
{
    g_autoptr(GString) text = g_string_new(head);
    for (int i = 0; i < count; i++)
        g_string_append(text, part);
    return bench_time(open_file, g_string_append(text, tail)->str);
}

static double time_library(int nodes)
{
    return time_opening("(;GM[4];B[hh]", "(;W[ii]C[note];B[jj](;W[kk];B[aa])(;W[ll]LB[aa:A]))",
                        nodes / 5, ")");
}

static double time_rif(int games)
{
    return time_opening("<database><games>", "<game bresult=\"1\"><move>h8 i9 j10</move></game>",
                        games, "</games></database>");
}

static double time_playok(int games)
{
    return time_opening("", "[Black \"a\"]\n\n1. h8 i9 2. j10 white 1-0\n\n", games, "");
}

void bench_scaling(void)
{
    bench_ten_times("judge 100,000 stones", time_judging, 100000);
    bench_ten_times("replay 60 moves of renju", time_replay, 60);
    bench_ten_times("review 60 moves", time_review, 60);
    bench_ten_times("review 60 moves with threats", time_course, 60);
    bench_ten_times("find and stop a VCF among 50 stones", time_defence, 50);
    bench_ten_times("estimate five moves in 50,000 nodes", time_thinking, 50000);
    bench_ten_times("solve every move on 9 points with rows of 3", time_solving, 9);
    bench_ten_times("open a library of 90,000 nodes", time_library, 90000);
    bench_ten_times("open 10,000 RenjuNet games", time_rif, 10000);
    bench_ten_times("open 10,000 PlayOK games", time_playok, 10000);
}
