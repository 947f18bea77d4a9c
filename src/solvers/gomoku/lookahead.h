/* The computer player's alpha-beta search. It looks only at moves that seem worth it, so its
 * scores are opinions and never proofs. */
#pragma once

#include "solvers/gomoku/evaluation.h"
#include "solvers/gomoku/fours.h"

enum {
    SCORE_WIN = 30000,
    SCORE_DECIDED = SCORE_WIN - 1000, /* a win is SCORE_WIN less the moves that it takes */
};

typedef struct {
    Cell cell;
    int16_t score;
} ScoredMove;

typedef struct {
    int count;
    ScoredMove moves[TOKERU_GOMOKU_POINTS];
} ScoredMoves;

typedef struct Lookahead Lookahead;

/* The evaluation is of the board of `search`, whose budget it spends. The transposition table has
 * 2 ^ `table_bits` entries of 16 bytes. */
Lookahead *tokeru_gomoku_lookahead_new(FourSearch *search, Evaluation *evaluation, int table_bits);
void tokeru_gomoku_lookahead_free(Lookahead *lookahead);

/* Searches `moves` about `depth` moves deep, brings the best to the front and gives it its score.
 * If the budget ends first, the front move changes only for one that was seen to be better. */
void tokeru_gomoku_lookahead_search(Lookahead *lookahead, Stone mover, int depth,
                                    ScoredMoves *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lookahead, tokeru_gomoku_lookahead_free)
