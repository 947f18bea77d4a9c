/* The rules, and the open-hands solver against a minimax that looks at every line. */
#include "formats/goita/history.h"
#include "solvers/goita/analysis.h"
#include "solvers/goita/review.h"
#include "support/support.h"

static TokeruGoitaRound read_round(const char *history, bool strict_king)
{
    g_autoptr(GError) error = NULL;
    TokeruGoitaRound round = {.strict_king = strict_king};
    tokeru_goita_parse_history(history, &round, &error);
    g_assert_no_error(error);
    return round;
}

static int minimax(const TokeruGoitaPosition *position);

static int value_of_move(TokeruGoitaPosition position, TokeruGoitaMove move)
{
    tokeru_goita_play(&position, move);
    return position.points > 0 ? position.points : -minimax(&position);
}

static int minimax(const TokeruGoitaPosition *position)
{
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    int best = INT_MIN;
    for (int i = tokeru_goita_legal_moves(position, moves) - 1; i >= 0; i--) {
        int value = value_of_move(*position, moves[i]);
        best = MAX(best, value);
    }
    return best;
}

static int pieces_left(const TokeruGoitaPosition *position)
{
    int pieces = 0;
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        pieces += tokeru_goita_hand_size(&position->hands[seat]);
    return pieces;
}

/* Plays a random deal at random, until the round ends or so few pieces are left. */
static TokeruGoitaRound play_at_random(GRand *random, int pieces)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(4);
    TokeruGoitaRound round = {tokeru_goita_random_deal(&deck, random)};
    round.dealer = g_rand_int_range(random, 0, 4);
    round.strict_king = g_rand_boolean(random);
    TokeruGoitaPosition position = tokeru_goita_position_after(&round, 0);
    while (position.points == 0 && pieces_left(&position) > pieces) {
        TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
        int choices = tokeru_goita_legal_moves(&position, moves);
        round.moves[round.length] = moves[g_rand_int_range(random, 0, choices)];
        tokeru_goita_play(&position, round.moves[round.length++]);
    }
    return round;
}

static void assert_line_gets_value(TokeruGoitaPosition position,
                                   const TokeruGoitaAnalysis *analysis)
{
    int seat = position.turn;
    for (int i = 0; i < analysis->line_length; i++) {
        g_assert_cmpint(tokeru_goita_check_move(&position, analysis->line[i]), ==,
                        TOKERU_GOITA_LEGAL);
        tokeru_goita_play(&position, analysis->line[i]);
    }
    g_assert_cmpint(tokeru_goita_result_for(&position, seat), ==, analysis->value.lower);
}

static void check_against_minimax(const TokeruGoitaPosition *position)
{
    TokeruGoitaAnalysis all = tokeru_goita_analyse(position, (TokeruGoitaAnalysisOptions){0}, NULL);
    g_assert_true(all.complete);
    for (int i = 0; i < all.choices; i++) {
        g_assert_cmpint(all.values[i].lower, ==, value_of_move(*position, all.moves[i]));
        g_assert_cmpint(all.values[i].upper, ==, all.values[i].lower);
    }
    assert_line_gets_value(*position, &all);

    TokeruGoitaAnalysisOptions quick = {.value_only = true};
    TokeruGoitaAnalysis best = tokeru_goita_analyse(position, quick, NULL);
    g_assert_cmpint(best.value.lower, ==, all.value.lower);
    g_assert_cmpint(best.value.upper, ==, all.value.lower);
    assert_line_gets_value(*position, &best);
}

static void test_endgames(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 300; trial++) {
        TokeruGoitaRound round = play_at_random(random, trial % 5 == 0 ? 18 : 16);
        TokeruGoitaPosition position = tokeru_goita_position_after(&round, round.length);
        check_against_minimax(&position);
    }
}

/* Random play seldom keeps both kings in one hand until the end. */
static void test_endgames_with_both_kings(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    TokeruGoitaDeck rest = {{{6, 2, 2, 2, 2, 1, 1}}, 4, 4};
    for (int trial = 0; trial < 60; trial++) {
        TokeruGoitaPattern deal = tokeru_goita_random_deal(&rest, random);
        TokeruGoitaPosition position = {.turn = trial % 4, .attacker = trial % 4};
        memcpy(position.hands, deal.hands, sizeof deal.hands);
        position.hands[0] = (TokeruGoitaHand){{[TOKERU_GOITA_KING] = 2}};
        position.hands[0].count[trial % 7]++;
        position.hands[0].count[trial % 3]++;
        check_against_minimax(&position);
    }
}

static void count_snapshot(const TokeruGoitaAnalysis *so_far, void *snapshots)
{
    int proved = 0;
    for (int i = 0; i < so_far->choices; i++)
        proved += so_far->values[i].lower == so_far->values[i].upper;
    g_assert_cmpint(proved, ==, ++*(int *)snapshots);
}

