#include "solvers/gomoku/lookahead.h"

#include <string.h>

enum {
    DEEPEST_PLY = 100,
    PLIES_TO_LOSE_TO_A_THREE = 4,
    LEAF_VCF_POSITIONS = 64,
    WIDTH_WHEN_LOSING = 16, /* moves tried while all lose, and one more for each unit of depth */
    FIRST_ASPIRING_DEPTH = 4,
};

/* Depth is counted in eighths of a move. */
enum {
    MOVE_DEPTH = 8,
    BLOCK_DEPTH = 3,    /* there are few answers to an open three */
    DELAY_DEPTH = 12,   /* and a four is seldom the right one */
    DEPTH_PER_RANK = 8, /* lost by a move for each NETWORK_ONE that it ranks below the likeliest */
    DEPTH_PER_DOUBLING = 2, /* and for each doubling of the moves before it */
    OVERDRAFT = 20,         /* a move that would lose so much more than is left is not tried */
};

/* In the units of scores and ranks. */
enum {
    FUTILITY = 100,
    FUTILITY_PER_DEPTH = 20,
    ASPIRATION = 100,
    ALL_BUT_LOST = -20 * NETWORK_ONE,
    KILLER_RANK = 400,
    GREATEST_HISTORY = 600,
    HISTORY_PER_DEPTH = 2,
};

struct Lookahead {
    FourSearch *search;
    Evaluation *evaluation;
    TokeruGomokuMemory *memory;
    Cell killers[DEEPEST_PLY + 1];
    int16_t history[WALL][BOARD_CELLS]; /* how well a move has done lately, as a rank */
};

typedef struct {
    Stone mover;
    int ply, depth, alpha, beta;
} Frame;

Lookahead *tokeru_gomoku_lookahead_new(FourSearch *search, Evaluation *evaluation,
                                       TokeruGomokuMemory *memory)
{
    Lookahead *lookahead = g_new(Lookahead, 1);
    *lookahead = (Lookahead){search, evaluation, memory};
    return lookahead;
}

void tokeru_gomoku_lookahead_free(Lookahead *lookahead)
{
    g_free(lookahead);
}

static uint64_t position_key(const Lookahead *lookahead, Stone mover)
{
    return lookahead->search->board.hash ^ stone_key(NO_CELL, mover);
}

static bool is_threatened(const Lookahead *lookahead, Stone mover)
{
    return evaluation_has(lookahead->evaluation, opponent_of(mover), PROSPECT_OPEN_FOUR);
}

/* The moves that the mover's VCF takes, or 0 if a short search finds none. */
static int quick_win(Lookahead *lookahead, Stone mover)
{
    if (!evaluation_has(lookahead->evaluation, mover, PROSPECT_FOUR))
        return 0;
    CellList fours, line;
    tokeru_gomoku_fours_list(&lookahead->search->board, mover, &fours);
    FourQuery query = {mover, {NO_CELL}, &fours, ANY_FOURS, LEAF_VCF_POSITIONS};
    return tokeru_gomoku_fours_search(lookahead->search, &query, &line) ? line.count : 0;
}

static void bring_to_front(ScoredMove *moves, int index)
{
    ScoredMove move = moves[index];
    memmove(moves + 1, moves, index * sizeof move);
    moves[0] = move;
}

/* Swaps into place the move `wanted` if it is there, or else the highest in rank. */
static ScoredMove pick_move(ScoredMoves *moves, int index, Cell wanted)
{
    int best = index;
    for (int i = index; i < moves->count; i++) {
        if (moves->moves[i].cell == wanted) {
            best = i;
            break;
        }
        if (moves->moves[i].rank > moves->moves[best].rank)
            best = i;
    }
    ScoredMove move = moves->moves[best];
    moves->moves[best] = moves->moves[index];
    return moves->moves[index] = move;
}

