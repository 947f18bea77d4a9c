/* The search over continuous fours that every other search calls. See vcf.h for the method, and
 * for how a line is listed. */
#pragma once

#include "solvers/gomoku/budget.h"
#include "solvers/gomoku/renju.h"

enum {
    ANY_FOURS = 511, /* more than the largest board has room for */
};

typedef struct {
    Board board;
    Budget budget;
    uint64_t *failures; /* a hash, with the number of fours that were too few in its low bits */
    int failure_bits;
    uint64_t stores;
} FourSearch;

/* The attacker is to move, and cannot make five at once. */
typedef struct {
    Stone attacker;
    Fives forced;          /* where the defender would make five */
    const CellList *fours; /* at least every cell that makes a four */
    int most_fours;
    /* A quick search that may miss a win: each four after the second must use a stone of an earlier
     * one, and it gives up after this many positions. 0 for the exact search. */
    int quick_positions;
} FourQuery;

FourSearch *tokeru_gomoku_fours_new(const TokeruGomokuPosition *position, TokeruProgress *progress);
void tokeru_gomoku_fours_free(FourSearch *search);

/* The cells where the side makes a four, forbidden or not. */
void tokeru_gomoku_fours_list(const Board *board, Stone stone, CellList *fours);

/* The searches return whether they found a win. Once the budget has ended, false proves nothing. */
bool tokeru_gomoku_fours_search(FourSearch *search, const FourQuery *query, CellList *line);

/* Some VCF from any position, a five at once included. */
bool tokeru_gomoku_fours_find(FourSearch *search, Stone attacker, CellList *line);

/* Replaces a winning line by the shortest, unless the budget ends first. */
void tokeru_gomoku_fours_shorten(FourSearch *search, Stone attacker, CellList *line);

/* Whether a line wins move for move, with the attacker to move and the defender's five points
 * `forced`. */
bool tokeru_gomoku_line_wins(Board *board, Stone attacker, Fives forced, const CellList *line);

void tokeru_gomoku_line_to_points(const CellList *line, TokeruGomokuPoint *points);

static inline int line_length(const CellList *line)
{
    return line->count ? line->count / 2 + 1 : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FourSearch, tokeru_gomoku_fours_free)
