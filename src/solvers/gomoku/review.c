#include "solvers/gomoku/review.h"

#include "solvers/gomoku/fours.h"

enum {
    POSITIONS_PER_SEARCH = 5 * 1000 * 1000,
};

static void clear_row(void *row)
{
    g_array_unref(((TokeruGomokuReviewRow *)row)->line);
}

static void renew_budget(FourSearch *search)
{
    budget_renew(&search->budget, budget_share(&search->budget, POSITIONS_PER_SEARCH));
}

/* Leaves `line` empty where there is no VCF, or where the shortest is not known. */
static void find_shortest(FourSearch *search, Stone attacker, CellList *line)
{
    renew_budget(search);
    if (tokeru_gomoku_fours_find(search, attacker, line))
        tokeru_gomoku_fours_shorten(search, attacker, line);
    if (search->budget.ended)
        line->count = 0;
}

/* The mover has a shortest VCF of `length` stones. */
static TokeruGomokuMark mark_move(FourSearch *search, TokeruGomokuMove move, int length)
{
    Board *board = &search->board;
    if (move.point == TOKERU_GOMOKU_NO_POINT)
        return TOKERU_GOMOKU_MARK_MISSED;
    Cell cell = cell_from_point(move.point);
    if (board_makes_five(board, cell, move.stone))
        return TOKERU_GOMOKU_MARK_FIVE;
    Cell forced = tokeru_gomoku_board_fives(board, opponent_of(move.stone)).first;
    if (length == 1 || (forced && forced != cell))
        return TOKERU_GOMOKU_MARK_MISSED;

    CellList fours, line;
    tokeru_gomoku_fours_list(board, move.stone, &fours);
    FourQuery query = {move.stone, {cell}, &fours, length - 1};
    renew_budget(search);
    if (tokeru_gomoku_fours_search(search, &query, &line))
        return TOKERU_GOMOKU_MARK_KEPT;
    query.most_fours = ANY_FOURS;
    if (tokeru_gomoku_fours_search(search, &query, &line))
        return TOKERU_GOMOKU_MARK_SLOWER;
    return TOKERU_GOMOKU_MARK_MISSED;
}

/* Reviews the move and plays it. */
static TokeruGomokuReviewRow review_move(FourSearch *search, TokeruGomokuMove move, bool ends_game)
{
    CellList line;
    find_shortest(search, move.stone, &line);
    TokeruGomokuReviewRow row = {.move = move, .length = line_length(&line)};
    row.line = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuPoint));
    g_array_set_size(row.line, line.count);
    tokeru_gomoku_line_to_points(&line, (TokeruGomokuPoint *)row.line->data);
    if (row.length)
        row.mark = mark_move(search, move, row.length);
    bool is_known = !search->budget.ended;

    if (move.point != TOKERU_GOMOKU_NO_POINT)
        board_toggle(&search->board, cell_from_point(move.point), move.stone);
    if (!ends_game) {
        find_shortest(search, opponent_of(move.stone), &line);
        row.allowed = line_length(&line);
    }
    /* Without the mark, a 0 for either side would read as a proof that it had no VCF. */
    if (!is_known || search->budget.ended)
        row.mark = TOKERU_GOMOKU_MARK_UNKNOWN;
    return row;
}

GArray *tokeru_gomoku_review(const TokeruGomokuGame *game, TokeruProgress *progress,
                             TokeruGomokuAnswer *answer)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuReviewRow));
    g_array_set_clear_func(rows, clear_row);
    *answer = TOKERU_GOMOKU_UNSUPPORTED;
    if (!tokeru_gomoku_rules_allow_search(&game->start.rules))
        return rows;

    *answer = TOKERU_GOMOKU_FOUND;
    TokeruGomokuOutcome outcome = tokeru_gomoku_game_replay(game);
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(&game->start, progress);
    for (int ply = 1; ply <= outcome.ply; ply++) {
        TokeruGomokuReviewRow row =
            review_move(search, g_array_index(game->moves, TokeruGomokuMove, ply - 1),
                        ply == outcome.ply && outcome.result != TOKERU_GOMOKU_RESULT_UNFINISHED);
        if (tokeru_progress_should_stop(progress)) {
            clear_row(&row);
            *answer = TOKERU_GOMOKU_STOPPED;
            break;
        }
        row.ply = ply;
        g_array_append_val(rows, row);
        tokeru_progress_set_fraction(progress, (double)ply / outcome.ply);
        tokeru_progress_set_count(progress, ply);
    }
    return rows;
}
