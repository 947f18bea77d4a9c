#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/review.h"
#include "solvers/gomoku/vcf.h"
#include "support/support.h"

static TokeruGomokuPosition random_position(GRand *random, int i, int largest)
{
    int width = g_rand_int_range(random, 5, largest + 1);
    TokeruGomokuRules rules = {width, g_rand_int_range(random, 5, largest + 1), i % 3, 5};
    return naive_random_position(random, rules, rules.width * rules.height / 2);
}

static void test_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int long_wins = 0, none = 0;
    for (int i = 0; i < 900; i++) {
        TokeruGomokuPosition position = random_position(random, i, 9);
        TokeruGomokuVcf vcf;
        tokeru_gomoku_find_vcf(&position, NULL, &vcf);
        if (vcf.answer == TOKERU_GOMOKU_NONE) {
            g_assert_false(brute_force_vcf(&position, TOKERU_GOMOKU_POINTS));
            none++;
            continue;
        }
        g_assert_cmpint(vcf.answer, ==, TOKERU_GOMOKU_FOUND);
        g_assert_true(vcf.shortest);
        g_assert_cmpint(vcf.length, ==, vcf.line.count / 2 + 1);
        g_assert_true(check_line(&position, vcf.line.points, vcf.line.count));
        g_assert_false(brute_force_vcf(&position, vcf.length - 1));
        long_wins += vcf.length > 2;
    }
    g_assert_cmpint(long_wins, >, 30);
    g_assert_cmpint(none, >, 30);
}

/* A four against each edge and across each corner, where a line's mask begins or ends. */
static void test_every_line_of_large_boards(void)
{
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    static const TokeruGomokuRules RULES[] = {{26, 26, 1, 5}, {26, 5, 0, 5}, {5, 26, 2, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        for (int j = 0; j < TOKERU_GOMOKU_POINTS * 4; j++) {
            int x = tokeru_gomoku_column(j / 4), y = tokeru_gomoku_row(j / 4);
            int dx = STEPS[j % 4][0], dy = STEPS[j % 4][1];
            if (!tokeru_gomoku_rules_contain(&RULES[i], x, y) ||
                !tokeru_gomoku_rules_contain(&RULES[i], x + 4 * dx, y + 4 * dy))
                continue;
            TokeruGomokuPosition position = {RULES[i], TOKERU_GOMOKU_BLACK};
            for (int k = 0; k < 5; k++)
                position.stones[tokeru_gomoku_point(x + k * dx, y + k * dy)] = k != 2;
            TokeruGomokuVcf vcf;
            tokeru_gomoku_find_vcf(&position, NULL, &vcf);
            g_assert_cmpint(vcf.line.count, ==, 1);
            g_assert_cmpint(vcf.line.points[0], ==, tokeru_gomoku_point(x + 2 * dx, y + 2 * dy));
        }
    }
}

static void test_forbidden_block(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, "h8f6f7h7g2/g6g5g4/w");
    TokeruGomokuVcf vcf;
    tokeru_gomoku_find_vcf(&position, NULL, &vcf);
    g_assert_cmpint(vcf.length, ==, 2);
    g_assert_true(check_line(&position, vcf.line.points, vcf.line.count));

    TokeruGomokuPoint line[] = {naive_point(15, "g3"), naive_point(15, "g7")};
    g_assert_true(check_line(&position, line, 2));
    position.rules.rule = TOKERU_GOMOKU_STANDARD;
    g_assert_false(check_line(&position, line, 2));
}

static void test_answers_without_a_proof(void)
{
    TokeruGomokuVcf vcf;
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "h8h9h10//b");
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    tokeru_gomoku_find_vcf(&position, progress, &vcf);
    g_assert_cmpint(vcf.answer, ==, TOKERU_GOMOKU_STOPPED);

    position.rules.run = 4;
    tokeru_gomoku_find_vcf(&position, NULL, &vcf);
    g_assert_cmpint(vcf.answer, ==, TOKERU_GOMOKU_UNSUPPORTED);

    position = naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "h8h9h10/a1a2a3a4a5/b");
    tokeru_gomoku_find_vcf(&position, NULL, &vcf);
    g_assert_cmpint(vcf.answer, ==, TOKERU_GOMOKU_ALREADY_OVER);
}

