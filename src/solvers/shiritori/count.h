/* The exact number of maximal chains of each length, without listing them.
 *
 * How a chain can go on depends only on its last letter and on the unused words that can still be
 * reached, and words with the same two letters are interchangeable. Each such state is counted
 * once and remembered under its full key, in integers as wide as needed. Time and memory grow with
 * the number of states, which is exponential in the words that lie on cycles. */
#pragma once

#include <gmp.h>

#include "solvers/shiritori/chain.h"

#define TOKERU_SHIRITORI_COUNT_BUDGET ((size_t)512 << 20)

typedef struct {
    /* OUT_OF_BUDGET: the list is too rich to count. Unless FINISHED, all else is zero. */
    TokeruShiritoriOutcome outcome;
    mpz_t total;
    uint32_t longest;
    mpz_t *by_length; /* indices 0 to `longest`; some may hold zero */
} TokeruShiritoriCount;

/* `first` is the word that chains begin with, or TOKERU_SHIRITORI_NO_WORD. `budget` is in bytes; a
 * list with hundreds of words on connected cycles gets less, and one with thousands is refused.
 * The progress is the share of the budget in use, so the work ends at 1 at the latest. */
TokeruShiritoriCount *tokeru_shiritori_count(const TokeruShiritoriList *list, uint32_t first,
                                             size_t budget, TokeruProgress *progress);
void tokeru_shiritori_count_free(TokeruShiritoriCount *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriCount, tokeru_shiritori_count_free)
