/* What one more stone would make along one line, looked up from the five points on either side. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Each open shape becomes the next open one with one more stone, and likewise each closed one. */
typedef enum {
    PATTERN_DEAD,
    PATTERN_OVERLINE, /* only where it does not win */
    PATTERN_ONE,
    PATTERN_OPEN_ONE,
    PATTERN_TWO,
    PATTERN_OPEN_TWO,
    PATTERN_THREE,
    PATTERN_OPEN_THREE,
    PATTERN_FOUR,
    PATTERN_OPEN_FOUR,
    PATTERN_TWO_FOURS, /* on one line, like X.XXX.X */
    PATTERN_FIVE,
    PATTERN_COUNT,
} Pattern;

enum {
    PATTERN_REACH = 5,
    PATTERN_SIDE_MASK = (1 << PATTERN_REACH) - 1,
    PATTERN_SIDES = 2 << PATTERN_REACH,
};

/* Nothing beyond the first blocked point matters, so a side is coded as the stones before that
 * point, nearest first, under a leading 1. */
typedef struct {
    uint8_t low_side[1 << (2 * PATTERN_REACH)], high_side[1 << (2 * PATTERN_REACH)];
    uint8_t patterns[PATTERN_SIDES][PATTERN_SIDES];
} PatternTable;

/* `exact`: only exactly five wins. */
const PatternTable *tokeru_gomoku_pattern_table(bool exact);

typedef struct {
    int low, high;
} PatternSides;

/* The point is bit PATTERN_REACH. `open` has the side's own stones and the empty points. */
static inline PatternSides pattern_sides(const PatternTable *table, uint32_t own, uint32_t open)
{
    const int high = PATTERN_REACH + 1;
    uint32_t below = (open & PATTERN_SIDE_MASK) << PATTERN_REACH | (own & PATTERN_SIDE_MASK);
    uint32_t above =
        (open >> high & PATTERN_SIDE_MASK) << PATTERN_REACH | (own >> high & PATTERN_SIDE_MASK);
    return (PatternSides){table->low_side[below], table->high_side[above]};
}

static inline Pattern pattern_look_up(const PatternTable *table, uint32_t own, uint32_t open)
{
    PatternSides sides = pattern_sides(table, own, open);
    return table->patterns[sides.low][sides.high];
}
