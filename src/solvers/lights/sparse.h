/* Chasing the lights under any rules: shrinks a board's equations to a small dense core.
 *
 * A light all of whose buttons but one are settled forces that one. Where no light does, the next
 * button becomes a *seed*, an unknown of the core. The lights that forced nothing are the core's
 * equations, and there are as many of them as seeds. Every coefficient is 1 or -1, so nothing is
 * ever divided, and the core has exactly the board's solutions for any number of states. A full
 * rectangle needs one to four rows of seeds, and about one more for each hole. */
#pragma once

#include "solvers/lights/rules.h"
#include "solvers/progress.h"

typedef struct TokeruLightsSparse TokeruLightsSparse;

/* NULL when stopped. */
TokeruLightsSparse *tokeru_lights_sparse_new(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *shape,
                                             TokeruProgress *progress);
void tokeru_lights_sparse_free(TokeruLightsSparse *sparse);

int tokeru_lights_sparse_count_seeds(const TokeruLightsSparse *sparse);

/* The core's matrix, an equation a row. NULL when stopped. */
uint8_t *tokeru_lights_sparse_core(const TokeruLightsSparse *sparse, TokeruProgress *progress);

/* The core's right side for a board. */
void tokeru_lights_sparse_right_side(const TokeruLightsSparse *sparse, const TokeruLightsGrid *need,
                                     uint8_t *right);

/* The presses that these values of the seeds force. `need` is NULL for a quiet pattern. */
void tokeru_lights_sparse_presses(const TokeruLightsSparse *sparse, const TokeruLightsGrid *need,
                                  const uint8_t *seeds, uint8_t *presses);

/* Extends a certificate of the core to the whole board. */
void tokeru_lights_sparse_weights(const TokeruLightsSparse *sparse, const uint8_t *core_weights,
                                  uint8_t *weights);
