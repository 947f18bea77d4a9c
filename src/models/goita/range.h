/* A run of patterns in listing order, which is written out as it is stepped through. */
#pragma once

#include "formats/writer.h"
#include "solvers/goita/deck.h"

/* Room for the digits of any index of any deck. */
#define TOKERU_GOITA_INDEX_SIZE 32

typedef struct {
    char digits[TOKERU_GOITA_INDEX_SIZE];
} TokeruGoitaIndex;

typedef struct {
    TokeruGoitaDeck deck;
    TokeruGoitaIndex from;
    TokeruGoitaIndex last; /* of the whole listing */
    TokeruGoitaPattern first;
    uint64_t length;
} TokeruGoitaRange;

typedef struct {
    const char *index;
    const TokeruGoitaPattern *pattern;
    const char *numerator, *denominator; /* of its probability */
} TokeruGoitaListed;

typedef void (*TokeruGoitaListedWriter)(const TokeruGoitaRange *range,
                                        const TokeruGoitaListed *listed, TokeruWriter *writer);

/* Reads what the user typed. */
bool tokeru_goita_index_read(const char *text, TokeruGoitaIndex *index, GError **error);

/* The index so many places on, or back if negative, but not below 1. */
TokeruGoitaIndex tokeru_goita_index_move(const TokeruGoitaIndex *index, int64_t places);

bool tokeru_goita_index_find(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                             TokeruGoitaIndex *index, TokeruProgress *progress, GError **error);

/* At most `limit` patterns. Fails on a deck that is not valid, and on an index past the last. */
bool tokeru_goita_range_find(TokeruGoitaRange *range, const TokeruGoitaDeck *deck,
                             const TokeruGoitaIndex *from, uint64_t limit, TokeruProgress *progress,
                             GError **error);

/* The same start with another limit. */
TokeruGoitaRange tokeru_goita_range_resize(const TokeruGoitaRange *range, uint64_t limit);

void tokeru_goita_pattern_probability(const TokeruGoitaDeck *deck,
                                      const TokeruGoitaPattern *pattern, mpq_t probability);

void tokeru_goita_range_write(const TokeruGoitaRange *range, TokeruGoitaListedWriter write_listed,
                              TokeruWriter *writer);

/* A TokeruWriteFunction for a range. */
void tokeru_goita_range_write_csv(const void *data, TokeruWriter *writer);

/* The size of its CSV, judged by its first rows: within about a tenth. */
uint64_t tokeru_goita_range_estimate_bytes(const TokeruGoitaRange *range);
