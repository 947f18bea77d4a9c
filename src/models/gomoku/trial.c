#include "models/gomoku/trial.h"

#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/judge.h"

static void add_stone(TokeruGomokuTrial *trial, TokeruGomokuPoint point, TokeruGomokuStone stone)
{
    trial->stones[trial->line.count] = stone;
    tokeru_gomoku_points_add(&trial->line, point);
}

void tokeru_gomoku_trial_go_to(TokeruGomokuTrial *trial, const TokeruGomokuAnalysis *win, int shown)
{
    if (shown <= 0) {
        TokeruGomokuStone attacker = win->position.to_move;
        trial->line.count = 0;
        for (int i = 0; i < win->line.count; i++)
            add_stone(trial, win->line.points[i],
                      tokeru_gomoku_line_is_attack(i, win->line.count)
                          ? attacker
                          : tokeru_gomoku_opponent(attacker));
    }
    trial->shown = CLAMP(shown, 0, trial->line.count);
}

TokeruGomokuPosition tokeru_gomoku_trial_get_position(const TokeruGomokuTrial *trial,
                                                      const TokeruGomokuAnalysis *win)
{
    TokeruGomokuPosition position = win->position;
    for (int i = 0; i < trial->shown; i++) {
        position.to_move = trial->stones[i];
        tokeru_gomoku_position_play(&position, trial->line.points[i]);
    }
    return position;
}

static TokeruGomokuPoint find_five(const TokeruGomokuPosition *position)
{
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (tokeru_gomoku_position_is_free(position, point) &&
            tokeru_gomoku_position_wins_at(position, point, position->to_move))
            return point;
    return TOKERU_GOMOKU_NO_POINT;
}

bool tokeru_gomoku_trial_defend(TokeruGomokuTrial *trial, const TokeruGomokuAnalysis *win,
                                TokeruGomokuPoint point)
{
    TokeruGomokuTrial next = *trial;
    TokeruGomokuStone attacker = win->position.to_move;
    if (next.shown == 0 || next.stones[next.shown - 1] != attacker)
        next.shown++;
    TokeruGomokuPosition position = tokeru_gomoku_trial_get_position(&next, win);
    if (tokeru_gomoku_judge_position(&position, NULL) || !tokeru_gomoku_is_legal(&position, point))
        return false;

    if (next.shown + 1 >= next.line.count || next.line.points[next.shown] != point) {
        next.line.count = next.shown;
        add_stone(&next, point, position.to_move);
        tokeru_gomoku_position_play(&position, point);
        /* In a win by fours, whatever is not the block leaves a five. */
        TokeruGomokuPoint reply =
            win->vct ? tokeru_gomoku_vct_reply(win->vct, next.line.points, next.line.count)
                     : find_five(&position);
        g_return_val_if_fail(reply != TOKERU_GOMOKU_NO_POINT, false);
        add_stone(&next, reply, attacker);
    }
    next.shown += 2;
    *trial = next;
    return true;
}