static int reduction_for(int rank_below, int moves_before)
{
    return MAX(rank_below, 0) * DEPTH_PER_RANK / NETWORK_ONE +
           (int)g_bit_storage(moves_before) * DEPTH_PER_DOUBLING;
}

static int search(Lookahead *lookahead, Frame frame);

/* `frame->depth` is what is left after the move. With a `reduction` the move must first show, with
 * a null window and so much less depth, that it may be better. */
static int try_move(Lookahead *lookahead, const Frame *frame, Cell cell, int reduction)
{
    Frame next = {opponent_of(frame->mover), frame->ply + 1, frame->depth, -frame->beta,
                  -frame->alpha};
    tokeru_gomoku_memory_prepare(lookahead->memory, position_key(lookahead, next.mover) ^
                                                        stone_key(cell, frame->mover));
    tokeru_gomoku_evaluation_play(lookahead->evaluation, cell, frame->mover);
    int score = SCORE_WIN;
    if (reduction) {
        Frame probe = {next.mover, next.ply, next.depth - reduction, next.beta - 1, next.beta};
        score = -search(lookahead, probe);
    }
    if (score > frame->alpha && (!reduction || next.depth > 0 || score < frame->beta))
        score = -search(lookahead, next);
    tokeru_gomoku_evaluation_take_back(lookahead->evaluation);
    return score;
}

/* The depth that a move takes. */
static int depth_of(const Lookahead *lookahead, Stone mover, Cell cell)
{
    if (!is_threatened(lookahead, mover))
        return MOVE_DEPTH;
    Rating spoiled = evaluation_rating(lookahead->evaluation, cell, opponent_of(mover));
    return spoiled.strongest >= PATTERN_FOUR ? BLOCK_DEPTH : DELAY_DEPTH;
}

/* Returns the highest rank. */
static int list_moves(const Lookahead *lookahead, const Frame *frame, const Opinion *opinion,
                      ScoredMoves *moves)
{
    int highest = INT16_MIN;
    tokeru_gomoku_evaluation_list(lookahead->evaluation, frame->mover, moves);
    tokeru_gomoku_evaluation_rank(lookahead->evaluation, opinion, moves);
    for (int i = 0; i < moves->count; i++) {
        ScoredMove *move = &moves->moves[i];
        move->rank += lookahead->history[frame->mover][move->cell] +
                      (move->cell == lookahead->killers[frame->ply] ? KILLER_RANK : 0);
        highest = MAX(highest, move->rank);
    }
    return highest;
}

/* The last of the moves tried has refuted the position, and the others have not. */
static void credit_moves(Lookahead *lookahead, const Frame *frame, const ScoredMove *tried,
                         int count)
{
    int credit = CLAMP(frame->depth * HISTORY_PER_DEPTH, 0, GREATEST_HISTORY / 2);
    lookahead->killers[frame->ply] = tried[count - 1].cell;
    for (int i = 0; i < count && count > 1; i++) {
        int16_t *history = &lookahead->history[frame->mover][tried[i].cell];
        *history += (i == count - 1 ? credit : -credit) - *history * credit / GREATEST_HISTORY;
    }
}

