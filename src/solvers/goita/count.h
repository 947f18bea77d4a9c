/* Counts the patterns and deals of a deck without listing them.
 *
 * Kinds are dealt one after another into a table of ways (ways.h), the pawns last, which splits
 * the count by the first hand's pawns. All arithmetic is in whole numbers of any size. */
#pragma once

#include "solvers/goita/deck.h"
#include "solvers/progress.h"

typedef struct {
    mpz_t patterns;
    mpz_t deals;
    /* By the number of pawns in the first hand. */
    mpz_t patterns_by_pawns[TOKERU_GOITA_LARGEST_HAND + 1];
    mpz_t deals_by_pawns[TOKERU_GOITA_LARGEST_HAND + 1];
} TokeruGoitaCount;

/* NULL when stopped. */
TokeruGoitaCount *tokeru_goita_count(const TokeruGoitaDeck *deck, TokeruProgress *progress);
void tokeru_goita_count_free(TokeruGoitaCount *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaCount, tokeru_goita_count_free)
