/* Draws deals that fit what a seat has seen, favouring those that explain the others' moves.
 *
 * A deal's weight is the chance that the policy, made a little careless, would have played as the
 * other three did. That is a product over the seats, so each seat's part is remembered. Of several
 * fair deals one is kept, in proportion to its weight, and carries the weight of them all; weighted
 * means over independent guesses then tend to the true ones. */
#pragma once

#include "solvers/goita/playout.h"

typedef struct TokeruGoitaGuesser TokeruGoitaGuesser;

TokeruGoitaGuesser *tokeru_goita_guesser_new(const TokeruGoitaSeen *seen, uint64_t seed);
void tokeru_goita_guesser_free(TokeruGoitaGuesser *guesser);

/* Returns the weight, which is above 0. */
double tokeru_goita_guess(TokeruGoitaGuesser *guesser, TokeruGoitaPlayout *playout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaGuesser, tokeru_goita_guesser_free)
