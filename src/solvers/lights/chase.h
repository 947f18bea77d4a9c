/* Solves the classic game (two states, plus, no torus, no holes) at any size.
 *
 * The presses of the top row force all the others: each row must put out the row above. What is
 * left below the last row is linear in the top row, and its matrix is a Fibonacci-like polynomial
 * in A, the matrix that moves a row one cell both ways. Every row is itself a polynomial in A,
 * applied to the first cell. So the top row is found by Euclid's algorithm on polynomials, with no
 * matrix at all, in about (width * height + width^2 + height^2) / 64 word operations. */
#pragma once

#include "solvers/lights/polynomial.h"

typedef struct {
    int width, height;
    int nullity;
    TokeruLightsBezout bezout;
} TokeruLightsChase;

void tokeru_lights_chase_init(TokeruLightsChase *chase, int width, int height);

/* Writes into `answer` a solution where it returns true, else a certificate. */
bool tokeru_lights_chase_solve(const TokeruLightsChase *chase, const uint64_t *need,
                               uint64_t *answer);

/* Writes one of `nullity` independent quiet patterns. */
void tokeru_lights_chase_quiet(const TokeruLightsChase *chase, int index, uint64_t *pattern);

/* The boards above have a bit a cell, and each row starts a new word. */
uint64_t *tokeru_lights_chase_new_bits(const TokeruLightsChase *chase);
void tokeru_lights_chase_pack(const TokeruLightsChase *chase, const uint8_t *cells, uint64_t *bits);
void tokeru_lights_chase_unpack(const TokeruLightsChase *chase, const uint64_t *bits,
                                uint8_t *cells);
