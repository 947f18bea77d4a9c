/* The transform for two states. Write +1 for a cell that is not pressed and -1 for one that is: a
 * quiet pattern then flips signs, and the Walsh-Hadamard transform of the cells, each filed under
 * the generators that touch it, is the sum of the signs for every choice of generators.
 *
 * Sums are 16 bits wide, sixteen to a vector, with AVX2 where the processor has it. */
#pragma once

#include "solvers/lights/transform.h"

bool tokeru_lights_walsh_fits(const TokeruLightsCoset *coset);
TokeruLightsTransform tokeru_lights_walsh_plan(const TokeruLightsCoset *coset);
