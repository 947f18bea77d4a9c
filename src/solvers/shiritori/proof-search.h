/* Decides one position by depth-first proof-number search, a slice of work at a time.
 *
 * The search always goes where the fewest positions seem to be missing from a proof. Those numbers
 * only steer it: a verdict comes from dead ends (position.h), from a kept proof (proofs.h), or from
 * the verdicts of all the moves that matter. The tree holds only what is still open. */
#pragma once

#include "solvers/shiritori/proofs.h"

typedef struct TokeruProofSearch TokeruProofSearch;

/* For whoever must move from `letter`. Takes `position`. `spare` is the bytes that all trees may
 * still take. */
TokeruProofSearch *tokeru_proof_search_new(TokeruGamePosition *position, uint32_t letter,
                                           TokeruProofs *proofs, _Atomic int64_t *spare);
void tokeru_proof_search_free(TokeruProofSearch *search);

/* Goes on for about `steps` positions; fewer when stopped, or when the spare bytes run out. */
TokeruShiritoriVerdict tokeru_proof_search_run(TokeruProofSearch *search, int64_t steps,
                                               TokeruProgress *progress);

/* Forgets the half of the tree that took least work, and returns the bytes freed. */
int64_t tokeru_proof_search_thin(TokeruProofSearch *search);

/* Whether it has met a line too long to follow, so that going on is of no use. */
bool tokeru_proof_search_is_stuck(const TokeruProofSearch *search);