static void test_published_position(void)
{
    TokeruGoitaRound round = read_round("11244556,12234569,11123378,11113457,s3,313", false);
    TokeruGoitaPosition position = tokeru_goita_position_after(&round, 1);
    int snapshots = 0;
    TokeruGoitaAnalysisOptions options = {.watcher = count_snapshot, .user_data = &snapshots};
    TokeruGoitaAnalysis analysis = tokeru_goita_analyse(&position, options, NULL);
    const int values[] = {-10, -20, -20, -20, -30};
    g_assert_cmpint(snapshots, ==, G_N_ELEMENTS(values));
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        g_assert_cmpint(analysis.values[i].lower, ==, values[i]);
    assert_line_gets_value(position, &analysis);

    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    analysis = tokeru_goita_analyse(&position, (TokeruGoitaAnalysisOptions){0}, progress);
    g_assert_false(analysis.complete);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        g_assert_true(analysis.values[i].lower <= values[i] &&
                      values[i] <= analysis.values[i].upper);
    g_assert_cmpint(tokeru_goita_review(&round, false, progress).first_judged, ==, 1);
}

static void test_review(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int mistakes = 0;
    for (int trial = 0; trial < 3; trial++) {
        TokeruGoitaRound round = play_at_random(random, trial == 0 ? 14 : 0);
        TokeruGoitaReview review = tokeru_goita_review(&round, false, NULL);
        g_assert_cmpint(review.first_judged, ==, 0);
        for (int i = 0; i < round.length; i++) {
            TokeruGoitaPosition position = tokeru_goita_position_after(&round, i);
            TokeruGoitaVerdict verdict = review.verdicts[i];
            g_assert_cmpint(verdict.played_value, <=, verdict.best_value);
            if (pieces_left(&position) > 18)
                continue;
            g_assert_cmpint(verdict.best_value, ==, minimax(&position));
            g_assert_cmpint(verdict.best_value, ==, value_of_move(position, verdict.best));
            g_assert_cmpint(verdict.played_value, ==, value_of_move(position, round.moves[i]));
            mistakes += verdict.played_value < verdict.best_value;
        }
    }
    g_assert_cmpint(mistakes, >, 0);
}

static void test_declarations(void)
{
    const struct {
        const char *history;
        TokeruGoitaDeclaration expected;
    } cases[] = {
        {"11112345,11112345,12345678,12345678,s1", {TOKERU_GOITA_NO_DECLARATION}},
        {"22334455,11111234,11112345,15667788,s1", {TOKERU_GOITA_FIVE_PAWNS, 1, 0}},
        {"11111234,11111234,22334455,55667788,s1", {TOKERU_GOITA_FIVE_PAWNS, 0, 0}},
        {"22334455,11111234,55667788,11111234,s1", {TOKERU_GOITA_FIVE_PAWNS_EACH, 1, 150}},
        {"22334455,55667788,11111124,11112334,s1", {TOKERU_GOITA_SIX_PAWNS, 2, 30}},
        {"22334455,55667788,11111133,11112244,s1", {TOKERU_GOITA_SIX_PAWNS, 2, 40}},
        {"22334455,45566778,11122334,11111118,s1", {TOKERU_GOITA_SEVEN_PAWNS, 3, 100}},
        {"11111111,22334455,55667788,11223344,s2", {TOKERU_GOITA_EIGHT_PAWNS, 0, 100}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TokeruGoitaRound round = read_round(cases[i].history, false);
        TokeruGoitaDeclaration found = tokeru_goita_declaration(&round.deal);
        g_assert_cmpmem(&found, sizeof found, &cases[i].expected, sizeof found);
        g_assert_cmpint(tokeru_goita_position_after(&round, 0).points, ==, found.points);
    }
}

static void test_king_rule(void)
{
    const char *history = "11234588,11234567,11123456,11123457,s1,181,2p,3p,4p";
    const TokeruGoitaMove king = {.first = TOKERU_GOITA_PAWN, .attack = TOKERU_GOITA_KING};
    for (int strict = 0; strict <= 1; strict++) {
        TokeruGoitaRound round = read_round(history, strict);
        TokeruGoitaPosition start = tokeru_goita_position_after(&round, 0);
        TokeruGoitaPosition later = tokeru_goita_position_after(&round, round.length);
        g_assert_cmpint(tokeru_goita_check_move(&start, king), ==, TOKERU_GOITA_LEGAL);
        g_assert_cmpint(tokeru_goita_check_move(&later, king), ==,
                        strict ? TOKERU_GOITA_KING_NOT_FREE : TOKERU_GOITA_LEGAL);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/goita/rules/declarations", test_declarations);
    g_test_add_func("/goita/rules/king", test_king_rule);
    g_test_add_func("/goita/analysis/endgames", test_endgames);
    g_test_add_func("/goita/analysis/both-kings", test_endgames_with_both_kings);
    g_test_add_func("/goita/analysis/published", test_published_position);
    g_test_add_func("/goita/review", test_review);
    return g_test_run();
}
