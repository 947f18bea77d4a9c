#include "solvers/lights/polynomial.h"

#include <string.h>

typedef TokeruLightsPolynomial Polynomial;

void tokeru_lights_polynomial_init(Polynomial *polynomial, int words, uint64_t low)
{
    polynomial->words = words;
    polynomial->bits[0] = low;
    for (int i = 1; i < words; i++)
        polynomial->bits[i] = 0;
}

static void copy(Polynomial *to, const Polynomial *from)
{
    to->words = from->words;
    memcpy(to->bits, from->bits, from->words * sizeof *from->bits);
}

static int degree_at_most(const Polynomial *polynomial, int most)
{
    for (int i = most / 64; i >= 0; i--)
        if (polynomial->bits[i])
            return 64 * i + 63 - __builtin_clzll(polynomial->bits[i]);
    return -1;
}

int tokeru_lights_polynomial_degree(const Polynomial *polynomial)
{
    return degree_at_most(polynomial, 64 * polynomial->words - 1);
}

/* Adds `term` times t to the power `shift`. The product must have at most this `degree`. */
static void add_shifted(Polynomial *restrict sum, const Polynomial *restrict term, int shift,
                        int degree)
{
    int skipped = shift / 64, bits = shift % 64;
    sum->bits[skipped] ^= term->bits[0] << bits;
    for (int i = 1; i <= degree / 64 - skipped; i++)
        sum->bits[skipped + i] ^= term->bits[i] << bits | term->bits[i - 1] >> 1 >> (63 - bits);
}

/* Clenshaw's recurrence, from the highest term down. */
void tokeru_lights_polynomial_add_fibonacci(Polynomial *sum, const uint64_t *choice, int length,
                                            bool constant)
{
    Polynomial terms[2];
    tokeru_lights_polynomial_init(&terms[0], sum->words, 0);
    tokeru_lights_polynomial_init(&terms[1], sum->words, 0);
    uint64_t kept = constant ? UINT64_MAX : 0;
    for (int j = length - 1; j >= 0; j--) {
        uint64_t *restrict next = terms[j % 2].bits;
        const uint64_t *restrict last = terms[1 - j % 2].bits;
        next[0] ^= last[0] << 1 ^ (last[0] & kept) ^ (choice[j / 64] >> j % 64 & 1);
        for (int i = 1; i <= (length - 1 - j) / 64; i++)
            next[i] ^= (last[i] << 1 | last[i - 1] >> 63) ^ (last[i] & kept);
    }
    add_shifted(sum, &terms[0], 0, length - 1);
}

void tokeru_lights_polynomial_divide(Polynomial *dividend, const Polynomial *divisor,
                                     Polynomial *quotient)
{
    int divisor_degree = tokeru_lights_polynomial_degree(divisor);
    int degree = tokeru_lights_polynomial_degree(dividend);
    tokeru_lights_polynomial_init(quotient, dividend->words, 0);
    for (; degree >= divisor_degree; degree = degree_at_most(dividend, degree)) {
        int shift = degree - divisor_degree;
        quotient->bits[shift / 64] |= UINT64_C(1) << shift % 64;
        add_shifted(dividend, divisor, shift, degree);
    }
}

void tokeru_lights_polynomial_bezout(const Polynomial *value, const Polynomial *modulus,
                                     TokeruLightsBezout *bezout)
{
    /* Throughout, factors[i] times `value` is rests[i]. */
    Polynomial rests[2], factors[2];
    copy(&rests[0], value);
    copy(&rests[1], modulus);
    tokeru_lights_polynomial_init(&factors[0], value->words, 1);
    tokeru_lights_polynomial_init(&factors[1], value->words, 0);
    int degrees[2] = {tokeru_lights_polynomial_degree(value),
                      tokeru_lights_polynomial_degree(modulus)};
    int high = 0, low = 1;
    for (; degrees[low] >= 0; high = low, low = 1 - low) {
        int factor_degree = tokeru_lights_polynomial_degree(&factors[low]);
        while (degrees[high] >= degrees[low]) {
            int shift = degrees[high] - degrees[low];
            add_shifted(&rests[high], &rests[low], shift, degrees[high]);
            if (factor_degree >= 0)
                add_shifted(&factors[high], &factors[low], shift, factor_degree + shift);
            degrees[high] = degree_at_most(&rests[high], degrees[high]);
        }
    }
    copy(&bezout->divisor, &rests[high]);
    copy(&bezout->inverse, &factors[high]);
    copy(&bezout->annihilator, &factors[low]);
}
