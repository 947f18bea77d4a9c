/* A square system of linear equations modulo a power of a prime.
 *
 * Modulo 4, 8 or 9 not every number can be divided by, so each pivot is an entry with the fewest
 * factors of the prime among all that remain: it divides the rest. That gives L D U up to
 * reordering, with L and U invertible, from which solutions, certificates and the null space are
 * read off exactly. It takes size^3 / 3 byte additions. */
#pragma once

#include "solvers/progress.h"

typedef struct TokeruLightsDense TokeruLightsDense;

/* Reads `matrix`, an equation a row, modulo `modulus`. NULL when stopped. */
TokeruLightsDense *tokeru_lights_dense_new(const uint8_t *matrix, int size, int prime, int modulus,
                                           TokeruProgress *progress);
void tokeru_lights_dense_free(TokeruLightsDense *dense);

/* Writes a solution and returns true, or writes weights under which the equations add up to zero
 * on the left but not on the right. */
bool tokeru_lights_dense_solve(const TokeruLightsDense *dense, const uint8_t *right,
                               uint8_t *answer);

/* The null space is the direct sum of the cyclic groups of this many generators. */
int tokeru_lights_dense_count_generators(const TokeruLightsDense *dense);
int tokeru_lights_dense_order(const TokeruLightsDense *dense, int index);
void tokeru_lights_dense_generator(const TokeruLightsDense *dense, int index, uint8_t *vector);
