#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/vcf.h"
#include "support/support.h"

#define THREES_POSITION "h8h9h10i7j9/g8h7i9i11j8/b"

/* Takes the attacker's stones off a random board until its VCFs are gone: wins by threats are
 * common on such boards. */
static TokeruGomokuPosition promising_position(GRand *random, TokeruGomokuRules rules, int stones)
{
    TokeruGomokuPosition position = naive_random_position(random, rules, stones);
    for (;;) {
        TokeruGomokuVcf vcf;
        tokeru_gomoku_find_vcf(&position, NULL, &vcf);
        if (vcf.answer == TOKERU_GOMOKU_NONE)
            return position;
        TokeruGomokuPoint point = g_rand_int_range(random, 0, TOKERU_GOMOKU_POINTS);
        while (position.stones[point] != position.to_move)
            point = g_rand_int_range(random, 0, TOKERU_GOMOKU_POINTS);
        position.stones[point] = TOKERU_GOMOKU_EMPTY;
    }
}

static int longest_threat(const TokeruGomokuProof *proof)
{
    int fours = proof->otherwise_count / 2;
    for (int i = 0; i < proof->reply_count; i++) {
        int below = longest_threat(proof->replies[i].proof);
        fours = MAX(fours, below);
    }
    return fours;
}

static void test_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int seen[TOKERU_GOMOKU_UNSUPPORTED + 1] = {0};
    for (int i = 0; i < 450; i++) {
        TokeruGomokuPosition position =
            promising_position(random, (TokeruGomokuRules){7, 6, i % 3, 5}, 70);
        int threat_fours = 1 + i / 3 % 3;
        g_autoptr(TokeruGomokuVct) vct =
            tokeru_gomoku_find_vct_within(&position, threat_fours, 700, NULL);
        seen[vct->answer]++;
        if (vct->answer != TOKERU_GOMOKU_OVER_BUDGET)
            g_assert_cmpint(vct->answer, ==,
                            brute_force_vct(&position, threat_fours) ? TOKERU_GOMOKU_FOUND
                                                                     : TOKERU_GOMOKU_NONE);
    }
    g_assert_cmpint(seen[TOKERU_GOMOKU_FOUND], >, 3);
    g_assert_cmpint(seen[TOKERU_GOMOKU_NONE], >, 50);
}

/* Half the defences are next to the last attack, where they are likely to be listed. */
static TokeruGomokuPoint random_defence(GRand *random, TokeruGomokuPosition *position,
                                        TokeruGomokuPoint attack)
{
    int reach = g_rand_boolean(random) ? 2 : TOKERU_GOMOKU_MAX_SIZE;
    TokeruGomokuPoints fives;
    naive_five_points(position, tokeru_gomoku_opponent(position->to_move), &fives);
    for (int tries = 0; tries < 20; tries++) {
        int x = tokeru_gomoku_column(attack) + g_rand_int_range(random, -reach, reach + 1);
        int y = tokeru_gomoku_row(attack) + g_rand_int_range(random, -reach, reach + 1);
        if (!tokeru_gomoku_rules_contain(&position->rules, x, y))
            continue;
        bool blocks = fives.count && g_rand_int_range(random, 0, 4);
        TokeruGomokuPoint point = blocks ? fives.points[0] : tokeru_gomoku_point(x, y);
        if (naive_is_legal(position, point, position->to_move))
            return point;
    }
    return TOKERU_GOMOKU_NO_POINT;
}

static void play_out(GRand *random, const TokeruGomokuVct *vct)
{
    TokeruGomokuPosition position = vct->position;
    TokeruGomokuPoints played = {0};
    for (;;) {
        TokeruGomokuPoint attack = tokeru_gomoku_vct_reply(vct, played.points, played.count);
        g_assert_true(naive_is_legal(&position, attack, position.to_move));
        g_assert_cmpint(played.count / 2, <, vct->proof->length);
        if (naive_makes_five(&position, attack, position.to_move))
            return;
        tokeru_gomoku_position_play(&position, attack);
        TokeruGomokuPoint defence = random_defence(random, &position, attack);
        g_assert_false(naive_makes_five(&position, defence, position.to_move));
        tokeru_gomoku_position_play(&position, defence);
        tokeru_gomoku_points_add(&played, attack);
        tokeru_gomoku_points_add(&played, defence);
    }
}

