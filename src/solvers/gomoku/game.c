#include "solvers/gomoku/game.h"

#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/judge.h"

TokeruGomokuGame *tokeru_gomoku_game_new(const TokeruGomokuPosition *start)
{
    TokeruGomokuGame *game = g_new(TokeruGomokuGame, 1);
    game->start = *start;
    game->moves = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuMove));
    return game;
}

TokeruGomokuGame *tokeru_gomoku_game_copy(const TokeruGomokuGame *game)
{
    TokeruGomokuGame *copy = tokeru_gomoku_game_new(&game->start);
    g_array_append_vals(copy->moves, game->moves->data, game->moves->len);
    return copy;
}

void tokeru_gomoku_game_free(TokeruGomokuGame *game)
{
    if (game)
        g_array_unref(game->moves);
    g_free(game);
}

void tokeru_gomoku_game_add(TokeruGomokuGame *game, TokeruGomokuPoint point,
                            TokeruGomokuStone stone)
{
    TokeruGomokuMove move = {point, stone};
    g_array_append_val(game->moves, move);
}

void tokeru_gomoku_game_position(const TokeruGomokuGame *game, int ply,
                                 TokeruGomokuPosition *position)
{
    *position = game->start;
    for (int i = 0; i < (int)game->moves->len; i++) {
        TokeruGomokuMove move = g_array_index(game->moves, TokeruGomokuMove, i);
        position->to_move = move.stone;
        if (i >= ply)
            return;
        bool is_free = tokeru_gomoku_position_is_free(position, move.point);
        tokeru_gomoku_position_play(position, is_free ? move.point : TOKERU_GOMOKU_NO_POINT);
    }
}

static TokeruGomokuOutcome won(TokeruGomokuStone winner, TokeruGomokuReason reason, int ply)
{
    bool black = winner == TOKERU_GOMOKU_BLACK;
    return (TokeruGomokuOutcome){black ? TOKERU_GOMOKU_RESULT_BLACK : TOKERU_GOMOKU_RESULT_WHITE,
                                 reason, ply};
}

TokeruGomokuOutcome tokeru_gomoku_game_replay(const TokeruGomokuGame *game)
{
    TokeruGomokuPosition position = game->start;
    TokeruGomokuWinner winner = tokeru_gomoku_judge_position(&position, NULL);
    if (winner == TOKERU_GOMOKU_BOTH_WIN)
        return (TokeruGomokuOutcome){TOKERU_GOMOKU_RESULT_DRAW, TOKERU_GOMOKU_REASON_FIVE};
    if (winner != TOKERU_GOMOKU_NO_WINNER)
        return won((TokeruGomokuStone)winner, TOKERU_GOMOKU_REASON_FIVE, 0);

    int free_points = tokeru_gomoku_position_count_free(&position);
    for (int ply = 0;; ply++) {
        if (free_points == 0)
            return (TokeruGomokuOutcome){TOKERU_GOMOKU_RESULT_DRAW, TOKERU_GOMOKU_REASON_FULL, ply};
        if (ply == (int)game->moves->len)
            return (TokeruGomokuOutcome){.ply = ply};
        TokeruGomokuMove move = g_array_index(game->moves, TokeruGomokuMove, ply);
        if (move.point == TOKERU_GOMOKU_NO_POINT)
            continue;
        if (!tokeru_gomoku_position_is_free(&position, move.point))
            return (TokeruGomokuOutcome){.ply = ply, .bad_move = true};
        if (tokeru_gomoku_position_wins_at(&position, move.point, move.stone))
            return won(move.stone, TOKERU_GOMOKU_REASON_FIVE, ply + 1);
        if (move.stone == TOKERU_GOMOKU_BLACK && tokeru_gomoku_foul_at(&position, move.point))
            return won(TOKERU_GOMOKU_WHITE, TOKERU_GOMOKU_REASON_FORBIDDEN, ply + 1);
        position.stones[move.point] = move.stone;
        free_points--;
    }
}
