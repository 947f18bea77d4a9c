/* Makes boards of one shape whose fewest presses are exactly a given number, one at a time.
 *
 * It adds random presses to a solution and proves the fewest anew, keeping what gains, until the
 * number is reached. Where the fewest cannot be proved, it spreads presses that do not overlap. */
#pragma once

#include "solvers/lights/rules.h"
#include "solvers/progress.h"

typedef struct TokeruLightsMaker TokeruLightsMaker;

/* Borrows all that it is given. NULL when stopped, and when the shape is too large. */
TokeruLightsMaker *tokeru_lights_maker_new(const TokeruLightsRules *rules,
                                           const TokeruLightsGrid *goal, GRand *random,
                                           TokeruProgress *progress);
void tokeru_lights_maker_free(TokeruLightsMaker *maker);

/* No board needs more: it is the average cost of a board's solutions, at most. */
int tokeru_lights_maker_bound(const TokeruLightsMaker *maker);

/* These two return NULL where they find none, and when stopped. Taking presses away from a
 * cheapest solution leaves a cheapest solution, so the second starts from the `need` of a board
 * that takes `presses` or more. */
TokeruLightsGrid *tokeru_lights_maker_climb(TokeruLightsMaker *maker, int presses);
TokeruLightsGrid *tokeru_lights_maker_descend(TokeruLightsMaker *maker,
                                              const TokeruLightsGrid *need, int presses);

/* Tries every way of making so many presses, and adds the board of each that is a cheapest
 * solution to `boards`, a set. False where the ways are too many, a proof fails, or it is stopped.
 */
bool tokeru_lights_maker_list_all(TokeruLightsMaker *maker, int presses, GHashTable *boards);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsMaker, tokeru_lights_maker_free)
