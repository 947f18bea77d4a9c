/* Pairs cells so that each of the attacker's rows holds a pair. The defender then answers a stone
 * on one cell of a pair with the other, and no row is ever filled. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MASK_BITS = 64,
};

/* The rows that a side can still fill, each as the mask of the cells that it lacks. */
typedef struct {
    int count;
    uint64_t lacking[MASK_BITS];
    uint64_t through[MASK_BITS]; /* by cell, the mask of its rows; set by the function below */
} OpenRows;

/* Sets `through`, and returns the mask of all cells in rows. */
uint64_t tokeru_gomoku_open_rows_index(OpenRows *rows);

/* The cells of a pairing, or 0 if a short search finds none. There is at least one row. */
uint64_t tokeru_gomoku_find_pairing(const OpenRows *rows);

static inline uint64_t mask_of(int bit)
{
    return UINT64_C(1) << bit;
}

static inline int mask_first(uint64_t mask)
{
    return __builtin_ctzll(mask);
}

static inline int mask_count(uint64_t mask)
{
    mask -= mask >> 1 & 0x5555555555555555U;
    mask = (mask & 0x3333333333333333U) + (mask >> 2 & 0x3333333333333333U);
    return (int)(((mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}
