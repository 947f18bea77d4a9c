#include "solvers/gomoku/threats.h"

/* The positions that each kind of quick search may visit. */
enum {
    FINISH_POSITIONS = 60,
    THREAT_POSITIONS = 200,
    COUNTER_POSITIONS = 30,
    MOST_HIDING_FOURS = 2,
};

/* What a pattern adds to a move's promise, from PATTERN_DEAD to PATTERN_FOUR and stronger. */
typedef int8_t Weights[PATTERN_FOUR + 1];
static const Weights ATTACKER_MAKES = {0, 0, 1, 3, 5, 14, 16, 32, 26};
static const Weights ATTACK_SPOILS = {0, 0, 0, 0, 1, 3, 4, 8, 8};
static const Weights BLOCK_MAKES = {0, 0, 0, 0, 1, 3, 4, 8, 12};
static const Weights DEFENCE_MAKES = {0, 0, 0, 1, 2, 8, 8, 20, 0};

static int weigh(const Board *board, Cell cell, Stone stone, const Weights weights)
{
    int sum = 0;
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++)
        sum += weights[MIN(board_pattern(board, cell, i, stone), PATTERN_FOUR)];
    return sum;
}

static Cell find_finish(const Threats *threats, Fives forced, const CellList *fours)
{
    CellList line;
    FourQuery query = {threats->attacker, forced, fours, ANY_FOURS,
                       threats->thorough ? 0 : FINISH_POSITIONS};
    return tokeru_gomoku_fours_search(threats->search, &query, &line) ? line.cells[0] : NO_CELL;
}

Cell tokeru_gomoku_threats_finish(const Threats *threats, Fives forced)
{
    CellList fours;
    tokeru_gomoku_fours_list(&threats->search->board, threats->attacker, &fours);
    return find_finish(threats, forced, &fours);
}

/* Adds the cells where a stone would make a three with the help of up to `depth` fours. */
static void add_hidden_threats(const Threats *threats, const CellList *fours, int depth,
                               CellSet *set)
{
    Board *board = &threats->search->board;
    for (int i = 0; i < fours->count; i++) {
        Cell attack = fours->cells[i];
        if (board->cells[attack] != TOKERU_GOMOKU_EMPTY)
            continue;
        Cell block = board_fives_through(board, attack, threats->attacker).first;
        if (!block)
            continue;
        board_toggle(board, block, threats->defender);
        cell_set_add_lanes(set, attack,
                           board_points_through(board, attack, threats->attacker, FIVE - 3));
        if (depth > 1) {
            CellList next;
            next.count = 0;
            cell_list_add_lanes(&next, attack,
                                board_points_through(board, attack, threats->attacker, FIVE - 2));
            for (int j = i + 1; j < fours->count && next.count < TOKERU_GOMOKU_POINTS; j++)
                cell_list_add(&next, fours->cells[j]);
            board_toggle(board, attack, threats->attacker);
            add_hidden_threats(threats, &next, depth - 1, set);
            board_toggle(board, attack, threats->attacker);
        }
        board_toggle(board, block, threats->defender);
    }
}

static void list_likely_threats(const Threats *threats, CellList *cells)
{
    const Board *board = &threats->search->board;
    CellSet set = {0};
    tokeru_gomoku_board_scan(board, threats->attacker, FIVE - 2, &set);
    if (threats->threat_fours > 1) {
        tokeru_gomoku_cell_set_list(&set, cells);
        add_hidden_threats(threats, cells, MIN(threats->threat_fours - 1, MOST_HIDING_FOURS), &set);
    }
    tokeru_gomoku_board_scan(board, threats->attacker, FIVE - 3, &set);
    tokeru_gomoku_cell_set_list(&set, cells);
}

void tokeru_gomoku_threats_list_attacks(const Threats *threats, Fives forced, Candidates *attacks)
{
    Board *board = &threats->search->board;
    CellList cells;
    attacks->count = 0;
    if (forced.second)
        return;
    if (forced.first)
        cell_list_set_one(&cells, forced.first);
    else if (threats->thorough)
        tokeru_gomoku_board_list_empty(board, &cells);
    else
        list_likely_threats(threats, &cells);
    for (int i = 0; i < cells.count; i++) {
        Cell cell = cells.cells[i];
        if (board_forbids(board, cell, threats->attacker))
            continue;
        Cell block = board_fives_through(board, cell, threats->attacker).first;
        int promise = weigh(board, cell, threats->attacker, ATTACKER_MAKES) +
                      weigh(board, cell, threats->defender, ATTACK_SPOILS) -
                      (block ? weigh(board, block, threats->defender, BLOCK_MAKES) : 0);
        attacks->moves[attacks->count++] = (Candidate){cell, block != NO_CELL, promise};
    }
}

