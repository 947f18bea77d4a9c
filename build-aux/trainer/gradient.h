/* The network of solvers/gomoku/network.h in floats, and how its errors change with its numbers. */
#pragma once

#include "samples.h"

typedef NETWORK_SIDE(float) FloatSide;

typedef union {
    FloatSide side;
    float numbers[sizeof(FloatSide) / sizeof(float)];
} Weights;

/* Sums of cross-entropies. */
typedef struct {
    double score, rank;
    int samples, ranked, ranked_first;
} Losses;

/* Both arrays are by Role. With NULL for `gradients` it only adds to `losses`. */
void gradient_add_sample(const Weights *weights, const Sample *sample, Weights *gradients,
                         Losses *losses);
