#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/player.h"
#include "support/support.h"

/* Nothing asserted here depends on how much gets done in this time. */
#define SHORT_TURN_SECONDS 0.002

static TokeruGomokuPoint choose(const TokeruGomokuPosition *position, int level)
{
    return tokeru_gomoku_choose_move(position, (TokeruGomokuPlayer){level, SHORT_TURN_SECONDS, 1},
                                     NULL);
}

static void test_known_faults(void)
{
    TokeruGomokuPosition forbidden_block =
        naive_position(TOKERU_GOMOKU_RENJU, 15, "h8g6f6g5f7g4h7g3g2a1");
    TokeruGomokuPosition lost = naive_position(TOKERU_GOMOKU_FREESTYLE, 15,
                                               "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    TokeruGomokuPosition empty = naive_position(TOKERU_GOMOKU_RENJU, 15, "");
    for (int level = TOKERU_GOMOKU_MIN_LEVEL; level <= TOKERU_GOMOKU_MAX_LEVEL; level++) {
        g_assert_true(
            naive_is_legal(&forbidden_block, choose(&forbidden_block, level), TOKERU_GOMOKU_BLACK));
        g_assert_cmpint(choose(&lost, level), ==, naive_point(15, "e7"));
        g_assert_cmpint(choose(&empty, level), ==, naive_point(15, "h8"));
    }
}

static void test_no_move(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, "a1a2a3a4a5//w");
    g_assert_cmpint(choose(&position, 3), ==, TOKERU_GOMOKU_NO_POINT);
    position = naive_position(TOKERU_GOMOKU_RENJU, 15, "h8");
    position.rules.run = 9;
    g_assert_cmpint(choose(&position, 3), ==, TOKERU_GOMOKU_NO_POINT);
}

static bool can_block(TokeruGomokuPosition *position)
{
    TokeruGomokuPoints fives;
    naive_five_points(position, tokeru_gomoku_opponent(position->to_move), &fives);
    for (int i = 0; i < fives.count; i++)
        if (naive_is_legal(position, fives.points[i], position->to_move))
            return true;
    return false;
}

static void check_keeps_vcf(TokeruGomokuPosition position, TokeruGomokuPoint move)
{
    TokeruGomokuPoints fives;
    tokeru_gomoku_position_play(&position, move);
    naive_five_points_near(&position, move, &fives);
    g_assert_cmpint(fives.count, >, 0);
    if (!naive_is_legal(&position, fives.points[0], position.to_move))
        return;
    tokeru_gomoku_position_play(&position, fives.points[0]);
    g_assert_true(brute_force_vcf(&position, TOKERU_GOMOKU_POINTS));
}

static void test_duties(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int fives = 0, blocks = 0, vcfs = 0;
    for (int i = 0; i < 450; i++) {
        TokeruGomokuRules rules = {6 + i % 4, 8, i % 3, 5};
        TokeruGomokuPosition position = naive_random_position(random, rules, 36);
        int level = 1 + i % TOKERU_GOMOKU_MAX_LEVEL;
        TokeruGomokuPoint move = choose(&position, level);
        g_assert_true(naive_is_legal(&position, move, position.to_move));
        if (brute_force_vcf(&position, 1)) {
            g_assert_true(naive_makes_five(&position, move, position.to_move));
            fives++;
        } else if (can_block(&position)) {
            g_assert_true(
                naive_makes_five(&position, move, tokeru_gomoku_opponent(position.to_move)));
            blocks++;
        } else if (level >= 3 && brute_force_vcf(&position, TOKERU_GOMOKU_POINTS)) {
            check_keeps_vcf(position, move);
            vcfs++;
        }
    }
    g_assert_cmpint(MIN(fives, MIN(blocks, vcfs)), >, 10);
}

static void test_games_to_the_end(void)
{
    static const TokeruGomokuRules RULES[] = {
        {5, 5, 0, 5}, {6, 7, 2, 5}, {26, 5, 1, 5}, {26, 26, 2, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        TokeruGomokuPosition position;
        tokeru_gomoku_position_init(&position, RULES[i]);
        for (int ply = 0; !tokeru_gomoku_position_is_full(&position) &&
                          !tokeru_gomoku_judge_position(&position, NULL);
             ply++) {
            TokeruGomokuPoint move = choose(&position, 1 + ply % TOKERU_GOMOKU_MAX_LEVEL);
            g_assert_true(tokeru_gomoku_position_is_free(&position, move));
            if (!naive_is_legal(&position, move, position.to_move))
                for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
                    g_assert_false(naive_is_legal(&position, point, position.to_move));
            tokeru_gomoku_position_play(&position, move);
        }
    }
}

static void test_stopped_player_still_wins_by_fours(void)
{
    TokeruGomokuPosition position =
        naive_position(TOKERU_GOMOKU_RENJU, 15, "g5j3e5e2d6f4e7f6f8c5g7g6h6i5f7d7");
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    check_keeps_vcf(position,
                    tokeru_gomoku_choose_move(&position, (TokeruGomokuPlayer){5}, progress));
}

static void test_looking_ahead_stops_a_double_threat(void)
{
    /* Black threatens a four-three at h8, and has no open three to give the danger away. */
    TokeruGomokuPosition position =
        naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "e8f8g8h9h10/d8a1o1a15/w");
    for (uint32_t seed = 0; seed < 5; seed++) {
        TokeruGomokuPosition next = position;
        tokeru_gomoku_position_play(
            &next, tokeru_gomoku_choose_move(&position, (TokeruGomokuPlayer){4, 60, seed}, NULL));
        g_assert_false(brute_force_vcf(&next, TOKERU_GOMOKU_POINTS));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/player/known-faults", test_known_faults);
    g_test_add_func("/gomoku/player/no-move", test_no_move);
    g_test_add_func("/gomoku/player/duties", test_duties);
    g_test_add_func("/gomoku/player/games", test_games_to_the_end);
    g_test_add_func("/gomoku/player/stopped", test_stopped_player_still_wins_by_fours);
    g_test_add_func("/gomoku/player/double-threat", test_looking_ahead_stops_a_double_threat);
    return g_test_run();
}
