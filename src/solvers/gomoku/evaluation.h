/* The computer player's view of a board: what each side would make on each empty cell, and the
 * sum of what that is worth. A move changes only the cells on its four lines, and is taken back
 * from a log. */
#pragma once

#include "solvers/gomoku/renju.h"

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
    int16_t worth;
    uint8_t prospect;
    uint8_t strongest; /* Pattern */
} Rating;

typedef struct {
    uint8_t patterns[DIRECTIONS];
    Rating rating;
} Outlook;

typedef struct {
    int worth;
    int16_t prospects[PROSPECT_COUNT]; /* how many cells have each */
} Totals;

typedef struct {
    Board *board;
    const Rating *ratings[WALL];
    Outlook outlooks[BOARD_CELLS][2]; /* Black's, then White's; stale under a stone */
    Totals totals[2];
    uint8_t neighbours[BOARD_CELLS]; /* stones on the eight cells around */
    struct Undo *undo;
    int played;
} Evaluation;

Evaluation *tokeru_gomoku_evaluation_new(Board *board);
void tokeru_gomoku_evaluation_free(Evaluation *evaluation);

/* These move on the board too. */
void tokeru_gomoku_evaluation_play(Evaluation *evaluation, Cell cell, Stone stone);
void tokeru_gomoku_evaluation_take_back(Evaluation *evaluation);

static inline Rating evaluation_rating(const Evaluation *evaluation, Cell cell, Stone stone)
{
    return evaluation->outlooks[cell][stone - 1].rating;
}

static inline const Totals *evaluation_totals(const Evaluation *evaluation, Stone stone)
{
    return &evaluation->totals[stone - 1];
}

static inline bool evaluation_forbids(const Evaluation *evaluation, Cell cell, Stone stone)
{
    return evaluation_rating(evaluation, cell, stone).prospect == PROSPECT_FOUL &&
           tokeru_gomoku_board_foul(evaluation->board, cell);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evaluation, tokeru_gomoku_evaluation_free)
