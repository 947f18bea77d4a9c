/* Counts every solvable board of a small shape by its fewest presses.
 *
 * It plays every way of pressing, one press apart (a Gray code), and keeps for each board the
 * fewest presses that made it: a byte and a step for each of states^lights. Where no quiet pattern
 * exists, each way of pressing is its board's only solution, and they are counted by convolution.
 */
#pragma once

#include "solvers/lights/rules.h"
#include "solvers/progress.h"

/* The memory budget. */
#define TOKERU_LIGHTS_MOST_CENSUS_BOARDS (1 << 27)

typedef struct {
    int most_presses;
    uint64_t *boards;          /* by fewest presses, from 0 to `most_presses` */
    TokeruLightsGrid *hardest; /* the need of a board that takes `most_presses` */
} TokeruLightsCensus;

/* `unique` says that the shape has no quiet pattern, and the rules one goal. */
bool tokeru_lights_census_fits(int states, int lights, bool unique);

/* It must fit. NULL when stopped. */
TokeruLightsCensus *tokeru_lights_census_new(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *shape, bool unique,
                                             TokeruProgress *progress);
void tokeru_lights_census_free(TokeruLightsCensus *census);

/* The needs of `most` random boards that take `presses`, or of all where they are fewer. The shape
 * must fit without being unique. NULL when stopped. */
GPtrArray *tokeru_lights_census_sample(const TokeruLightsRules *rules,
                                       const TokeruLightsGrid *shape, int presses, int most,
                                       GRand *random, TokeruProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsCensus, tokeru_lights_census_free)
