/* Arithmetic on rows of bytes modulo a small number. The loops avoid division and branches, so
 * that compilers turn them into vector instructions. */
#pragma once

#include <stdint.h>

static inline uint8_t residue_add(uint8_t a, uint8_t b, uint8_t modulus)
{
    uint8_t sum = a + b, wrapped = sum - modulus;
    return sum < wrapped ? sum : wrapped;
}

static inline uint8_t residue_negate(uint8_t a, uint8_t modulus)
{
    return a ? modulus - a : 0;
}

/* The least factor that turns `divisor` into `value`, or `modulus` where there is none. */
static inline int residue_divide(int value, int divisor, int modulus)
{
    int factor = 0;
    while (factor < modulus && factor * divisor % modulus != value)
        factor++;
    return factor;
}

/* The greatest common divisor; that of 0 is the modulus. */
static inline int residue_gcd(int value, int modulus)
{
    while (value) {
        int rest = modulus % value;
        modulus = value;
        value = rest;
    }
    return modulus;
}

static inline void residues_add(uint8_t *restrict row, const uint8_t *restrict other, int length,
                                int modulus)
{
    for (int i = 0; i < length; i++)
        row[i] = residue_add(row[i], other[i], modulus);
}

static inline void residues_add_times(uint8_t *restrict row, const uint8_t *restrict other,
                                      int times, int length, int modulus)
{
    for (int i = 0; i < times; i++)
        residues_add(row, other, length, modulus);
}

static inline int residues_sum(const uint8_t *row, int length)
{
    int sum = 0;
    for (int i = 0; i < length; i++)
        sum += row[i];
    return sum;
}

static inline int residues_dot(const uint8_t *a, const uint8_t *b, int length, int modulus)
{
    int sum = 0;
    for (int i = 0; i < length; i++)
        sum += a[i] * b[i];
    return sum % modulus;
}