static void mark_points(const TokeruGomokuPoints *points, bool *marks)
{
    for (int i = 0; i < points->count; i++)
        marks[points->points[i]] = true;
}

static void check_defence(TokeruGomokuPosition position, const TokeruGomokuDefence *defence)
{
    bool listed[TOKERU_GOMOKU_POINTS] = {false};
    mark_points(&defence->moves, listed);
    mark_points(&defence->delays, listed);
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++) {
        bool stops = naive_is_legal(&position, point, position.to_move);
        if (stops && !naive_makes_five(&position, point, position.to_move)) {
            TokeruGomokuPosition next = position;
            tokeru_gomoku_position_play(&next, point);
            stops = !brute_force_vcf(&next, TOKERU_GOMOKU_POINTS);
        }
        g_assert_cmpint(listed[point], ==, stops);
    }
}

static void test_defend_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int stopped = 0, lost = 0;
    for (int i = 0; i < 300; i++) {
        TokeruGomokuPosition position = random_position(random, i, 8);
        TokeruGomokuDefence defence;
        tokeru_gomoku_defend(&position, NULL, &defence);
        if (defence.threat.answer != TOKERU_GOMOKU_FOUND)
            continue;
        g_assert_cmpint(defence.answer, ==,
                        defence.moves.count ? TOKERU_GOMOKU_FOUND : TOKERU_GOMOKU_NONE);
        check_defence(position, &defence);
        stopped += defence.moves.count > 0;
        lost += defence.moves.count == 0;
    }
    g_assert_cmpint(stopped, >, 10);
    g_assert_cmpint(lost, >, 3);
}

static void test_fours_that_only_delay(void)
{
    TokeruGomokuDefence defence;
    TokeruGomokuPosition position =
        naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "h8h9h10l3m3k3/a1b1c1/w");
    tokeru_gomoku_defend(&position, NULL, &defence);
    g_assert_cmpint(defence.answer, ==, TOKERU_GOMOKU_NONE);
    g_assert_cmpint(defence.delays.count, ==, 2);

    /* With one three, the blocks stop it and the fours do not. */
    position = naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "h8h9h10/a1b1c1/w");
    tokeru_gomoku_defend(&position, NULL, &defence);
    g_assert_cmpint(defence.moves.count, ==, 2);
    g_assert_cmpint(defence.delays.count, ==, 2);

    /* The four at h7 stops one three, and leaves time to stop the other. */
    position = naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "h8h9h10l3m3k3d7/e7f7g7/w");
    tokeru_gomoku_defend(&position, NULL, &defence);
    g_assert_cmpint(defence.moves.count, ==, 1);
    g_assert_cmpint(defence.moves.points[0], ==, naive_point(15, "h7"));
}

static void test_review(void)
{
    static const struct {
        const char *move;
        TokeruGomokuMark mark;
        int length, allowed;
    } ROWS[] = {
        {"o15", TOKERU_GOMOKU_MARK_MISSED, 2, 0}, {"o13", TOKERU_GOMOKU_MARK_NONE, 0, 2},
        {"d1", TOKERU_GOMOKU_MARK_SLOWER, 2, 0},  {"e1", TOKERU_GOMOKU_MARK_NONE, 0, 2},
        {"h7", TOKERU_GOMOKU_MARK_KEPT, 2, 0},    {"h6", TOKERU_GOMOKU_MARK_NONE, 0, 1},
        {"h11", TOKERU_GOMOKU_MARK_FIVE, 1, 0},   {"o1"},
    };
    TokeruGomokuPosition start = naive_position(TOKERU_GOMOKU_RENJU, 15, "h8h9h10a1b1c1//b");
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++)
        tokeru_gomoku_game_add(game, naive_point(15, ROWS[i].move), 1 + i % 2);

    TokeruGomokuAnswer answer;
    g_autoptr(GArray) rows = tokeru_gomoku_review(game, NULL, &answer);
    g_assert_cmpint(answer, ==, TOKERU_GOMOKU_FOUND);
    g_assert_cmpuint(rows->len, ==, G_N_ELEMENTS(ROWS) - 1);
    for (guint i = 0; i < rows->len; i++) {
        const TokeruGomokuReviewRow *row = &g_array_index(rows, TokeruGomokuReviewRow, i);
        g_assert_cmpint(row->ply, ==, i + 1);
        g_assert_cmpint(row->mark, ==, ROWS[i].mark);
        g_assert_cmpint(row->length, ==, ROWS[i].length);
        g_assert_cmpint(row->allowed, ==, ROWS[i].allowed);
        TokeruGomokuPosition position;
        tokeru_gomoku_game_position(game, i, &position);
        g_assert_cmpint(check_line(&position, (TokeruGomokuPoint *)row->line->data, row->line->len),
                        ==, row->length > 0);
    }

    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_autoptr(GArray) stopped = tokeru_gomoku_review(game, progress, &answer);
    g_assert_cmpint(answer, ==, TOKERU_GOMOKU_STOPPED);
    g_assert_cmpuint(stopped->len, ==, 0);
}

