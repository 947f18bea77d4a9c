#include "solvers/gomoku/forbidden.h"

#include "solvers/gomoku/renju.h"

void tokeru_gomoku_explain_foul(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                                TokeruGomokuExplanation *explanation)
{
    *explanation = (TokeruGomokuExplanation){0};
    if (position->rules.rule != TOKERU_GOMOKU_RENJU || position->rules.run != FIVE ||
        !tokeru_gomoku_position_is_free(position, point))
        return;
    Board board;
    tokeru_gomoku_board_init_cells(&board, position);
    tokeru_gomoku_board_explain_foul(&board, cell_from_point(point), explanation);
}

TokeruGomokuFoul tokeru_gomoku_foul_at(const TokeruGomokuPosition *position,
                                       TokeruGomokuPoint point)
{
    TokeruGomokuExplanation explanation;
    tokeru_gomoku_explain_foul(position, point, &explanation);
    return explanation.foul;
}

bool tokeru_gomoku_is_legal(const TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    return tokeru_gomoku_position_is_free(position, point) &&
           (position->to_move != TOKERU_GOMOKU_BLACK || !tokeru_gomoku_foul_at(position, point));
}
