#include "solvers/gomoku/lookahead.h"

#include <string.h>

enum {
    DEEPEST_PLY = 100,
    PLIES_TO_LOSE_TO_A_THREE = 4,
    LEAF_VCF_POSITIONS = 64,
    POSITIONS_PER_NODE = 4, /* a node takes as long as so many of a search over fours */
};

/* Depth is counted in quarters of a move. */
enum {
    MOVE_DEPTH = 4,
    BLOCK_DEPTH = 2, /* there are few answers to an open three */
    DELAY_DEPTH = 6, /* and a four is seldom the right one */
    UNREDUCED_MOVES = 2,
    REDUCTION_DIVISOR = 4,
    LEAST_WIDTH = 3,       /* moves tried, and one more for each unit of depth */
    WIDTH_WHEN_LOSING = 4, /* times as many, while every move so far loses */
};

/* In the units of the evaluation. */
enum {
    MOVER_PERCENT = 175, /* the side to move uses its shapes first */
    TEMPO = 50,
    FUTILITY_PER_DEPTH = 75,
    SPOILING_PERCENT = 56,
    NEIGHBOUR_WORTH = 11,
    KILLER_WORTH = 135,
};

typedef struct {
    uint64_t key;
    int16_t score, depth;
    Cell move;
    bool at_least, at_most;
} Entry;

struct Lookahead {
    FourSearch *search;
    Evaluation *evaluation;
    Entry *table;
    int table_bits;
    Cell killers[DEEPEST_PLY + 1];
};

typedef struct {
    Stone mover;
    int ply, depth, alpha, beta;
} Frame;

Lookahead *tokeru_gomoku_lookahead_new(FourSearch *search, Evaluation *evaluation, int table_bits)
{
    Lookahead *lookahead = g_new(Lookahead, 1);
    *lookahead = (Lookahead){search, evaluation, g_new0(Entry, 1U << table_bits), table_bits};
    return lookahead;
}

void tokeru_gomoku_lookahead_free(Lookahead *lookahead)
{
    if (lookahead)
        g_free(lookahead->table);
    g_free(lookahead);
}

static int prospects(const Lookahead *lookahead, Stone stone, Prospect prospect)
{
    return evaluation_totals(lookahead->evaluation, stone)->prospects[prospect];
}

static int static_score(const Lookahead *lookahead, Stone mover)
{
    int own = evaluation_totals(lookahead->evaluation, mover)->worth;
    int other = evaluation_totals(lookahead->evaluation, opponent_of(mover))->worth;
    return CLAMP(own * MOVER_PERCENT / 100 - other + TEMPO, -SCORE_DECIDED / 2, SCORE_DECIDED / 2);
}

/* The moves that the mover's VCF takes, or 0 if a short search finds none. */
static int quick_win(Lookahead *lookahead, Stone mover)
{
    if (!prospects(lookahead, mover, PROSPECT_FOUR))
        return 0;
    CellList fours, line;
    tokeru_gomoku_fours_list(&lookahead->search->board, mover, &fours);
    FourQuery query = {mover, {NO_CELL}, &fours, ANY_FOURS, LEAF_VCF_POSITIONS};
    return tokeru_gomoku_fours_search(lookahead->search, &query, &line) ? line.count : 0;
}

/* Against an open three only a block or a four is any use. */
static void list_moves(const Lookahead *lookahead, const Frame *frame, bool threatened, Cell first,
                       ScoredMoves *moves)
{
    const Evaluation *evaluation = lookahead->evaluation;
    Pattern least = threatened ? PATTERN_FOUR : PATTERN_OPEN_TWO;
    const uint32_t *rows = evaluation->board->lines[TOKERU_GOMOKU_EMPTY][0];
    moves->count = 0;
    for (int y = BOARD_MARGIN; y < BOARD_MARGIN + evaluation->board->height; y++) {
        for (uint32_t mask = rows[y]; mask; mask &= mask - 1) {
            Cell cell = y * BOARD_STRIDE + __builtin_ctz(mask);
            Rating own = evaluation_rating(evaluation, cell, frame->mover);
            Rating other = evaluation_rating(evaluation, cell, opponent_of(frame->mover));
            if (own.strongest < least && other.strongest < least)
                continue;
            int score = own.worth + other.worth * SPOILING_PERCENT / 100 +
                        NEIGHBOUR_WORTH * evaluation->neighbours[cell];
            if (threatened && other.strongest >= PATTERN_FOUR)
                score += other.worth;
            if (cell == lookahead->killers[frame->ply])
                score += KILLER_WORTH;
            moves->moves[moves->count++] = (ScoredMove){cell, cell == first ? SCORE_WIN : score};
        }
    }
}

static void bring_forward(ScoredMoves *moves, int from, int to)
{
    ScoredMove move = moves->moves[from];
    memmove(&moves->moves[to + 1], &moves->moves[to], (from - to) * sizeof move);
    moves->moves[to] = move;
}

static Cell pick_move(ScoredMoves *moves, int index)
{
    int best = index;
    for (int i = index + 1; i < moves->count; i++)
        if (moves->moves[i].score > moves->moves[best].score)
            best = i;
    bring_forward(moves, best, index);
    return moves->moves[index].cell;
}

static int reduction(int index, int depth)
{
    if (index < UNREDUCED_MOVES || depth < MOVE_DEPTH)
        return 0;
    return (int)(g_bit_storage(index) * g_bit_storage(depth) + REDUCTION_DIVISOR - 1) /
           REDUCTION_DIVISOR;
}

static int search(Lookahead *lookahead, Frame frame);

/* `frame->depth` is what is left after the move. Every move but the first must first show, with a
 * null window and less depth the later it comes, that it may be better. */
