#include "solvers/goita/enumeration.h"

#include "solvers/parallel.h"

#include <stdatomic.h>

#define HALF_KINDS (TOKERU_GOITA_KINDS / 2)
#define EVERY_BYTE UINT64_C(0x0101010101010101)
#define TOP_BITS (EVERY_BYTE << 7)
#define VISITS_BETWEEN_CHECKS (1 << 18)

typedef uint64_t Heap;

/* The choices from half of a heap's kinds, by size. */
typedef struct {
    Heap heap;
    Heap *choices; /* a row of Walk.row_length for each size */
    int length[TOKERU_GOITA_LARGEST_HAND + 1];
} Half;

typedef struct {
    Heap deck;
    int hand_size;
    int free_hands; /* a hand that takes all that is left is no choice */
    uint64_t first_hands;
    TokeruProgress *progress;
    _Atomic uint64_t next_ticket, visited;
    atomic_bool stopped;
} Enumeration;

typedef struct {
    Enumeration *shared;
    int row_length;
    Half low[TOKERU_GOITA_SEATS], high[TOKERU_GOITA_SEATS];
    uint64_t first_hands_seen, ticket, unreported;
} Walk;

static int count_of(Heap heap, int kind)
{
    return (int)(heap >> (8 * kind) & UINT8_MAX);
}

static int size_of(Heap heap)
{
    return (int)(heap * EVERY_BYTE >> 56);
}

static void list_choices(const Walk *walk, Half *half, Heap heap, int first_kind)
{
    heap &= (Heap)UINT32_MAX << (8 * first_kind);
    if (half->length[0] > 0 && half->heap == heap)
        return;
    int hand_size = walk->shared->hand_size;
    half->heap = heap;
    memset(half->length, 0, sizeof half->length);
    half->choices[half->length[0]++] = 0;
    for (int kind = first_kind, largest = 0; kind < first_kind + HALF_KINDS; kind++) {
        /* From the largest down, so that no choice is extended twice by one kind. */
        for (int size = largest; size >= 0; size--) {
            const Heap *from = half->choices + size * walk->row_length;
            int length = half->length[size];
            for (int more = MIN(count_of(heap, kind), hand_size - size); more > 0; more--) {
                Heap *to = half->choices + (size + more) * walk->row_length;
                to += half->length[size + more];
                for (int i = 0; i < length; i++)
                    to[i] = from[i] + ((Heap)more << (8 * kind));
                half->length[size + more] += length;
            }
        }
        largest = MIN(largest + count_of(heap, kind), hand_size);
    }
}

static void report(Walk *walk)
{
    Enumeration *shared = walk->shared;
    shared->visited += walk->unreported;
    tokeru_progress_set_count(shared->progress, shared->visited);
    walk->unreported = 0;
    if (tokeru_progress_should_stop(shared->progress))
        shared->stopped = true;
}

/* Without branches or wide products, so that the compiler can test several hands at once. */
static int visit_last_hands(Heap heap, Heap high, const Heap *lows, int length)
{
    Heap valid = 0;
    for (int i = 0; i < length; i++) {
        /* Taking more of a kind than there is would borrow into its byte's top bit. */
        Heap borrows = (heap - (high + lows[i])) & TOP_BITS;
        valid += ((borrows >> 1) - 1) >> 63;
    }
    return (int)valid;
}

/* Every worker meets the first hands in the same order, and takes those whose tickets it draws. */
static bool claim_first_hand(Walk *walk)
{
    Enumeration *shared = walk->shared;
    if (walk->first_hands_seen++ != walk->ticket)
        return false;
    tokeru_progress_set_fraction(shared->progress,
                                 (double)walk->ticket / (double)shared->first_hands);
    walk->ticket = shared->next_ticket++;
    return true;
}

static void visit_hands(Walk *walk, Heap heap, int seat);

static void visit_pairings(Walk *walk, Heap heap, int seat, Heap high, const Heap *lows, int length)
{
    Enumeration *shared = walk->shared;
    if (seat == shared->free_hands - 1) {
        walk->unreported += visit_last_hands(heap, high, lows, length);
        return;
    }
    for (int i = 0; i < length && !shared->stopped; i++)
        if (seat > 0 || claim_first_hand(walk))
            visit_hands(walk, heap - high - lows[i], seat + 1);
}

static void visit_hands(Walk *walk, Heap heap, int seat)
{
    Half *low = &walk->low[seat], *high = &walk->high[seat];
    int hand_size = walk->shared->hand_size;
    list_choices(walk, low, heap, 0);
    list_choices(walk, high, heap, HALF_KINDS);
    for (int size = 0; size <= hand_size; size++) {
        const Heap *highs = high->choices + size * walk->row_length;
        const Heap *lows = low->choices + (hand_size - size) * walk->row_length;
        for (int i = 0; i < high->length[size]; i++)
            visit_pairings(walk, heap, seat, highs[i], lows, low->length[hand_size - size]);
    }
    if (walk->unreported >= VISITS_BETWEEN_CHECKS)
        report(walk);
}

/* Returns the memory that the walk's lists lie in. */
static Heap *start_walk(Walk *walk, Enumeration *shared)
{
    int side = shared->hand_size + 1;
    *walk = (Walk){.shared = shared, .row_length = side * (side + 1) * (side + 2) / 6};
    size_t list_length = (size_t)side * walk->row_length;
    Heap *memory = g_new(Heap, list_length * 2 * TOKERU_GOITA_SEATS);
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        walk->low[seat].choices = memory + list_length * 2 * seat;
        walk->high[seat].choices = walk->low[seat].choices + list_length;
    }
    return memory;
}

static void run_worker(void *data, int worker)
{
    Enumeration *shared = data;
    Walk walk;
    g_autofree Heap *memory = start_walk(&walk, shared);
    walk.ticket = shared->next_ticket++;
    visit_hands(&walk, shared->deck, 0);
    shared->visited += walk.unreported;
}

static uint64_t visit_all(Enumeration *enumeration, int workers)
{
    tokeru_parallel_run(workers, run_worker, enumeration);
    return enumeration->visited;
}

TokeruGoitaEnumeration tokeru_goita_enumerate(const TokeruGoitaDeck *deck, TokeruProgress *progress)
{
    Heap heap = 0;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        heap |= (Heap)deck->pieces.count[kind] << (8 * kind);
    int free_hands = deck->players - (size_of(heap) == deck->players * deck->hand_size);

    Enumeration first = {.deck = heap, .hand_size = deck->hand_size, .free_hands = 1};
    uint64_t first_hands = visit_all(&first, 1);
    if (free_hands <= 1)
        return (TokeruGoitaEnumeration){first_hands, true};

    Enumeration all = {heap, deck->hand_size, free_hands, first_hands, progress};
    uint64_t patterns = visit_all(&all, tokeru_progress_get_threads(progress));
    return (TokeruGoitaEnumeration){patterns, !all.stopped};
}
