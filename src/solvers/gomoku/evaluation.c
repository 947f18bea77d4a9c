#include "solvers/gomoku/evaluation.h"

#include <pthread.h>
#include <string.h>

/* Choosing at load time comes too early for ThreadSanitizer. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif
/* So that it is compiled afresh for each kind of processor. */
#define INLINED static inline __attribute__((always_inline))

enum {
    COMBINATIONS = PATTERN_COUNT * PATTERN_COUNT * PATTERN_COUNT * PATTERN_COUNT,
    MOST_CHANGES = DIRECTIONS * 2 * PATTERN_REACH,
    GREATEST_SCORE = 16 * NETWORK_ONE,
};

struct Undo {
    CellView views[MOST_CHANGES];
    Cell changed[MOST_CHANGES], cell;
    int change_count;
    Totals totals;
};

/* The patterns that the network tells apart where they cross. */
static const uint8_t KINDS[PATTERN_COUNT] = {
    [PATTERN_OPEN_ONE] = 1,   [PATTERN_TWO] = 2,      [PATTERN_OPEN_TWO] = 3,  [PATTERN_THREE] = 4,
    [PATTERN_OPEN_THREE] = 5, [PATTERN_FOUR] = 6,     [PATTERN_OPEN_FOUR] = 7, [PATTERN_FIVE] = 7,
    [PATTERN_TWO_FOURS] = 8,  [PATTERN_OVERLINE] = 8,
};

/* Written once, before the first read. The ratings are without and with forbidden points. */
static Rating rating_tables[2][COMBINATIONS];
static uint16_t shape_rows[PATTERN_SIDES][PATTERN_SIDES];
static pthread_once_t tables_once = PTHREAD_ONCE_INIT;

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

/* The combinatorial number system gives each choice of kinds, in rising order, its own number. */
static int crossing_row(const int *patterns)
{
    int row = 1 + SHAPES, chosen = 0;
    for (int kind = 0; chosen < DIRECTIONS; kind++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            if (KINDS[patterns[i]] != kind)
                continue;
            int ways = 1;
            for (int j = 0; j <= chosen; j++)
                ways = ways * (kind + j) / (j + 1);
            row += ways;
            chosen++;
        }
    }
    return row;
}

static Rating rate(int combination, bool restricted)
{
    int counts[PATTERN_COUNT] = {0}, patterns[DIRECTIONS], strongest = 0;
    for (int i = 0; i < DIRECTIONS; i++, combination /= PATTERN_COUNT) {
        patterns[i] = combination % PATTERN_COUNT;
        counts[patterns[i]]++;
        strongest = MAX(strongest, patterns[i]);
    }
    bool blank = strongest < PATTERN_TWO && !counts[PATTERN_OVERLINE];
    return (Rating){blank ? BLANK_ROW : crossing_row(patterns), prospect_of(counts, restricted),
                    strongest};
}

static int within_shape_reach(int side)
{
    const int end = 1 << SHAPE_REACH;
    return side > SHAPE_SIDES ? side % end + end : side;
}

static void fill_tables(void)
{
    for (int i = 0; i < COMBINATIONS; i++) {
        rating_tables[false][i] = rate(i, false);
        rating_tables[true][i] = rate(i, true);
    }
    for (int i = 1; i < PATTERN_SIDES; i++) {
        for (int j = 1; j < PATTERN_SIDES; j++) {
            int low = within_shape_reach(i), high = within_shape_reach(j);
            bool has_stone = (low & (low - 1)) || (high & (high - 1));
            shape_rows[i][j] = has_stone ? 1 + pair_index(low - 1, high - 1) : BLANK_ROW;
        }
    }
}

INLINED void add_difference(int16_t *restrict sums, const int16_t *restrict added,
                            const int16_t *restrict removed)
{
#pragma GCC unroll 1
    for (int i = 0; i < FEATURES; i++)
        sums[i] += added[i] - removed[i];
}

INLINED void replace_row(const Evaluation *evaluation, CellView *view, int side, int old, int new)
{
    const int16_t(*rows)[2 * FEATURES] = evaluation->sides[side]->rows;
    add_difference(view->features[side], rows[new], rows[old]);
    add_difference(view->features[!side], rows[new] + FEATURES, rows[old] + FEATURES);
}

INLINED void count_features(Totals *restrict totals, const CellView *restrict view, int sign)
{
    for (int side = 0; side < 2; side++)
#pragma GCC unroll 1
        for (int i = 0; i < FEATURES; i++)
            totals->features[side][i] += sign * MAX(view->features[side][i], 0);
}

