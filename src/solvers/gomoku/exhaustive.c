#include "solvers/gomoku/exhaustive.h"

#include "solvers/gomoku/blockade.h"
#include "solvers/gomoku/forbidden.h"

#include <stdlib.h>

enum {
    ANY_STONES = 511, /* more than the attacker has room for */
    WON = 1023,       /* beside the numbers of stones that were too few */
    LEAST_BITS = 8,
    MOST_BITS = 21,
    POSITIONS_PER_NODE = 4,
    FIRST_TURN_POSITIONS = 10000,
    SHORT_WIN_WIDTH = 4,
};

struct Exhaustive {
    RowBoard *board;
    Budget *budget;
    Blockade *blockade;
    Stone attacker, defender;
    uint64_t *known; /* a hash, with WON or the stones that were too few in its low bits */
    int bits;
};

Exhaustive *tokeru_gomoku_exhaustive_new(RowBoard *board, Budget *budget)
{
    int bits = CLAMP(board->points.count / 2 + 3, LEAST_BITS, MOST_BITS);
    Exhaustive *search = g_new(Exhaustive, 1);
    *search = (Exhaustive){board, budget, tokeru_gomoku_blockade_new(budget, (size_t)2 << bits),
                           .known = g_new0(uint64_t, (size_t)1 << bits), .bits = bits};
    return search;
}

void tokeru_gomoku_exhaustive_free(Exhaustive *search)
{
    if (!search)
        return;
    tokeru_gomoku_blockade_free(search->blockade);
    g_free(search->known);
    g_free(search);
}

static bool is_forbidden(const Exhaustive *search, TokeruGomokuPoint point, Stone stone)
{
    const TokeruGomokuPosition *position = &search->board->position;
    return stone == TOKERU_GOMOKU_BLACK && position->rules.rule == TOKERU_GOMOKU_RENJU &&
           tokeru_gomoku_foul_at(position, point);
}

/* `with_idle` keeps the points that are in no open row. */
static void list_moves(const Exhaustive *search, Stone mover, bool with_idle,
                       TokeruGomokuPoints *moves)
{
    const RowBoard *board = search->board;
    int worths[TOKERU_GOMOKU_POINTS];
    moves->count = 0;
    for (int i = 0; i < board->points.count; i++) {
        TokeruGomokuPoint point = board->points.points[i];
        if (board->position.stones[point])
            continue;
        int worth = 2 * tokeru_gomoku_row_board_worth(board, point, search->attacker) +
                    tokeru_gomoku_row_board_worth(board, point, search->defender);
        if ((!worth && !with_idle) || is_forbidden(search, point, mover))
            continue;
        int at = moves->count++;
        for (; at > 0 && worths[at - 1] < worth; at--) {
            worths[at] = worths[at - 1];
            moves->points[at] = moves->points[at - 1];
        }
        worths[at] = worth;
        moves->points[at] = point;
    }
}

static bool is_blockaded(const Exhaustive *search)
{
    OpenRows rows;
    return !tokeru_gomoku_row_board_may_restrict(search->board, search->defender) &&
           tokeru_gomoku_row_board_list_open(search->board, search->attacker, &rows) &&
           tokeru_gomoku_blockade_holds(search->blockade, &rows,
                                        tokeru_gomoku_row_board_distinct(search->board));
}

static bool wins(Exhaustive *search, Stone mover, int stones, TokeruGomokuPoint *move);

static bool wins_after(Exhaustive *search, Stone mover, int stones, TokeruGomokuPoint point)
{
    TokeruGomokuPoint reply;
    bool counts = mover == search->attacker && stones != ANY_STONES;
    tokeru_gomoku_row_board_toggle(search->board, point, mover);
    bool won = wins(search, opponent_of(mover), stones - counts, &reply);
    tokeru_gomoku_row_board_toggle(search->board, point, mover);
    return won;
}

