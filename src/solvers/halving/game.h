/* The halving game. A move either divides every number by the divisor, rounding down, or removes
 * every multiple of the modulus, 0 included. A sequence of moves is a string of these two letters.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define TOKERU_HALVE 'H'
#define TOKERU_REMOVE 'R'

typedef struct {
    uint64_t divisor, modulus; /* both at least 2 */
} TokeruHalvingRules;

#define TOKERU_HALVING_DIVISOR 2
#define TOKERU_HALVING_MODULUS 5
#define TOKERU_HALVING_USUAL_RULES                                                                 \
    ((TokeruHalvingRules){TOKERU_HALVING_DIVISOR, TOKERU_HALVING_MODULUS})

typedef struct {
    const uint64_t *values;
    gsize count;
} TokeruHalvingNumbers;

/* Of an array of uint64_t. */
static inline TokeruHalvingNumbers tokeru_halving_numbers_of(const GArray *values)
{
    return (TokeruHalvingNumbers){(const void *)values->data, values->len};
}

/* Makes one move on one number. False when the move removes it. */
static inline bool tokeru_halving_move(TokeruHalvingRules rules, char move, uint64_t *value)
{
    if (move == TOKERU_REMOVE)
        return *value % rules.modulus != 0;
    *value /= rules.divisor;
    return true;
}

/* Plays `sequence` and returns the numbers (uint64_t) that are left. `left`, where not NULL, gets
 * how many there are at the start and after each move. */
GArray *tokeru_halving_play(TokeruHalvingRules rules, TokeruHalvingNumbers numbers,
                            const char *sequence, gsize *left);
