/* The board that the searches work on, private to this folder.
 *
 * Every row, column and diagonal is a bit mask for each colour, so a move is eight bit flips, and
 * the fours along the four lines through a point are found together with a few vector operations.
 * A wall five cells thick spares every bounds check. */
#pragma once

#include "solvers/gomoku/pattern.h"
#include "solvers/gomoku/position.h"

enum {
    BOARD_STRIDE = 32,
    BOARD_MARGIN = PATTERN_REACH,
    BOARD_CELLS = BOARD_STRIDE * (TOKERU_GOMOKU_MAX_SIZE + 2 * BOARD_MARGIN + 1),
    BOARD_LINES = 2 * BOARD_STRIDE,
    DIRECTIONS = 4,
    NO_CELL = 0,
    WALL = 3,
    FIVE = 5,
};

typedef int16_t Cell;
typedef TokeruGomokuStone Stone;

/* One mask for each direction. */
typedef uint32_t Lanes __attribute__((vector_size(DIRECTIONS * sizeof(uint32_t))));

typedef struct {
    int count;
    Cell cells[TOKERU_GOMOKU_POINTS];
} CellList;

/* Bit x of `rows[y]` stands for the cell in row y and column x. */
typedef struct {
    uint32_t rows[BOARD_STRIDE];
} CellSet;

typedef struct {
    uint32_t lines[WALL][DIRECTIONS][BOARD_LINES]; /* by Stone, the empty points too */
    uint8_t cells[BOARD_CELLS];                    /* a Stone, or WALL */
    uint64_t hash;
    uint32_t exact[WALL]; /* all ones for a side that wins only with exactly five */
    const PatternTable *tables[WALL];
    Stone restricted; /* the side that has forbidden points, if any */
    TokeruGomokuRule rule;
    int width, height;
} Board;

static const int BOARD_STEPS[DIRECTIONS] = {1, BOARD_STRIDE, BOARD_STRIDE + 1, 1 - BOARD_STRIDE};

void tokeru_gomoku_board_init(Board *board, const TokeruGomokuPosition *position);

/* Fills in `cells` alone, which is far quicker, and is all that the renju test reads. */
void tokeru_gomoku_board_init_cells(Board *board, const TokeruGomokuPosition *position);

/* Adds the empty points of every five-point window that can still become a five and holds exactly
 * `stones` of the side's stones: with 4 they make five, with 3 they make a four. */
void tokeru_gomoku_board_scan(const Board *board, Stone stone, int stones, CellSet *points);

void tokeru_gomoku_cell_set_list(const CellSet *set, CellList *list);

static inline Stone opponent_of(Stone stone)
{
    return stone ^ WALL;
}

static inline int cell_x(Cell cell)
{
    return cell & (BOARD_STRIDE - 1);
}

static inline int cell_y(Cell cell)
{
    return (uint16_t)cell / BOARD_STRIDE;
}

static inline Cell cell_from_point(TokeruGomokuPoint point)
{
    return (tokeru_gomoku_row(point) + BOARD_MARGIN) * BOARD_STRIDE + tokeru_gomoku_column(point) +
           BOARD_MARGIN;
}

static inline TokeruGomokuPoint cell_to_point(Cell cell)
{
    return tokeru_gomoku_point(cell_x(cell) - BOARD_MARGIN, cell_y(cell) - BOARD_MARGIN);
}

static inline int cell_line(Cell cell, int direction)
{
    int x = cell_x(cell), y = cell_y(cell);
    return direction == 0 ? y : direction == 1 ? x : direction == 2 ? x - y + BOARD_STRIDE : x + y;
}

static inline int cell_bit(Cell cell, int direction)
{
    return direction == 1 ? cell_y(cell) : cell_x(cell);
}

static inline Lanes cell_lanes(Cell cell)
{
    uint32_t x = 1U << cell_x(cell), y = 1U << cell_y(cell);
    return (Lanes){x, y, x, x};
}

/* The cell of the lowest bit of a mask along a line through `cell`. */
static inline Cell cell_along(Cell cell, int direction, uint32_t mask)
{
    return cell + (__builtin_ctz(mask) - cell_bit(cell, direction)) * BOARD_STEPS[direction];
}

static inline void cell_list_add(CellList *list, Cell cell)
{
    list->cells[list->count++] = cell;
}

static inline void cell_list_set_one(CellList *list, Cell cell)
{
    list->count = 1;
    list->cells[0] = cell;
}

static inline void cell_set_add(CellSet *set, Cell cell)
{
    set->rows[cell_y(cell)] |= 1U << cell_x(cell);
}

static inline bool cell_set_has(const CellSet *set, Cell cell)
{
    return set->rows[cell_y(cell)] >> cell_x(cell) & 1;
}

static inline bool lanes_any(Lanes lanes)
{
    return lanes[0] | lanes[1] | lanes[2] | lanes[3];
}

/* These two add the cells of masks along the lines through `cell`. */
static inline void cell_list_add_lanes(CellList *list, Cell cell, Lanes lanes)
{
    for (int i = 0; i < DIRECTIONS; i++)
        for (uint32_t mask = lanes[i]; mask; mask &= mask - 1)
            cell_list_add(list, cell_along(cell, i, mask));
}

