/* The computer player's view of a board: what each side would make on each empty cell, and what the
 * network makes of that. A move changes only the cells on its four lines, and is taken back from a
 * log. */
#pragma once

#include "solvers/gomoku/network.h"
#include "solvers/gomoku/renju.h"

#include <stdlib.h>

/* What a stone would make on all four lines together. */
typedef enum {
    PROSPECT_NONE,
    PROSPECT_FOUL, /* by its patterns; the full test may still allow it */
    PROSPECT_FOUR,
    PROSPECT_OPEN_FOUR, /* or two fours */
    PROSPECT_FIVE,
    PROSPECT_COUNT,
} Prospect;

typedef struct {
    uint16_t row; /* of the network */
    uint8_t prospect;
    uint8_t strongest; /* Pattern */
} Rating;

typedef struct {
    uint16_t rows[DIRECTIONS];
    uint8_t patterns[DIRECTIONS];
    Rating rating;
} Outlook;

/* Pairs are Black's and then White's. */
typedef struct {
    int16_t features[2][FEATURES];
    Outlook outlooks[2];
} CellView;

typedef struct {
    int16_t features[2][FEATURES];
    int16_t prospects[2][PROSPECT_COUNT]; /* how many cells have each */
} Totals;

typedef struct {
    CellView cells[BOARD_CELLS]; /* stale under a stone */
    Totals totals;
    Board *board;
    const NetworkSide *sides[2];
    const Rating *ratings[2];
    uint32_t reach; /* as a mask around bit PATTERN_REACH */
    struct Undo *undo;
    int played;
} Evaluation;

/* What the network thinks of a position. */
typedef struct {
    Stone mover;
    int score;
    int16_t hidden[HIDDEN];
} Opinion;

typedef struct {
    Cell cell;
    int16_t rank, score;
} ScoredMove;

typedef struct {
    int count;
    ScoredMove moves[TOKERU_GOMOKU_POINTS];
} ScoredMoves;

Evaluation *tokeru_gomoku_evaluation_new(Board *board, const Network *network);
void tokeru_gomoku_evaluation_free(Evaluation *evaluation);

/* These move on the board too. */
void tokeru_gomoku_evaluation_play(Evaluation *evaluation, Cell cell, Stone stone);
void tokeru_gomoku_evaluation_take_back(Evaluation *evaluation);

/* The cell played `ago` moves before the last, or NO_CELL. */
Cell tokeru_gomoku_evaluation_recent(const Evaluation *evaluation, int ago);

void tokeru_gomoku_evaluation_judge(const Evaluation *evaluation, Stone mover, Opinion *opinion);

/* The cells that are worth a look, forbidden or not. */
void tokeru_gomoku_evaluation_list(const Evaluation *evaluation, Stone mover, ScoredMoves *moves);

/* Gives each move its rank. */
void tokeru_gomoku_evaluation_rank(const Evaluation *evaluation, const Opinion *opinion,
                                   ScoredMoves *moves);

static inline const Outlook *evaluation_outlook(const Evaluation *evaluation, Cell cell,
                                                Stone stone)
{
    return &evaluation->cells[cell].outlooks[stone - 1];
}

static inline Rating evaluation_rating(const Evaluation *evaluation, Cell cell, Stone stone)
{
    return evaluation_outlook(evaluation, cell, stone)->rating;
}

static inline bool evaluation_has(const Evaluation *evaluation, Stone stone, Prospect prospect)
{
    return evaluation->totals.prospects[stone - 1][prospect];
}

static inline bool evaluation_forbids(const Evaluation *evaluation, Cell cell, Stone stone)
{
    return evaluation_rating(evaluation, cell, stone).prospect == PROSPECT_FOUL &&
           tokeru_gomoku_board_foul(evaluation->board, cell);
}

/* The index into the network's `nearness`. */
static inline int offset_between(Cell cell, Cell recent)
{
    int dx = abs(cell_x(cell) - cell_x(recent)), dy = abs(cell_y(cell) - cell_y(recent));
    return recent ? pair_index(MIN(dx, FARTHEST), MIN(dy, FARTHEST)) : OFFSETS - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evaluation, tokeru_gomoku_evaluation_free)
