#include "models/gomoku/edits.h"

static const TokeruGomokuState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

static bool can_play(const TokeruGomokuState *state, TokeruGomokuPoint point)
{
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    return tokeru_gomoku_state_is_open(state) && state->ply < TOKERU_GOMOKU_MOST_MOVES &&
           tokeru_gomoku_position_is_free(&position, point);
}

static TokeruGomokuState *with_move(const TokeruGomokuState *state, TokeruGomokuPoint point)
{
    TokeruGomokuState *next = tokeru_state_copy(state);
    GArray *moves = next->record.game->moves;
    bool follows_record = !state->options.computer && state->ply < (int)moves->len &&
                          g_array_index(moves, TokeruGomokuMove, state->ply).point == point;
    if (!follows_record) {
        g_array_set_size(moves, state->ply);
        tokeru_gomoku_game_add(next->record.game, point,
                               tokeru_gomoku_state_get_position(state).to_move);
    }
    next->ply++;
    next->options.question = TOKERU_GOMOKU_ASK_NOTHING;
    return next;
}

void tokeru_gomoku_play(TokeruModel *model, TokeruGomokuPoint point)
{
    if (can_play(state_of(model), point) && !tokeru_gomoku_state_awaits_computer(state_of(model)))
        tokeru_model_edit(model, with_move(state_of(model), point));
}

void tokeru_gomoku_play_computer(TokeruModel *model, TokeruGomokuPoint point)
{
    if (can_play(state_of(model), point))
        tokeru_model_amend(model, with_move(state_of(model), point));
}

static TokeruGomokuState *with_start(TokeruModel *model, const TokeruGomokuPosition *start)
{
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    tokeru_gomoku_state_take_game(next, tokeru_gomoku_game_new(start));
    return next;
}

void tokeru_gomoku_place(TokeruModel *model, TokeruGomokuPoint point, TokeruGomokuStone stone)
{
    if (state_of(model)->exhibit)
        return;
    TokeruGomokuPosition start = tokeru_gomoku_state_get_position(state_of(model));
    start.stones[point] = start.stones[point] == stone ? TOKERU_GOMOKU_EMPTY : stone;
    tokeru_model_edit(model, with_start(model, &start));
}

void tokeru_gomoku_set_side(TokeruModel *model, TokeruGomokuStone to_move)
{
    TokeruGomokuPosition start = tokeru_gomoku_state_get_position(state_of(model));
    if (start.to_move == to_move)
        return;
    start.to_move = to_move;
    tokeru_model_edit(model, with_start(model, &start));
}

static TokeruGomokuState *with_empty_board(TokeruModel *model, TokeruGomokuRules rules)
{
    TokeruGomokuPosition start;
    tokeru_gomoku_position_init(&start, rules);
    TokeruGomokuState *next = with_start(model, &start);
    next->options.question = TOKERU_GOMOKU_ASK_NOTHING;
    return next;
}

void tokeru_gomoku_start_game(TokeruModel *model)
{
    tokeru_model_edit(model, with_empty_board(model, state_of(model)->record.game->start.rules));
}

void tokeru_gomoku_go_to(TokeruModel *model, int ply)
{
    const TokeruGomokuState *state = state_of(model);
    int end = tokeru_gomoku_game_replay(state->record.game).ply;
    ply = CLAMP(ply, 0, end);
    if (ply == state->ply || state->exhibit)
        return;
    TokeruGomokuState *next = tokeru_state_copy(state);
    next->ply = ply;
    tokeru_model_edit_as(model, next, "stepping");
}

void tokeru_gomoku_select(TokeruModel *model, guint index)
{
    if (!state_of(model)->file || index >= tokeru_gomoku_file_count(state_of(model)->file))
        return;
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    tokeru_gomoku_state_select(next, index);
    tokeru_model_edit_as(model, next, "selecting");
}

/* Rows count from the top, so a point that keeps its name moves when the height changes. */
static bool carry_point(TokeruGomokuPoint *point, int old_height, const TokeruGomokuRules *rules)
{
    int column = tokeru_gomoku_column(*point);
    int row = tokeru_gomoku_row(*point) + rules->height - old_height;
    *point = tokeru_gomoku_point(column, row);
    return tokeru_gomoku_rules_contain(rules, column, row);
}

static TokeruGomokuGame *carry_game(const TokeruGomokuGame *old, TokeruGomokuRules rules)
{
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_copy(old);
    tokeru_gomoku_position_init(&game->start, rules);
    game->start.to_move = old->start.to_move;
    for (TokeruGomokuPoint from = 0; from < TOKERU_GOMOKU_POINTS; from++) {
        TokeruGomokuPoint to = from;
        if (!old->start.stones[from])
            continue;
        if (!carry_point(&to, old->start.rules.height, &rules))
            return NULL;
        game->start.stones[to] = old->start.stones[from];
    }
    for (guint i = 0; i < game->moves->len; i++) {
        TokeruGomokuPoint *point = &g_array_index(game->moves, TokeruGomokuMove, i).point;
        if (*point != TOKERU_GOMOKU_NO_POINT &&
            !carry_point(point, old->start.rules.height, &rules))
            return NULL;
    }
    return g_steal_pointer(&game);
}

void tokeru_gomoku_set_rules(TokeruModel *model, TokeruGomokuRules rules)
{
    const TokeruGomokuState *state = state_of(model);
    const TokeruGomokuGame *old = state->record.game;
    TokeruGomokuGame *game = carry_game(old, rules);
    if (!game) {
        tokeru_model_edit(model, with_empty_board(model, rules));
        return;
    }
    TokeruGomokuState *next = tokeru_state_copy(state);
    tokeru_gomoku_game_free(next->record.game);
    next->record.game = game;
    int end = tokeru_gomoku_game_replay(game).ply;
    next->ply = state->ply == tokeru_gomoku_game_replay(old).ply ? end : MIN(state->ply, end);
    /* Another rule judges an exhibit again; asking for a size leaves it. */
    if (rules.rule == old->start.rules.rule && rules.run == old->start.rules.run)
        next->exhibit = NULL;
    tokeru_model_edit(model, next);
}
