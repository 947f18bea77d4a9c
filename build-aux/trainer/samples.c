#include "samples.h"

#include <math.h>

/* How much of a position's label is the next one's, and not its own score. What happened later
 * knows more than a short search does, but is partly luck. */
#define HINDSIGHT 0.7F

enum {
    LARGEST_CELL = sizeof(SampleCell) + sizeof(uint16_t[2][DIRECTIONS + 1]),
};

static void label_moves(const TrainingGame *game, float *chances)
{
    float later = 0;
    bool has_later = false;
    for (int i = game->count - 1; i >= 0; i--) {
        TrainingMove move = game->moves[i];
        later = 1 - later;
        if (!move.best)
            continue;
        float own = 1 / (1 + expf(-(float)move.score / NETWORK_ONE));
        bool stands_alone = !has_later || move.played != move.best || move.score > SCORE_DECIDED;
        chances[i] = later = stands_alone ? own : HINDSIGHT * later + (1 - HINDSIGHT) * own;
        has_later = true;
    }
}

static void describe_cell(const Evaluation *evaluation, Cell cell, Stone mover,
                          SampleCell *described)
{
    int count = 0;
    for (int side = 0; side < 2; side++) {
        const Outlook *outlook =
            evaluation_outlook(evaluation, cell, side ? opponent_of(mover) : mover);
        described->row_counts[side] = 0;
        for (int i = 0; i <= DIRECTIONS; i++) {
            int row = i < DIRECTIONS ? outlook->rows[i] : outlook->rating.row;
            if (row != BLANK_ROW) {
                described->rows[count++] = row;
                described->row_counts[side]++;
            }
        }
    }
    for (int i = 0; i < RECENT_MOVES; i++)
        described->offsets[i] =
            offset_between(cell, tokeru_gomoku_evaluation_recent(evaluation, i));
}

static CellSet legal_candidates(const Evaluation *evaluation, Stone mover)
{
    ScoredMoves moves;
    CellSet candidates = {0};
    tokeru_gomoku_evaluation_list(evaluation, mover, &moves);
    for (int i = 0; i < moves.count; i++)
        if (!evaluation_forbids(evaluation, moves.moves[i].cell, mover))
            cell_set_add(&candidates, moves.moves[i].cell);
    return candidates;
}

static Sample *new_sample(const Evaluation *evaluation, Stone mover, Cell best)
{
    CellSet candidates = legal_candidates(evaluation, mover);
    CellList cells;
    tokeru_gomoku_board_list_empty(evaluation->board, &cells);
    g_autofree Sample *sample = g_malloc(sizeof *sample + cells.count * LARGEST_CELL);
    sample->cell_count = 0;
    SampleCell *next = (SampleCell *)sample->cells;
    for (int i = 0; i < cells.count; i++) {
        describe_cell(evaluation, cells.cells[i], mover, next);
        next->is_candidate = cell_set_has(&candidates, cells.cells[i]);
        next->is_best = cells.cells[i] == best;
        if (next->row_counts[0] || next->row_counts[1]) {
            next = (SampleCell *)sample_cell_next(next);
            sample->cell_count++;
        }
    }
    return g_memdup2(sample, (char *)next - (char *)sample);
}

void samples_add_game(GPtrArray *samples, const TrainingGame *game)
{
    float chances[LONGEST_GAME];
    label_moves(game, chances);
    TokeruGomokuPosition start = training_game_start(game);
    Board board;
    tokeru_gomoku_board_init(&board, &start);
    g_autoptr(Evaluation) evaluation = tokeru_gomoku_evaluation_new(&board, &tokeru_gomoku_network);
    for (int i = 0; i < game->count; i++) {
        TrainingMove move = game->moves[i];
        Stone mover = TOKERU_GOMOKU_BLACK + i % 2;
        /* The search never asks the network about a position with a VCF. */
        if (move.best && move.score != SCORE_WIN) {
            Sample *sample = new_sample(evaluation, mover, move.best);
            sample->roles[0] = role_of(game->rule, mover);
            sample->roles[1] = role_of(game->rule, opponent_of(mover));
            sample->chance = chances[i];
            sample->has_best = move.score > -SCORE_DECIDED;
            g_ptr_array_add(samples, sample);
        }
        tokeru_gomoku_evaluation_play(evaluation, move.played, mover);
    }
}
