#include "solvers/shiritori/tally.h"

#include "solvers/shiritori/hash.h"

#define FIRST_SLOT_COUNT 64
#define TALLIES_BETWEEN_CHECKS 64
#define SLOTS_BETWEEN_CHECKS 65536

typedef uint32_t __attribute__((may_alias)) Narrow;

/* A tally is the index of the cell where this begins. Its key fills the cells just before. */
typedef struct {
    uint32_t shortest;
    uint32_t span : 31;
    bool narrow : 1; /* each count is a uint32_t, which suffices for most and halves the memory */
    mp_limb_t counts[];
} Record;

static Record *record_of(const TokeruTallies *tallies, TokeruTally tally)
{
    return (Record *)&tallies->cells[tally];
}

void tokeru_tallies_clear(TokeruTallies *tallies)
{
    g_free(tallies->cells);
    g_free(tallies->slots);
    g_free(tallies->sum);
}

static bool fail(TokeruTallies *tallies, TokeruShiritoriOutcome outcome)
{
    tallies->outcome = outcome;
    return false;
}

static size_t bytes_in_use(const TokeruTallies *tallies)
{
    return tallies->used * sizeof *tallies->cells + tallies->slot_count * sizeof *tallies->slots +
           tallies->sum_capacity * sizeof *tallies->sum;
}

static bool keep_going(TokeruTallies *tallies)
{
    tokeru_progress_set_fraction(tallies->progress,
                                 (double)bytes_in_use(tallies) / (double)tallies->budget);
    return !tokeru_progress_should_stop(tallies->progress) ||
           fail(tallies, TOKERU_SHIRITORI_STOPPED);
}

static bool reserve_cells(TokeruTallies *tallies, size_t count)
{
    size_t needed = tallies->used + count;
    if (bytes_in_use(tallies) + count * sizeof *tallies->cells > tallies->budget ||
        needed > UINT32_MAX)
        return fail(tallies, TOKERU_SHIRITORI_OUT_OF_BUDGET);
    if (needed <= tallies->capacity)
        return true;
    size_t capacity = MIN(2 * needed, tallies->budget / sizeof *tallies->cells);
    uint64_t *cells = g_try_renew(uint64_t, tallies->cells, capacity);
    if (!cells)
        return fail(tallies, TOKERU_SHIRITORI_OUT_OF_BUDGET);
    tallies->cells = cells;
    tallies->capacity = capacity;
    return true;
}

/* The last sum has every length at the full width, and can be most of the memory. */
static bool reserve_sum(TokeruTallies *tallies, size_t limbs)
{
    if (limbs <= tallies->sum_capacity)
        return true;
    g_clear_pointer(&tallies->sum, g_free);
    tallies->sum_capacity = limbs;
    if (bytes_in_use(tallies) <= tallies->budget)
        tallies->sum = g_try_new(mp_limb_t, limbs);
    return tallies->sum || fail(tallies, TOKERU_SHIRITORI_OUT_OF_BUDGET);
}

static void place(TokeruTallySlot *slots, size_t slot_count, TokeruTallySlot slot)
{
    size_t i = slot.hash & (slot_count - 1);
    while (slots[i].tally != TOKERU_NO_TALLY)
        i = (i + 1) & (slot_count - 1);
    slots[i] = slot;
}

static bool reserve_slot(TokeruTallies *tallies)
{
    if (4 * tallies->key_count < 3 * tallies->slot_count)
        return true;
    size_t count = MAX(FIRST_SLOT_COUNT, 2 * tallies->slot_count);
    g_autofree TokeruTallySlot *slots = NULL;
    if (bytes_in_use(tallies) + count * sizeof *slots <= tallies->budget)
        slots = g_try_new0(TokeruTallySlot, count);
    if (!slots)
        return fail(tallies, TOKERU_SHIRITORI_OUT_OF_BUDGET);
    for (size_t i = 0; i < tallies->slot_count; i++) {
        if (i % SLOTS_BETWEEN_CHECKS == 0 && !keep_going(tallies))
            return false;
        if (tallies->slots[i].tally != TOKERU_NO_TALLY)
            place(slots, count, tallies->slots[i]);
    }
    g_free(tallies->slots);
    tallies->slots = g_steal_pointer(&slots);
    tallies->slot_count = count;
    return true;
}

static uint32_t hash_key(const uint64_t *key, size_t length)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = tokeru_hash_add(hash, key[i]);
    return (uint32_t)tokeru_hash_add(hash, 0);
}

TokeruTally tokeru_tallies_find(const TokeruTallies *tallies, const uint64_t *key,
                                size_t key_length)
{
    if (tallies->slot_count == 0)
        return TOKERU_NO_TALLY;
    uint32_t hash = hash_key(key, key_length);
    for (size_t i = hash;; i++) {
        TokeruTallySlot slot = tallies->slots[i & (tallies->slot_count - 1)];
        if (slot.tally == TOKERU_NO_TALLY ||
            (slot.hash == hash &&
             memcmp(&tallies->cells[slot.tally - key_length], key, key_length * sizeof *key) == 0))
            return slot.tally;
    }
}

