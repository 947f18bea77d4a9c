/* A board of any size and row length, kept as every place where a row can lie. */
#pragma once

#include "solvers/gomoku/board.h"
#include "solvers/gomoku/pairing.h"

enum {
    LONGEST_RUN = 8,
    MOST_ROWS = DIRECTIONS * TOKERU_GOMOKU_POINTS,
};

typedef struct {
    int16_t first, step;
    int16_t flanks[2];    /* the points just past its ends, or TOKERU_GOMOKU_NO_POINT */
    uint8_t counts[WALL]; /* of stones, by Stone */
} Row;

typedef struct {
    TokeruGomokuPosition position; /* its side to move is not kept up */
    uint64_t hash;
    bool exact[WALL]; /* whether a longer row does not win for a side */
    int row_count;
    Row rows[MOST_ROWS];
    struct {
        int count;
        int16_t rows[DIRECTIONS * LONGEST_RUN];
    } through[TOKERU_GOMOKU_POINTS];
    TokeruGomokuPoints points;         /* those that were free at the start */
    int numbers[TOKERU_GOMOKU_POINTS]; /* each one's index in `points` */
} RowBoard;

/* What one side's open rows come to. */
typedef struct {
    int row_count;
    int least_lacking;
    TokeruGomokuPoint wins[2]; /* up to two points that fill a row, or TOKERU_GOMOKU_NO_POINT */
} RowSurvey;

/* The row length is at most LONGEST_RUN. Free it with g_free. */
RowBoard *tokeru_gomoku_row_board_new(const TokeruGomokuPosition *position);

/* Puts a stone on a free point, or takes that stone off again. */
void tokeru_gomoku_row_board_toggle(RowBoard *board, TokeruGomokuPoint point, Stone stone);

RowSurvey tokeru_gomoku_row_board_survey(const RowBoard *board, Stone stone);

/* How much a stone on the point would do for the side's open rows; 0 if it is in none. */
int tokeru_gomoku_row_board_worth(const RowBoard *board, TokeruGomokuPoint point, Stone stone);

/* False if the side's open rows, or the free points, are too many for the masks. */
bool tokeru_gomoku_row_board_list_open(const RowBoard *board, Stone stone, OpenRows *open);

/* A mask like those of the open rows, without the points that only mirror an earlier one. */
uint64_t tokeru_gomoku_row_board_distinct(const RowBoard *board);

/* Whether a point may yet be forbidden to the side. */
bool tokeru_gomoku_row_board_may_restrict(const RowBoard *board, Stone stone);
