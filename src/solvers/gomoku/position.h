/* The rules in force, the stones on the board and the side to move: plain values, copied by
 * assignment. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TOKERU_GOMOKU_MIN_SIZE = 3,
    TOKERU_GOMOKU_MAX_SIZE = 26,
    TOKERU_GOMOKU_DEFAULT_SIZE = 15,
    TOKERU_GOMOKU_POINTS = TOKERU_GOMOKU_MAX_SIZE * TOKERU_GOMOKU_MAX_SIZE,
    TOKERU_GOMOKU_DEFAULT_RUN = 5,
    TOKERU_GOMOKU_NO_POINT = -1, /* as a move, a pass */
};

typedef enum {
    TOKERU_GOMOKU_EMPTY,
    TOKERU_GOMOKU_BLACK, /* X in a diagram */
    TOKERU_GOMOKU_WHITE, /* O in a diagram */
} TokeruGomokuStone;

typedef enum {
    TOKERU_GOMOKU_FREESTYLE, /* `run` or more win */
    TOKERU_GOMOKU_STANDARD,  /* exactly `run` win */
    TOKERU_GOMOKU_RENJU,     /* exactly `run` for Black, `run` or more for White */
} TokeruGomokuRule;

/* A number below TOKERU_GOMOKU_POINTS, the same on boards of every size. Columns count from 0 at
 * the left and rows from 0 at the top, so a1 is column 0 of row `height - 1`. */
typedef int TokeruGomokuPoint;

/* Judging, replaying and playing by hand work with any `run` from 1 up. Forbidden points and the
 * searches over threats are defined for rows of five only: with another `run` no point is
 * forbidden, and each of them answers TOKERU_GOMOKU_UNSUPPORTED. */
typedef struct {
    int width, height; /* TOKERU_GOMOKU_MIN_SIZE to TOKERU_GOMOKU_MAX_SIZE */
    TokeruGomokuRule rule;
    int run;
} TokeruGomokuRules;

typedef struct {
    TokeruGomokuRules rules;
    TokeruGomokuStone to_move;
    uint8_t stones[TOKERU_GOMOKU_POINTS]; /* a TokeruGomokuStone by point; empty off the board */
} TokeruGomokuPosition;

typedef struct {
    int count;
    TokeruGomokuPoint points[TOKERU_GOMOKU_POINTS];
} TokeruGomokuPoints;

/* How a search ended. Only the first two are proofs. */
typedef enum {
    TOKERU_GOMOKU_FOUND,
    TOKERU_GOMOKU_NONE,
    TOKERU_GOMOKU_STOPPED,      /* by Stop or the time limit */
    TOKERU_GOMOKU_OVER_BUDGET,  /* the search reached its own limit on memory or positions */
    TOKERU_GOMOKU_ALREADY_OVER, /* a winning row is on the board */
    TOKERU_GOMOKU_UNSUPPORTED,  /* the row length is not five */
} TokeruGomokuAnswer;

static inline TokeruGomokuPoint tokeru_gomoku_point(int column, int row)
{
    return row * TOKERU_GOMOKU_MAX_SIZE + column;
}

static inline int tokeru_gomoku_column(TokeruGomokuPoint point)
{
    return point % TOKERU_GOMOKU_MAX_SIZE;
}

static inline int tokeru_gomoku_row(TokeruGomokuPoint point)
{
    return point / TOKERU_GOMOKU_MAX_SIZE;
}

static inline TokeruGomokuStone tokeru_gomoku_opponent(TokeruGomokuStone stone)
{
    return stone == TOKERU_GOMOKU_BLACK ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK;
}

static inline void tokeru_gomoku_points_add(TokeruGomokuPoints *points, TokeruGomokuPoint point)
{
    points->points[points->count++] = point;
}

/* Eight for a square board, and otherwise four. Symmetry 0 leaves a point as it is. */
int tokeru_gomoku_count_symmetries(const TokeruGomokuRules *rules);
TokeruGomokuPoint tokeru_gomoku_turn_point(const TokeruGomokuRules *rules, TokeruGomokuPoint point,
                                           int symmetry);
bool tokeru_gomoku_position_has_symmetry(const TokeruGomokuPosition *position, int symmetry);

/* Into the order of their names: a1, a2... */
void tokeru_gomoku_points_sort(TokeruGomokuPoints *points);

bool tokeru_gomoku_rules_contain(const TokeruGomokuRules *rules, int column, int row);
bool tokeru_gomoku_rules_allow_search(const TokeruGomokuRules *rules);

/* Whether an unbroken row of `length` stones wins. */
bool tokeru_gomoku_length_wins(TokeruGomokuRule rule, int run, TokeruGomokuStone stone, int length);

/* An empty board with Black to move. */
void tokeru_gomoku_position_init(TokeruGomokuPosition *position, TokeruGomokuRules rules);

/* Whether the point is on the board and has no stone. */
bool tokeru_gomoku_position_is_free(const TokeruGomokuPosition *position, TokeruGomokuPoint point);
int tokeru_gomoku_position_count_free(const TokeruGomokuPosition *position);
bool tokeru_gomoku_position_is_full(const TokeruGomokuPosition *position);

/* Whether `stone`, on the point or put there, is part of a winning row. */
bool tokeru_gomoku_position_wins_at(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                                    TokeruGomokuStone stone);

/* Puts the mover's stone on a free point, or passes, and hands over the move. */
void tokeru_gomoku_position_play(TokeruGomokuPosition *position, TokeruGomokuPoint point);
