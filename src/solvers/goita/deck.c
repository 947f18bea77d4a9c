#include "solvers/goita/deck.h"

TokeruGoitaDeck tokeru_goita_standard_deck(int players)
{
    return (TokeruGoitaDeck){{{10, 4, 4, 4, 4, 2, 2, 2}}, TOKERU_GOITA_HAND_SIZE, players};
}

int tokeru_goita_count_free_hands(const TokeruGoitaDeck *deck, int first_seat)
{
    bool deals_all = tokeru_goita_hand_size(&deck->pieces) == deck->players * deck->hand_size;
    return MAX(deck->players - deals_all - first_seat, 1);
}

int tokeru_goita_hand_size(const TokeruGoitaHand *hand)
{
    int size = 0;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        size += hand->count[kind];
    return size;
}

void tokeru_goita_hand_remove(TokeruGoitaHand *heap, const TokeruGoitaHand *hand)
{
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        heap->count[kind] -= hand->count[kind];
}

int tokeru_goita_hand_spread(const TokeruGoitaHand *hand, uint8_t *kinds)
{
    int size = 0;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        for (int i = 0; i < hand->count[kind]; i++)
            kinds[size++] = kind;
    return size;
}

/* Gives the hand the `wanted` highest pieces of the heap among the kinds below `end`. */
static void take_highest(TokeruGoitaHand *hand, const TokeruGoitaHand *heap, int end, int wanted)
{
    for (int kind = end - 1; kind >= 0; kind--) {
        hand->count[kind] = MIN(wanted, heap->count[kind]);
        wanted -= hand->count[kind];
    }
}

/* Trades the lowest piece that can be traded for a lower one. */
static bool next_hand(TokeruGoitaHand *hand, const TokeruGoitaHand *heap)
{
    int held_below = 0, available_below = 0;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++) {
        if (hand->count[kind] > 0 && held_below < available_below) {
            hand->count[kind]--;
            take_highest(hand, heap, kind, held_below + 1);
            return true;
        }
        held_below += hand->count[kind];
        available_below += heap->count[kind];
    }
    return false;
}

static TokeruGoitaHand heap_before(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                                   int seat)
{
    TokeruGoitaHand heap = deck->pieces;
    for (int earlier = 0; earlier < seat; earlier++)
        tokeru_goita_hand_remove(&heap, &pattern->hands[earlier]);
    return heap;
}

static void restart_hands(const TokeruGoitaDeck *deck, TokeruGoitaPattern *pattern, int first_seat)
{
    for (int seat = first_seat; seat < deck->players; seat++) {
        TokeruGoitaHand heap = heap_before(deck, pattern, seat);
        take_highest(&pattern->hands[seat], &heap, TOKERU_GOITA_KINDS, deck->hand_size);
    }
}

TokeruGoitaPattern tokeru_goita_first_pattern(const TokeruGoitaDeck *deck)
{
    TokeruGoitaPattern pattern = {0};
    restart_hands(deck, &pattern, 0);
    return pattern;
}

bool tokeru_goita_next_pattern(const TokeruGoitaDeck *deck, TokeruGoitaPattern *pattern)
{
    for (int seat = deck->players - 1; seat >= 0; seat--) {
        TokeruGoitaHand heap = heap_before(deck, pattern, seat);
        if (next_hand(&pattern->hands[seat], &heap)) {
            restart_hands(deck, pattern, seat + 1);
            return true;
        }
    }
    return false;
}

TokeruGoitaPattern tokeru_goita_random_deal(const TokeruGoitaDeck *deck, GRand *random)
{
    uint8_t pieces[TOKERU_GOITA_MOST_PIECES] = {0};
    int left = tokeru_goita_hand_spread(&deck->pieces, pieces);
    TokeruGoitaPattern pattern = {0};
    for (int i = 0; i < deck->players * deck->hand_size; i++) {
        int drawn = g_rand_int_range(random, 0, left);
        pattern.hands[i / deck->hand_size].count[pieces[drawn]]++;
        pieces[drawn] = pieces[--left];
    }
    return pattern;
}

static void multiply_by_choices(mpz_t product, int available, int taken)
{
    if (taken == 0 || taken == available)
        return;
    mpz_t choices;
    mpz_init(choices);
    mpz_bin_uiui(choices, available, taken);
    mpz_mul(product, product, choices);
    mpz_clear(choices);
}

void tokeru_goita_count_deals(const TokeruGoitaDeck *deck, mpz_t deals)
{
    int pieces = tokeru_goita_hand_size(&deck->pieces);
    mpz_set_ui(deals, 1);
    for (int seat = 0; seat < deck->players; seat++)
        multiply_by_choices(deals, pieces - seat * deck->hand_size, deck->hand_size);
}

void tokeru_goita_count_pattern_deals(const TokeruGoitaDeck *deck,
                                      const TokeruGoitaPattern *pattern, mpz_t deals)
{
    TokeruGoitaHand heap = deck->pieces;
    mpz_set_ui(deals, 1);
    for (int seat = 0; seat < deck->players; seat++) {
        const TokeruGoitaHand *hand = &pattern->hands[seat];
        for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
            multiply_by_choices(deals, heap.count[kind], hand->count[kind]);
        tokeru_goita_hand_remove(&heap, hand);
    }
}
