#include "solvers/gomoku/board.h"

#include "solvers/gomoku/judge.h"

#include <string.h>

void tokeru_gomoku_board_init_cells(Board *board, const TokeruGomokuPosition *position)
{
    memset(board->cells, WALL, sizeof board->cells);
    for (int y = 0; y < position->rules.height; y++) {
        TokeruGomokuPoint first = tokeru_gomoku_point(0, y);
        memcpy(&board->cells[cell_from_point(first)], &position->stones[first],
               position->rules.width);
    }
}

void tokeru_gomoku_board_init(Board *board, const TokeruGomokuPosition *position)
{
    const TokeruGomokuRules *rules = &position->rules;
    *board = (Board){.rule = rules->rule, .width = rules->width, .height = rules->height};
    memset(board->cells, WALL, sizeof board->cells);
    if (rules->rule == TOKERU_GOMOKU_RENJU)
        board->restricted = TOKERU_GOMOKU_BLACK;
    for (Stone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++) {
        bool exact = !tokeru_gomoku_length_wins(rules->rule, FIVE, stone, FIVE + 1);
        board->exact[stone] = exact ? UINT32_MAX : 0;
        board->tables[stone] = tokeru_gomoku_pattern_table(exact);
    }
    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            TokeruGomokuPoint point = tokeru_gomoku_point(x, y);
            Cell cell = cell_from_point(point);
            board->cells[cell] = TOKERU_GOMOKU_EMPTY;
            for (int i = 0; i < DIRECTIONS; i++)
                board->lines[TOKERU_GOMOKU_EMPTY][i][cell_line(cell, i)] |= 1U << cell_bit(cell, i);
            if (position->stones[point])
                board_toggle(board, cell, position->stones[point]);
        }
    }
}

/* The cell, perhaps off the board, that bit 0 of a line stands for. */
static int line_origin(int direction, int line)
{
    if (direction == 1)
        return line;
    return (direction == 2 ? BOARD_STRIDE - line : line) * BOARD_STRIDE;
}

/* Here the lanes are four neighbouring lines of one direction. */
static inline void scan_lines(const Board *board, Stone stone, int stones, int direction, int line,
                              CellSet *points)
{
    Lanes own, empty;
    memcpy(&own, &board->lines[stone][direction][line], sizeof own);
    if (!lanes_any(own))
        return;
    memcpy(&empty, &board->lines[TOKERU_GOMOKU_EMPTY][direction][line], sizeof empty);
    Lanes windows = lanes_windows(own, empty, board->exact[stone], stones);
    if (!lanes_any(windows))
        return;
    Lanes found = lanes_window_points(windows, empty);
    for (int i = 0; i < DIRECTIONS; i++)
        for (uint32_t mask = found[i]; mask; mask &= mask - 1)
            cell_set_add(points, line_origin(direction, line + i) +
                                     __builtin_ctz(mask) * BOARD_STEPS[direction]);
}

void tokeru_gomoku_board_scan(const Board *board, Stone stone, int stones, CellSet *points)
{
    /* The first and last line of each direction that is long enough for a five. */
    const int width = board->width, height = board->height, corner = 2 * BOARD_MARGIN;
    const int first[] = {BOARD_MARGIN, BOARD_MARGIN, BOARD_STRIDE - height + FIVE,
                         corner + FIVE - 1};
    const int last[] = {BOARD_MARGIN + height - 1, BOARD_MARGIN + width - 1,
                        BOARD_STRIDE + width - FIVE, corner + width + height - FIVE - 1};
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++)
        for (int line = first[i]; line <= last[i]; line += DIRECTIONS)
            scan_lines(board, stone, stones, i, line, points);
}

void tokeru_gomoku_cell_set_list(const CellSet *set, CellList *list)
{
    list->count = 0;
    for (int y = BOARD_MARGIN; y < BOARD_STRIDE; y++)
        for (uint32_t mask = set->rows[y]; mask; mask &= mask - 1)
            cell_list_add(list, y * BOARD_STRIDE + __builtin_ctz(mask));
}

Fives tokeru_gomoku_board_fives(const Board *board, Stone stone)
{
    CellSet set = {0};
    CellList list;
    tokeru_gomoku_board_scan(board, stone, FIVE - 1, &set);
    tokeru_gomoku_cell_set_list(&set, &list);
    return (Fives){list.count > 0 ? list.cells[0] : NO_CELL,
                   list.count > 1 ? list.cells[1] : NO_CELL};
}

void tokeru_gomoku_board_list_empty(const Board *board, CellList *list)
{
    CellSet set;
    memcpy(set.rows, board->lines[TOKERU_GOMOKU_EMPTY][0], sizeof set.rows);
    tokeru_gomoku_cell_set_list(&set, list);
}

TokeruGomokuAnswer tokeru_gomoku_check_searchable(const TokeruGomokuPosition *position)
{
    if (!tokeru_gomoku_rules_allow_search(&position->rules))
        return TOKERU_GOMOKU_UNSUPPORTED;
    return tokeru_gomoku_judge_position(position, NULL) ? TOKERU_GOMOKU_ALREADY_OVER
                                                        : TOKERU_GOMOKU_NONE;
}
