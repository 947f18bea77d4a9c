/* The transform for any number of states: a Fourier transform kept in whole numbers.
 *
 * Cells are filed under what the block's generators add to them, and tallied by how often they are
 * pressed. Adding a generator shifts each tally round by a known amount. One pass a generator
 * turns "what it adds to a cell" into "how often it is added", and after the last pass each slot
 * holds the tally of one whole solution. A pass costs states * order additions a solution. */
#pragma once

#include "solvers/lights/transform.h"

TokeruLightsTransform tokeru_lights_tally_plan(const TokeruLightsCoset *coset);
