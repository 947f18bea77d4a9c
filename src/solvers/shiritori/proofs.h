/* What the search has proved, each verdict with its conditions (position.h). A proof rests on few
 * words, so it answers a great many positions that were never searched.
 *
 * Each letter has a tree that sorts its proofs by one word at a time: must be left, must be gone,
 * or neither. A look-up follows two of the three branches. Threads may share the store. */
#pragma once

#include "solvers/shiritori/position.h"

#include <stdatomic.h>

typedef struct TokeruProofs TokeruProofs;

/* `spare` is the bytes that all stores may still take. Where they run out, proofs are forgotten. */
TokeruProofs *tokeru_proofs_new(const TokeruGameGraph *graph, _Atomic int64_t *spare);
void tokeru_proofs_free(TokeruProofs *proofs);

void tokeru_proofs_add(TokeruProofs *proofs, uint32_t letter, TokeruShiritoriVerdict verdict,
                       const uint64_t *conditions);

/* The verdict for whoever must move from `letter` with `words` left. If there is one, its
 * conditions are written. */
TokeruShiritoriVerdict tokeru_proofs_find(TokeruProofs *proofs, uint32_t letter,
                                          const uint64_t *words, uint64_t *conditions);
