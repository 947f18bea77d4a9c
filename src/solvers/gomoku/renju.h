/* The test for forbidden points that forbidden.h describes, on the board of the searches. */
#pragma once

#include "solvers/gomoku/board.h"
#include "solvers/gomoku/foul.h"

/* The full renju test of an empty cell. It leaves the board as it was. */
TokeruGomokuFoul tokeru_gomoku_board_foul(Board *board, Cell cell);

/* The same with the shapes that make the foul, which it adds to a blank `explanation`. */
void tokeru_gomoku_board_explain_foul(Board *board, Cell cell,
                                      TokeruGomokuExplanation *explanation);

/* False where the patterns alone show that Black may play, as they nearly always do. More white
 * stones never turn it true. */
static inline bool board_may_be_foul(const Board *board, Cell cell)
{
    enum {
        THREE = 1,
        FOUR = 8,
        FOUL = 2 * FOUR,
        ALLOWED = THREE | FOUR
    };
    static const uint8_t WEIGHTS[PATTERN_COUNT] = {
        [PATTERN_OPEN_THREE] = THREE, [PATTERN_FOUR] = FOUR,     [PATTERN_OPEN_FOUR] = FOUR,
        [PATTERN_TWO_FOURS] = FOUL,   [PATTERN_OVERLINE] = FOUL,
    };
    int sum = 0;
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++)
        sum += WEIGHTS[board_pattern(board, cell, i, TOKERU_GOMOKU_BLACK)];
    return sum & ~ALLOWED;
}

static inline bool board_forbids(Board *board, Cell cell, Stone stone)
{
    return stone == board->restricted && board_may_be_foul(board, cell) &&
           tokeru_gomoku_board_foul(board, cell);
}

static inline bool board_allows(Board *board, Cell cell, Stone stone)
{
    return board->cells[cell] == TOKERU_GOMOKU_EMPTY && !board_forbids(board, cell, stone);
}
