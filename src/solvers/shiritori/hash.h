/* Hashing for the open-addressed tables of the shiritori solvers, which hold too many small keys
 * for a GHashTable. Every table compares whole keys, so a collision costs only time. */
#pragma once

#include <stdint.h>

/* Start from 0, and add each part of the key in turn. */
static inline uint64_t tokeru_hash_add(uint64_t hash, uint64_t part)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    hash = (hash + part + 1) * golden_ratio;
    hash ^= hash >> 32;
    return hash;
}
