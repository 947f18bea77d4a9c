/* The tree that proves a forced win. */
#pragma once

#include "solvers/gomoku/position.h"

typedef struct TokeruGomokuProof TokeruGomokuProof;

typedef struct {
    TokeruGomokuPoint defence;
    const TokeruGomokuProof *proof;
} TokeruGomokuReply;

/* An attacking move, and the answer to each defence. A five has no replies and no `otherwise`. */
struct TokeruGomokuProof {
    TokeruGomokuPoint move;
    int reply_count;
    const TokeruGomokuReply *replies; /* the most stubborn first */
    int otherwise_count;
    const TokeruGomokuPoint *otherwise; /* the VCF line that beats every legal defence not listed */
    int length;                         /* the most stones that the attacker needs from here */
    /* The nodes of the tree from here, up to G_MAXUINT32. Branches that reach the same position
     * share their nodes, so this can be far more than the memory holds. */
    uint32_t size;
};
