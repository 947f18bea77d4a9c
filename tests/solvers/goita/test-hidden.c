/* Play with hidden hands, against brute forces that deal the unseen pieces in every way. */
#include "formats/goita/history.h"
#include "solvers/goita/advice.h"
#include "solvers/goita/guess.h"
#include "solvers/goita/match.h"
#include "solvers/goita/odds.h"
#include "solvers/goita/sure-win.h"
#include "support/support.h"

#define SEATS TOKERU_GOITA_SEATS
#define KINDS TOKERU_GOITA_KINDS
#define KING TOKERU_GOITA_KING

/* Random moves to the end, from a deal that is not declared. Every third has both kings in a hand.
 */
static TokeruGoitaRound play_at_random(GRand *random)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    TokeruGoitaRound round = {.dealer = g_rand_int_range(random, 0, SEATS),
                              .strict_king = g_rand_boolean(random)};
    bool wants_kings = g_rand_int_range(random, 0, 3) == 0;
    do
        round.deal = tokeru_goita_random_deal(&deck, random);
    while (tokeru_goita_declaration(&round.deal).points > 0 ||
           (wants_kings && round.deal.hands[round.dealer].count[KING] < 2));
    TokeruGoitaPosition position = tokeru_goita_position_after(&round, 0);
    while (position.points == 0) {
        TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
        int choices = tokeru_goita_legal_moves(&position, moves);
        round.moves[round.length] = moves[g_rand_int_range(random, 0, choices)];
        tokeru_goita_play(&position, round.moves[round.length++]);
    }
    return round;
}

/* Is told of each round that looks the same to a seat. */
typedef void (*Visitor)(const TokeruGoitaRound *round, void *data);

typedef struct {
    TokeruGoitaRound round;
    int places;
    int seats[24], moves[24]; /* of each unseen place; the move is -1 for a place in the hand */
    TokeruGoitaHand pool;
    Visitor visit;
    void *data;
    bool in_any_order; /* of a hand, so that every visit is equally likely */
    bool declared_five[SEATS];
} Dealer;

/* Legal by the rules of play alone, whatever may have been declared. */
static bool is_playable(const TokeruGoitaRound *round)
{
    TokeruGoitaPosition position = tokeru_goita_position_after(round, 0);
    position.points = 0;
    for (int i = 0; i < round->length; i++) {
        if (tokeru_goita_check_move(&position, round->moves[i]) != TOKERU_GOITA_LEGAL)
            return false;
        tokeru_goita_play(&position, round->moves[i]);
    }
    return true;
}

static bool is_as_declared(const Dealer *dealer)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (dealer->declared_five[seat] && dealer->round.deal.hands[seat].count[0] != 5)
            return false;
    return true;
}

static void fill(Dealer *dealer, int place, int previous)
{
    if (place == dealer->places) {
        if (is_as_declared(dealer) && is_playable(&dealer->round))
            dealer->visit(&dealer->round, dealer->data);
        return;
    }
    int seat = dealer->seats[place], move = dealer->moves[place];
    bool goes_on = !dealer->in_any_order && move < 0 && place > 0 && dealer->moves[place - 1] < 0 &&
                   dealer->seats[place - 1] == seat;
    for (int kind = goes_on ? previous : 0; kind < KINDS; kind++) {
        if (dealer->pool.count[kind] == 0)
            continue;
        dealer->pool.count[kind]--;
        dealer->round.deal.hands[seat].count[kind]++;
        if (move >= 0)
            dealer->round.moves[move].first = kind;
        fill(dealer, place + 1, kind);
        dealer->round.deal.hands[seat].count[kind]--;
        dealer->pool.count[kind]++;
    }
}

static void take_out(Dealer *dealer, int seat, int move, int kind)
{
    dealer->seats[dealer->places] = seat;
    dealer->moves[dealer->places++] = move;
    dealer->round.deal.hands[seat].count[kind]--;
    dealer->pool.count[kind]++;
}

static Dealer take_unseen(const TokeruGoitaRound *round, int moves, int viewer)
{
    Dealer dealer = {*round};
    dealer.round.length = moves;
    TokeruGoitaPosition position = tokeru_goita_position_after(round, 0);
    for (int i = 0; i < moves; tokeru_goita_play(&position, round->moves[i++]))
        if (position.turn == position.attacker && position.turn != viewer)
            take_out(&dealer, position.turn, i, round->moves[i].first);
    for (int seat = 0; seat < SEATS; seat++)
        for (int kind = 0; seat != viewer && kind < KINDS; kind++)
            for (int i = 0; i < position.hands[seat].count[kind]; i++)
                take_out(&dealer, seat, -1, kind);
    return dealer;
}

