/* Streams the maximal chains, longest first, in memory linear in the list, and the budget of
 * trail-search.h where that solver must branch.
 *
 * There is one depth-first pass for each length. It walks over letters and takes a step only where
 * the length can still be reached, which a short search or else the exact solver of trail-search.h
 * decides. So nothing is missed, and no time goes on chains shorter than those asked for. Each
 * route over the letters is then spelled out with every choice of words. The order is the same on
 * every run. */
#pragma once

#include "solvers/shiritori/chain.h"

typedef struct {
    uint32_t first;      /* a word, or TOKERU_SHIRITORI_NO_WORD */
    uint32_t min_length; /* 0 for all */
    uint64_t limit;      /* only so many of the longest; 0 for all */
} TokeruShiritoriQuery;

#define TOKERU_SHIRITORI_ALL_CHAINS ((TokeruShiritoriQuery){.first = TOKERU_SHIRITORI_NO_WORD})

/* `words` lasts only for the call. Returning false refuses the chain and ends the listing as
 * STOPPED. */
typedef bool (*TokeruShiritoriVisitor)(const uint32_t *words, uint32_t length, void *user_data);

typedef struct {
    TokeruShiritoriOutcome outcome; /* FINISHED also where the limit ended it */
    uint64_t visited;
    bool complete; /* no other chain fits the query's first word and least length */
} TokeruShiritoriListing;

/* The progress counts the chains visited. Its fraction is their share of the limit or of the total,
 * and unknown where there is no limit and the list is too rich for a quick count. */
TokeruShiritoriListing tokeru_shiritori_list_chains(const TokeruShiritoriList *list,
                                                    TokeruShiritoriQuery query,
                                                    TokeruShiritoriVisitor visitor, void *user_data,
                                                    TokeruProgress *progress);
