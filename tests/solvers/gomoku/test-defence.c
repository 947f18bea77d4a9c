#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/course.h"
#include "solvers/gomoku/opening.h"
#include "support/support.h"

#define ROUNDS 6
#define ANY_LENGTH 30

/* Few points are free, so that the brute force ends. */
static TokeruGomokuPosition crowded_position(GRand *random, int index)
{
    return naive_random_position(random, (TokeruGomokuRules){6, 6, index % 3, 5}, 65);
}

static TokeruGomokuPosition after(TokeruGomokuPosition position, TokeruGomokuPoint point)
{
    position.stones[point] = position.to_move;
    position.to_move = tokeru_gomoku_opponent(position.to_move);
    return position;
}

static void test_effects(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int seen[TOKERU_GOMOKU_EFFECT_LOSES + 1] = {0};
    for (int i = 0; i < 60; i++) {
        TokeruGomokuPosition position = crowded_position(random, i);
        TokeruGomokuDefences defences;
        tokeru_gomoku_defences_init(&defences, &position, 1 + i % 2);
        while (tokeru_gomoku_defences_deepen(&defences, ROUNDS, NULL))
            continue;
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++) {
            TokeruGomokuEffect effect = defences.effects[point];
            bool legal = tokeru_gomoku_position_is_free(&position, point) &&
                         naive_is_legal(&position, point, position.to_move);
            seen[effect]++;
            g_assert_cmpint(effect != TOKERU_GOMOKU_EFFECT_ILLEGAL, ==, legal);
            TokeruGomokuPosition next = after(position, point);
            bool loses = legal && !naive_makes_five(&position, point, position.to_move) &&
                         brute_force_vct(&next, defences.threat_fours);
            g_assert_cmpint(effect == TOKERU_GOMOKU_EFFECT_LOSES, ==, loses);
        }
    }
    g_assert_cmpint(seen[TOKERU_GOMOKU_EFFECT_UNDECIDED], ==, 0);
    g_assert_cmpint(MIN(seen[TOKERU_GOMOKU_EFFECT_HOLDS], seen[TOKERU_GOMOKU_EFFECT_LOSES]), >, 20);
}

static bool starts_vcf(TokeruGomokuPosition position, TokeruGomokuPoint point)
{
    TokeruGomokuStone attacker = position.to_move;
    TokeruGomokuPoints fives;
    naive_five_points(&position, attacker, &fives);
    if (fives.count > 0 || !naive_is_legal(&position, point, attacker))
        return naive_makes_five(&position, point, attacker);
    position = after(position, point);
    naive_five_points(&position, position.to_move, &fives);
    if (fives.count > 0)
        return false;
    naive_five_points(&position, attacker, &fives);
    if (fives.count != 1 || !naive_is_legal(&position, fives.points[0], position.to_move))
        return fives.count > 0;
    position = after(position, fives.points[0]);
    return brute_force_vcf(&position, ANY_LENGTH);
}

static void test_first_moves(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int several = 0;
    for (int i = 0; i < 100; i++) {
        TokeruGomokuPosition position =
            naive_random_position(random, (TokeruGomokuRules){7, 7, i % 3, 5}, 45);
        TokeruGomokuPoints winning, undecided, expected = {0};
        tokeru_gomoku_list_first_moves(&position, 0, ROUNDS, NULL, &winning, &undecided);
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
            if (tokeru_gomoku_position_is_free(&position, point) && starts_vcf(position, point))
                tokeru_gomoku_points_add(&expected, point);
        g_assert_cmpint(undecided.count, ==, 0);
        g_assert_cmpmem(winning.points, winning.count * sizeof(int), expected.points,
                        expected.count * sizeof(int));
        several += winning.count > 1;
    }
    g_assert_cmpint(several, >, 5);
}

static void test_some_attack_keeps_a_win(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 60; i++) {
        TokeruGomokuPosition position = crowded_position(random, i);
        TokeruGomokuPoints winning, undecided;
        tokeru_gomoku_list_first_moves(&position, 2, ROUNDS, NULL, &winning, &undecided);
        g_assert_cmpint(winning.count > 0, ==, brute_force_vct(&position, 2));
    }
}

