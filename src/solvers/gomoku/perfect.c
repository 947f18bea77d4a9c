#include "solvers/gomoku/perfect.h"

#include "solvers/gomoku/exhaustive.h"
#include "solvers/gomoku/vct.h"

G_STATIC_ASSERT((int)TOKERU_GOMOKU_LONGEST_SOLVED_RUN <= (int)LONGEST_RUN);

enum {
    THREAT_POSITIONS = 4000000,
};

typedef struct {
    RowBoard *board;
    Exhaustive *search;
    Budget *budget;
    Stone mover;
} Solver;

static bool wins_by_threats(const Solver *solver, Stone mover, TokeruGomokuPoint *move)
{
    if (solver->board->points.count <= MASK_BITS)
        return false;
    TokeruGomokuPosition position = solver->board->position;
    position.to_move = mover;
    g_autoptr(TokeruGomokuVct) vct = tokeru_gomoku_find_vct_within(
        &position, TOKERU_GOMOKU_DEFAULT_THREAT_FOURS, THREAT_POSITIONS, solver->budget->progress);
    if (vct->proof)
        *move = vct->proof->move;
    return vct->proof;
}

static bool wins(const Solver *solver, Stone attacker, Stone mover, TokeruGomokuPoint *move)
{
    return (attacker == mover && wins_by_threats(solver, mover, move)) ||
           tokeru_gomoku_exhaustive_wins(solver->search, attacker, mover, move);
}

/* The result where neither side has been seen to win. */
static TokeruGomokuResult draw_if_decided(const Solver *solver)
{
    return solver->budget->ended ? TOKERU_GOMOKU_RESULT_UNFINISHED : TOKERU_GOMOKU_RESULT_DRAW;
}

static void solve_position(const Solver *solver, TokeruGomokuPerfectPlay *solution)
{
    Stone mover = solver->mover, other = opponent_of(mover);
    TokeruGomokuPoint move;
    if (wins(solver, mover, mover, &move)) {
        solution->result = tokeru_gomoku_win_for(mover);
    } else if (wins(solver, other, mover, &move)) {
        solution->result = tokeru_gomoku_win_for(other);
        move = TOKERU_GOMOKU_NO_POINT;
    } else {
        solution->result = draw_if_decided(solver);
    }
    TokeruGomokuPoints moves;
    tokeru_gomoku_exhaustive_list(solver->search, mover, &moves);
    /* Any move will do then, but a block puts the end off. */
    for (int i = 0; i < moves.count && move == TOKERU_GOMOKU_NO_POINT; i++)
        if (tokeru_gomoku_position_wins_at(&solver->board->position, moves.points[i], other))
            move = moves.points[i];
    if (move == TOKERU_GOMOKU_NO_POINT && moves.count)
        move = moves.points[0];
    solution->move = solution->result ? move : TOKERU_GOMOKU_NO_POINT;
    if (solution->move != TOKERU_GOMOKU_NO_POINT)
        solution->results[move] = solution->result;
}

/* No move leads to better than `best`, the result of the position. */
static TokeruGomokuResult solve_move(const Solver *solver, TokeruGomokuPoint point,
                                     TokeruGomokuResult best)
{
    Stone mover = solver->mover, other = opponent_of(mover);
    if (best == tokeru_gomoku_win_for(other) ||
        tokeru_gomoku_position_wins_at(&solver->board->position, point, mover))
        return best;
    TokeruGomokuPoint reply;
    tokeru_gomoku_row_board_toggle(solver->board, point, mover);
    TokeruGomokuResult result = best;
    if (wins(solver, other, other, &reply))
        result = tokeru_gomoku_win_for(other);
    else if (best == TOKERU_GOMOKU_RESULT_DRAW || !wins(solver, mover, other, &reply))
        result = draw_if_decided(solver);
    tokeru_gomoku_row_board_toggle(solver->board, point, mover);
    return result;
}

static void share_with_mirror_images(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                                     TokeruGomokuPerfectPlay *solution)
{
    const TokeruGomokuRules *rules = &position->rules;
    for (int symmetry = 1; symmetry < tokeru_gomoku_count_symmetries(rules); symmetry++)
        if (tokeru_gomoku_position_has_symmetry(position, symmetry))
            solution->results[tokeru_gomoku_turn_point(rules, point, symmetry)] =
                solution->results[point];
}

static void solve_each_move(const Solver *solver, TokeruGomokuPerfectPlay *solution)
{
    TokeruProgress *progress = solver->budget->progress;
    tokeru_gomoku_exhaustive_list(solver->search, solver->mover, &solution->moves);
    for (int i = 0; i < solution->moves.count && solution->complete; i++) {
        TokeruGomokuPoint point = solution->moves.points[i];
        solution->complete = false;
        if (tokeru_progress_takes_snapshots(progress))
            tokeru_progress_publish(progress, g_memdup2(solution, sizeof *solution));
        tokeru_progress_set_fraction(progress, (double)i / solution->moves.count);
        if (!solution->results[point])
            solution->results[point] = solve_move(solver, point, solution->result);
        solution->complete = solution->results[point];
        if (solution->complete)
            share_with_mirror_images(&solver->board->position, point, solution);
    }
}

static TokeruGomokuResult result_on_board(const TokeruGomokuPosition *position)
{
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(position);
    return tokeru_gomoku_game_replay(game).result;
}

void tokeru_gomoku_solve(const TokeruGomokuPosition *position, bool each_move,
                         TokeruProgress *progress, TokeruGomokuPerfectPlay *solution)
{
    *solution =
        (TokeruGomokuPerfectPlay){position->rules, position->to_move, result_on_board(position),
                                  TOKERU_GOMOKU_NO_POINT, each_move};
    solution->complete = solution->result;
    if (solution->complete || position->rules.run > TOKERU_GOMOKU_LONGEST_SOLVED_RUN)
        return;
    Budget budget = {progress, .reports = true};
    g_autofree RowBoard *board = tokeru_gomoku_row_board_new(position);
    g_autoptr(Exhaustive) search = tokeru_gomoku_exhaustive_new(board, &budget);
    Solver solver = {board, search, &budget, position->to_move};
    solve_position(&solver, solution);
    solution->complete = solution->result;
    if (each_move)
        solve_each_move(&solver, solution);
}
