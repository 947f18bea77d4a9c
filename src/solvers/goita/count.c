#include "solvers/goita/count.h"

#include "solvers/goita/ways.h"

static TokeruGoitaCount *count_new(void)
{
    TokeruGoitaCount *count = g_new(TokeruGoitaCount, 1);
    mpz_inits(count->patterns, count->deals, NULL);
    for (int pawns = 0; pawns <= TOKERU_GOITA_LARGEST_HAND; pawns++)
        mpz_inits(count->patterns_by_pawns[pawns], count->deals_by_pawns[pawns], NULL);
    return count;
}

void tokeru_goita_count_free(TokeruGoitaCount *count)
{
    if (!count)
        return;
    mpz_clears(count->patterns, count->deals, NULL);
    for (int pawns = 0; pawns <= TOKERU_GOITA_LARGEST_HAND; pawns++)
        mpz_clears(count->patterns_by_pawns[pawns], count->deals_by_pawns[pawns], NULL);
    g_free(count);
}

static TokeruGoitaWays *deal_all_but_pawns(const TokeruGoitaDeck *deck, TokeruProgress *progress)
{
    TokeruGoitaWays *ways =
        tokeru_goita_ways_new(tokeru_goita_count_free_hands(deck, 0), deck->hand_size);
    for (int kind = TOKERU_GOITA_PAWN + 1; ways && kind < TOKERU_GOITA_KINDS; kind++) {
        g_autoptr(TokeruGoitaWays) before = ways;
        ways = tokeru_goita_ways_add_kind(before, deck->pieces.count[kind], progress);
        tokeru_progress_set_fraction(progress, (double)kind / TOKERU_GOITA_KINDS);
    }
    return ways;
}

static void count_deals_with_pawns(const TokeruGoitaDeck *deck, int pawns, mpz_t deals)
{
    int pieces = tokeru_goita_hand_size(&deck->pieces);
    int all_pawns = deck->pieces.count[TOKERU_GOITA_PAWN];
    mpz_t choices;
    mpz_init(choices);
    tokeru_goita_count_deals(deck, deals);
    mpz_bin_uiui(choices, pieces, deck->hand_size);
    mpz_divexact(deals, deals, choices);
    mpz_bin_uiui(choices, all_pawns, pawns);
    mpz_mul(deals, deals, choices);
    mpz_bin_uiui(choices, pieces - all_pawns, deck->hand_size - pawns);
    mpz_mul(deals, deals, choices);
    mpz_clear(choices);
}

TokeruGoitaCount *tokeru_goita_count(const TokeruGoitaDeck *deck, TokeruProgress *progress)
{
    g_autoptr(TokeruGoitaWays) rest = deal_all_but_pawns(deck, progress);
    if (!rest)
        return NULL;
    g_autoptr(TokeruGoitaCount) count = count_new();
    g_autoptr(TokeruGoitaWays) empty =
        tokeru_goita_ways_new(tokeru_goita_count_free_hands(deck, 0) - 1, deck->hand_size);
    int all_pawns = deck->pieces.count[TOKERU_GOITA_PAWN];
    for (int pawns = 0; pawns <= MIN(all_pawns, deck->hand_size); pawns++) {
        g_autoptr(TokeruGoitaWays) others =
            tokeru_goita_ways_add_kind(empty, all_pawns - pawns, progress);
        if (!others)
            return NULL;
        tokeru_goita_ways_join(rest, deck->hand_size - pawns, others,
                               count->patterns_by_pawns[pawns]);
        mpz_add(count->patterns, count->patterns, count->patterns_by_pawns[pawns]);
        count_deals_with_pawns(deck, pawns, count->deals_by_pawns[pawns]);
    }
    tokeru_goita_count_deals(deck, count->deals);
    return g_steal_pointer(&count);
}
