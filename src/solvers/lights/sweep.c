#include "solvers/lights/sweep.h"

#include "solvers/lights/residues.h"
#include "solvers/lights/tally.h"
#include "solvers/lights/walsh.h"
#include "solvers/parallel.h"

#include <stdatomic.h>
#include <string.h>

/* Up to this many solutions, setting up a transform takes longer than adding them all up. */
#define MOST_WALKED 256

/* A thread takes this many blocks at a time. It is a multiple of every transform's lanes. */
#define BLOCKS_PER_CHUNK 64
#define FEWEST_SHARED_CHUNKS 8

typedef struct {
    TokeruLightsFind find;
    uint64_t block;
} Best;

typedef struct {
    TokeruLightsTransform transform;
    TokeruLightsCoset outer; /* one solution from each block */
    uint64_t blocks;
    _Atomic uint64_t next_block;
    atomic_bool stopped;
    Best *bests; /* one for each worker */
    TokeruProgress *progress;
} Sweep;

static bool walk(TokeruLightsCoset *coset, int size, TokeruProgress *progress)
{
    g_autofree uint8_t *presses = g_memdup2(coset->presses, coset->cells);
    int fewest = residues_sum(presses, coset->cells), number = 1;
    for (; number < size && !tokeru_progress_should_stop(progress); number++) {
        tokeru_lights_coset_step(coset, number, presses);
        int cost = residues_sum(presses, coset->cells);
        if (cost < fewest) {
            fewest = cost;
            memcpy(coset->presses, presses, coset->cells);
        }
    }
    return number == size;
}

static bool sweep_chunk(Sweep *sweep, uint64_t first, void *table, uint8_t *presses, Best *best)
{
    const TokeruLightsTransform *transform = &sweep->transform;
    uint64_t end = MIN(first + BLOCKS_PER_CHUNK, sweep->blocks);
    tokeru_lights_coset_seek(&sweep->outer, first, presses);
    for (uint64_t block = first; block < end; block += transform->lanes) {
        int lanes = MIN((uint64_t)transform->lanes, end - block);
        for (int lane = 0; lane < lanes; lane++) {
            if (tokeru_progress_should_stop(sweep->progress))
                return false;
            if (block + lane > first)
                tokeru_lights_coset_step(&sweep->outer, block + lane, presses);
            transform->load(transform, table, lane, presses);
        }
        if (transform->search(transform, table, lanes, &best->find))
            best->block = block + best->find.lane;
    }
    return true;
}

static void sweep_chunks(void *shared, int worker)
{
    Sweep *sweep = shared;
    void *table = g_aligned_alloc(1, sweep->transform.table_bytes, TOKERU_LIGHTS_TABLE_ALIGNMENT);
    g_autofree uint8_t *presses = g_malloc(sweep->outer.cells);
    Best best = sweep->bests[worker];
    uint64_t first;
    while ((first = atomic_fetch_add(&sweep->next_block, BLOCKS_PER_CHUNK)) < sweep->blocks) {
        tokeru_progress_set_fraction(sweep->progress, (double)first / sweep->blocks);
        if (!sweep_chunk(sweep, first, table, presses, &best)) {
            sweep->stopped = true;
            break;
        }
    }
    sweep->bests[worker] = best;
    g_aligned_free(table);
}

static void adopt_best(TokeruLightsCoset *coset, const Sweep *sweep, int workers)
{
    Best best = sweep->bests[0];
    for (const Best *other = sweep->bests + 1; other < sweep->bests + workers; other++)
        if (other->find.cost < best.find.cost ||
            (other->find.cost == best.find.cost && other->block < best.block))
            best = *other;
    tokeru_lights_coset_seek(&sweep->outer, best.block, coset->presses);
    for (int i = 0, digits = best.find.digits; digits > 0; i++) {
        const TokeruLightsGenerator *generator = &coset->generators[i];
        residues_add_times(coset->presses, generator->pattern, digits % generator->order,
                           coset->cells, coset->states);
        digits /= generator->order;
    }
}

bool tokeru_lights_sweep(TokeruLightsCoset *coset, TokeruProgress *progress)
{
    double size = tokeru_lights_coset_size(coset);
    if (size <= MOST_WALKED)
        return walk(coset, size, progress);

    Sweep sweep = {.outer = *coset, .progress = progress};
    sweep.transform = tokeru_lights_walsh_fits(coset) ? tokeru_lights_walsh_plan(coset)
                                                      : tokeru_lights_tally_plan(coset);
    sweep.outer.generators += sweep.transform.generators;
    sweep.outer.count -= sweep.transform.generators;
    sweep.blocks = tokeru_lights_coset_size(&sweep.outer);

    uint64_t chunks = sweep.blocks / BLOCKS_PER_CHUNK;
    int workers = chunks < FEWEST_SHARED_CHUNKS
                      ? 1
                      : MIN(chunks, (uint64_t)tokeru_progress_get_threads(progress));
    g_autofree Best *bests = sweep.bests = g_new0(Best, workers);
    for (int i = 0; i < workers; i++)
        bests[i].find.cost = residues_sum(coset->presses, coset->cells);
    tokeru_parallel_run(workers, sweep_chunks, &sweep);
    adopt_best(coset, &sweep, workers);
    g_free(sweep.transform.filing);
    return !sweep.stopped;
}

bool tokeru_lights_sweep_is_fast(const TokeruLightsCoset *coset)
{
    return tokeru_lights_walsh_fits(coset);
}