INLINED void set_line(Evaluation *evaluation, CellView *view, int side, int direction, int row,
                      Pattern pattern)
{
    Outlook *outlook = &view->outlooks[side];
    replace_row(evaluation, view, side, outlook->rows[direction], row);
    outlook->rows[direction] = row;
    if (outlook->patterns[direction] == pattern)
        return;
    outlook->patterns[direction] = pattern;
    int combination = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        combination = combination * PATTERN_COUNT + outlook->patterns[i];
    Rating rating = evaluation->ratings[side][combination];
    replace_row(evaluation, view, side, outlook->rating.row, rating.row);
    evaluation->totals.prospects[side][outlook->rating.prospect]--;
    evaluation->totals.prospects[side][rating.prospect]++;
    outlook->rating = rating;
}

/* The cell is bit `bit` of its line in that direction. */
INLINED void refresh_cell(Evaluation *evaluation, CellView *view, int direction, int line, int bit)
{
    const Board *board = evaluation->board;
    int shift = bit - PATTERN_REACH;
    uint32_t empty = board->lines[TOKERU_GOMOKU_EMPTY][direction][line] >> shift;
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        const PatternTable *table = board->tables[side + 1];
        uint32_t own = board->lines[side + 1][direction][line] >> shift;
        PatternSides sides = pattern_sides(table, own, own | empty);
        set_line(evaluation, view, side, direction, shape_rows[sides.low][sides.high],
                 table->patterns[sides.low][sides.high]);
    }
}

Evaluation *tokeru_gomoku_evaluation_new(Board *board, const Network *network)
{
    pthread_once(&tables_once, fill_tables);
    Evaluation *evaluation = g_aligned_alloc0(1, sizeof *evaluation, sizeof(int16_t[FEATURES]));
    evaluation->board = board;
    evaluation->undo = g_new(struct Undo, TOKERU_GOMOKU_POINTS);
    /* Only the rules about overlines see farther than the shapes do. */
    int reach = board->rule == TOKERU_GOMOKU_FREESTYLE ? SHAPE_REACH : PATTERN_REACH;
    evaluation->reach = ((2U << 2 * reach) - 1) << (PATTERN_REACH - reach);
    for (Stone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++) {
        evaluation->sides[stone - 1] = &network->sides[role_of(board->rule, stone)];
        evaluation->ratings[stone - 1] = rating_tables[stone == board->restricted];
    }
    CellList cells;
    tokeru_gomoku_board_list_empty(board, &cells);
    for (int i = 0; i < cells.count; i++) {
        Cell cell = cells.cells[i];
        CellView *view = &evaluation->cells[cell];
        for (int j = 0; j < DIRECTIONS; j++)
            refresh_cell(evaluation, view, j, cell_line(cell, j), cell_bit(cell, j));
        count_features(&evaluation->totals, view, 1);
    }
    return evaluation;
}

void tokeru_gomoku_evaluation_free(Evaluation *evaluation)
{
    if (evaluation)
        g_free(evaluation->undo);
    g_aligned_free(evaluation);
}

INLINED void refresh_line(Evaluation *evaluation, Cell cell, int direction, struct Undo *undo)
{
    int line = cell_line(cell, direction);
    uint32_t empty = evaluation->board->lines[TOKERU_GOMOKU_EMPTY][direction][line];
    uint32_t reach = evaluation->reach << (cell_bit(cell, direction) - PATTERN_REACH);
    for (uint32_t mask = empty & reach; mask; mask &= mask - 1) {
        Cell near = cell_along(cell, direction, mask);
        CellView *view = &evaluation->cells[near];
        undo->views[undo->change_count] = *view;
        undo->changed[undo->change_count++] = near;
        count_features(&evaluation->totals, view, -1);
        refresh_cell(evaluation, view, direction, line, __builtin_ctz(mask));
        count_features(&evaluation->totals, view, 1);
    }
}

VECTORISED static void play(Evaluation *evaluation, Cell cell, Stone stone)
{
    struct Undo *undo = &evaluation->undo[evaluation->played++];
    undo->cell = cell;
    undo->change_count = 0;
    undo->totals = evaluation->totals;
    const CellView *view = &evaluation->cells[cell];
    count_features(&evaluation->totals, view, -1);
    for (int side = 0; side < 2; side++)
        evaluation->totals.prospects[side][view->outlooks[side].rating.prospect]--;
    board_toggle(evaluation->board, cell, stone);
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++)
        refresh_line(evaluation, cell, i, undo);
}

void tokeru_gomoku_evaluation_play(Evaluation *evaluation, Cell cell, Stone stone)
{
    play(evaluation, cell, stone);
}

