/* Every solution of a board, in order of presses. Only a number is kept for each; its presses are
 * worked out when asked for. */
#pragma once

#include "solvers/lights/targets.h"

#define TOKERU_LIGHTS_MOST_LISTED (1 << 20)

typedef struct TokeruLightsListing TokeruLightsListing;

/* `targets` has at least one. NULL when stopped, and when there are too many to list. */
TokeruLightsListing *tokeru_lights_listing_new(const TokeruLightsSystem *system,
                                               const TokeruLightsTargets *targets,
                                               TokeruProgress *progress);
void tokeru_lights_listing_free(TokeruLightsListing *listing);

int tokeru_lights_listing_get_length(const TokeruLightsListing *listing);
int tokeru_lights_listing_get_cost(const TokeruLightsListing *listing, int row);
TokeruLightsGrid *tokeru_lights_listing_get_presses(const TokeruLightsListing *listing, int row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsListing, tokeru_lights_listing_free)
