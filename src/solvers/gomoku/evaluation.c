#include "solvers/gomoku/evaluation.h"

#include <pthread.h>
#include <string.h>

enum {
    COMBINATIONS = PATTERN_COUNT * PATTERN_COUNT * PATTERN_COUNT * PATTERN_COUNT,
    MOST_CHANGES = DIRECTIONS * 2 * PATTERN_REACH,
    CROSSING_DIVISOR = 4,
    GREATEST_WORTH = 2000,
};

struct Undo {
    Cell cell;
    Totals totals[2];
    int change_count;
    struct {
        Cell cell;
        Outlook outlooks[2];
    } changes[MOST_CHANGES];
};

/* A cell is worth each of its patterns alone, and more for each two that cross on it: the product
 * of their weights over CROSSING_DIVISOR. The weights are fitted to the results of self-play. */
static const struct {
    int alone, crossing;
} WEIGHTS[PATTERN_COUNT] = {
    [PATTERN_TWO] = {1, 2},          [PATTERN_OPEN_TWO] = {3, 5}, [PATTERN_THREE] = {8, 9},
    [PATTERN_OPEN_THREE] = {84, 19}, [PATTERN_FOUR] = {40, 130},  [PATTERN_OPEN_FOUR] = {70, 130},
    [PATTERN_TWO_FOURS] = {70, 130}, [PATTERN_FIVE] = {70, 130},
};

/* Without and with forbidden points. Written once, before the first read. */
static Rating rating_tables[2][COMBINATIONS];
static pthread_once_t ratings_once = PTHREAD_ONCE_INIT;

static Prospect prospect_of(const int *counts, bool restricted)
{
    int fours = counts[PATTERN_FOUR] + counts[PATTERN_OPEN_FOUR] + 2 * counts[PATTERN_TWO_FOURS];
    if (counts[PATTERN_FIVE])
        return PROSPECT_FIVE;
    if (restricted && (counts[PATTERN_OVERLINE] || fours > 1 || counts[PATTERN_OPEN_THREE] > 1))
        return PROSPECT_FOUL;
    if (fours > 1 || counts[PATTERN_OPEN_FOUR])
        return PROSPECT_OPEN_FOUR;
    return fours ? PROSPECT_FOUR : PROSPECT_NONE;
}

static Rating rate(int combination, bool restricted)
{
    int counts[PATTERN_COUNT] = {0}, worth = 0, crossing = 0, strongest = 0;
    for (int i = 0; i < DIRECTIONS; i++, combination /= PATTERN_COUNT) {
        int pattern = combination % PATTERN_COUNT;
        counts[pattern]++;
        worth += WEIGHTS[pattern].alone * CROSSING_DIVISOR + WEIGHTS[pattern].crossing * crossing;
        crossing += WEIGHTS[pattern].crossing;
        strongest = MAX(strongest, pattern);
    }
    worth = MIN((worth + CROSSING_DIVISOR / 2) / CROSSING_DIVISOR, GREATEST_WORTH);
    Prospect prospect = prospect_of(counts, restricted);
    return (Rating){prospect == PROSPECT_FOUL ? 0 : worth, prospect, strongest};
}

static void fill_ratings(void)
{
    for (int i = 0; i < COMBINATIONS; i++) {
        rating_tables[false][i] = rate(i, false);
        rating_tables[true][i] = rate(i, true);
    }
}

static inline void count(Totals *totals, Rating rating, int sign)
{
    totals->worth += sign * rating.worth;
    totals->prospects[rating.prospect] += sign;
}

static inline void rate_outlook(Evaluation *evaluation, Outlook *outlook, Stone stone)
{
    int combination = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        combination = combination * PATTERN_COUNT + outlook->patterns[i];
    outlook->rating = evaluation->ratings[stone][combination];
    count(&evaluation->totals[stone - 1], outlook->rating, 1);
}