static int try_move(Lookahead *lookahead, const Frame *frame, Cell cell, int index)
{
    Frame next = {opponent_of(frame->mover), frame->ply + 1, frame->depth, -frame->beta,
                  -frame->alpha};
    tokeru_gomoku_evaluation_play(lookahead->evaluation, cell, frame->mover);
    int score = 0;
    bool needs_full_search = true;
    if (index > 0) {
        Frame probe = next;
        probe.alpha = probe.beta - 1;
        probe.depth -= reduction(index, frame->depth);
        score = -search(lookahead, probe);
        needs_full_search =
            score > frame->alpha && (probe.depth < next.depth || score < frame->beta);
    }
    if (needs_full_search)
        score = -search(lookahead, next);
    tokeru_gomoku_evaluation_take_back(lookahead->evaluation);
    return score;
}

/* The depth that a move takes. */
static int depth_of(const Lookahead *lookahead, Stone mover, bool threatened, Cell cell)
{
    if (!threatened)
        return MOVE_DEPTH;
    Rating spoiled = evaluation_rating(lookahead->evaluation, cell, opponent_of(mover));
    return spoiled.strongest >= PATTERN_FOUR ? BLOCK_DEPTH : DELAY_DEPTH;
}

static ScoredMove search_moves(Lookahead *lookahead, Frame frame, bool threatened, Cell first)
{
    ScoredMoves moves;
    list_moves(lookahead, &frame, threatened, first, &moves);
    if (!moves.count)
        return (ScoredMove){NO_CELL, 0};
    int depth = frame.depth, width = LEAST_WIDTH + MAX(depth, 0);
    ScoredMove best = {NO_CELL, frame.ply + PLIES_TO_LOSE_TO_A_THREE - SCORE_WIN};
    for (int i = 0; i < moves.count && best.score < frame.beta; i++) {
        if (i >= (best.score > -SCORE_DECIDED ? width : WIDTH_WHEN_LOSING * width))
            break;
        Cell cell = pick_move(&moves, i);
        int taken = depth_of(lookahead, frame.mover, threatened, cell);
        if ((taken == DELAY_DEPTH && depth < BLOCK_DEPTH) ||
            evaluation_forbids(lookahead->evaluation, cell, frame.mover))
            continue;
        frame.depth = depth - taken;
        int score = try_move(lookahead, &frame, cell, i);
        if (score > best.score)
            best = (ScoredMove){cell, score};
        frame.alpha = MAX(frame.alpha, score);
    }
    if (best.score >= frame.beta && !threatened)
        lookahead->killers[frame.ply] = best.cell;
    return best;
}

/* The table counts the moves to a win from its own position, and the search from the root. */
static int shift_win(int score, int plies)
{
    return score > SCORE_DECIDED ? score + plies : score < -SCORE_DECIDED ? score - plies : score;
}

static int search_unforced(Lookahead *lookahead, Frame frame)
{
    uint64_t key = lookahead->search->board.hash;
    Entry *entry = &lookahead->table[key >> (64 - lookahead->table_bits)];
    bool known = entry->key == key;
    int score = shift_win(entry->score, -frame.ply);
    if (known && entry->depth >= frame.depth &&
        ((entry->at_least && score >= frame.beta) || (entry->at_most && score <= frame.alpha)))
        return score;
    int win = known ? 0 : quick_win(lookahead, frame.mover);
    if (win)
        return SCORE_WIN - frame.ply - win;

    bool threatened = prospects(lookahead, opponent_of(frame.mover), PROSPECT_OPEN_FOUR);
    score = static_score(lookahead, frame.mover);
    bool far_ahead =
        frame.beta - frame.alpha == 1 && score - FUTILITY_PER_DEPTH * frame.depth >= frame.beta;
    if (!threatened && (frame.depth <= 0 || far_ahead))
        return score;
    ScoredMove best = search_moves(lookahead, frame, threatened, known ? entry->move : NO_CELL);
    if (!lookahead->search->budget.ended)
        *entry = (Entry){
            key,       shift_win(best.score, frame.ply),     frame.depth,
            best.cell, .at_least = best.score > frame.alpha, .at_most = best.score < frame.beta};
    return best.score;
}

static int search(Lookahead *lookahead, Frame frame)
{
    Stone other = opponent_of(frame.mover);
    if (prospects(lookahead, frame.mover, PROSPECT_FIVE))
        return SCORE_WIN - frame.ply - 1;
    if (!budget_spend(&lookahead->search->budget, POSITIONS_PER_NODE) || frame.ply >= DEEPEST_PLY)
        return static_score(lookahead, frame.mover);
    if (prospects(lookahead, other, PROSPECT_FIVE)) {
        Fives fives = tokeru_gomoku_board_fives(&lookahead->search->board, other);
        if (fives.second || evaluation_forbids(lookahead->evaluation, fives.first, frame.mover))
            return frame.ply + 2 - SCORE_WIN;
        return try_move(lookahead, &frame, fives.first, 0);
    }
    if (prospects(lookahead, frame.mover, PROSPECT_OPEN_FOUR))
        return SCORE_WIN - frame.ply - 3;
    return search_unforced(lookahead, frame);
}

void tokeru_gomoku_lookahead_search(Lookahead *lookahead, Stone mover, int depth,
                                    ScoredMoves *moves)
{
    Frame frame = {mover, 0, (depth - 1) * MOVE_DEPTH, -SCORE_WIN, SCORE_WIN};
    for (int i = 0; i < moves->count; i++) {
        int score = try_move(lookahead, &frame, moves->moves[i].cell, i);
        if (lookahead->search->budget.ended)
            return;
        if (score > frame.alpha) {
            frame.alpha = moves->moves[i].score = score;
            bring_forward(moves, i, 0);
        }
    }
}