bool tokeru_gomoku_threats_survives(const Threats *threats, const CellList *line, Cell defence)
{
    Board *board = &threats->search->board;
    board_toggle(board, defence, threats->defender);
    bool wins = tokeru_gomoku_line_wins(
        board, threats->attacker, board_fives_through(board, defence, threats->defender), line);
    board_toggle(board, defence, threats->defender);
    return wins;
}

/* Adds the cells where one more defending stone could break the line: its own points, and those
 * that would turn a block into a four. False if the line depends on whether a point is forbidden,
 * which a stone far away can change. */
static bool add_weak_points(const Threats *threats, const CellList *line, CellSet *weak)
{
    Board *board = &threats->search->board;
    bool bounded = line->count % 2;
    for (int i = 0; i < line->count - 1; i++) {
        Cell cell = line->cells[i];
        if (i % 2)
            cell_set_add_lanes(weak, cell,
                               board_points_through(board, cell, threats->defender, FIVE - 2));
        else if (threats->attacker == board->restricted && board_may_be_foul(board, cell))
            bounded = false;
        board_toggle(board, cell, i % 2 ? threats->defender : threats->attacker);
    }
    for (int i = 0; i < line->count - 1; i++)
        board_toggle(board, line->cells[i], i % 2 ? threats->defender : threats->attacker);
    for (int i = 0; i < line->count; i++)
        cell_set_add(weak, line->cells[i]);
    return bounded;
}

/* The cells that may stop `threat`, every counter-four among them. False instead if the defender's
 * fours win first. */
static bool list_weak_points(const Threats *threats, const CellList *threat, CellList *cells)
{
    Board *board = &threats->search->board;
    CellSet weak = {0};
    CellList line;
    tokeru_gomoku_board_scan(board, threats->defender, FIVE - 2, &weak);
    tokeru_gomoku_cell_set_list(&weak, cells);
    FourQuery counter = {threats->defender, {NO_CELL}, cells, ANY_FOURS, COUNTER_POSITIONS};
    if (tokeru_gomoku_fours_search(threats->search, &counter, &line))
        return false;
    if (add_weak_points(threats, threat, &weak))
        tokeru_gomoku_cell_set_list(&weak, cells);
    else
        tokeru_gomoku_board_list_empty(board, cells);
    return true;
}

/* `fours` are the attacker's, before the defence. */
static void add_if_it_holds(const Threats *threats, const CellList *fours, Cell defence,
                            Candidates *defences)
{
    Board *board = &threats->search->board;
    Fives forced = board_fives_through(board, defence, threats->defender);
    board_toggle(board, defence, threats->defender);
    Cell finish = find_finish(threats, forced, fours);
    board_toggle(board, defence, threats->defender);
    if (finish)
        return;
    int promise = weigh(board, defence, threats->attacker, ATTACKER_MAKES) +
                  weigh(board, defence, threats->defender, DEFENCE_MAKES);
    defences->moves[defences->count++] = (Candidate){defence, forced.first != NO_CELL, promise};
}

bool tokeru_gomoku_threats_list_defences(const Threats *threats, Cell attack, Candidates *defences)
{
    Board *board = &threats->search->board;
    defences->count = 0;
    Fives fives = board_fives_through(board, attack, threats->attacker);
    if (fives.first) {
        if (!fives.second && !board_forbids(board, fives.first, threats->defender))
            defences->moves[defences->count++] = (Candidate){fives.first};
        return true;
    }

    CellList fours, threat, cells;
    tokeru_gomoku_fours_list(board, threats->attacker, &fours);
    FourQuery query = {threats->attacker,
                       {NO_CELL},
                       &fours,
                       threats->threat_fours,
                       threats->thorough ? 0 : THREAT_POSITIONS};
    if (!tokeru_gomoku_fours_search(threats->search, &query, &threat) ||
        !list_weak_points(threats, &threat, &cells))
        return false;
    for (int i = 0; i < cells.count; i++)
        if (!board_forbids(board, cells.cells[i], threats->defender) &&
            !tokeru_gomoku_threats_survives(threats, &threat, cells.cells[i]))
            add_if_it_holds(threats, &fours, cells.cells[i], defences);
    return true;
}