static void test_proofs_hold(void)
{
    enum {
        POSITIONS = 10000
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int with_choices = 0;
    for (int i = 0; i < 400; i++) {
        TokeruGomokuRules rules = {9 + i % 3, 10, MIN(i % 5, TOKERU_GOMOKU_RENJU), 5};
        TokeruGomokuPosition position = promising_position(random, rules, 50);
        g_autoptr(TokeruGomokuVct) vct =
            tokeru_gomoku_find_vct_within(&position, 1 + i / 3 % 3, POSITIONS, NULL);
        /* A win that the search claims and the tree cannot bear out would end in this way. */
        if (vct->answer == TOKERU_GOMOKU_OVER_BUDGET)
            g_assert_cmpuint(vct->positions, >=, POSITIONS);
        if (!vct->proof)
            continue;
        g_assert_true(check_proof(&position, vct->proof));
        g_assert_cmpint(longest_threat(vct->proof), <=, vct->threat_fours);
        for (int j = 0; j < 10; j++)
            play_out(random, vct);
        with_choices += vct->proof->reply_count > 1;
    }
    g_assert_cmpint(with_choices, >, 15);
}

static void test_checker_rejects_gaps(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, "h8h9j10k10/a1b1c1/b");
    g_autoptr(TokeruGomokuVct) vct = tokeru_gomoku_find_vct(&position, 1, NULL);
    g_assert_true(check_proof(&position, vct->proof));
    g_assert_cmpint(vct->proof->reply_count, >, 2);
    for (int i = 0; i < vct->proof->reply_count; i++) {
        TokeruGomokuProof holed = *vct->proof;
        g_autofree TokeruGomokuReply *replies =
            g_memdup2(holed.replies, holed.reply_count * sizeof *replies);
        replies[i] = replies[--holed.reply_count];
        holed.replies = replies;
        g_assert_false(check_proof(&position, &holed));
    }
}

static void test_main_line(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, THREES_POSITION);
    g_autoptr(TokeruGomokuVct) vct = tokeru_gomoku_find_vct(&position, 1, NULL);
    TokeruGomokuPoints line;
    tokeru_gomoku_vct_main_line(vct, &line);
    g_assert_cmpint(line.count % 2, ==, 1);
    for (int i = 0; i < line.count; i++) {
        g_assert_cmpint(tokeru_gomoku_vct_reply(vct, line.points, i), ==,
                        i % 2 ? TOKERU_GOMOKU_NO_POINT : line.points[i]);
        g_assert_cmpint(naive_makes_five(&position, line.points[i], position.to_move), ==,
                        i == line.count - 1);
        tokeru_gomoku_position_play(&position, line.points[i]);
    }
    TokeruGomokuPoint astray[] = {naive_point(15, "a1"), naive_point(15, "a2")};
    g_assert_cmpint(tokeru_gomoku_vct_reply(vct, astray, 2), ==, TOKERU_GOMOKU_NO_POINT);
}

static void test_none_is_not_stopped(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, THREES_POSITION);
    g_autoptr(TokeruGomokuVct) fours_only = tokeru_gomoku_find_vct(&position, 0, NULL);
    g_assert_cmpint(fours_only->answer, ==, TOKERU_GOMOKU_NONE);

    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_autoptr(TokeruGomokuVct) stopped = tokeru_gomoku_find_vct(&position, 1, progress);
    g_assert_cmpint(stopped->answer, ==, TOKERU_GOMOKU_STOPPED);
    g_assert_null(stopped->proof);
}

/* The first position needs the search. The second is won by fours, so it needs only the tree. */
static void test_memory_budgets(void)
{
    const char *positions[] = {THREES_POSITION, "h8h9h10//b"};
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_shrink_budgets(progress, 1e-6);
    for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
        TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, positions[i]);
        g_autoptr(TokeruGomokuVct) whole = tokeru_gomoku_find_vct(&position, 1, NULL);
        g_autoptr(TokeruGomokuVct) cut = tokeru_gomoku_find_vct(&position, 1, progress);
        g_assert_cmpint(whole->answer, ==, TOKERU_GOMOKU_FOUND);
        g_assert_cmpint(cut->answer, ==, TOKERU_GOMOKU_OVER_BUDGET);
        g_assert_null(cut->proof);
    }
    /* With no win there is no tree, so only the search can have run out. */
    TokeruGomokuPosition quiet = naive_position(TOKERU_GOMOKU_RENJU, 15, "h8//b");
    g_autoptr(TokeruGomokuVct) none = tokeru_gomoku_find_vct(&quiet, 1, NULL);
    g_autoptr(TokeruGomokuVct) unknown = tokeru_gomoku_find_vct(&quiet, 1, progress);
    g_assert_cmpint(none->answer, ==, TOKERU_GOMOKU_NONE);
    g_assert_cmpint(unknown->answer, ==, TOKERU_GOMOKU_OVER_BUDGET);
}

/* After j7 i7 j8 j11 the win goes on at l11, which only the four at j9 links to the attack. */
static void test_threat_linked_by_a_four(void)
{
    TokeruGomokuPosition position =
        naive_position(TOKERU_GOMOKU_RENJU, 15, "j10i11h9k11i9g9f8k9h8g8g7l8h7f6g5h6i5h5");
    g_autoptr(TokeruGomokuVct) vct =
        tokeru_gomoku_find_vct_within(&position, TOKERU_GOMOKU_DEFAULT_THREAT_FOURS, 400000, NULL);
    g_assert_true(vct->proof && check_proof(&position, vct->proof));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/vct/against-brute-force", test_against_brute_force);
    g_test_add_func("/gomoku/vct/proofs-hold", test_proofs_hold);
    g_test_add_func("/gomoku/vct/checker-rejects-gaps", test_checker_rejects_gaps);
    g_test_add_func("/gomoku/vct/main-line", test_main_line);
    g_test_add_func("/gomoku/vct/none-is-not-stopped", test_none_is_not_stopped);
    g_test_add_func("/gomoku/vct/memory-budgets", test_memory_budgets);
    g_test_add_func("/gomoku/vct/linked-threat", test_threat_linked_by_a_four);
    return g_test_run();
}
