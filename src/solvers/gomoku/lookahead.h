/* The computer player's alpha-beta search. The less the network thinks of a move, the less deep it
 * is searched, or not at all; so the scores are opinions and never proofs. */
#pragma once

#include "solvers/gomoku/evaluation.h"
#include "solvers/gomoku/fours.h"
#include "solvers/gomoku/memory.h"

enum {
    SCORE_WIN = 30000,
    SCORE_DECIDED = SCORE_WIN - 1000, /* a win is SCORE_WIN less the moves that it takes */
    DEEPEST_SEARCH = 60,
    POSITIONS_PER_NODE = 4, /* a node takes as long as so many of a search over fours */
};

typedef struct Lookahead Lookahead;

/* The evaluation is of the board of `search`, whose budget it spends. */
Lookahead *tokeru_gomoku_lookahead_new(FourSearch *search, Evaluation *evaluation,
                                       TokeruGomokuMemory *memory);
void tokeru_gomoku_lookahead_free(Lookahead *lookahead);

/* The legal moves that are worth a search, the likeliest first: only a five or a block if there is
 * one, and none where no stones are near each other. */
void tokeru_gomoku_lookahead_list(Lookahead *lookahead, Stone mover, ScoredMoves *moves);

/* Searches `count` moves about `depth` moves deep, brings the best to the front and gives it its
 * score. If the budget ends first, the front move changes only for one that was seen to be better.
 */
void tokeru_gomoku_lookahead_search(Lookahead *lookahead, Stone mover, int depth, ScoredMove *moves,
                                    int count);

/* The play that the search expects, from `first` on. */
void tokeru_gomoku_lookahead_line(Lookahead *lookahead, Stone mover, Cell first, CellList *line);

static inline bool score_is_decided(int score)
{
    return abs(score) > SCORE_DECIDED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lookahead, tokeru_gomoku_lookahead_free)
