/* Counts, listing order and odds, against dealing small decks piece by piece. */
#include "formats/goita/event.h"
#include "formats/goita/pieces.h"
#include "solvers/goita/count.h"
#include "solvers/goita/listing.h"
#include "support/support.h"

#include <stdlib.h>

static const TokeruGoitaDeck small_decks[] = {
    {{{3, 2, 2, 1}}, 2, 4},
    {{{4, 3, 2}}, 3, 3},
    {{{3, 3, 2}}, 3, 2},
    {{{5, 2, 1}}, 2, 3},
    {{{2, 0, 1, 0, 2, 1, 1, 2}}, 2, 4},
    {{{0, 3, 0, 0, 0, 0, 4, 2}}, 4, 1},
    {{{6}}, 1, 4},
    {{{1, 1, 1, 1, 1, 1, 1, 1}}, 8, 1},
};

/* Gives each piece in turn to a seat with room, or to nobody. */
static void deal_pieces(const TokeruGoitaDeck *deck, const uint8_t *pieces, int left,
                        TokeruGoitaPattern pattern, GArray *deals)
{
    int missing = 0;
    for (int seat = 0; seat < deck->players; seat++) {
        int room = deck->hand_size - tokeru_goita_hand_size(&pattern.hands[seat]);
        missing += room;
        if (room > 0 && left > 0) {
            TokeruGoitaPattern more = pattern;
            more.hands[seat].count[*pieces]++;
            deal_pieces(deck, pieces + 1, left - 1, more, deals);
        }
    }
    if (missing == 0)
        g_array_append_val(deals, pattern);
    else if (left > missing)
        deal_pieces(deck, pieces + 1, left - 1, pattern, deals);
}

static int compare_listed(const void *a, const void *b)
{
    const TokeruGoitaPattern *first = a, *second = b;
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        for (int kind = TOKERU_GOITA_KING; kind >= 0; kind--)
            if (first->hands[seat].count[kind] != second->hands[seat].count[kind])
                return second->hands[seat].count[kind] - first->hands[seat].count[kind];
    return 0;
}

/* The pattern of every deal, in listing order. */
static GArray *all_deals(const TokeruGoitaDeck *deck)
{
    uint8_t pieces[TOKERU_GOITA_MOST_PIECES];
    int size = tokeru_goita_hand_spread(&deck->pieces, pieces);
    GArray *deals = g_array_new(FALSE, FALSE, sizeof(TokeruGoitaPattern));
    deal_pieces(deck, pieces, size, (TokeruGoitaPattern){0}, deals);
    g_array_sort(deals, compare_listed);
    return deals;
}

static void assert_number(const mpz_t number, const char *expected)
{
    char text[100];
    g_assert_cmpstr(mpz_get_str(text, 10, number), ==, expected);
}

static void assert_index(const TokeruGoitaDeck *deck, const mpz_t index,
                         const TokeruGoitaPattern *expected)
{
    TokeruGoitaPattern pattern;
    g_assert_true(tokeru_goita_pattern_at(deck, index, &pattern, NULL));
    if (expected)
        g_assert_cmpmem(&pattern, sizeof pattern, expected, sizeof pattern);
    mpz_t back;
    mpz_init(back);
    g_assert_true(tokeru_goita_index_of(deck, &pattern, back, NULL));
    g_assert_cmpint(mpz_cmp(back, index), ==, 0);
    mpz_clear(back);
}

static void check_small_deck(const TokeruGoitaDeck *deck)
{
    g_autoptr(GArray) deals = all_deals(deck);
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(deck, NULL);
    const TokeruGoitaPattern *sorted = (void *)deals->data;
    TokeruGoitaPattern stepped = tokeru_goita_first_pattern(deck);
    guint patterns = 0, by_pawns[9] = {0}, deals_by_pawns[9] = {0};
    mpz_t number;
    mpz_init(number);
    for (guint start = 0, end = 0; start < deals->len; start = end) {
        while (end < deals->len && compare_listed(&sorted[start], &sorted[end]) == 0)
            end++;
        by_pawns[sorted[start].hands[0].count[0]]++;
        deals_by_pawns[sorted[start].hands[0].count[0]] += end - start;
        mpz_set_ui(number, ++patterns);
        if (patterns < 100 || patterns % 37 == 0 || end == deals->len)
            assert_index(deck, number, &sorted[start]);
        g_assert_cmpint(compare_listed(&stepped, &sorted[start]), ==, 0);
        tokeru_goita_count_pattern_deals(deck, &stepped, number);
        g_assert_cmpuint(mpz_get_ui(number), ==, end - start);
        g_assert_cmpint(tokeru_goita_next_pattern(deck, &stepped), ==, end < deals->len);
    }
    mpz_clear(number);
    g_assert_cmpuint(mpz_get_ui(count->patterns), ==, patterns);
    g_assert_cmpuint(mpz_get_ui(count->deals), ==, deals->len);
    for (int pawns = 0; pawns <= deck->hand_size; pawns++) {
        g_assert_cmpuint(mpz_get_ui(count->patterns_by_pawns[pawns]), ==, by_pawns[pawns]);
        g_assert_cmpuint(mpz_get_ui(count->deals_by_pawns[pawns]), ==, deals_by_pawns[pawns]);
    }
}

