#include "solvers/gomoku/blockade.h"

#include "solvers/gomoku/board.h"

#include <string.h>

enum {
    BLOCKS_TRIED = 3,
    BLOCKS_COMPARED = 6,
    MANY_ROWS = 24,
    POSITIONS_PER_NODE = 64,
    FULL_POTENTIAL = 1 << 16, /* a row's, halved for each cell that it lacks */
};

typedef struct {
    uint64_t key;
    uint64_t zone; /* 0 where the defence has failed */
} Entry;

struct Blockade {
    Budget *budget;
    int shift;
    Entry entries[];
};

Blockade *tokeru_gomoku_blockade_new(Budget *budget, size_t bytes)
{
    int bits = (int)g_bit_storage(MAX(bytes / sizeof(Entry), 2)) - 1;
    Blockade *blockade = g_malloc0(sizeof *blockade + (sizeof(Entry) << bits));
    blockade->budget = budget;
    blockade->shift = 64 - bits;
    return blockade;
}

void tokeru_gomoku_blockade_free(Blockade *blockade)
{
    g_free(blockade);
}

static uint64_t rows_key(const OpenRows *rows)
{
    uint64_t sum = 0;
    for (int i = 0; i < rows->count; i++)
        sum += mix_bits(rows->lacking[i]);
    return sum;
}

/* Sets the potential of the rows through each cell, with the attacker on `attack`, and returns
 * that of all rows. */
static int weigh_cells(const OpenRows *rows, uint64_t attack, int *weights)
{
    int potential = 0;
    memset(weights, 0, MASK_BITS * sizeof *weights);
    for (int i = 0; i < rows->count; i++) {
        uint64_t lacking = rows->lacking[i] & ~attack;
        int weight = FULL_POTENTIAL >> mask_count(lacking);
        potential += weight;
        for (; lacking; lacking &= lacking - 1)
            weights[mask_first(lacking)] += weight;
    }
    return potential;
}

static int heaviest(const int *weights, uint64_t cells)
{
    int best = mask_first(cells);
    for (; cells; cells &= cells - 1)
        if (weights[mask_first(cells)] > weights[best])
            best = mask_first(cells);
    return best;
}

/* The other cells that lie in every row through `cell`, and so are as good a move. */
static uint64_t betters_of(const OpenRows *rows, int cell)
{
    uint64_t common = ~mask_of(cell);
    for (uint64_t mask = rows->through[cell]; mask && common; mask &= mask - 1)
        common &= rows->lacking[mask_first(mask)];
    return common;
}

static void drop_rows(OpenRows *rows, uint64_t dropped)
{
    int kept = 0;
    for (int i = 0; i < rows->count; i++)
        if (!(dropped >> i & 1))
            rows->lacking[kept++] = rows->lacking[i];
    rows->count = kept;
}

/* Two cells that lie in just the same rows can be paired at no cost to the other rows. Drops such
 * rows, adds the pairs to `paired`, and returns the cells of the rows that are left. */
static uint64_t drop_paired_rows(OpenRows *rows, uint64_t *paired)
{
    for (;;) {
        uint64_t cells = tokeru_gomoku_open_rows_index(rows), dropped = 0;
        for (uint64_t mask = cells; mask; mask &= mask - 1) {
            int cell = mask_first(mask);
            uint64_t through = rows->through[cell] & ~dropped;
            uint64_t twins = through ? rows->lacking[mask_first(through)] & mask & (mask - 1) : 0;
            while (twins && (rows->through[mask_first(twins)] & ~dropped) != through)
                twins &= twins - 1;
            if (twins) {
                *paired |= mask_of(cell) | mask_of(mask_first(twins));
                dropped |= through;
            }
        }
        if (!dropped)
            return cells;
        drop_rows(rows, dropped);
    }
}

static uint64_t hold(Blockade *blockade, OpenRows *rows, uint64_t zone);

static void play_both(const OpenRows *rows, int attack, int block, OpenRows *next)
{
    next->count = 0;
    for (int i = 0; i < rows->count; i++)
        if (!(rows->through[block] >> i & 1))
            next->lacking[next->count++] = rows->lacking[i] & ~mask_of(attack);
}

/* Least where the attacker's rows are few, and cross little. */
static int64_t danger_of(const OpenRows *rows)
{
    int weights[MASK_BITS];
    int64_t squares = 0;
    weigh_cells(rows, 0, weights);
    for (int i = 0; i < MASK_BITS; i++)
        squares += (int64_t)weights[i] * weights[i];
    return squares;
}