static ScoredMove search_moves(Lookahead *lookahead, Frame frame, const Opinion *opinion,
                               Cell first)
{
    ScoredMoves moves;
    int likeliest = list_moves(lookahead, &frame, opinion, &moves), depth = frame.depth;
    ScoredMove best = {.score = moves.count ? frame.ply + PLIES_TO_LOSE_TO_A_THREE - SCORE_WIN : 0};
    int tried = 0, holding = 0;
    for (; tried < moves.count && best.score < frame.beta; tried++) {
        ScoredMove move = pick_move(&moves, tried, first);
        if (!holding && tried > 0)
            likeliest = move.rank;
        int reduction = holding ? reduction_for(likeliest - move.rank, holding) : 0;
        if (reduction > MAX(depth - MOVE_DEPTH, 0) + OVERDRAFT)
            break;
        if (!holding && tried >= WIDTH_WHEN_LOSING + MAX(depth, 0))
            return (ScoredMove){best.cell, .score = ALL_BUT_LOST};
        int taken = depth_of(lookahead, frame.mover, move.cell);
        if ((taken == DELAY_DEPTH && depth <= 0) ||
            evaluation_forbids(lookahead->evaluation, move.cell, frame.mover))
            continue;
        frame.depth = depth - taken;
        move.score = try_move(lookahead, &frame, move.cell, reduction);
        holding += move.score > -SCORE_DECIDED;
        if (move.score > best.score)
            best = move;
        frame.alpha = MAX(frame.alpha, move.score);
    }
    frame.depth = depth;
    if (best.score >= frame.beta && tried && !is_threatened(lookahead, frame.mover))
        credit_moves(lookahead, &frame, moves.moves, tried);
    return best;
}

/* The memory counts the moves to a win from its own position, and the search from the root. */
static int shift_win(int score, int plies)
{
    return score > SCORE_DECIDED ? score + plies : score < -SCORE_DECIDED ? score - plies : score;
}

static bool settles(TokeruGomokuFinding known, const Frame *frame)
{
    int score = shift_win(known.score, -frame->ply);
    return (known.depth >= frame->depth || (known.at_least && score > SCORE_DECIDED)) &&
           ((known.at_least && score >= frame->beta) || (known.at_most && score <= frame->alpha));
}

static int search_unforced(Lookahead *lookahead, Frame frame)
{
    uint64_t key = position_key(lookahead, frame.mover);
    TokeruGomokuFinding known = tokeru_gomoku_memory_recall(lookahead->memory, key);
    bool is_known = known.at_least || known.at_most;
    if (settles(known, &frame))
        return shift_win(known.score, -frame.ply);
    int win = is_known ? 0 : quick_win(lookahead, frame.mover);
    if (win)
        return SCORE_WIN - frame.ply - win;

    Opinion opinion;
    tokeru_gomoku_evaluation_judge(lookahead->evaluation, frame.mover, &opinion);
    bool far_ahead = frame.beta - frame.alpha == 1 && frame.beta > -SCORE_DECIDED &&
                     opinion.score - FUTILITY - FUTILITY_PER_DEPTH * frame.depth >= frame.beta;
    if (!is_threatened(lookahead, frame.mover) && (frame.depth <= 0 || far_ahead))
        return opinion.score;
    ScoredMove best = search_moves(lookahead, frame, &opinion, known.cell);
    bool at_least = best.score > frame.alpha;
    if (!lookahead->search->budget.ended && (!is_known || known.depth <= frame.depth + MOVE_DEPTH))
        tokeru_gomoku_memory_store(lookahead->memory, key,
                                   (TokeruGomokuFinding){.cell = at_least ? best.cell : known.cell,
                                                         .score = shift_win(best.score, frame.ply),
                                                         .depth = MAX(frame.depth, 0),
                                                         .at_least = at_least,
                                                         .at_most = best.score < frame.beta});
    return best.score;
}

static int search(Lookahead *lookahead, Frame frame)
{
    const Evaluation *evaluation = lookahead->evaluation;
    Stone other = opponent_of(frame.mover);
    if (evaluation_has(evaluation, frame.mover, PROSPECT_FIVE))
        return SCORE_WIN - frame.ply - 1;
    if (!budget_spend(&lookahead->search->budget, POSITIONS_PER_NODE) || frame.ply >= DEEPEST_PLY)
        return 0;
    if (evaluation_has(evaluation, other, PROSPECT_FIVE)) {
        Cell last = tokeru_gomoku_evaluation_recent(evaluation, 0);
        Fives fives = board_fives_through(evaluation->board, last, other);
        if (!fives.first)
            fives = tokeru_gomoku_board_fives(evaluation->board, other);
        if (fives.second || evaluation_forbids(evaluation, fives.first, frame.mover))
            return frame.ply + 2 - SCORE_WIN;
        return try_move(lookahead, &frame, fives.first, 0);
    }
    if (evaluation_has(evaluation, frame.mover, PROSPECT_OPEN_FOUR))
        return SCORE_WIN - frame.ply - 3;
    return search_unforced(lookahead, frame);
}

