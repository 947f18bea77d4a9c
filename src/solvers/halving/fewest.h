/* The fewest moves that clear some numbers.
 *
 * Call the numbers after k halvings level k. Removing twice at one level gains nothing, so a play
 * is a set S of levels at which to remove. It costs max(S) + |S|, and it clears the numbers when
 * each is a multiple of the modulus at some level in S. For each possible last level that is a
 * minimum hitting set over at most 64 levels. All of them are searched, so the answer is exact.
 * Memory is 8 bytes a number. */
#pragma once

#include "solvers/halving/game.h"
#include "solvers/progress.h"

/* 64 halvings make every number 0, and one removal then clears them. */
#define TOKERU_HALVING_MOST_MOVES 65

typedef struct {
    uint64_t early_removals; /* the levels below the last at which to remove */
    int moves;
    int bound; /* no play is shorter; equal to `moves` unless the search was stopped */
} TokeruHalvingAnswer;

typedef struct {
    char moves[TOKERU_HALVING_MOST_MOVES + 1];
} TokeruHalvingSequence;

TokeruHalvingAnswer tokeru_halving_solve(TokeruHalvingRules rules, TokeruHalvingNumbers numbers,
                                         TokeruProgress *progress);

TokeruHalvingSequence tokeru_halving_sequence(TokeruHalvingAnswer answer);

static inline bool tokeru_halving_is_proven(TokeruHalvingAnswer answer)
{
    return answer.bound == answer.moves;
}
