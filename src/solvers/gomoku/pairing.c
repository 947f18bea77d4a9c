#include "solvers/gomoku/pairing.h"

#include <glib.h>
#include <string.h>

enum {
    COVER_WORTH = 6, /* of a row that a pair serves, against one from which it takes a cell */
};

uint64_t tokeru_gomoku_open_rows_index(OpenRows *rows)
{
    uint64_t cells = 0;
    memset(rows->through, 0, sizeof rows->through);
    for (int i = 0; i < rows->count; i++) {
        cells |= rows->lacking[i];
        for (uint64_t mask = rows->lacking[i]; mask; mask &= mask - 1)
            rows->through[mask_first(mask)] |= mask_of(i);
    }
    return cells;
}

static int tightest_row(const uint8_t *room, uint64_t waiting)
{
    int tightest = mask_first(waiting);
    for (; waiting; waiting &= waiting - 1)
        if (room[mask_first(waiting)] < room[tightest])
            tightest = mask_first(waiting);
    return tightest;
}

/* The two of `cells` that serve the most waiting rows, and cramp the others least. */
static uint64_t best_pair(const OpenRows *rows, uint64_t cells, uint64_t waiting, uint64_t tight)
{
    uint64_t best = 0;
    int best_worth = INT_MIN;
    for (; cells; cells &= cells - 1) {
        uint64_t first = rows->through[mask_first(cells)] & waiting;
        for (uint64_t others = cells & (cells - 1); others; others &= others - 1) {
            uint64_t second = rows->through[mask_first(others)] & waiting;
            if ((first ^ second) & tight)
                continue;
            int worth = COVER_WORTH * mask_count(first & second) - mask_count(first ^ second);
            if (worth > best_worth) {
                best_worth = worth;
                best = mask_of(mask_first(cells)) | mask_of(mask_first(others));
            }
        }
    }
    return best;
}

uint64_t tokeru_gomoku_find_pairing(const OpenRows *rows)
{
    uint8_t room[MASK_BITS];
    uint64_t waiting = UINT64_MAX >> (MASK_BITS - rows->count), paired = 0, tight = 0;
    for (int i = 0; i < rows->count; i++) {
        room[i] = mask_count(rows->lacking[i]);
        tight |= (uint64_t)(room[i] <= 2) << i;
    }
    while (waiting) {
        uint64_t pair =
            best_pair(rows, rows->lacking[tightest_row(room, waiting)] & ~paired, waiting, tight);
        if (!pair)
            return 0;
        paired |= pair;
        uint64_t first = rows->through[mask_first(pair)];
        uint64_t second = rows->through[mask_first(pair & (pair - 1))];
        waiting &= ~(first & second);
        for (uint64_t cramped = (first | second) & waiting; cramped; cramped &= cramped - 1)
            tight |= (uint64_t)(--room[mask_first(cramped)] <= 2) << mask_first(cramped);
    }
    return paired;
}