static void count_neighbours(Evaluation *evaluation, Cell cell, int sign)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        evaluation->neighbours[cell - BOARD_STEPS[i]] += sign;
        evaluation->neighbours[cell + BOARD_STEPS[i]] += sign;
    }
}

Evaluation *tokeru_gomoku_evaluation_new(Board *board)
{
    pthread_once(&ratings_once, fill_ratings);
    Evaluation *evaluation = g_new0(Evaluation, 1);
    evaluation->board = board;
    evaluation->undo = g_new(struct Undo, TOKERU_GOMOKU_POINTS);
    for (Stone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++) {
        evaluation->ratings[stone] = rating_tables[stone == board->restricted];
        for (int cell = 0; cell < BOARD_CELLS; cell++) {
            if (board->cells[cell] == stone)
                count_neighbours(evaluation, cell, 1);
            if (board->cells[cell] != TOKERU_GOMOKU_EMPTY)
                continue;
            Outlook *outlook = &evaluation->outlooks[cell][stone - 1];
            for (int i = 0; i < DIRECTIONS; i++)
                outlook->patterns[i] = board_pattern(board, cell, i, stone);
            rate_outlook(evaluation, outlook, stone);
        }
    }
    return evaluation;
}

void tokeru_gomoku_evaluation_free(Evaluation *evaluation)
{
    if (evaluation)
        g_free(evaluation->undo);
    g_free(evaluation);
}

static inline void refresh_line(Evaluation *evaluation, Cell cell, int direction, struct Undo *undo)
{
    const Board *board = evaluation->board;
    int line = cell_line(cell, direction);
    uint32_t empty = board->lines[TOKERU_GOMOKU_EMPTY][direction][line];
    uint32_t reach = ((2U << 2 * PATTERN_REACH) - 1) << (cell_bit(cell, direction) - PATTERN_REACH);
    for (uint32_t mask = empty & reach; mask; mask &= mask - 1) {
        Cell near = cell_along(cell, direction, mask);
        Outlook *outlooks = evaluation->outlooks[near];
        undo->changes[undo->change_count].cell = near;
        memcpy(undo->changes[undo->change_count++].outlooks, outlooks, 2 * sizeof *outlooks);
        int shift = __builtin_ctz(mask) - PATTERN_REACH;
        for (Stone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++) {
            uint32_t own = board->lines[stone][direction][line];
            Outlook *outlook = &outlooks[stone - 1];
            count(&evaluation->totals[stone - 1], outlook->rating, -1);
            outlook->patterns[direction] =
                pattern_look_up(board->tables[stone], own >> shift, (own | empty) >> shift);
            rate_outlook(evaluation, outlook, stone);
        }
    }
}

void tokeru_gomoku_evaluation_play(Evaluation *evaluation, Cell cell, Stone stone)
{
    struct Undo *undo = &evaluation->undo[evaluation->played++];
    undo->cell = cell;
    undo->change_count = 0;
    memcpy(undo->totals, evaluation->totals, sizeof undo->totals);
    for (int side = 0; side < 2; side++)
        count(&evaluation->totals[side], evaluation->outlooks[cell][side].rating, -1);
    board_toggle(evaluation->board, cell, stone);
    count_neighbours(evaluation, cell, 1);
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++)
        refresh_line(evaluation, cell, i, undo);
}

void tokeru_gomoku_evaluation_take_back(Evaluation *evaluation)
{
    const struct Undo *undo = &evaluation->undo[--evaluation->played];
    board_toggle(evaluation->board, undo->cell, evaluation->board->cells[undo->cell]);
    count_neighbours(evaluation, undo->cell, -1);
    memcpy(evaluation->totals, undo->totals, sizeof undo->totals);
    for (int i = 0; i < undo->change_count; i++)
        memcpy(evaluation->outlooks[undo->changes[i].cell], undo->changes[i].outlooks,
               sizeof undo->changes[i].outlooks);
}
