/* The longest maximal chains, packed for a table, and how many there are in all. A collection never
 * changes once made, so threads may share it. */
#pragma once

#include "solvers/shiritori/listing.h"

#define TOKERU_SHIRITORI_MOST_KEPT 1000000

/* Bytes for the kept chains, and again for counting the others. */
#define TOKERU_SHIRITORI_COLLECTION_BUDGET ((size_t)128 << 20)

typedef struct {
    uint32_t count;   /* chains kept, longest first; no chain left out is longer than one kept */
    uint32_t longest; /* the length of the first */
    bool complete;    /* they are all that fit the query */
    char *total;      /* how many fit, in decimal; NULL where only "more than `count`" is known */
    /* OUT_OF_BUDGET: fewer than the limit were kept, since the chains are so long or the search of
     * trail-search.h ran out. A list too rich to count is FINISHED with no total. */
    TokeruShiritoriOutcome outcome;
} TokeruShiritoriCollection;

/* Keeps at most the query's limit, and never more than TOKERU_SHIRITORI_MOST_KEPT. Never NULL: Stop
 * keeps what was found. The progress counts the chains kept. */
TokeruShiritoriCollection *tokeru_shiritori_collect(const TokeruShiritoriList *list,
                                                    TokeruShiritoriQuery query, size_t budget,
                                                    TokeruProgress *progress);
void tokeru_shiritori_collection_unref(TokeruShiritoriCollection *collection);

/* Both take constant time. */
uint32_t tokeru_shiritori_collection_length(const TokeruShiritoriCollection *collection,
                                            uint32_t chain);
uint32_t tokeru_shiritori_collection_word(const TokeruShiritoriCollection *collection,
                                          uint32_t chain, uint32_t position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriCollection, tokeru_shiritori_collection_unref)
