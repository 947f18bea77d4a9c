/* The wins by fours that each side had during a game, and those that it let go.
 *
 * Each position gets the exact search of vcf.h, with a limit on the positions visited, so that one
 * freak position cannot hold up the rest. */
#pragma once

#include "solvers/gomoku/game.h"
#include "solvers/progress.h"

typedef enum {
    TOKERU_GOMOKU_MARK_NONE,    /* the mover had no VCF */
    TOKERU_GOMOKU_MARK_FIVE,    /* the move won */
    TOKERU_GOMOKU_MARK_KEPT,    /* it starts a shortest VCF */
    TOKERU_GOMOKU_MARK_SLOWER,  /* it starts a longer one */
    TOKERU_GOMOKU_MARK_MISSED,  /* there was a VCF, and the move starts none */
    TOKERU_GOMOKU_MARK_UNKNOWN, /* a search before or after the move reached its limit */
} TokeruGomokuMark;

typedef struct {
    int ply; /* from 1 */
    TokeruGomokuMove move;
    TokeruGomokuMark mark;
    int length;   /* of the mover's shortest VCF before the move; 0 for none or unknown */
    GArray *line; /* its TokeruGomokuPoints as in TokeruGomokuVcf; empty for none */
    int allowed;  /* the length of the opponent's shortest VCF after the move; 0 likewise */
} TokeruGomokuReviewRow;

/* A TokeruGomokuReviewRow for each move up to the end of the game; the array owns their lines.
 * `answer` is FOUND when all are there, STOPPED when only the first are, or UNSUPPORTED. */
GArray *tokeru_gomoku_review(const TokeruGomokuGame *game, TokeruProgress *progress,
                             TokeruGomokuAnswer *answer);
