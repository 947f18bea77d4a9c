#include "bench/scaling.h"
#include "formats/goita/history.h"
#include "solvers/goita/advice.h"
#include "solvers/goita/count.h"
#include "solvers/goita/listing.h"
#include "solvers/goita/odds.h"

/* Four hands of a quarter of the pieces each, from kinds as even as can be. */
static TokeruGoitaDeck even_deck(int pieces)
{
    TokeruGoitaDeck deck = {.hand_size = pieces / TOKERU_GOITA_SEATS,
                            .players = TOKERU_GOITA_SEATS};
    for (int i = 0; i < pieces; i++)
        deck.pieces.count[i % TOKERU_GOITA_KINDS]++;
    return deck;
}

static void count(void *deck)
{
    g_autoptr(TokeruGoitaCount) counted = tokeru_goita_count(deck, NULL);
    for (int pawns = 0; pawns <= TOKERU_GOITA_LARGEST_HAND; pawns++)
        mpz_sub(counted->deals, counted->deals, counted->deals_by_pawns[pawns]);
    g_assert_cmpint(mpz_sgn(counted->deals), ==, 0);
    g_assert_cmpint(mpz_sgn(counted->patterns), >, 0);
}

static double time_counting(int pieces)
{
    TokeruGoitaDeck deck = even_deck(pieces);
    return bench_time(count, &deck);
}

static void find_pattern_and_back(void *data)
{
    unsigned long wanted = *(const int *)data;
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    TokeruGoitaPattern pattern;
    mpz_t index;
    mpz_init_set_ui(index, wanted);
    tokeru_goita_pattern_at(&deck, index, &pattern, NULL);
    mpz_set_ui(index, 0);
    tokeru_goita_index_of(&deck, &pattern, index, NULL);
    g_assert_cmpuint(mpz_get_ui(index), ==, wanted);
    mpz_clear(index);
}

static double time_offset(int index)
{
    return bench_time(find_pattern_and_back, &index);
}

static void answer_certainty(void *question)
{
    mpq_t probability;
    mpq_init(probability);
    g_assert_cmpint(tokeru_goita_odds(question, probability, NULL), ==, TOKERU_GOITA_ODDS_FOUND);
    g_assert_cmpint(mpq_cmp_ui(probability, 1, 1), ==, 0);
    mpq_clear(probability);
}

/* Events that rule nothing out are the dearest. */
static double time_question(TokeruGoitaDeck deck, TokeruGoitaWho who, int events)
{
    TokeruGoitaQuestion question = {deck, .events.length = events};
    for (int i = 0; i < events; i++)
        question.events.events[i] =
            (TokeruGoitaEvent){who, i % TOKERU_GOITA_KINDS, TOKERU_GOITA_AT_LEAST, 0};
    return bench_time(answer_certainty, &question);
}

static double time_events(int events)
{
    return time_question(tokeru_goita_standard_deck(TOKERU_GOITA_SEATS), TOKERU_GOITA_EVERYONE,
                         events);
}

static double time_odds_of_one_seat(int pieces)
{
    return time_question(even_deck(pieces), TOKERU_GOITA_PARTNER, 3);
}

static double time_odds_of_all_seats(int pieces)
{
    return time_question(even_deck(pieces), TOKERU_GOITA_EVERYONE, 3);
}

static void advise(void *samples)
{
    TokeruGoitaSeen seen = {0};
    g_assert_true(
        tokeru_goita_parse_seen("xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x3", &seen, NULL));
    TokeruGoitaAdviceOptions options = {*(const int *)samples};
    g_assert_cmpint(tokeru_goita_advise(&seen, options, NULL).samples, ==, options.samples);
}

static double time_advice(int samples)
{
    return bench_time(advise, &samples);
}

void bench_scaling(void)
{
    bench_ten_times("count four hands of a deck of 12", time_counting, 12);
    bench_ten_times("odds of 3 events on one seat, deck of 12", time_odds_of_one_seat, 12);
    bench_ten_times("odds of 3 events on all seats, deck of 12", time_odds_of_all_seats, 12);
    bench_ten_times("odds of 6 events, standard deck", time_events, 6);
    bench_ten_times("pattern 80,000,000 and back to its index", time_offset, 80000000);
    bench_ten_times("advice on 14 moves from 6,000 deals", time_advice, 6000);
}
