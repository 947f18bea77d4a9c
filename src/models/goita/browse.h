/* The rows that the browser shows: every pattern of one hand, or a page of a longer listing. A
 * row's cells are worked out when they are asked for. */
#pragma once

#include "models/goita/range.h"
#include "models/rows.h"

#define TOKERU_GOITA_PAGE_ROWS 1000

/* One hand is listed whole up to this many patterns, so that it can be sorted and filtered. */
#define TOKERU_GOITA_WHOLE_ROWS 250000

typedef struct {
    TokeruGoitaRange range;
    bool is_whole;
    uint64_t wanted_row;
    TokeruGoitaPattern *patterns;
    TokeruColumn columns[TOKERU_GOITA_SEATS + 7];
} TokeruGoitaListing;

/* Rows that hold the pattern at `wanted`. Their data is a TokeruGoitaListing. The filter keeps the
 * hands that hold the pieces typed. */
TokeruRows *tokeru_goita_listing_rows(const TokeruGoitaDeck *deck, const TokeruGoitaIndex *wanted,
                                      TokeruProgress *progress, GError **error);
