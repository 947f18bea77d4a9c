#include "solvers/goita/listing.h"

#include "solvers/goita/ways.h"

/* A descent to one pattern, which is known either by its index or by its hands. */
typedef struct {
    const TokeruGoitaDeck *deck;
    TokeruProgress *progress;
    mpz_srcptr wanted_index; /* NULL when the hands are known */
    TokeruGoitaPattern pattern;
    TokeruGoitaHand heap; /* what the earlier hands have left */
    mpz_t passed;         /* patterns that come before those still in question */
    mpz_t reach;          /* the same, were the choice under test passed too */
} Descent;

/* Entry k is the table for the kinds below k. NULL when stopped. */
static GPtrArray *tabulate_lower_kinds(const Descent *descent, int hands)
{
    g_autoptr(GPtrArray) tables =
        g_ptr_array_new_with_free_func((GDestroyNotify)tokeru_goita_ways_free);
    g_ptr_array_add(tables, tokeru_goita_ways_new(hands, descent->deck->hand_size));
    for (int kind = 0; kind < TOKERU_GOITA_KINDS - 1; kind++) {
        TokeruGoitaWays *ways = tokeru_goita_ways_add_kind(
            tables->pdata[kind], descent->heap.count[kind], descent->progress);
        if (!ways)
            return NULL;
        g_ptr_array_add(tables, ways);
    }
    return g_steal_pointer(&tables);
}

/* Settles how many of a kind the seat takes. Returns `settled` with the rest of that kind added,
 * or NULL when stopped. */
static TokeruGoitaWays *settle_kind(Descent *descent, int seat, int kind, int room,
                                    const TokeruGoitaWays *lower, const TokeruGoitaWays *settled)
{
    uint8_t *count = &descent->pattern.hands[seat].count[kind];
    int available = descent->heap.count[kind];
    for (int taken = MIN(room, available); taken >= 0; taken--) {
        g_autoptr(TokeruGoitaWays) others =
            tokeru_goita_ways_add_kind(settled, available - taken, descent->progress);
        if (!others)
            return NULL;
        tokeru_goita_ways_join(lower, room - taken, others, descent->reach);
        mpz_add(descent->reach, descent->reach, descent->passed);
        if (descent->wanted_index ? mpz_cmp(descent->reach, descent->wanted_index) >= 0
                                  : taken == *count) {
            *count = taken;
            return g_steal_pointer(&others);
        }
        mpz_set(descent->passed, descent->reach);
    }
    g_return_val_if_reached(NULL);
}

static bool settle_hand(Descent *descent, int seat)
{
    int hands = tokeru_goita_count_free_hands(descent->deck, seat), room = descent->deck->hand_size;
    g_autoptr(GPtrArray) lower = tabulate_lower_kinds(descent, hands);
    if (!lower)
        return false;
    g_autoptr(TokeruGoitaWays) settled = tokeru_goita_ways_new(hands - 1, room);
    for (int kind = TOKERU_GOITA_KINDS - 1; kind >= 0; kind--) {
        g_autoptr(TokeruGoitaWays) before = g_steal_pointer(&settled);
        settled = settle_kind(descent, seat, kind, room, lower->pdata[kind], before);
        if (!settled)
            return false;
        room -= descent->pattern.hands[seat].count[kind];
    }
    tokeru_goita_hand_remove(&descent->heap, &descent->pattern.hands[seat]);
    return true;
}

/* `index` may be NULL. */
static bool descend(Descent *descent, mpz_ptr index)
{
    descent->heap = descent->deck->pieces;
    mpz_inits(descent->passed, descent->reach, NULL);
    bool whole = true;
    for (int seat = 0; whole && seat < descent->deck->players; seat++)
        whole = settle_hand(descent, seat);
    if (index)
        mpz_add_ui(index, descent->passed, 1);
    mpz_clears(descent->passed, descent->reach, NULL);
    return whole;
}

bool tokeru_goita_pattern_at(const TokeruGoitaDeck *deck, const mpz_t index,
                             TokeruGoitaPattern *pattern, TokeruProgress *progress)
{
    Descent descent = {.deck = deck, .progress = progress, .wanted_index = index};
    bool whole = descend(&descent, NULL);
    *pattern = descent.pattern;
    return whole;
}

bool tokeru_goita_index_of(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                           mpz_t index, TokeruProgress *progress)
{
    Descent descent = {.deck = deck, .progress = progress, .pattern = *pattern};
    return descend(&descent, index);
}
