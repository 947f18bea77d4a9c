/* Who has a winning row on a board, whatever the order of play.
 *
 * Each unbroken row is measured once, from its first stone, so the cost is linear in the area. */
#pragma once

#include "solvers/gomoku/position.h"

enum {
    TOKERU_GOMOKU_MAX_DIAGRAM_SIZE = 1000,
};

/* A rectangle of stones, from 1x1 up. */
typedef struct {
    int width, height;
    uint8_t *stones; /* a TokeruGomokuStone at `row * width + column` */
} TokeruGomokuDiagram;

typedef enum {
    TOKERU_GOMOKU_NO_WINNER = 0,
    TOKERU_GOMOKU_BLACK_WINS = TOKERU_GOMOKU_BLACK,
    TOKERU_GOMOKU_WHITE_WINS = TOKERU_GOMOKU_WHITE,
    TOKERU_GOMOKU_BOTH_WIN = TOKERU_GOMOKU_BLACK | TOKERU_GOMOKU_WHITE,
} TokeruGomokuWinner;

/* A whole unbroken row, from the end that comes first in reading order. Counts from 0 at the top
 * left. */
typedef struct {
    TokeruGomokuStone stone;
    int from_column, from_row, to_column, to_row;
} TokeruGomokuWinningRow;

/* All empty. */
TokeruGomokuDiagram *tokeru_gomoku_diagram_new(int width, int height);
void tokeru_gomoku_diagram_free(TokeruGomokuDiagram *diagram);

/* Both append every TokeruGomokuWinningRow to `rows`, in reading order, unless it is NULL. */
TokeruGomokuWinner tokeru_gomoku_judge_diagram(const TokeruGomokuDiagram *diagram,
                                               TokeruGomokuRule rule, int run, GArray *rows);
TokeruGomokuWinner tokeru_gomoku_judge_position(const TokeruGomokuPosition *position, GArray *rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuDiagram, tokeru_gomoku_diagram_free)