/* White has ten threes that make a four each and never meet: no VCF, but a thousand sets of fours
 * to try before that is known. */
#define CLOSED_THREES_BLACK "a1a6a11a16a21z2z7z12z17z22"
#define CLOSED_THREES_WHITE                                                                        \
    "b1c1d1b6c6d6b11c11d11b16c16d16b21c21d21w2x2y2w7x7y7w12x12y12w17x17y17w22x22y22"

static TokeruProgress *new_small_budget(void)
{
    TokeruProgress *progress = tokeru_progress_new();
    tokeru_progress_shrink_budgets(progress, 1e-5);
    return progress;
}

static void test_defence_over_budget(void)
{
    TokeruGomokuPosition position = naive_position(
        TOKERU_GOMOKU_FREESTYLE, 26, CLOSED_THREES_BLACK "/" CLOSED_THREES_WHITE "l24m24n24/b");
    TokeruGomokuDefence defence;
    tokeru_gomoku_defend(&position, NULL, &defence);
    g_assert_cmpint(defence.answer, <=, TOKERU_GOMOKU_NONE);

    g_autoptr(TokeruProgress) progress = new_small_budget();
    tokeru_gomoku_defend(&position, progress, &defence);
    g_assert_cmpint(defence.threat.answer, ==, TOKERU_GOMOKU_FOUND);
    g_assert_cmpint(defence.answer, ==, TOKERU_GOMOKU_OVER_BUDGET);
}

static TokeruGomokuMark mark_only_move(TokeruGomokuStone stone, TokeruProgress *progress)
{
    TokeruGomokuPosition start = naive_position(TOKERU_GOMOKU_FREESTYLE, 26,
                                                CLOSED_THREES_BLACK "/" CLOSED_THREES_WHITE "/b");
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    tokeru_gomoku_game_add(game, naive_point(26, "m26"), stone);
    TokeruGomokuAnswer answer;
    g_autoptr(GArray) rows = tokeru_gomoku_review(game, progress, &answer);
    g_assert_cmpuint(rows->len, ==, 1);
    return g_array_index(rows, TokeruGomokuReviewRow, 0).mark;
}

/* The long search comes before a move of White's, and after one of Black's. */
static void test_review_over_budget(void)
{
    g_autoptr(TokeruProgress) progress = new_small_budget();
    for (TokeruGomokuStone stone = TOKERU_GOMOKU_BLACK; stone <= TOKERU_GOMOKU_WHITE; stone++) {
        g_assert_cmpint(mark_only_move(stone, NULL), ==, TOKERU_GOMOKU_MARK_NONE);
        g_assert_cmpint(mark_only_move(stone, progress), ==, TOKERU_GOMOKU_MARK_UNKNOWN);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/vcf/against-brute-force", test_against_brute_force);
    g_test_add_func("/gomoku/vcf/every-line", test_every_line_of_large_boards);
    g_test_add_func("/gomoku/vcf/forbidden-block", test_forbidden_block);
    g_test_add_func("/gomoku/vcf/without-a-proof", test_answers_without_a_proof);
    g_test_add_func("/gomoku/defend/against-brute-force", test_defend_against_brute_force);
    g_test_add_func("/gomoku/defend/delays", test_fours_that_only_delay);
    g_test_add_func("/gomoku/review", test_review);
    g_test_add_func("/gomoku/defend/over-budget", test_defence_over_budget);
    g_test_add_func("/gomoku/review-over-budget", test_review_over_budget);
    return g_test_run();
}
