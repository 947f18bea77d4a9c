#include "solvers/gomoku/pattern.h"

#include <glib.h>
#include <pthread.h>

enum {
    FIVE = 5,
};

/* Constants in all but name: written once, before the first read. */
static PatternTable tables[2];
static pthread_once_t tables_once = PTHREAD_ONCE_INIT;

static int code_side(int open, int own, bool nearest_is_highest)
{
    int code = 0, distance = 0;
    for (; distance < PATTERN_REACH; distance++) {
        int bit = nearest_is_highest ? PATTERN_REACH - 1 - distance : distance;
        if (!(open >> bit & 1))
            break;
        code |= (own >> bit & 1) << distance;
    }
    return code | 1 << distance;
}

static int adjoining_stones(int side)
{
    int count = 0;
    for (; side > 1 && side & 1; side >>= 1)
        count++;
    return count;
}

/* Counts, by pattern, what a stone on each empty point of one side would make. The table is
 * symmetric, so it does not matter which side that is. */
static void count_next(const PatternTable *table, int side, int other, int *next)
{
    for (int bit = 1; bit * 2 <= side; bit *= 2)
        if (!(side & bit))
            next[table->patterns[side | bit][other]]++;
}

static Pattern classify(const PatternTable *table, int low, int high, bool exact)
{
    int run = 1 + adjoining_stones(low) + adjoining_stones(high);
    if (run >= FIVE)
        return run > FIVE && exact ? PATTERN_OVERLINE : PATTERN_FIVE;

    int next[PATTERN_COUNT] = {0};
    count_next(table, low, high, next);
    count_next(table, high, low, next);
    if (next[PATTERN_FIVE] > 1)
        return run == FIVE - 1 ? PATTERN_OPEN_FOUR : PATTERN_TWO_FOURS;
    if (next[PATTERN_FIVE])
        return PATTERN_FOUR;
    if (next[PATTERN_TWO_FOURS])
        return PATTERN_OPEN_THREE;
    for (int pattern = PATTERN_OPEN_FOUR; pattern >= PATTERN_TWO; pattern--)
        if (next[pattern])
            return pattern - (PATTERN_FOUR - PATTERN_THREE);
    return PATTERN_DEAD;
}

static void fill_table(PatternTable *table, bool exact)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(table->low_side); i++) {
        table->low_side[i] = code_side(i >> PATTERN_REACH, i, true);
        table->high_side[i] = code_side(i >> PATTERN_REACH, i, false);
    }
    /* Another stone raises a side's code, so what an entry depends on is filled before it. */
    for (int low = PATTERN_SIDES - 1; low > 0; low--)
        for (int high = low; high > 0; high--)
            table->patterns[low][high] = table->patterns[high][low] =
                classify(table, low, high, exact);
}

static void fill_tables(void)
{
    fill_table(&tables[false], false);
    fill_table(&tables[true], true);
}

const PatternTable *tokeru_gomoku_pattern_table(bool exact)
{
    pthread_once(&tables_once, fill_tables);
    return &tables[exact];
}