static bool wins_by_choice(Exhaustive *search, Stone mover, int stones, TokeruGomokuPoint *move)
{
    bool attacking = mover == search->attacker;
    TokeruGomokuPoints moves;
    list_moves(search, mover, search->board->position.rules.rule != TOKERU_GOMOKU_FREESTYLE,
               &moves);
    /* Every free point is forbidden, so Black passes. */
    if (!moves.count)
        return wins(search, opponent_of(mover), stones, &(TokeruGomokuPoint){0});
    if (attacking && stones != ANY_STONES)
        moves.count = MIN(moves.count, SHORT_WIN_WIDTH);
    for (int i = 0; i < moves.count && !search->budget->ended; i++) {
        *move = moves.points[i];
        if (wins_after(search, mover, stones, *move) == attacking)
            return attacking;
    }
    return !attacking && !search->budget->ended;
}

static bool attack_wins(Exhaustive *search, int stones, TokeruGomokuPoint *move)
{
    uint64_t key = (search->board->hash ^ stone_key(0, search->attacker)) & ~(uint64_t)WON;
    uint64_t *slot = &search->known[key >> (64 - search->bits)], known = *slot ^ key;
    if (known <= WON && (int)known >= stones)
        return known == WON;
    bool won = !(stones == ANY_STONES && is_blockaded(search)) &&
               wins_by_choice(search, search->attacker, stones, move);
    if (!search->budget->ended)
        *slot = key | (won ? WON : stones);
    return won;
}

/* Whether the attacker wins: with ANY_STONES exactly, and otherwise with at most `stones` more and
 * only its likeliest moves. A win from the table leaves `move` unset. */
static bool wins(Exhaustive *search, Stone mover, int stones, TokeruGomokuPoint *move)
{
    bool attacking = mover == search->attacker;
    if (!budget_spend(search->budget, POSITIONS_PER_NODE))
        return false;
    RowSurvey own = tokeru_gomoku_row_board_survey(search->board, mover);
    if (own.wins[0] != TOKERU_GOMOKU_NO_POINT) {
        *move = own.wins[0];
        return attacking;
    }
    RowSurvey other = tokeru_gomoku_row_board_survey(search->board, opponent_of(mover));
    const RowSurvey *attack = attacking ? &own : &other;
    if (!attack->row_count || attack->least_lacking > stones)
        return false;
    if (other.wins[0] == TOKERU_GOMOKU_NO_POINT)
        return attacking ? attack_wins(search, stones, move)
                         : wins_by_choice(search, mover, stones, move);
    if (other.wins[1] != TOKERU_GOMOKU_NO_POINT || is_forbidden(search, other.wins[0], mover))
        return !attacking;
    *move = other.wins[0];
    return wins_after(search, mover, stones, *move);
}

/* A win that the table knows of comes without its move. */
static bool wins_with_move(Exhaustive *search, Stone mover, int stones, TokeruGomokuPoint *move)
{
    *move = TOKERU_GOMOKU_NO_POINT;
    bool won = wins(search, mover, stones, move);
    if (won && mover == search->attacker && *move == TOKERU_GOMOKU_NO_POINT)
        return wins_by_choice(search, mover, stones, move);
    return won;
}

bool tokeru_gomoku_exhaustive_wins(Exhaustive *search, Stone attacker, Stone mover,
                                   TokeruGomokuPoint *move)
{
    search->attacker = attacker;
    search->defender = opponent_of(attacker);
    Budget *budget = search->budget;
    int room = tokeru_gomoku_position_count_free(&search->board->position), stones = 1;
    /* The exact search can lose its way where there is a short win, so the two take turns. The
     * tables bring each back to where it was. */
    for (uint64_t turn = FIRST_TURN_POSITIONS; !tokeru_progress_should_stop(budget->progress);
         turn *= 2) {
        budget_renew(budget, room > MASK_BITS ? 4 * turn : turn / 2);
        for (; 2 * stones < room && !budget->ended; stones += !budget->ended)
            if (wins_with_move(search, mover, stones, move))
                return true;
        budget_renew(budget, turn);
        bool won = wins_with_move(search, mover, ANY_STONES, move);
        if (won || !budget->ended)
            return won;
    }
    budget->ended = true;
    return false;
}

void tokeru_gomoku_exhaustive_list(Exhaustive *search, Stone mover, TokeruGomokuPoints *moves)
{
    search->attacker = mover;
    search->defender = opponent_of(mover);
    list_moves(search, mover, true, moves);
}
