/* Finds the pattern at any place in listing order, and the place of any pattern, without listing.
 *
 * A pattern is settled one hand and one kind at a time. For each number of that kind that the hand
 * might take, two tables of ways (ways.h) give exactly how many patterns begin so: one for the
 * lower kinds, and one for what the later hands get of the kinds already settled. Each call builds
 * its own tables, at about twice the cost of counting the deck; step on from its result with
 * tokeru_goita_next_pattern(). */
#pragma once

#include "solvers/goita/deck.h"
#include "solvers/progress.h"

/* Indexes start at 1. Both return false when stopped. */

/* `index` must not pass the number of patterns. */
bool tokeru_goita_pattern_at(const TokeruGoitaDeck *deck, const mpz_t index,
                             TokeruGoitaPattern *pattern, TokeruProgress *progress);

/* `pattern` must be one of the deck's. */
bool tokeru_goita_index_of(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                           mpz_t index, TokeruProgress *progress);