static void test_small_decks(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(small_decks); i++)
        check_small_deck(&small_decks[i]);
}

static void test_standard_counts(void)
{
    const char *patterns[] = {"3699", "4126296", "803872134", "803872134"};
    for (int players = 1; players <= TOKERU_GOITA_SEATS; players++) {
        TokeruGoitaDeck deck = tokeru_goita_standard_deck(players);
        g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(&deck, NULL);
        assert_number(count->patterns, patterns[players - 1]);
        if (players >= 3)
            assert_number(count->deals, "99561092450391000");
    }
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(1);
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(&deck, NULL);
    const char *by_pawns[] = {"81", "28", "7", "1"};
    double share = 0;
    for (int pawns = 5; pawns <= 8; pawns++) {
        assert_number(count->patterns_by_pawns[pawns], by_pawns[pawns - 5]);
        share += mpz_get_d(count->deals_by_pawns[pawns]) / mpz_get_d(count->deals);
    }
    g_assert_cmpfloat_with_epsilon(share, 0.0418, 0.00005);
}

static void test_standard_order(void)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(1);
    mpz_t index;
    mpz_init_set_ui(index, 1);
    assert_index(&deck, index, &(TokeruGoitaPattern){{{{0, 0, 0, 0, 2, 2, 2, 2}}}});
    mpz_set_ui(index, 3699);
    assert_index(&deck, index, &(TokeruGoitaPattern){{{{8}}}});

    deck.players = TOKERU_GOITA_SEATS;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20; i++) {
        TokeruGoitaPattern pattern;
        mpz_set_ui(index, i == 0 ? 803872134 : g_rand_int_range(random, 1, 803872134));
        tokeru_goita_pattern_at(&deck, index, &pattern, NULL);
        g_assert_cmpint(tokeru_goita_next_pattern(&deck, &pattern), ==, i > 0);
        mpz_add_ui(index, index, i > 0);
        assert_index(&deck, index, &pattern);
    }
    mpz_clear(index);
}

/* The figure comes from a plain sum over every split of every kind, in 128 bits. */
static void test_past_64_bits(void)
{
    TokeruGoitaDeck deck = {{{16, 16, 16, 16, 16, 16, 16, 16}}, 14, 4};
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(&deck, NULL);
    assert_number(count->patterns, "156603218935523338840");
    TokeruGoitaPattern last;
    g_assert_true(tokeru_goita_pattern_at(&deck, count->patterns, &last, NULL));
    g_assert_false(tokeru_goita_next_pattern(&deck, &last));
}

static void test_random_deals_are_fair(void)
{
    /* Of the 6 deals, 4 give the first hand one of each kind. */
    TokeruGoitaDeck deck = {{{2, 2}}, 2, 2};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int mixed = 0;
    for (int i = 0; i < 30000; i++) {
        TokeruGoitaPattern pattern = tokeru_goita_random_deal(&deck, random);
        g_assert_true(tokeru_goita_check_pattern(&deck, &pattern, NULL));
        mixed += pattern.hands[0].count[0] == 1;
    }
    g_assert_cmpint(abs(mixed - 20000), <, 400);
}

static bool holds(const TokeruGoitaEvents *events, const TokeruGoitaPattern *deal)
{
    for (int i = 0; i < events->length; i++) {
        TokeruGoitaEvent event = events->events[i];
        int held[6], passed = 0, n = event.number;
        for (int seat = 0; seat < 4; seat++)
            held[seat] = deal->hands[seat].count[event.kind];
        held[TOKERU_GOITA_US] = held[0] + held[2];
        held[TOKERU_GOITA_THEM] = held[1] + held[3];
        for (int who = 0; who < 6; who++) {
            int x = held[who];
            passed |= (bool[]){x == n, x != n, (x < n), x <= n, (x > n), x >= n}[event.comparison]
                      << who;
        }
        if (event.who == TOKERU_GOITA_ANYONE     ? (passed & 15) == 0
            : event.who == TOKERU_GOITA_EVERYONE ? (passed & 15) != 15
                                                 : !(passed >> event.who & 1))
            return false;
    }
    return true;
}

static void draw_events(TokeruGoitaEvents *events, GRand *random)
{
    events->length = g_rand_int_range(random, 0, 3);
    for (int i = 0; i < events->length; i++)
        events->events[i] =
            (TokeruGoitaEvent){g_rand_int_range(random, 0, 8), g_rand_int_range(random, 0, 4),
                               g_rand_int_range(random, 0, 6), g_rand_int_range(random, 0, 3)};
}

