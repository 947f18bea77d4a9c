#include "models/gomoku/trial.h"

#include "models/gomoku/tables.h"
#include "models/rows-builder.h"
#include "solvers/gomoku/judge.h"

#include <glib/gi18n-lib.h>

static void add_stone(TokeruGomokuTrial *trial, TokeruGomokuPoint point, TokeruGomokuStone stone)
{
    trial->stones[trial->line.count] = stone;
    tokeru_gomoku_points_add(&trial->line, point);
}

void tokeru_gomoku_trial_go_to(TokeruGomokuTrial *trial, int shown)
{
    const TokeruGomokuAnalysis *win = trial->win;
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

TokeruGomokuPosition tokeru_gomoku_trial_get_position(const TokeruGomokuTrial *trial)
{
    TokeruGomokuPosition position = trial->win->position;
    for (int i = 0; i < trial->shown; i++) {
        position.to_move = trial->stones[i];
        tokeru_gomoku_position_play(&position, trial->line.points[i]);
    }
    return position;
}

bool tokeru_gomoku_trial_defend(TokeruGomokuTrial *trial, TokeruGomokuPoint point)
{
    const TokeruGomokuAnalysis *win = trial->win;
    TokeruGomokuTrial next = *trial;
    TokeruGomokuStone attacker = win->position.to_move;
    if (next.shown == 0 || next.stones[next.shown - 1] != attacker)
        next.shown++;
    TokeruGomokuPosition position = tokeru_gomoku_trial_get_position(&next);
    if (tokeru_gomoku_judge_position(&position, NULL) || !tokeru_gomoku_is_legal(&position, point))
        return false;

    if (next.shown + 1 >= next.line.count || next.line.points[next.shown] != point) {
        next.line.count = next.shown;
        add_stone(&next, point, position.to_move);
        tokeru_gomoku_position_play(&position, point);
        /* In a win by fours, whatever is not the block leaves a five. */
        TokeruGomokuPoint reply =
            win->vct ? tokeru_gomoku_vct_reply(win->vct, next.line.points, next.line.count)
                     : tokeru_gomoku_find_five(&position, attacker);
        g_return_val_if_fail(reply != TOKERU_GOMOKU_NO_POINT, false);
        add_stone(&next, reply, attacker);
    }
    next.shown += 2;
    *trial = next;
    return true;
}

/* The defence that makes the attacker go on: the block of a four, or else any legal move. */
static TokeruGomokuPoint choose_defence(const TokeruGomokuPosition *position)
{
    TokeruGomokuPoint block =
        tokeru_gomoku_find_five(position, tokeru_gomoku_opponent(position->to_move));
    for (TokeruGomokuPoint point = 0;
         !tokeru_gomoku_is_legal(position, block) && point < TOKERU_GOMOKU_POINTS; point++)
        block = point;
    return block;
}

GArray *tokeru_gomoku_trial_list_moves(const TokeruGomokuTrial *trial)
{
    TokeruGomokuTrial whole = *trial;
    whole.shown = whole.line.count;
    TokeruGomokuPosition position = tokeru_gomoku_trial_get_position(&whole);
    while (tokeru_gomoku_trial_defend(&whole, choose_defence(&position)))
        position = tokeru_gomoku_trial_get_position(&whole);
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuMove));
    for (int i = 0; i < whole.line.count; i++) {
        TokeruGomokuMove move = {whole.line.points[i], whole.stones[i]};
        g_array_append_val(moves, move);
    }
    return moves;
}

TokeruRows *tokeru_gomoku_trial_rows(const TokeruGomokuTrial *trial)
{
    static const TokeruColumn columns[] = {
        {"ply", N_("No."), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"win", N_("Winning line"), TOKERU_COLUMN_TEXT,
         TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = 0; i < trial->line.count; i++) {
        g_autofree char *move = tokeru_gomoku_describe_move(
            &trial->win->position.rules,
            (TokeruGomokuMove){trial->line.points[i], trial->stones[i]});
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_rows_add_text(builder, move);
    }
    return tokeru_rows_builder_end(builder);
}