/* Returns how many it has put in `blocks`, the heaviest first. */
static int list_blocks(const OpenRows *rows, uint64_t cells, int attack, int *blocks)
{
    int weights[MASK_BITS], count = 0;
    weigh_cells(rows, mask_of(attack), weights);
    cells &= ~mask_of(attack);
    for (uint64_t mask = rows->through[attack]; mask; mask &= mask - 1) {
        uint64_t lacking = rows->lacking[mask_first(mask)] & ~mask_of(attack);
        if (!(lacking & (lacking - 1)))
            cells &= lacking;
    }
    for (; count < BLOCKS_COMPARED && cells; cells &= ~mask_of(blocks[count++]))
        blocks[count] = heaviest(weights, cells);
    return count;
}

/* A poor block mostly holds too, but takes far longer to prove. So this puts the safest first, or
 * returns the zone of one that leaves a pairing. */
static uint64_t compare_blocks(const OpenRows *rows, int attack, int *blocks, int count)
{
    int64_t dangers[BLOCKS_COMPARED];
    for (int i = 0; i < count; i++) {
        int block = blocks[i], at = i;
        uint64_t zone = mask_of(block);
        OpenRows next;
        play_both(rows, attack, block, &next);
        drop_paired_rows(&next, &zone);
        uint64_t paired = next.count ? tokeru_gomoku_find_pairing(&next) : zone;
        if (paired)
            return zone | paired;
        int64_t danger = danger_of(&next);
        for (; at > 0 && dangers[at - 1] > danger; at--) {
            dangers[at] = dangers[at - 1];
            blocks[at] = blocks[at - 1];
        }
        dangers[at] = danger;
        blocks[at] = block;
    }
    return 0;
}

/* The zone of a defence against `attack`, its first block included, or 0 if none is found. */
static uint64_t answer(Blockade *blockade, const OpenRows *rows, uint64_t cells, int attack)
{
    int blocks[BLOCKS_COMPARED], count = list_blocks(rows, cells, attack, blocks);
    uint64_t zone = rows->count > MANY_ROWS ? compare_blocks(rows, attack, blocks, count) : 0;
    for (int i = 0; i < MIN(count, BLOCKS_TRIED) && !zone; i++) {
        OpenRows next;
        play_both(rows, attack, blocks[i], &next);
        zone = hold(blockade, &next, mask_of(blocks[i]));
    }
    return zone;
}

/* The zone of a defence against every attack, or 0. */
static uint64_t try_attacks(Blockade *blockade, const OpenRows *rows, uint64_t cells)
{
    int weights[MASK_BITS];
    int potential = weigh_cells(rows, 0, weights);
    uint64_t zone = tokeru_gomoku_find_pairing(rows);
    if (zone)
        return zone;
    if (potential + weights[heaviest(weights, cells)] < FULL_POTENTIAL)
        return cells;
    for (uint64_t left = cells; left;) {
        int attack = heaviest(weights, left);
        left &= ~mask_of(attack);
        /* No two cells have the same rows by now, so the better one is never passed over in turn
         * for this one. */
        uint64_t betters = betters_of(rows, attack);
        if (betters) {
            zone |= betters & zone ? 0 : mask_of(mask_first(betters));
            continue;
        }
        uint64_t needed = answer(blockade, rows, cells, attack);
        if (!needed)
            return 0;
        zone |= needed;
        left &= needed;
    }
    return zone;
}

/* Returns `zone` with the cells of a defence added, or 0. The defence would hold even if the
 * attacker had all other cells. */
static uint64_t hold(Blockade *blockade, OpenRows *rows, uint64_t zone)
{
    if (!budget_spend(blockade->budget, POSITIONS_PER_NODE))
        return 0;
    uint64_t cells = drop_paired_rows(rows, &zone);
    if (!rows->count)
        return zone;
    uint64_t key = rows_key(rows);
    Entry *entry = &blockade->entries[key >> blockade->shift];
    uint64_t needed = entry->key == key ? entry->zone : try_attacks(blockade, rows, cells);
    if (!blockade->budget->ended)
        *entry = (Entry){key, needed};
    return needed ? zone | needed : 0;
}

bool tokeru_gomoku_blockade_holds(Blockade *blockade, const OpenRows *rows, uint64_t attacks)
{
    OpenRows copy = *rows;
    if (attacks == UINT64_MAX)
        return hold(blockade, &copy, UINT64_MAX);
    uint64_t cells = tokeru_gomoku_open_rows_index(&copy);
    for (attacks &= cells; attacks; attacks &= attacks - 1)
        if (!answer(blockade, &copy, cells, mask_first(attacks)))
            return false;
    return true;
}