void tokeru_tallies_forget_keys(TokeruTallies *tallies)
{
    g_clear_pointer(&tallies->slots, g_free);
    tallies->slot_count = tallies->key_count = 0;
}

/* Adds to a sum that begins at length `shortest`. False on overflow. */
static bool add_part(const TokeruTallies *tallies, uint32_t shortest, TokeruTallyPart part)
{
    const Record *record = record_of(tallies, part.tally);
    size_t limbs = tallies->limbs, span = record->span;
    mp_limb_t *sum = tallies->sum + (record->shortest + part.longer_by - shortest) * limbs;
    bool overflowed = false;
    if (record->narrow) {
        const Narrow *counts = (const Narrow *)record->counts;
        for (size_t i = 0; i < span; i++) {
            mp_limb_t product = 0;
            overflowed |= __builtin_mul_overflow(counts[i], part.times, &product);
            overflowed |= __builtin_add_overflow(sum[i], product, &sum[i]);
        }
    } else {
        for (size_t i = 0; i < span * limbs; i += limbs)
            overflowed |= mpn_addmul_1(sum + i, record->counts + i, (mp_size_t)limbs, part.times);
    }
    return !overflowed;
}

/* Leaves the counts in the working space, and the rest of their record in `header`. */
static bool add_parts(TokeruTallies *tallies, const TokeruTallyPart *parts, size_t count,
                      Record *header)
{
    uint32_t shortest = count ? UINT32_MAX : 0, end = 1;
    for (size_t i = 0; i < count; i++) {
        const Record *record = record_of(tallies, parts[i].tally);
        shortest = MIN(shortest, record->shortest + parts[i].longer_by);
        end = MAX(end, record->shortest + parts[i].longer_by + record->span);
    }
    size_t size = (end - shortest) * tallies->limbs;
    if (!reserve_sum(tallies, size))
        return false;
    memset(tallies->sum, 0, size * sizeof *tallies->sum);
    tallies->sum[0] = count == 0;
    for (size_t i = 0; i < count; i++)
        tallies->overflowed |= !add_part(tallies, shortest, parts[i]);
    mp_limb_t all_bits = 0;
    for (size_t i = 0; i < size; i++)
        all_bits |= tallies->sum[i];
    *header =
        (Record){shortest, end - shortest, tallies->limbs == 1 && all_bits == (Narrow)all_bits};
    return !tallies->overflowed || fail(tallies, TOKERU_SHIRITORI_OUT_OF_BUDGET);
}

static TokeruTally store_sum(TokeruTallies *tallies, const Record *header, size_t key_length)
{
    size_t bytes =
        header->span * (header->narrow ? sizeof(Narrow) : tallies->limbs * sizeof(mp_limb_t));
    size_t cells = (sizeof(Record) + bytes + sizeof *tallies->cells - 1) / sizeof *tallies->cells;
    tallies->used = MAX(tallies->used, TOKERU_NO_TALLY + 1);
    if (!reserve_cells(tallies, key_length + cells))
        return TOKERU_NO_TALLY;
    TokeruTally tally = tallies->used + key_length;
    tallies->used = tally + cells;
    Record *record = record_of(tallies, tally);
    *record = *header;
    if (header->narrow)
        for (size_t i = 0; i < header->span; i++)
            ((Narrow *)record->counts)[i] = tallies->sum[i];
    else
        memcpy(record->counts, tallies->sum, bytes);
    return tally;
}

TokeruTally tokeru_tallies_add(TokeruTallies *tallies, const TokeruTallyPart *parts, size_t count,
                               const uint64_t *key, size_t key_length)
{
    if (tallies->outcome != TOKERU_SHIRITORI_FINISHED ||
        (++tallies->made % TALLIES_BETWEEN_CHECKS == 0 && !keep_going(tallies)) ||
        (key_length > 0 && !reserve_slot(tallies)))
        return TOKERU_NO_TALLY;
    Record header;
    if (!add_parts(tallies, parts, count, &header))
        return TOKERU_NO_TALLY;
    TokeruTally tally = store_sum(tallies, &header, key_length);
    if (tally != TOKERU_NO_TALLY && key_length > 0) {
        memcpy(&tallies->cells[tally - key_length], key, key_length * sizeof *key);
        place(tallies->slots, tallies->slot_count,
              (TokeruTallySlot){hash_key(key, key_length), tally});
        tallies->key_count++;
    }
    return tally;
}

uint32_t tokeru_tallies_longest(const TokeruTallies *tallies, TokeruTally tally)
{
    const Record *record = record_of(tallies, tally);
    return record->shortest + record->span - 1;
}

void tokeru_tallies_read(const TokeruTallies *tallies, TokeruTally tally, uint32_t length,
                         mpz_t count)
{
    const Record *record = record_of(tallies, tally);
    if (length < record->shortest || length - record->shortest >= record->span)
        mpz_set_ui(count, 0);
    else if (record->narrow)
        mpz_set_ui(count, ((const Narrow *)record->counts)[length - record->shortest]);
    else
        mpz_import(count, tallies->limbs, -1, sizeof(mp_limb_t), 0, 0,
                   record->counts + (length - record->shortest) * tallies->limbs);
}