/* Returns whether a seat other than the viewer has declared. */
static bool hear_fives(Dealer *dealer, const TokeruGoitaRound *round, TokeruGoitaSeen *seen)
{
    bool has_heard = false;
    for (int seat = 0; seat < SEATS; seat++) {
        bool declares = seat != seen->seat && round->deal.hands[seat].count[0] == 5;
        has_heard |= dealer->declared_five[seat] = seen->declared_five[seat] = declares;
    }
    return has_heard;
}

/* A late position. False where the seat to move has not seen more than so many pieces. */
static bool take_late(GRand *random, int most_unseen, Dealer *dealer, TokeruGoitaSeen *seen)
{
    TokeruGoitaRound round = play_at_random(random);
    int moves = round.length - g_rand_int_range(random, 1, 5),
        viewer = (round.dealer + moves) % SEATS;
    *dealer = take_unseen(&round, moves, viewer);
    *seen = tokeru_goita_seen_by(&round, moves, viewer);
    return dealer->places <= most_unseen;
}

static void test_real_moves_fit(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 400; i++) {
        TokeruGoitaRound round = play_at_random(random);
        TokeruGoitaSeen seen = tokeru_goita_seen_and_heard_by(&round, round.length, i % SEATS);
        TokeruGoitaSeen again = {.strict_king = round.strict_king};
        g_autofree char *text = tokeru_goita_seen_text(&seen);
        g_assert_true(tokeru_goita_parse_seen(text, &again, NULL));
        g_assert_cmpmem(seen.moves, sizeof seen.moves, again.moves, sizeof again.moves);
        g_assert_true(tokeru_goita_know(&again).is_over);
    }
}

static void mark_moves(const TokeruGoitaRound *round, void *data)
{
    bool(*possible)[KINDS] = data;
    TokeruGoitaPosition position = tokeru_goita_position_after(round, round->length);
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    for (int i = tokeru_goita_legal_moves(&position, moves); i-- > 0;)
        if (!moves[i].is_pass)
            possible[position.turn == position.attacker ? TOKERU_GOITA_UNSEEN : moves[i].first]
                    [moves[i].attack] = true;
}

static void test_only_moves_that_fit(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int tried = 0; tried < 150;) {
        TokeruGoitaRound round = play_at_random(random);
        int moves = round.length - g_rand_int_range(random, 1, 5);
        int viewer = (round.dealer + moves + g_rand_int_range(random, 1, SEATS)) % SEATS;
        Dealer dealer = take_unseen(&round, moves, viewer);
        if (dealer.places > 9)
            continue;
        TokeruGoitaSeen seen = tokeru_goita_seen_by(&round, moves, viewer);
        if (tried % 2 == 1 && !hear_fives(&dealer, &round, &seen))
            continue;
        tried++;
        bool possible[KINDS + 1][KINDS] = {0}, offered[KINDS + 1][KINDS] = {0};
        dealer.visit = mark_moves;
        dealer.data = possible;
        fill(&dealer, 0, 0);
        TokeruGoitaMove listed[TOKERU_GOITA_MOST_CHOICES];
        for (int i = tokeru_goita_list_seen_moves(&seen, listed); i-- > 0;)
            offered[listed[i].first][listed[i].attack] |= !listed[i].is_pass;
        g_assert_cmpmem(offered, sizeof offered, possible, sizeof possible);
    }
}

typedef struct {
    int viewer;
    unsigned long all, held[SEATS][KINDS][TOKERU_GOITA_HAND_SIZE + 1];
} Census;

static void count_holdings(const TokeruGoitaRound *round, void *data)
{
    Census *census = data;
    TokeruGoitaPosition position = tokeru_goita_position_after(round, round->length);
    census->all++;
    for (int who = 0; who < SEATS; who++)
        for (int kind = 0; kind < KINDS; kind++)
            census->held[who][kind][position.hands[(census->viewer + who) % SEATS].count[kind]]++;
}

