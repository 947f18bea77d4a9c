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

/* A bit for each of the first 64 levels at which `value` can be removed. */
uint64_t tokeru_halving_find_levels(TokeruHalvingRules rules, uint64_t value);

/* Of a play that has moves. */
static inline int tokeru_halving_count_halvings(TokeruHalvingAnswer answer)
{
    return answer.moves - 1 - __builtin_popcountll(answer.early_removals);
}

static inline bool tokeru_halving_is_proven(TokeruHalvingAnswer answer)
{
    return answer.bound == answer.moves;
}
