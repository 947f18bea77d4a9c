#include "solvers/gomoku/row-board.h"

static TokeruGomokuPoint point_or_none(const TokeruGomokuRules *rules, int x, int y)
{
    return tokeru_gomoku_rules_contain(rules, x, y) ? tokeru_gomoku_point(x, y)
                                                    : TOKERU_GOMOKU_NO_POINT;
}

static void add_row(RowBoard *board, int x, int y, int dx, int dy)
{
    const TokeruGomokuRules *rules = &board->position.rules;
    int run = rules->run;
    if (!tokeru_gomoku_rules_contain(rules, x + (run - 1) * dx, y + (run - 1) * dy))
        return;
    Row row = {
        tokeru_gomoku_point(x, y),
        tokeru_gomoku_point(dx, dy),
        {point_or_none(rules, x - dx, y - dy), point_or_none(rules, x + run * dx, y + run * dy)}};
    for (int i = 0; i < run; i++)
        row.counts[board->position.stones[row.first + i * row.step]]++;
    if (row.counts[TOKERU_GOMOKU_BLACK] && row.counts[TOKERU_GOMOKU_WHITE])
        return;
    for (int i = 0, point = row.first; i < run; i++, point += row.step)
        board->through[point].rows[board->through[point].count++] = board->row_count;
    board->rows[board->row_count++] = row;
}

RowBoard *tokeru_gomoku_row_board_new(const TokeruGomokuPosition *position)
{
    static const int STEPS[DIRECTIONS][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const TokeruGomokuRules *rules = &position->rules;
    RowBoard *board = g_new0(RowBoard, 1);
    board->position = *position;
    for (Stone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++)
        board->exact[stone] =
            !tokeru_gomoku_length_wins(rules->rule, rules->run, stone, rules->run + 1);
    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            for (int i = 0; i < DIRECTIONS; i++)
                add_row(board, x, y, STEPS[i][0], STEPS[i][1]);
            TokeruGomokuPoint point = tokeru_gomoku_point(x, y);
            board->numbers[point] = board->points.count;
            if (!position->stones[point])
                tokeru_gomoku_points_add(&board->points, point);
        }
    }
    return board;
}

void tokeru_gomoku_row_board_toggle(RowBoard *board, TokeruGomokuPoint point, Stone stone)
{
    int change = board->position.stones[point] ? -1 : 1;
    board->position.stones[point] ^= stone;
    board->hash ^= stone_key(point + 1, stone);
    for (int i = 0; i < board->through[point].count; i++)
        board->rows[board->through[point].rows[i]].counts[stone] += change;
}

static bool is_open(const RowBoard *board, const Row *row, Stone stone)
{
    if (row->counts[opponent_of(stone)])
        return false;
    for (int i = 0; i < 2 && board->exact[stone]; i++)
        if (row->flanks[i] != TOKERU_GOMOKU_NO_POINT &&
            board->position.stones[row->flanks[i]] == stone)
            return false;
    return true;
}

RowSurvey tokeru_gomoku_row_board_survey(const RowBoard *board, Stone stone)
{
    int run = board->position.rules.run;
    RowSurvey survey = {0, run, {TOKERU_GOMOKU_NO_POINT, TOKERU_GOMOKU_NO_POINT}};
    for (const Row *row = board->rows; row < board->rows + board->row_count; row++) {
        if (!is_open(board, row, stone))
            continue;
        survey.row_count++;
        survey.least_lacking = MIN(survey.least_lacking, run - row->counts[stone]);
        if (row->counts[stone] != run - 1)
            continue;
        TokeruGomokuPoint point = row->first;
        while (board->position.stones[point])
            point += row->step;
        if (point != survey.wins[0])
            survey.wins[survey.wins[0] != TOKERU_GOMOKU_NO_POINT] = point;
    }
    return survey;
}

int tokeru_gomoku_row_board_worth(const RowBoard *board, TokeruGomokuPoint point, Stone stone)
{
    static const int WORTHS[LONGEST_RUN] = {1, 3, 9, 27, 81, 243, 729, 2187};
    int worth = 0;
    for (int i = 0; i < board->through[point].count; i++) {
        const Row *row = &board->rows[board->through[point].rows[i]];
        if (is_open(board, row, stone))
            worth += WORTHS[row->counts[stone]];
    }
    return worth;
}

bool tokeru_gomoku_row_board_list_open(const RowBoard *board, Stone stone, OpenRows *open)
{
    open->count = 0;
    if (board->points.count > MASK_BITS)
        return false;
    for (const Row *row = board->rows; row < board->rows + board->row_count; row++) {
        if (!is_open(board, row, stone))
            continue;
        if (open->count == MASK_BITS)
            return false;
        uint64_t lacking = 0;
        for (int i = 0, point = row->first; i < board->position.rules.run; i++, point += row->step)
            if (!board->position.stones[point])
                lacking |= mask_of(board->numbers[point]);
        open->lacking[open->count++] = lacking;
    }
    return true;
}

uint64_t tokeru_gomoku_row_board_distinct(const RowBoard *board)
{
    const TokeruGomokuRules *rules = &board->position.rules;
    uint64_t distinct = UINT64_MAX;
    for (int symmetry = 1; symmetry < tokeru_gomoku_count_symmetries(rules); symmetry++) {
        if (!tokeru_gomoku_position_has_symmetry(&board->position, symmetry))
            continue;
        for (int i = 0; i < board->points.count; i++) {
            TokeruGomokuPoint point = board->points.points[i];
            if (tokeru_gomoku_turn_point(rules, point, symmetry) < point)
                distinct &= ~mask_of(i);
        }
    }
    return distinct;
}

bool tokeru_gomoku_row_board_may_restrict(const RowBoard *board, Stone stone)
{
    const TokeruGomokuRules *rules = &board->position.rules;
    if (rules->rule != TOKERU_GOMOKU_RENJU || rules->run != FIVE || stone != TOKERU_GOMOKU_BLACK)
        return false;
    /* Every foul lies in two rows that have no white stone. */
    int rows = 0;
    for (int i = 0; i < board->row_count && rows < 2; i++)
        rows += !board->rows[i].counts[TOKERU_GOMOKU_WHITE];
    return rows == 2;
}