static void check_partners_chances(const TokeruGoitaQuestion *question, int kind,
                                   const Census *census)
{
    TokeruGoitaChances chances;
    mpq_t expected;
    mpq_init(expected);
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++)
        for (int held = 0; held <= TOKERU_GOITA_MOST_HELD; held++)
            mpq_init(chances.of[holder][held]);
    tokeru_goita_holding_odds(question, kind, &chances, NULL);
    for (int held = 0; held <= TOKERU_GOITA_HAND_SIZE; held++) {
        mpq_set_ui(expected, census->held[TOKERU_GOITA_PARTNER][kind][held], census->all);
        mpq_canonicalize(expected);
        g_assert_true(mpq_equal(chances.of[0][held], expected));
    }
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++)
        for (int held = 0; held <= TOKERU_GOITA_MOST_HELD; held++)
            mpq_clear(chances.of[holder][held]);
    mpq_clear(expected);
}

static void check_holdings(const TokeruGoitaSeen *seen, Dealer *dealer)
{
    Census census = {seen->seat};
    dealer->visit = count_holdings;
    dealer->data = &census;
    dealer->in_any_order = true;
    fill(dealer, 0, 0);
    TokeruGoitaQuestion question = {.events.length = 1};
    tokeru_goita_ask_in_play(&question, seen);
    mpq_t found, expected;
    mpq_inits(found, expected, NULL);
    for (int i = 0; i < SEATS * KINDS * 3; i++) {
        int who = i % SEATS, kind = i / SEATS % KINDS, count = i / SEATS / KINDS;
        question.events.events[0] = (TokeruGoitaEvent){who, kind, TOKERU_GOITA_EQUAL, count};
        g_assert_cmpint(tokeru_goita_odds(&question, found, NULL), ==, TOKERU_GOITA_ODDS_FOUND);
        mpq_set_ui(expected, census.held[who][kind][count], census.all);
        mpq_canonicalize(expected);
        g_assert_true(mpq_equal(found, expected));
    }
    mpq_clears(found, expected, NULL);
    for (int kind = 0; kind < KINDS; kind++)
        check_partners_chances(&question, kind, &census);
}

static void test_odds_in_play(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int plain = 0, with_king = 0; with_king < 12;) {
        Dealer dealer;
        TokeruGoitaSeen seen;
        if (!take_late(random, 9, &dealer, &seen))
            continue;
        bool places_king = tokeru_goita_know(&seen).king_holder != TOKERU_GOITA_NOBODY;
        if (!places_king && plain++ >= 8)
            continue;
        with_king += places_king;
        check_holdings(&seen, &dealer);
    }
}

/* In turn: with no placed king, with one at the declaring seat, and with one at another. */
static void test_odds_after_five_pawns(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int tried = 0; tried < 24;) {
        TokeruGoitaRound round = play_at_random(random);
        int moves = round.length - g_rand_int_range(random, 1, 5);
        int viewer = g_rand_int_range(random, 0, SEATS);
        Dealer dealer = take_unseen(&round, moves, viewer);
        TokeruGoitaSeen seen = tokeru_goita_seen_by(&round, moves, viewer);
        int holder = tokeru_goita_know(&seen).king_holder;
        if (dealer.places > 10 || !hear_fives(&dealer, &round, &seen) ||
            tried % 3 != (holder == TOKERU_GOITA_NOBODY ? 0 : 2 - seen.declared_five[holder]))
            continue;
        tried++;
        check_holdings(&seen, &dealer);
    }
}

/* The value for the viewer's side, with the partner passing and every hand known. */
static int value_alone(const TokeruGoitaPosition *position, int viewer)
{
    if (position->points > 0)
        return tokeru_goita_result_for(position, viewer);
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    int choices = tokeru_goita_legal_moves(position, moves);
    int best = position->turn == viewer ? INT_MIN : INT_MAX;
    for (int i = 0; i < (position->turn == (viewer ^ 2) && moves[0].is_pass ? 1 : choices); i++) {
        TokeruGoitaPosition after = *position;
        tokeru_goita_play(&after, moves[i]);
        int value = value_alone(&after, viewer);
        best = position->turn == viewer ? MAX(best, value) : MIN(best, value);
    }
    return best;
}

static void check_sure_win(const TokeruGoitaRound *round, void *data)
{
    const TokeruGoitaMoveAdvice *claim = data;
    TokeruGoitaPosition position = tokeru_goita_position_after(round, round->length);
    int viewer = position.turn;
    if (position.points > 0)
        return;
    tokeru_goita_play(&position, claim->move);
    g_assert_cmpint(value_alone(&position, viewer), >=, claim->sure_points);
}

