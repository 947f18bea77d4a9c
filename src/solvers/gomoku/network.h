/* The small network that judges positions and moves. build-aux/trainer fits it to self-play.
 *
 * Each empty cell has features as Black sees it and as White does. They are the sum of a row for
 * each side's shape on each of its four lines, and a row for each side's four patterns together;
 * those below zero count as zero. A side's head turns the features of all cells, summed, into a
 * hidden layer, and that into a score and into the weights by which a cell's features rank it as a
 * move. All is in integers, so every machine plays alike. */
#pragma once

#include "solvers/gomoku/position.h"

enum {
    FEATURES = 16, /* for each side */
    HIDDEN = 16,
    SHAPE_REACH = 4,
    SHAPE_SIDES = (2 << SHAPE_REACH) - 1,
    SHAPES = SHAPE_SIDES * (SHAPE_SIDES + 1) / 2,
    CROSSINGS = 495, /* the ways to choose four of nine kinds of pattern */
    BLANK_ROW = 0, /* all zeros, for no stone in sight: so the size of the board does not matter */
    ROWS = 1 + SHAPES + CROSSINGS,
    FARTHEST = 6, /* greater distances count as this */
    OFFSETS = (FARTHEST + 1) * (FARTHEST + 2) / 2,
    RECENT_MOVES = 2,
};

/* Fixed point. Scores are the logarithm of the odds of winning, and ranks that of a move's chance
 * to be best. */
enum {
    FEATURE_BITS = 6,
    POOLING_BITS = 4, /* the sums over all cells are divided by so many twos */
    WEIGHT_BITS = 9,
    NETWORK_ONE = 1 << WEIGHT_BITS,
    GREATEST_WEIGHT = 4 * NETWORK_ONE - 1, /* these two keep every sum within 32 bits */
    GREATEST_HIDDEN = 16 * NETWORK_ONE - 1,
};

/* Features are the side's own first, and then the other's. The trainer has the same in floats. */
#define NETWORK_SIDE(Number)                                                                       \
    struct {                                                                                       \
        Number rows[ROWS][2 * FEATURES];                                                           \
        Number hidden[HIDDEN][2 * FEATURES], hidden_bias[HIDDEN];                                  \
        Number ranking[HIDDEN][2 * FEATURES], ranking_bias[2 * FEATURES];                          \
        Number score[HIDDEN], score_bias;                                                          \
        Number nearness[RECENT_MOVES][OFFSETS];                                                    \
    }

typedef NETWORK_SIDE(int16_t) NetworkSide;

typedef enum {
    ROLE_FREESTYLE,
    ROLE_STANDARD,
    ROLE_RENJU_BLACK,
    ROLE_RENJU_WHITE,
    ROLE_COUNT,
} Role;

typedef union {
    int16_t numbers[ROLE_COUNT * sizeof(NetworkSide) / sizeof(int16_t)];
    NetworkSide sides[ROLE_COUNT];
} Network;

extern const Network tokeru_gomoku_network;

static inline Role role_of(TokeruGomokuRule rule, TokeruGomokuStone stone)
{
    if (rule == TOKERU_GOMOKU_RENJU)
        return stone == TOKERU_GOMOKU_BLACK ? ROLE_RENJU_BLACK : ROLE_RENJU_WHITE;
    return rule == TOKERU_GOMOKU_STANDARD ? ROLE_STANDARD : ROLE_FREESTYLE;
}

/* Numbers the pairs of numbers from 0, whichever comes first. */
static inline int pair_index(int a, int b)
{
    return MAX(a, b) * (MAX(a, b) + 1) / 2 + MIN(a, b);
}
