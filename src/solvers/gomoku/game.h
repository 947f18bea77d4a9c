/* A game: a starting position, which may hold set-up stones, and the moves played from it. */
#pragma once

#include "solvers/gomoku/position.h"

typedef struct {
    TokeruGomokuPoint point; /* TOKERU_GOMOKU_NO_POINT for a pass */
    TokeruGomokuStone stone; /* a record may give one side two moves running */
} TokeruGomokuMove;

typedef struct {
    TokeruGomokuPosition start;
    GArray *moves; /* TokeruGomokuMove */
} TokeruGomokuGame;

typedef enum {
    TOKERU_GOMOKU_RESULT_UNFINISHED,
    TOKERU_GOMOKU_RESULT_BLACK,
    TOKERU_GOMOKU_RESULT_WHITE,
    TOKERU_GOMOKU_RESULT_DRAW,
} TokeruGomokuResult;

typedef enum {
    TOKERU_GOMOKU_REASON_NONE,
    TOKERU_GOMOKU_REASON_FIVE, /* with a draw: the set-up gives both sides a winning row */
    TOKERU_GOMOKU_REASON_FORBIDDEN,
    TOKERU_GOMOKU_REASON_FULL,
} TokeruGomokuReason;

typedef struct {
    TokeruGomokuResult result;
    TokeruGomokuReason reason;
    /* The moves that count, passes included: up to the deciding one, 0 where the set-up decides,
     * and all of them in an unfinished game. Any more come after the end. */
    int ply;
    /* The move after `ply` is off the board or on a stone, and the replay ended before it. */
    bool bad_move;
} TokeruGomokuOutcome;

TokeruGomokuGame *tokeru_gomoku_game_new(const TokeruGomokuPosition *start);
TokeruGomokuGame *tokeru_gomoku_game_copy(const TokeruGomokuGame *game);
void tokeru_gomoku_game_free(TokeruGomokuGame *game);

void tokeru_gomoku_game_add(TokeruGomokuGame *game, TokeruGomokuPoint point,
                            TokeruGomokuStone stone);

/* The position after `ply` moves, or after all if there are fewer. The side to move is that of the
 * next move, if there is one. A move off the board or on a stone counts as a pass. */
void tokeru_gomoku_game_position(const TokeruGomokuGame *game, int ply,
                                 TokeruGomokuPosition *position);

/* The first winning row or forbidden move ends the game, and a full board is a draw. */
TokeruGomokuOutcome tokeru_gomoku_game_replay(const TokeruGomokuGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuGame, tokeru_gomoku_game_free)