static void test_sure_wins_hold_in_every_deal(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int deep_wins = 0; deep_wins < 60;) {
        Dealer dealer;
        TokeruGoitaSeen seen;
        if (!take_late(random, 10, &dealer, &seen))
            continue;
        TokeruGoitaKnowledge known = tokeru_goita_know(&seen);
        TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
        for (int i = tokeru_goita_list_seen_moves(&seen, moves); i-- > 0;) {
            TokeruGoitaMoveAdvice claim = {
                moves[i], .sure_points = tokeru_goita_sure_points(&known, moves[i])};
            if (claim.sure_points == 0 || (known.table.left[seen.seat] == 2 && !moves[i].is_pass))
                continue;
            deep_wins++;
            dealer.visit = check_sure_win;
            dealer.data = &claim;
            fill(&dealer, 0, 0);
        }
    }
}

static void test_guesses_are_legal_deals(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < 200; i++) {
        TokeruGoitaRound round = play_at_random(random);
        int moves = g_rand_int_range(random, 0, round.length);
        TokeruGoitaSeen seen = tokeru_goita_seen_and_heard_by(&round, moves, i % SEATS);
        g_autoptr(TokeruGoitaGuesser) guesser = tokeru_goita_guesser_new(&seen, i);
        TokeruGoitaPlayout guess;
        g_assert_cmpfloat(tokeru_goita_guess(guesser, &guess), >, 0);
        TokeruGoitaHand rest = guess.table.not_shown;
        for (int seat = 0; seat < SEATS; seat++) {
            const TokeruGoitaSecret *secret = &guess.secrets[seat];
            g_assert_cmpint(tokeru_goita_hand_size(&secret->hand), ==, guess.table.left[seat]);
            tokeru_goita_hand_remove(&rest, &secret->hand);
            tokeru_goita_hand_remove(&rest, &secret->face_down);
        }
        g_assert_cmpint(tokeru_goita_hand_size(&rest), ==, 0);
        int holder = tokeru_goita_know(&seen).king_holder;
        if (holder != TOKERU_GOITA_NOBODY)
            g_assert_cmpint(guess.secrets[holder].hand.count[KING] +
                                guess.secrets[holder].face_down.count[KING],
                            ==, 1);
    }
}

typedef struct {
    int viewer, visits;
    TokeruGoitaMove moves[TOKERU_GOITA_LEVELS];
} Choices;

static void choose_again(const TokeruGoitaRound *round, void *data)
{
    Choices *first = data;
    if (first->visits++ % 97 != 0)
        return;
    TokeruGoitaSeen seen = tokeru_goita_seen_by(round, round->length, first->viewer);
    for (int level = 1; level <= TOKERU_GOITA_LEVELS; level++) {
        TokeruGoitaMove move =
            tokeru_goita_choose_move(&seen, level, (TokeruGoitaAdviceOptions){16, 7}, NULL);
        g_assert_cmpint(tokeru_goita_check_seen_move(&seen, move), ==, TOKERU_GOITA_LEGAL);
        if (first->visits == 1)
            first->moves[level - 1] = move;
        g_assert_true(tokeru_goita_same_move(move, first->moves[level - 1]));
    }
}

static void test_unseen_pieces_change_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int compared = 0; compared < 300;) {
        Dealer dealer;
        TokeruGoitaSeen seen;
        if (!take_late(random, 10, &dealer, &seen))
            continue;
        Choices choices = {seen.seat};
        dealer.visit = choose_again;
        dealer.data = &choices;
        fill(&dealer, 0, 0);
        compared += choices.visits / 97;
    }
}

static void test_advice_covers_the_legal_moves(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int i = 0; i < 150; i++) {
        TokeruGoitaRound round = play_at_random(random);
        int moves = g_rand_int_range(random, 0, round.length);
        TokeruGoitaPosition position = tokeru_goita_position_after(&round, moves);
        TokeruGoitaSeen seen = tokeru_goita_seen_by(&round, moves, position.turn);
        TokeruGoitaAdvice advice =
            tokeru_goita_advise(&seen, (TokeruGoitaAdviceOptions){9, i}, NULL);
        TokeruGoitaMove legal[TOKERU_GOITA_MOST_CHOICES];
        g_assert_cmpint(tokeru_goita_legal_moves(&position, legal), ==, advice.choices);
        for (int j = 0; j < advice.choices; j++) {
            const TokeruGoitaMoveAdvice *move = tokeru_goita_find_advice(&advice, legal[j]);
            g_assert_cmpfloat(move->points.mean, <=, advice.moves[0].points.mean);
            g_assert_cmpfloat(ABS(move->points.mean), <=, 100);
            g_assert_true(move->sure_points > 0 ? move->wins.mean == 1 : move->wins.margin > 0);
        }
    }
}