void tokeru_gomoku_lookahead_list(Lookahead *lookahead, Stone mover, ScoredMoves *moves)
{
    const Evaluation *evaluation = lookahead->evaluation;
    Cell forced = tokeru_gomoku_board_fives(evaluation->board, mover).first;
    if (!forced)
        forced = tokeru_gomoku_board_fives(evaluation->board, opponent_of(mover)).first;
    Opinion opinion;
    tokeru_gomoku_evaluation_judge(evaluation, mover, &opinion);
    tokeru_gomoku_evaluation_list(evaluation, mover, moves);
    tokeru_gomoku_evaluation_rank(evaluation, &opinion, moves);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        ScoredMove move = pick_move(moves, i, NO_CELL);
        if ((!forced || move.cell == forced) && !evaluation_forbids(evaluation, move.cell, mover))
            moves->moves[kept++] = (ScoredMove){move.cell, move.rank, opinion.score};
    }
    moves->count = kept;
}

/* Returns the best score, or a bound on it that is outside the window. */
static int search_root(Lookahead *lookahead, Frame frame, ScoredMove *moves, int count)
{
    int best = -SCORE_WIN, likeliest = INT16_MIN, holding = 0;
    for (int i = 0; i < count; i++)
        likeliest = MAX(likeliest, moves[i].rank);
    for (int i = 0; i < count && best < frame.beta; i++) {
        int reduction = holding ? reduction_for(likeliest - moves[i].rank, holding) : 0;
        int score = try_move(lookahead, &frame, moves[i].cell, reduction);
        if (lookahead->search->budget.ended)
            break;
        holding += score > -SCORE_DECIDED;
        best = MAX(best, score);
        if (score > frame.alpha) {
            frame.alpha = moves[i].score = score;
            bring_to_front(moves, i);
        }
    }
    return best;
}

void tokeru_gomoku_lookahead_search(Lookahead *lookahead, Stone mover, int depth, ScoredMove *moves,
                                    int count)
{
    int expected = moves[0].score;
    bool aspires = depth >= FIRST_ASPIRING_DEPTH && !score_is_decided(expected);
    for (int margin = aspires ? ASPIRATION : 2 * SCORE_WIN;; margin *= 3) {
        Frame frame = {mover, 0, (depth - 1) * MOVE_DEPTH, MAX(expected - margin, -SCORE_WIN),
                       MIN(expected + margin, SCORE_WIN)};
        expected = search_root(lookahead, frame, moves, count);
        if (lookahead->search->budget.ended || (expected > frame.alpha && expected < frame.beta))
            return;
    }
}

void tokeru_gomoku_lookahead_line(Lookahead *lookahead, Stone mover, Cell first, CellList *line)
{
    Board *board = &lookahead->search->board;
    line->count = 0;
    for (Cell cell = first; cell && board_allows(board, cell, mover);) {
        bool wins = board_makes_five(board, cell, mover);
        cell_list_add(line, cell);
        board_toggle(board, cell, mover);
        if (wins)
            break;
        mover = opponent_of(mover);
        cell = tokeru_gomoku_board_fives(board, mover).first;
        if (!cell)
            cell = tokeru_gomoku_board_fives(board, opponent_of(mover)).first;
        if (!cell)
            cell =
                tokeru_gomoku_memory_recall(lookahead->memory, position_key(lookahead, mover)).cell;
    }
    for (int i = 0; i < line->count; i++)
        board_toggle(board, line->cells[i], board->cells[line->cells[i]]);
}
