#include "solvers/goita/memo.h"

#include <stdatomic.h>

#define WAYS 4
#define FEWEST_BUCKET_BITS 16
#define MOST_BUCKET_BITS 23
#define FIELD_BITS 4
#define FIELD_MASK ((1U << FIELD_BITS) - 1)
#define TAG_SHIFT (3 * FIELD_BITS)
#define KEY_MASK ((UINT64_C(1) << TOKERU_GOITA_MEMO_KEY_BITS) - 1)

/* Odd, so that multiplying by it maps keys to keys one to one. */
#define SCRAMBLER UINT64_C(0x13C6EF373)

G_STATIC_ASSERT(TOKERU_GOITA_MEMO_KEY_BITS - FEWEST_BUCKET_BITS + TAG_SHIFT <= 32);

struct TokeruGoitaMemo {
    int tag_bits;
    _Atomic uint32_t *entries; /* from the top: tag, effort, upper, lower */
};

TokeruGoitaMemo *tokeru_goita_memo_new(uint64_t positions)
{
    int bucket_bits = FEWEST_BUCKET_BITS;
    while (bucket_bits < MOST_BUCKET_BITS && (uint64_t)WAYS << bucket_bits < positions)
        bucket_bits++;
    TokeruGoitaMemo *memo = g_new(TokeruGoitaMemo, 1);
    memo->tag_bits = TOKERU_GOITA_MEMO_KEY_BITS - bucket_bits;
    memo->entries = g_malloc0_n((size_t)WAYS << bucket_bits, sizeof *memo->entries);
    return memo;
}

void tokeru_goita_memo_free(TokeruGoitaMemo *memo)
{
    g_free((void *)memo->entries);
    g_free(memo);
}

static _Atomic uint32_t *find_bucket(const TokeruGoitaMemo *memo, uint64_t key, uint32_t *tag)
{
    uint64_t scrambled = key * SCRAMBLER & KEY_MASK;
    *tag = (uint32_t)scrambled & ((1U << memo->tag_bits) - 1);
    return memo->entries + WAYS * (scrambled >> memo->tag_bits);
}

static uint8_t effort_of(uint32_t entry)
{
    return entry >> 2 * FIELD_BITS & FIELD_MASK;
}

TokeruGoitaProof tokeru_goita_memo_find(const TokeruGoitaMemo *memo, uint64_t key)
{
    uint32_t tag;
    _Atomic uint32_t *bucket = find_bucket(memo, key, &tag);
    for (int way = 0; way < WAYS; way++) {
        uint32_t entry = atomic_load_explicit(&bucket[way], memory_order_relaxed);
        if (entry >> TAG_SHIFT == tag && entry != 0)
            return (TokeruGoitaProof){entry & FIELD_MASK, entry >> FIELD_BITS & FIELD_MASK,
                                      effort_of(entry)};
    }
    return (TokeruGoitaProof){.upper = FIELD_MASK};
}

void tokeru_goita_memo_store(TokeruGoitaMemo *memo, uint64_t key, TokeruGoitaProof proof)
{
    uint32_t tag;
    _Atomic uint32_t *bucket = find_bucket(memo, key, &tag);
    int chosen = 0, least_effort = INT_MAX;
    for (int way = 0; way < WAYS; way++) {
        uint32_t entry = atomic_load_explicit(&bucket[way], memory_order_relaxed);
        int effort = entry >> TAG_SHIFT == tag ? -1 : effort_of(entry);
        if (effort < least_effort) {
            least_effort = effort;
            chosen = way;
        }
    }
    uint32_t entry = tag << TAG_SHIFT | (uint32_t)proof.effort << 2 * FIELD_BITS |
                     (uint32_t)proof.upper << FIELD_BITS | proof.lower;
    atomic_store_explicit(&bucket[chosen], entry, memory_order_relaxed);
}