static TokeruGomokuGame *play_out(GRand *random, TokeruGomokuPosition position)
{
    TokeruGomokuGame *game = tokeru_gomoku_game_new(&position);
    while (!tokeru_gomoku_game_replay(game).result) {
        TokeruGomokuPoint point = g_rand_int_range(random, 0, TOKERU_GOMOKU_POINTS);
        if (!tokeru_gomoku_position_is_free(&position, point))
            continue;
        tokeru_gomoku_game_add(game, point, position.to_move);
        position = after(position, point);
    }
    return game;
}

static void test_losing_move(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int early = 0;
    for (int i = 0; i < 100; i++) {
        g_autoptr(TokeruGomokuGame) game = play_out(random, crowded_position(random, i));
        g_autoptr(TokeruGomokuCourse) course = tokeru_gomoku_course_new(game, 0, 2);
        while (tokeru_gomoku_course_advance(course, game, ROUNDS, NULL))
            continue;
        int expected = 0, end = (int)game->moves->len;
        for (int ply = end; course->winner && ply > 0; ply--) {
            TokeruGomokuPosition position;
            tokeru_gomoku_game_position(game, ply, &position);
            if (position.to_move != course->winner)
                continue;
            if (ply < end && !brute_force_vct(&position, 2))
                break;
            expected = ply;
        }
        g_assert_true(course->is_earliest);
        g_assert_cmpint(course->losing_ply, ==, expected);
        early += expected > 0 && expected < end - 1;
    }
    g_assert_cmpint(early, >, 5);
}

static void test_limits_are_not_proofs(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, "h8i9j8i8i7g9j6k5j7");
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_shrink_budgets(progress, 1e-6);
    TokeruGomokuDefences defences;
    tokeru_gomoku_defences_init(&defences, &position, 3);
    g_assert_true(tokeru_gomoku_defences_deepen(&defences, 1, progress));
    g_assert_false(tokeru_gomoku_defences_deepen(&defences, 1, progress));
    g_assert_cmpint(tokeru_gomoku_defences_list(&defences, TOKERU_GOMOKU_EFFECT_UNDECIDED, NULL), >,
                    0);
}

static int find_opening(TokeruGomokuPoint second, TokeruGomokuPoint third)
{
    TokeruGomokuPosition start = naive_position(TOKERU_GOMOKU_RENJU, 15, "");
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    tokeru_gomoku_game_add(game, naive_point(15, "h8"), TOKERU_GOMOKU_BLACK);
    tokeru_gomoku_game_add(game, second, TOKERU_GOMOKU_WHITE);
    tokeru_gomoku_game_add(game, third, TOKERU_GOMOKU_BLACK);
    return tokeru_gomoku_find_opening(game);
}

static void test_openings(void)
{
    guint seen = 0;
    for (int i = 0; i < 9 * 25; i++) {
        TokeruGomokuPoint second = tokeru_gomoku_point(6 + i % 3, 6 + i / 3 % 3);
        TokeruGomokuPoint third = tokeru_gomoku_point(5 + i / 9 % 5, 5 + i / 45);
        TokeruGomokuPoint centre = naive_point(15, "h8");
        if (second == centre || third == centre || second == third)
            continue;
        g_assert_cmpint(find_opening(second, third), >=, 0);
        seen |= 1U << find_opening(second, third);
    }
    g_assert_cmpuint(seen, ==, (1U << TOKERU_GOMOKU_OPENINGS) - 1);
    g_assert_cmpint(find_opening(naive_point(15, "g8"), naive_point(15, "g7")), ==, 4 - 1);
    g_assert_cmpint(find_opening(naive_point(15, "g7"), naive_point(15, "g9")), ==, 13 + 7 - 1);
    g_assert_cmpint(find_opening(naive_point(15, "h9"), naive_point(15, "h11")), ==,
                    TOKERU_GOMOKU_NO_OPENING);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/defence/effects", test_effects);
    g_test_add_func("/gomoku/defence/first-moves", test_first_moves);
    g_test_add_func("/gomoku/defence/some-attack-keeps-a-win", test_some_attack_keeps_a_win);
    g_test_add_func("/gomoku/defence/losing-move", test_losing_move);
    g_test_add_func("/gomoku/defence/limits-are-not-proofs", test_limits_are_not_proofs);
    g_test_add_func("/gomoku/defence/openings", test_openings);
    return g_test_run();
}