static void check_question(const TokeruGoitaQuestion *question, const GArray *deals)
{
    unsigned long given = 0, both = 0;
    for (guint i = 0; i < deals->len; i++) {
        const TokeruGoitaPattern *deal = &g_array_index(deals, TokeruGoitaPattern, i);
        /* The ways in which my hand could have begun with the pieces that I have seen. */
        unsigned long weight = holds(&question->given, deal);
        for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
            for (int seen = 0; seen < question->hand.count[kind]; seen++)
                weight *= MAX(deal->hands[0].count[kind] - seen, 0);
        given += weight;
        both += weight * holds(&question->events, deal);
    }
    mpq_t probability;
    mpq_init(probability);
    g_assert_cmpint(tokeru_goita_odds(question, probability, NULL), ==,
                    given ? TOKERU_GOITA_ODDS_FOUND : TOKERU_GOITA_ODDS_NEVER_GIVEN);
    g_assert_true(!given || mpq_cmp_ui(probability, both, given) == 0);
    mpq_clear(probability);
}

static void check_holdings(TokeruGoitaQuestion question, TokeruGoitaKind kind)
{
    TokeruGoitaChances chances;
    mpq_t expected;
    mpq_init(expected);
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++)
        for (int held = 0; held <= TOKERU_GOITA_MOST_HELD; held++)
            mpq_init(chances.of[holder][held]);
    TokeruGoitaOddsOutcome outcome = tokeru_goita_holding_odds(&question, kind, &chances, NULL);
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        for (int held = 0; held <= question.deck.pieces.count[kind]; held++) {
            question.events = (TokeruGoitaEvents){
                1, {{tokeru_goita_holders[holder], kind, TOKERU_GOITA_EQUAL, held}}};
            g_assert_cmpint(tokeru_goita_odds(&question, expected, NULL), ==, outcome);
            g_assert_true(mpq_equal(expected, chances.of[holder][held]));
        }
        for (int held = 0; held <= TOKERU_GOITA_MOST_HELD; held++)
            mpq_clear(chances.of[holder][held]);
    }
    mpq_clear(expected);
}

static void test_odds_of_small_decks(void)
{
    const TokeruGoitaDeck decks[] = {{{{3, 2, 2, 1}}, 2, 4}, {{{3, 2, 2, 1, 1}}, 2, 4}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (size_t i = 0; i < G_N_ELEMENTS(decks); i++) {
        g_autoptr(GArray) deals = all_deals(&decks[i]);
        for (int trial = 0; trial < 150; trial++) {
            TokeruGoitaQuestion question = {.deck = decks[i]};
            TokeruGoitaDeck drawn = {decks[i].pieces, trial % 3, 1};
            question.hand = tokeru_goita_random_deal(&drawn, random).hands[0];
            draw_events(&question.events, random);
            draw_events(&question.given, random);
            check_question(&question, deals);
            check_holdings(question, trial % 4);
        }
    }
}

static void test_standard_odds(void)
{
    const char *cases[][5] = {
        {"2156/58435", "", "me:1=5"},
        {"39592/268801", "", "anyone:1=5"},
        {"196/4032015", "", "me:1=5", "partner:1=5"},
        {"15/62", "", "us:8=2"},
        {"13/23", "11123457", "partner:8>=1"},
        {"3983/7038", "11123457", "partner:8>=1", NULL, "everyone:1<=4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TokeruGoitaQuestion question = {.deck = tokeru_goita_standard_deck(4)};
        g_assert_true(tokeru_goita_parse_pieces(cases[i][1], &question.deck, &question.hand, NULL));
        for (int j = 2; j < 5; j++)
            if (cases[i][j])
                tokeru_goita_parse_event(cases[i][j], j < 4 ? &question.events : &question.given,
                                         NULL);
        mpq_t probability;
        mpq_init(probability);
        char text[100];
        g_assert_cmpint(tokeru_goita_odds(&question, probability, NULL), ==,
                        TOKERU_GOITA_ODDS_FOUND);
        g_assert_cmpstr(mpq_get_str(text, 10, probability), ==, cases[i][0]);
        mpq_clear(probability);
    }
}

static void test_stop(void)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    TokeruGoitaQuestion question = {.deck = tokeru_goita_standard_deck(4)};
    TokeruGoitaPattern pattern = tokeru_goita_first_pattern(&question.deck);
    mpq_t number;
    mpq_init(number);
    g_assert_null(tokeru_goita_count(&question.deck, progress));
    g_assert_false(tokeru_goita_index_of(&question.deck, &pattern, mpq_numref(number), progress));
    g_assert_cmpint(tokeru_goita_odds(&question, number, progress), ==, TOKERU_GOITA_ODDS_STOPPED);
    mpq_clear(number);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/goita/count/small-decks", test_small_decks);
    g_test_add_func("/goita/count/standard", test_standard_counts);
    g_test_add_func("/goita/count/past-64-bits", test_past_64_bits);
    g_test_add_func("/goita/listing/standard", test_standard_order);
    g_test_add_func("/goita/deal/fair", test_random_deals_are_fair);
    g_test_add_func("/goita/odds/small-decks", test_odds_of_small_decks);
    g_test_add_func("/goita/odds/standard", test_standard_odds);
    g_test_add_func("/goita/counting/stop", test_stop);
    return g_test_run();
}
