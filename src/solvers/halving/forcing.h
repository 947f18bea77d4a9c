/* A few of the numbers that alone need as many moves as all of them do. Leaving numbers out never
 * makes a play longer, so these are the reason why no shorter play exists.
 *
 * It solves the numbers chosen so far, and adds one that the play leaves standing, until the count
 * is reached. Then it drops each that the rest can do without. */
#pragma once

#include "solvers/halving/fewest.h"

/* More numbers than this explain nothing, so they are neither thinned out nor tabulated. */
#define TOKERU_HALVING_MOST_EXPLAINED 64

typedef struct {
    GArray *places; /* of guint, rising: where the numbers are among all */
    GArray *values; /* of uint64_t */

    /* The fewest removals that clear them within so many halvings, or 0 where none do. It is
     * filled in for fewer halvings than the play has moves. */
    bool tabulated;
    uint8_t removals[TOKERU_HALVING_MOST_MOVES];
} TokeruHalvingForcing;

/* `moves` is the proved fewest for `numbers`. NULL when stopped. */
TokeruHalvingForcing *tokeru_halving_forcing_new(TokeruHalvingRules rules,
                                                 TokeruHalvingNumbers numbers, int moves,
                                                 TokeruProgress *progress);
void tokeru_halving_forcing_free(TokeruHalvingForcing *forcing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruHalvingForcing, tokeru_halving_forcing_free)
