/* Polynomials with coefficients modulo 2, packed 64 to a word, lowest power first. They are small
 * enough to live on the stack; `words` says how much of one is in use, and is the same for all
 * that meet in a call. */
#pragma once

#include "solvers/lights/grid.h"

#define TOKERU_LIGHTS_POLYNOMIAL_WORDS (TOKERU_LIGHTS_LONGEST_SIDE / 64 + 1)

typedef struct {
    int words;
    uint64_t bits[TOKERU_LIGHTS_POLYNOMIAL_WORDS];
} TokeruLightsPolynomial;

void tokeru_lights_polynomial_init(TokeruLightsPolynomial *polynomial, int words, uint64_t low);

/* -1 for zero. */
int tokeru_lights_polynomial_degree(const TokeruLightsPolynomial *polynomial);

/* The sum of f(j) over the bits j, below `length`, that are set in `choice`, where f(0) = 1,
 * f(1) = t + constant and f(j + 1) = f(1) f(j) + f(j - 1). Adds it to `sum`. */
void tokeru_lights_polynomial_add_fibonacci(TokeruLightsPolynomial *sum, const uint64_t *choice,
                                            int length, bool constant);

/* Leaves the remainder in `dividend`. */
void tokeru_lights_polynomial_divide(TokeruLightsPolynomial *dividend,
                                     const TokeruLightsPolynomial *divisor,
                                     TokeruLightsPolynomial *quotient);

typedef struct {
    TokeruLightsPolynomial divisor;     /* the greatest common one */
    TokeruLightsPolynomial inverse;     /* times `value`, it gives `divisor` */
    TokeruLightsPolynomial annihilator; /* the least that, times `value`, gives 0 */
} TokeruLightsBezout;

/* Euclid's algorithm on `value` and `modulus`. The products above are taken modulo `modulus`. */
void tokeru_lights_polynomial_bezout(const TokeruLightsPolynomial *value,
                                     const TokeruLightsPolynomial *modulus,
                                     TokeruLightsBezout *bezout);
