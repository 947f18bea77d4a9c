/* A table of the ways to give some kinds of piece to some hands, by how many each hand gets.
 *
 * It is a polynomial with one variable a hand, and adding a kind of c pieces multiplies it by the
 * sum of all monomials of degree c or less. That costs c passes a hand over (hand size + 1)^hands
 * entries. Every entry has enough GMP limbs for the largest count that can arise, so no carry ever
 * leaves one, and a whole run of entries is added as one long number. */
#pragma once

#include "solvers/goita/deck.h"
#include "solvers/progress.h"

typedef struct TokeruGoitaWays TokeruGoitaWays;

/* The table for no kinds: one way to give every hand nothing. `hands` may be 0. */
TokeruGoitaWays *tokeru_goita_ways_new(int hands, int hand_size);
void tokeru_goita_ways_free(TokeruGoitaWays *ways);

/* A new table with one more kind, not all of whose pieces need be given. NULL when stopped. */
TokeruGoitaWays *tokeru_goita_ways_add_kind(const TokeruGoitaWays *ways, int pieces,
                                            TokeruProgress *progress);

/* The ways in which the first hand of `all` gets `first_gets` pieces, while its other hands are
 * filled by `all` and `others` together. `others` has one hand fewer. */
void tokeru_goita_ways_join(const TokeruGoitaWays *all, int first_gets,
                            const TokeruGoitaWays *others, mpz_t total);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaWays, tokeru_goita_ways_free)
