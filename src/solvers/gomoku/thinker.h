/* The best moves of a position as the look ahead sees them, searched deeper and deeper.
 *
 * The threat solver gets a share of the work, to find a win and to test the leading moves; only
 * what it finds is marked as proved. Further threads search the same position, and help through
 * the memory that all share. With one thread and a limit on nodes, the answer is the same on every
 * run. */
#pragma once

#include "solvers/gomoku/memory.h"
#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_MOST_CHOICES = 8,
    TOKERU_GOMOKU_LONGEST_LINE = 12,
};

typedef enum {
    TOKERU_GOMOKU_ESTIMATED,
    TOKERU_GOMOKU_PROVED_WIN,
    TOKERU_GOMOKU_PROVED_LOSS,
} TokeruGomokuCertainty;

typedef struct {
    TokeruGomokuCertainty certainty;
    double chance; /* that the mover wins, a draw counting half, in hundredths; 0 or 1 only if
                      proved */
    int line_count;
    TokeruGomokuPoint
        line[TOKERU_GOMOKU_LONGEST_LINE]; /* the move, and the play expected after it */
} TokeruGomokuChoice;

typedef struct {
    TokeruGomokuRules rules;
    int count; /* 0 where the game is over, no move is legal, or the row length is not five */
    TokeruGomokuChoice choices[TOKERU_GOMOKU_MOST_CHOICES]; /* the best first */
    int depth;
    uint64_t nodes; /* of the first thread */
} TokeruGomokuEstimate;

typedef struct {
    int choices;    /* how many moves to judge; with 1 it answers as soon as its move is plain */
    double seconds; /* 0 for no limit */
    uint64_t nodes; /* 0 for no limit; with one, it uses one thread */
    bool without_proofs;
    TokeruGomokuMemory *memory; /* kept from earlier moves, or NULL */
} TokeruGomokuThinking;

/* Stop makes it answer with what it has. Its snapshots are each a TokeruGomokuEstimate, to be freed
 * with g_free. */
void tokeru_gomoku_think(const TokeruGomokuPosition *position, TokeruGomokuThinking thinking,
                         TokeruProgress *progress, TokeruGomokuEstimate *estimate);