static int play_round(TokeruGoitaMatch *match, const int *levels, GRand *random)
{
    while (tokeru_goita_match_stage(match) == TOKERU_GOITA_CHOOSING)
        tokeru_goita_match_choose(match, true);
    while (tokeru_goita_match_stage(match) == TOKERU_GOITA_PLAYING) {
        TokeruGoitaSeen seen = tokeru_goita_match_seen_by(match, tokeru_goita_match_actor(match));
        TokeruGoitaAdviceOptions options = {.seed = g_rand_int(random)};
        tokeru_goita_match_move(
            match, tokeru_goita_choose_move(&seen, levels[seen.seat % 2], options, NULL));
    }
    const TokeruGoitaRound *round = tokeru_goita_match_round(match);
    return tokeru_goita_position_after(round, round->length).finisher;
}

static void test_level_two_wins_matches(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    int won = 0;
    for (int i = 0; i < 100; i++) {
        TokeruGoitaMatch match = {1, {{tokeru_goita_random_deal(&deck, random), i % SEATS}}};
        int finisher = play_round(&match, (int[]){2, 1}, random);
        while (tokeru_goita_match_stage(&match) == TOKERU_GOITA_ROUND_OVER) {
            TokeruGoitaPattern deal = tokeru_goita_random_deal(&deck, random);
            tokeru_goita_match_deal(&match, &deal, false);
            g_assert_cmpint(tokeru_goita_match_round(&match)->dealer, ==, finisher);
            finisher = play_round(&match, (int[]){2, 1}, random);
        }
        g_assert_cmpint(tokeru_goita_match_score(&match, match.length, finisher % 2), >=, 150);
        g_assert_cmpint(tokeru_goita_match_score(&match, match.length - 1, finisher % 2), <, 150);
        won += finisher % 2 == 0;
    }
    g_assert_cmpint(won, >, 70);
}

static void test_five_pawns_on_both_sides(void)
{
    TokeruGoitaMatch match = {1};
    g_assert_true(
        tokeru_goita_parse_history("11111234,11111234,22334455,55667788,s2", match.rounds, NULL));
    g_assert_cmpint(tokeru_goita_match_actor(&match), ==, 3);
    tokeru_goita_match_choose(&match, true);
    g_assert_cmpint(tokeru_goita_match_stage(&match), ==, TOKERU_GOITA_CHOOSING);
    g_assert_cmpint(tokeru_goita_match_actor(&match), ==, 2);
    TokeruGoitaSeen strong = tokeru_goita_match_seen_by(&match, 3);
    TokeruGoitaSeen weak = tokeru_goita_match_seen_by(&match, 2);
    g_assert_cmpfloat(tokeru_goita_expect_points(&strong, 1), >, 0);
    g_assert_cmpfloat(tokeru_goita_expect_points(&weak, 1), <, 0);

    tokeru_goita_match_choose(&match, false);
    g_assert_cmpint(tokeru_goita_match_stage(&match), ==, TOKERU_GOITA_THROWN_IN);
    TokeruGoitaPattern deal = match.rounds[0].deal;
    tokeru_goita_match_deal(&match, &deal, false);
    g_assert_cmpint(match.length, ==, 1);
    g_assert_cmpint(tokeru_goita_match_actor(&match), ==, 3);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/goita/seen/real-moves", test_real_moves_fit);
    g_test_add_func("/goita/seen/only-those", test_only_moves_that_fit);
    g_test_add_func("/goita/seen/odds", test_odds_in_play);
    g_test_add_func("/goita/seen/odds-after-five", test_odds_after_five_pawns);
    g_test_add_func("/goita/advice/sure-wins", test_sure_wins_hold_in_every_deal);
    g_test_add_func("/goita/advice/guesses", test_guesses_are_legal_deals);
    g_test_add_func("/goita/advice/unseen", test_unseen_pieces_change_nothing);
    g_test_add_func("/goita/advice/moves", test_advice_covers_the_legal_moves);
    g_test_add_func("/goita/match/levels", test_level_two_wins_matches);
    g_test_add_func("/goita/match/five", test_five_pawns_on_both_sides);
    return g_test_run();
}
