/* An unbiased estimate of the number of maximal chains, for lists that count.h cannot count.
 *
 * A sample is one random chain. Each step divides its weight by the chance of that step, and every
 * word that would end the chain there adds the weight to the sample's count (Knuth's method). Any
 * chances give the right mean, but the spread is small only if they follow the number of chains
 * after each word. That number is guessed from two factors for each letter, which balance the words
 * expected to arrive there with those expected to leave, and are adjusted as words are used up. */
#pragma once

#include "solvers/shiritori/chain.h"

/* About a second. */
#define TOKERU_SHIRITORI_ESTIMATE_EFFORT 200000000

/* The numbers pass the range of a double, so they are logarithms to base 10; -INFINITY for 0. */
typedef struct {
    double count;
    double low, high; /* a 95% interval, from the spread of the samples */
    uint64_t samples; /* 0 if it was stopped before it had two */
    /* A few samples outweigh the others. The interval is then too narrow, mostly at its top. */
    bool rough;
} TokeruShiritoriEstimate;

/* `first` is the word that chains begin with, or TOKERU_SHIRITORI_NO_WORD. `effort` is about how
 * many arcs are looked at. Unless it is stopped, a seed always gives the same result. */
TokeruShiritoriEstimate tokeru_shiritori_estimate(const TokeruShiritoriList *list, uint32_t first,
                                                  uint32_t seed, uint64_t effort,
                                                  TokeruProgress *progress);
