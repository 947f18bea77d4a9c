/* The positions of games as the network sees them, each with what it should say there. */
#pragma once

#include "games.h"

/* Pairs are the mover's, and then the other side's. */
typedef struct {
    uint8_t row_counts[2];
    uint8_t offsets[RECENT_MOVES];
    bool is_candidate, is_best;
    uint16_t rows[]; /* those that are not blank */
} SampleCell;

typedef struct {
    Role roles[2];
    float chance;  /* that the mover wins, a draw counting half */
    bool has_best; /* where every move loses, none is worth learning */
    int cell_count;
    uint16_t cells[]; /* each a SampleCell */
} Sample;

/* Adds a Sample, to be freed with g_free, for each position that was searched. */
void samples_add_game(GPtrArray *samples, const TrainingGame *game);

static inline const SampleCell *sample_cell_next(const SampleCell *cell)
{
    return (const SampleCell *)(cell->rows + cell->row_counts[0] + cell->row_counts[1]);
}