static inline void cell_set_add_lanes(CellSet *set, Cell cell, Lanes lanes)
{
    for (int i = 0; i < DIRECTIONS; i++)
        for (uint32_t mask = lanes[i]; mask; mask &= mask - 1)
            cell_set_add(set, cell_along(cell, i, mask));
}

/* The SplitMix64 mixing function. */
static inline uint64_t mix_bits(uint64_t key)
{
    key *= 0x9e3779b97f4a7c15U;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9U;
    key = (key ^ key >> 27) * 0x94d049bb133111ebU;
    return key ^ key >> 31;
}

/* What a stone adds to the hash. */
static inline uint64_t stone_key(Cell cell, Stone stone)
{
    return mix_bits(cell * 4 + stone);
}

/* Puts a stone on an empty cell, or takes that stone off again. */
static inline void board_toggle(Board *board, Cell cell, Stone stone)
{
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++) {
        board->lines[stone][i][cell_line(cell, i)] ^= 1U << cell_bit(cell, i);
        board->lines[TOKERU_GOMOKU_EMPTY][i][cell_line(cell, i)] ^= 1U << cell_bit(cell, i);
    }
    board->cells[cell] ^= stone;
    board->hash ^= stone_key(cell, stone);
}

static inline Lanes board_lanes(const Board *board, Cell cell, Stone stone)
{
    const uint32_t(*lines)[BOARD_LINES] = board->lines[stone];
    return (Lanes){lines[0][cell_line(cell, 0)], lines[1][cell_line(cell, 1)],
                   lines[2][cell_line(cell, 2)], lines[3][cell_line(cell, 3)]};
}

/* The windows that hold exactly `stones` of `own` and can become a five, each as its lowest bit.
 * Two full adders count the stones of all windows at once. */
static inline Lanes lanes_windows(Lanes own, Lanes empty, uint32_t exact, int stones)
{
    Lanes open = own | empty, pairs = open & open >> 1;
    Lanes windows = pairs & pairs >> 2 & open >> 4 & ~((own << 1 | own >> FIVE) & exact);
    Lanes first = own ^ own >> 1, sum = first ^ own >> 2;
    Lanes carry = (own & own >> 1) | (first & own >> 2);
    Lanes second = own >> 3 ^ own >> 4, ones = second ^ sum;
    Lanes next_carry = (own >> 3 & own >> 4) | (second & sum);
    Lanes twos = carry ^ next_carry, fours = carry & next_carry;
    return windows & (stones & 1 ? ones : ~ones) & (stones & 2 ? twos : ~twos) &
           (stones & 4 ? fours : ~fours);
}

static inline Lanes lanes_window_points(Lanes windows, Lanes empty)
{
    Lanes pairs = windows | windows << 1;
    return (pairs | pairs << 2 | windows << 4) & empty;
}

/* Like tokeru_gomoku_board_scan, for the windows through one cell, which counts as the side's. */
static inline Lanes board_points_through(const Board *board, Cell cell, Stone stone, int stones)
{
    Lanes bit = cell_lanes(cell);
    Lanes empty = board_lanes(board, cell, TOKERU_GOMOKU_EMPTY) & ~bit;
    Lanes windows =
        lanes_windows(board_lanes(board, cell, stone) | bit, empty, board->exact[stone], stones);
    return lanes_window_points(windows & ((bit << 1) - (bit >> 4)), empty);
}

/* Up to two points that make five; two are as good as more. */
typedef struct {
    Cell first, second;
} Fives;

/* The points where the side makes five with a stone that it has, or puts, on `cell`. */
static inline Fives board_fives_through(const Board *board, Cell cell, Stone stone)
{
    Lanes lanes = board_points_through(board, cell, stone, FIVE - 1);
    Fives fives = {NO_CELL, NO_CELL};
    if (lanes_any(lanes))
        for (int i = 0; i < DIRECTIONS; i++)
            for (uint32_t mask = lanes[i]; mask; mask &= mask - 1)
                fives = (Fives){cell_along(cell, i, mask), fives.first};
    return fives;
}

Fives tokeru_gomoku_board_fives(const Board *board, Stone stone);

static inline Pattern board_pattern(const Board *board, Cell cell, int direction, Stone stone)
{
    int line = cell_line(cell, direction), shift = cell_bit(cell, direction) - PATTERN_REACH;
    uint32_t own = board->lines[stone][direction][line];
    uint32_t open = own | board->lines[TOKERU_GOMOKU_EMPTY][direction][line];
    return pattern_look_up(board->tables[stone], own >> shift, open >> shift);
}

static inline bool board_makes_five(const Board *board, Cell cell, Stone stone)
{
    for (int i = 0; i < DIRECTIONS; i++)
        if (board_pattern(board, cell, i, stone) == PATTERN_FIVE)
            return board->cells[cell] == TOKERU_GOMOKU_EMPTY;
    return false;
}

/* Every empty cell, in reading order. */
void tokeru_gomoku_board_list_empty(const Board *board, CellList *list);

/* TOKERU_GOMOKU_UNSUPPORTED or TOKERU_GOMOKU_ALREADY_OVER where no search can start, or else
 * TOKERU_GOMOKU_NONE. */
TokeruGomokuAnswer tokeru_gomoku_check_searchable(const TokeruGomokuPosition *position);
