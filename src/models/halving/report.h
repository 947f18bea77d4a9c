/* The sentences about a play that the window and the command line share. */
#pragma once

#include "solvers/halving/forcing.h"

/* "halve 20 times, remove", from a sequence of moves. */
char *tokeru_halving_describe_moves(TokeruHalvingRules rules, const char *moves);

/* Why no play is shorter than `moves`, for a pupil. */
char *tokeru_halving_explain(TokeruHalvingRules rules, const TokeruHalvingForcing *forcing,
                             int moves);

/* tokeru_halving_generate(), with a message where it makes none. */
GArray *tokeru_halving_make_puzzle(TokeruHalvingRules rules, int moves, uint32_t seed,
                                   TokeruProgress *progress, GError **error);
