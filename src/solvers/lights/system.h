/* The linear algebra of a board's shape and rules, whatever its lights show: one solution or a
 * certificate for any board, and the quiet patterns, the ways of pressing that change nothing.
 *
 * The classic game goes to chase.h. Every other is shrunk by sparse.h and its core solved by
 * dense.h, once for each prime power in the number of states; the Chinese remainder theorem joins
 * the results. All of it is integer arithmetic, so the answers are exact. */
#pragma once

#include "solvers/lights/coset.h"
#include "solvers/lights/rules.h"
#include "solvers/progress.h"

#include <gmp.h>

/* The memory budget of every game but the classic one. A board past either is too large. */
#define TOKERU_LIGHTS_MOST_VARIANT_CELLS (1024 * 1024)
#define TOKERU_LIGHTS_MOST_SEEDS 6144

/* The memory budget for the quiet patterns of a coset. Separating it into parts copies them once.
 */
#define TOKERU_LIGHTS_MOST_QUIET_BYTES (128 * 1024 * 1024)

typedef struct TokeruLightsSystem TokeruLightsSystem;

/* NULL when stopped, and when the board is too large: ask `progress` which. */
TokeruLightsSystem *tokeru_lights_system_new(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *shape,
                                             TokeruProgress *progress);
void tokeru_lights_system_free(TokeruLightsSystem *system);

/* `need` says how far each light must advance. Returns presses that do so, or where `solvable` is
 * set to false, a certificate: a weight for each light such that no press changes the weighted sum
 * modulo the number of states, while that of `need` is not zero. */
TokeruLightsGrid *tokeru_lights_system_solve(const TokeruLightsSystem *system,
                                             const TokeruLightsGrid *need, bool *solvable);

/* Each quiet pattern is, in exactly one way, a sum of multiples of this many generators. For a
 * prime number of states it is the nullity. */
int tokeru_lights_system_count_generators(const TokeruLightsSystem *system);
TokeruLightsGrid *tokeru_lights_system_generator(const TokeruLightsSystem *system, int index);

/* The number of quiet patterns, pressing nothing included. A board that can be solved has that
 * many solutions, and one board in that many can be solved. */
void tokeru_lights_system_count_quiet(const TokeruLightsSystem *system, mpz_t count);

/* The solutions that differ from `presses` by a quiet pattern. It holds only as many generators as
 * fit the memory budget or were made before a stop, and then `partial` is set. */
TokeruLightsCoset *tokeru_lights_system_coset(const TokeruLightsSystem *system,
                                              const TokeruLightsGrid *presses,
                                              TokeruProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsSystem, tokeru_lights_system_free)