void tokeru_gomoku_evaluation_take_back(Evaluation *evaluation)
{
    const struct Undo *undo = &evaluation->undo[--evaluation->played];
    board_toggle(evaluation->board, undo->cell, evaluation->board->cells[undo->cell]);
    evaluation->totals = undo->totals;
    for (int i = 0; i < undo->change_count; i++)
        evaluation->cells[undo->changed[i]] = undo->views[i];
}

Cell tokeru_gomoku_evaluation_recent(const Evaluation *evaluation, int ago)
{
    return ago < evaluation->played ? evaluation->undo[evaluation->played - 1 - ago].cell : NO_CELL;
}

INLINED int dot(const int16_t *a, const int16_t *b, int count)
{
    int sum = 0;
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

VECTORISED static void judge(const Evaluation *evaluation, Opinion *opinion)
{
    int side = opinion->mover - 1;
    const NetworkSide *head = evaluation->sides[side];
    int16_t features[2 * FEATURES];
    memcpy(features, evaluation->totals.features[side], sizeof features / 2);
    memcpy(features + FEATURES, evaluation->totals.features[!side], sizeof features / 2);
    for (int i = 0; i < HIDDEN; i++) {
        int sum = dot(features, head->hidden[i], 2 * FEATURES) >> (FEATURE_BITS + POOLING_BITS);
        opinion->hidden[i] = CLAMP(sum + head->hidden_bias[i], 0, GREATEST_HIDDEN);
    }
    int score = (dot(opinion->hidden, head->score, HIDDEN) >> WEIGHT_BITS) + head->score_bias;
    opinion->score = CLAMP(score, -GREATEST_SCORE, GREATEST_SCORE);
}

void tokeru_gomoku_evaluation_judge(const Evaluation *evaluation, Stone mover, Opinion *opinion)
{
    opinion->mover = mover;
    judge(evaluation, opinion);
}

/* Against an open three only a block or a four is any use. */
void tokeru_gomoku_evaluation_list(const Evaluation *evaluation, Stone mover, ScoredMoves *moves)
{
    bool threatened = evaluation_has(evaluation, opponent_of(mover), PROSPECT_OPEN_FOUR);
    Pattern least = threatened ? PATTERN_FOUR : PATTERN_OPEN_TWO;
    const uint32_t *rows = evaluation->board->lines[TOKERU_GOMOKU_EMPTY][0];
    int count = 0;
    for (int y = BOARD_MARGIN; y < BOARD_MARGIN + evaluation->board->height; y++) {
        for (uint32_t mask = rows[y]; mask; mask &= mask - 1) {
            Cell cell = y * BOARD_STRIDE + __builtin_ctz(mask);
            const Outlook *outlooks = evaluation->cells[cell].outlooks;
            moves->moves[count].cell = cell;
            count += MAX(outlooks[0].rating.strongest, outlooks[1].rating.strongest) >= least;
        }
    }
    moves->count = count;
}

VECTORISED static void rank(const Evaluation *evaluation, const Opinion *opinion,
                            ScoredMoves *moves)
{
    int side = opinion->mover - 1;
    const NetworkSide *head = evaluation->sides[side];
    int sums[2 * FEATURES] = {0};
    for (int i = 0; i < HIDDEN; i++)
#pragma GCC unroll 1
        for (int j = 0; j < 2 * FEATURES; j++)
            sums[j] += opinion->hidden[i] * head->ranking[i][j];
    int16_t weights[2][FEATURES];
    for (int j = 0; j < 2 * FEATURES; j++)
        weights[side ^ j / FEATURES][j % FEATURES] = CLAMP(
            (sums[j] >> WEIGHT_BITS) + head->ranking_bias[j], -GREATEST_WEIGHT, GREATEST_WEIGHT);

    Cell last = tokeru_gomoku_evaluation_recent(evaluation, 0);
    Cell own_last = tokeru_gomoku_evaluation_recent(evaluation, 1);
    for (int i = 0; i < moves->count; i++) {
        Cell cell = moves->moves[i].cell;
        const int16_t *features = (const int16_t *)evaluation->cells[cell].features;
        int sum = 0;
#pragma GCC unroll 1
        for (int j = 0; j < 2 * FEATURES; j++)
            sum += (int16_t)MAX(features[j], 0) * ((const int16_t *)weights)[j];
        sum = (sum >> FEATURE_BITS) + head->nearness[0][offset_between(cell, last)] +
              head->nearness[1][offset_between(cell, own_last)];
        moves->moves[i].rank = CLAMP(sum, INT16_MIN / 2, INT16_MAX / 2 + INT16_MAX / 4);
    }
}

void tokeru_gomoku_evaluation_rank(const Evaluation *evaluation, const Opinion *opinion,
                                   ScoredMoves *moves)
{
    rank(evaluation, opinion, moves);
}
