#include "bench/gomoku/self-play.h"

#include "bench/bench.h"
#include "solvers/gomoku/naive.h"
#include "solvers/gomoku/player.h"
#include "solvers/gomoku/thinker.h"
#include "solvers/parallel.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

#define SECONDS_PER_MOVE 0.1
#define GOAL_PERCENT 75
#define EVEN_MARGIN 0.12

enum {
    GAMES = 100,
    SIZE = TOKERU_GOMOKU_DEFAULT_SIZE,
    OPENING_MARGIN = 3,
    OPENING_TRIES = 1000,
    OPENING_NODES = 1000,
};

typedef struct {
    int level; /* the higher one */
    atomic_int next_game, half_points, illegal_moves, overruns;
} Match;

/* Three to six stones at random in the middle of the board. */
static TokeruGomokuGame *scatter_stones(TokeruGomokuRules rules, int number)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    TokeruGomokuPosition position;
    tokeru_gomoku_position_init(&position, rules);
    TokeruGomokuGame *game = tokeru_gomoku_game_new(&position);
    while ((int)game->moves->len < 3 + number % 4) {
        int column = g_rand_int_range(random, OPENING_MARGIN, SIZE - OPENING_MARGIN);
        int row = g_rand_int_range(random, OPENING_MARGIN, SIZE - OPENING_MARGIN);
        TokeruGomokuPoint point = tokeru_gomoku_point(column, row);
        if (!tokeru_gomoku_is_legal(&position, point))
            continue;
        tokeru_gomoku_game_add(game, point, position.to_move);
        tokeru_gomoku_position_play(&position, point);
    }
    return game;
}

TokeruGomokuGame *self_play_even_opening(TokeruGomokuRules rules, int number)
{
    for (int seed = number * OPENING_TRIES;; seed++) {
        g_autoptr(TokeruGomokuGame) game = scatter_stones(rules, seed);
        TokeruGomokuPosition position;
        tokeru_gomoku_game_position(game, (int)game->moves->len, &position);
        TokeruGomokuEstimate estimate;
        tokeru_gomoku_think(&position, (TokeruGomokuThinking){1, .nodes = OPENING_NODES}, NULL,
                            &estimate);
        if (fabs(estimate.choices[0].chance - 0.5) < EVEN_MARGIN)
            return g_steal_pointer(&game);
    }
}

/* Under each rule in turn. */
static TokeruGomokuGame *new_opening(int number)
{
    return self_play_even_opening(
        (TokeruGomokuRules){SIZE, SIZE, number % 3, TOKERU_GOMOKU_DEFAULT_RUN}, number);
}

static bool has_legal_move(TokeruGomokuPosition *position)
{
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (naive_is_legal(position, point, position->to_move))
            return true;
    return false;
}

static void play_move(Match *match, TokeruGomokuGame *game, int level, uint32_t seed)
{
    TokeruGomokuPosition position;
    tokeru_gomoku_game_position(game, (int)game->moves->len, &position);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_threads(progress, 1);
    double start = bench_now();
    TokeruGomokuPoint move = tokeru_gomoku_choose_move(
        &position, (TokeruGomokuPlayer){level, SECONDS_PER_MOVE, seed}, progress);
    match->overruns += bench_now() - start > SECONDS_PER_MOVE;
    g_assert_true(tokeru_gomoku_position_is_free(&position, move));
    match->illegal_moves +=
        !naive_is_legal(&position, move, position.to_move) && has_legal_move(&position);
    tokeru_gomoku_game_add(game, move, position.to_move);
}

static void play_games(void *shared, int worker)
{
    Match *match = shared;
    for (int number = match->next_game++; number < GAMES; number = match->next_game++) {
        g_autoptr(TokeruGomokuGame) game = new_opening(number / 2);
        guint higher_side = number % 2;
        TokeruGomokuResult result = TOKERU_GOMOKU_RESULT_UNFINISHED;
        for (; !result; result = tokeru_gomoku_game_replay(game).result)
            play_move(match, game, match->level - (game->moves->len % 2 != higher_side), number);
        if (result == TOKERU_GOMOKU_RESULT_DRAW)
            match->half_points += 1;
        else if (result == (higher_side ? TOKERU_GOMOKU_RESULT_WHITE : TOKERU_GOMOKU_RESULT_BLACK))
            match->half_points += 2;
    }
}

void self_play_report(void)
{
    printf("%d games a match on %dx%d, each opening with both colours, %g s a move\n", GAMES, SIZE,
           SIZE, SECONDS_PER_MOVE);
    for (int level = TOKERU_GOMOKU_MIN_LEVEL + 1; level <= TOKERU_GOMOKU_MAX_LEVEL; level++) {
        Match match = {level};
        tokeru_parallel_run(tokeru_progress_get_threads(NULL), play_games, &match);
        double percent = 50.0 * match.half_points / GAMES;
        g_autofree char *name = g_strdup_printf("level %d against level %d", level, level - 1);
        bench_report_other(name, percent >= GOAL_PERCENT && !match.overruns,
                           "%.1f%%, goal %d%%; %d illegal moves, %d overruns", percent,
                           GOAL_PERCENT, (int)match.illegal_moves, (int)match.overruns);
        g_assert_cmpint(match.illegal_moves, ==, 0);
    }
}

TokeruGomokuGame *self_play_long_game(int level, int moves, int *opening)
{
    for (;;) {
        int number = (*opening)++;
        g_autoptr(TokeruGomokuGame) game = new_opening(number);
        Match unused = {0};
        while ((int)game->moves->len < moves && !tokeru_gomoku_game_replay(game).result)
            play_move(&unused, game, level, number);
        if ((int)game->moves->len == moves)
            return g_steal_pointer(&game);
    }
}
