#include "solvers/gomoku/vcf.h"

#include "solvers/gomoku/fours.h"

enum {
    /* Bounds the time, and the memory of `lost`, where the defender has a great many fours. */
    DEFENCE_POSITIONS = 50 * 1000 * 1000,
};

typedef struct {
    FourSearch *search;
    Stone defender, attacker;
    bool follow_up;   /* whether a four may be followed by another defence */
    GHashTable *lost; /* hashes of positions after counter-fours in which nothing helps */
} Defending;

typedef enum {
    MOVE_FAILS,
    MOVE_DELAYS,
    MOVE_STOPS,
} Effect;

static void find_shortest(FourSearch *search, Stone attacker, CellList *line, TokeruGomokuVcf *vcf)
{
    if (!tokeru_gomoku_fours_find(search, attacker, line)) {
        vcf->answer = search->budget.ended ? budget_answer(&search->budget) : TOKERU_GOMOKU_NONE;
        return;
    }
    tokeru_gomoku_fours_shorten(search, attacker, line);
    vcf->answer = TOKERU_GOMOKU_FOUND;
    vcf->shortest = !search->budget.ended;
    vcf->length = line_length(line);
    vcf->line.count = line->count;
    tokeru_gomoku_line_to_points(line, vcf->line.points);
}

void tokeru_gomoku_find_vcf(const TokeruGomokuPosition *position, TokeruProgress *progress,
                            TokeruGomokuVcf *vcf)
{
    *vcf = (TokeruGomokuVcf){.answer = tokeru_gomoku_check_searchable(position)};
    if (vcf->answer != TOKERU_GOMOKU_NONE)
        return;
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(position, progress);
    CellList line;
    find_shortest(search, position->to_move, &line, vcf);
}

static Effect try_move(Defending *defending, Cell cell, const CellList *threat);

/* Whether the defender, to move, is free of the attacker's VCF or can stop it. */
static bool can_hold(Defending *defending)
{
    FourSearch *search = defending->search;
    CellList threat, moves;
    if (g_hash_table_contains(defending->lost, &search->board.hash))
        return false;
    if (!tokeru_gomoku_fours_find(search, defending->attacker, &threat))
        return !search->budget.ended;
    if (!defending->follow_up)
        return false;
    tokeru_gomoku_board_list_empty(&search->board, &moves);
    for (int i = 0; i < moves.count; i++)
        if (try_move(defending, moves.cells[i], &threat) == MOVE_STOPS)
            return true;
    g_hash_table_add(defending->lost, g_memdup2(&search->board.hash, sizeof search->board.hash));
    return false;
}

static Effect follow_four(Defending *defending, Fives fives)
{
    Board *board = &defending->search->board;
    if (fives.second || board_forbids(board, fives.first, defending->attacker))
        return MOVE_STOPS;
    board_toggle(board, fives.first, defending->attacker);
    bool holds = can_hold(defending);
    board_toggle(board, fives.first, defending->attacker);
    return holds ? MOVE_STOPS : MOVE_DELAYS;
}

static Effect try_move(Defending *defending, Cell cell, const CellList *threat)
{
    FourSearch *search = defending->search;
    Board *board = &search->board;
    if (!budget_spend(&search->budget, 1) || board_forbids(board, cell, defending->defender))
        return MOVE_FAILS;
    if (board_makes_five(board, cell, defending->defender))
        return MOVE_STOPS;

    board_toggle(board, cell, defending->defender);
    Fives fives = tokeru_gomoku_board_fives(board, defending->defender);
    CellList line;
    Effect effect = MOVE_FAILS;
    if (!tokeru_gomoku_line_wins(board, defending->attacker, fives, threat) &&
        !tokeru_gomoku_fours_find(search, defending->attacker, &line))
        effect = fives.first ? follow_four(defending, fives) : MOVE_STOPS;
    board_toggle(board, cell, defending->defender);
    return search->budget.ended ? MOVE_FAILS : effect;
}

static void try_all_moves(Defending *defending, const CellList *threat,
                          TokeruGomokuDefence *defence)
{
    CellList moves;
    tokeru_gomoku_board_list_empty(&defending->search->board, &moves);
    defence->delays.count = 0;
    for (int i = 0; i < moves.count; i++) {
        Effect effect = try_move(defending, moves.cells[i], threat);
        if (effect != MOVE_FAILS)
            tokeru_gomoku_points_add(effect == MOVE_STOPS ? &defence->moves : &defence->delays,
                                     cell_to_point(moves.cells[i]));
    }
}

void tokeru_gomoku_defend(const TokeruGomokuPosition *position, TokeruProgress *progress,
                          TokeruGomokuDefence *defence)
{
    *defence = (TokeruGomokuDefence){.answer = tokeru_gomoku_check_searchable(position)};
    defence->threat.answer = defence->answer;
    if (defence->answer != TOKERU_GOMOKU_NONE)
        return;
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(position, progress);
    g_autoptr(GHashTable) lost = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Defending defending = {search, position->to_move, opponent_of(position->to_move), .lost = lost};
    CellList threat;
    find_shortest(search, defending.attacker, &threat, &defence->threat);
    defence->answer = defence->threat.answer;
    if (defence->answer != TOKERU_GOMOKU_FOUND)
        return;

    budget_renew(&search->budget, budget_share(&search->budget, DEFENCE_POSITIONS));
    try_all_moves(&defending, &threat, defence);
    if (!defence->moves.count && defence->delays.count) {
        defending.follow_up = true;
        try_all_moves(&defending, &threat, defence);
    }
    if (search->budget.ended)
        defence->answer = budget_answer(&search->budget);
    else if (!defence->moves.count)
        defence->answer = TOKERU_GOMOKU_NONE;
}
