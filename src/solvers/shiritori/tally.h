/* Storage for counting: tallies of chains by length, in integers of a fixed number of limbs, and a
 * table that finds a tally by its key. All of it stays within one budget. */
#pragma once

#include <gmp.h>

#include "solvers/shiritori/chain.h"

/* A tally never changes once made. */
typedef uint32_t TokeruTally;

/* Also what every function here returns once the store has failed. */
#define TOKERU_NO_TALLY 0

typedef struct {
    TokeruTally tally;
    uint32_t times;
    uint32_t longer_by;
} TokeruTallyPart;

typedef struct {
    uint32_t hash;
    TokeruTally tally;
} TokeruTallySlot;

/* Set the first three, and zero the rest. */
typedef struct {
    size_t limbs, budget;
    TokeruProgress *progress;
    TokeruShiritoriOutcome outcome; /* other than FINISHED once it has failed */
    bool overflowed;                /* it failed for want of limbs */
    uint64_t *cells;
    size_t used, capacity;
    TokeruTallySlot *slots;
    size_t slot_count, key_count, made;
    mp_limb_t *sum; /* working space */
    size_t sum_capacity;
} TokeruTallies;

void tokeru_tallies_clear(TokeruTallies *tallies);

/* The sum of the parts; with none, the tally of the one chain of length 0. Unless `key_length` is 0
 * it can be found again by its key, which must be new and as long as the other keys. */
TokeruTally tokeru_tallies_add(TokeruTallies *tallies, const TokeruTallyPart *parts, size_t count,
                               const uint64_t *key, size_t key_length);
TokeruTally tokeru_tallies_find(const TokeruTallies *tallies, const uint64_t *key,
                                size_t key_length);

/* The tallies themselves remain. */
void tokeru_tallies_forget_keys(TokeruTallies *tallies);

uint32_t tokeru_tallies_longest(const TokeruTallies *tallies, TokeruTally tally);
void tokeru_tallies_read(const TokeruTallies *tallies, TokeruTally tally, uint32_t length,
                         mpz_t count);
