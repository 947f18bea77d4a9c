#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/evaluation.h"
#include "solvers/gomoku/thinker.h"
#include "support/support.h"

static int score_of(const Evaluation *evaluation, Stone mover)
{
    Opinion opinion;
    tokeru_gomoku_evaluation_judge(evaluation, mover, &opinion);
    return opinion.score;
}

static int fresh_score(const TokeruGomokuPosition *position)
{
    Board board;
    tokeru_gomoku_board_init(&board, position);
    g_autoptr(Evaluation) evaluation = tokeru_gomoku_evaluation_new(&board, &tokeru_gomoku_network);
    return score_of(evaluation, position->to_move);
}

static void test_evaluation_follows_moves(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 12; i++) {
        TokeruGomokuPosition start =
            naive_random_position(random, (TokeruGomokuRules){9 + i, 26 - i, i % 3, 5}, 20);
        TokeruGomokuPosition position = start,
                             transposed = {{start.rules.height, start.rules.width, i % 3, 5},
                                           start.to_move};
        Board board;
        tokeru_gomoku_board_init(&board, &start);
        g_autoptr(Evaluation) evaluation =
            tokeru_gomoku_evaluation_new(&board, &tokeru_gomoku_network);
        while (evaluation->played < 30) {
            TokeruGomokuPoint point = g_rand_int_range(random, 0, TOKERU_GOMOKU_POINTS);
            if (!tokeru_gomoku_position_is_free(&position, point))
                continue;
            tokeru_gomoku_evaluation_play(evaluation, cell_from_point(point), position.to_move);
            tokeru_gomoku_position_play(&position, point);
            g_assert_cmpint(score_of(evaluation, position.to_move), ==, fresh_score(&position));
        }
        while (evaluation->played)
            tokeru_gomoku_evaluation_take_back(evaluation);
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
            transposed.stones[tokeru_gomoku_point(
                tokeru_gomoku_row(point), tokeru_gomoku_column(point))] = start.stones[point];
        g_assert_cmpint(score_of(evaluation, start.to_move), ==, fresh_score(&transposed));
    }
}

static void check_legal(TokeruGomokuPosition position, const TokeruGomokuChoice *choice)
{
    g_assert_cmpint(choice->line_count, >, 0);
    for (int i = 0; i < choice->line_count; i++) {
        g_assert_true(naive_is_legal(&position, choice->line[i], position.to_move));
        tokeru_gomoku_position_play(&position, choice->line[i]);
    }
}

static void check_has_proof(const TokeruGomokuPosition *position)
{
    g_autoptr(TokeruGomokuVct) vct = tokeru_gomoku_find_vct(position, 2, NULL);
    g_assert_true(vct->proof && check_proof(position, vct->proof));
}

static void test_only_proofs_are_sure(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int seen[TOKERU_GOMOKU_PROVED_LOSS + 1] = {0};
    for (int i = 0; i < 90; i++) {
        TokeruGomokuPosition position =
            naive_random_position(random, (TokeruGomokuRules){9, 8, i % 3, 5}, 30);
        TokeruGomokuEstimate estimate;
        tokeru_gomoku_think(&position, (TokeruGomokuThinking){3, .nodes = 3000}, NULL, &estimate);
        for (const TokeruGomokuChoice *choice = estimate.choices;
             choice < estimate.choices + estimate.count; choice++) {
            TokeruGomokuPosition next = position;
            tokeru_gomoku_position_play(&next, choice->line[0]);
            check_legal(position, choice);
            seen[choice->certainty]++;
            g_assert_cmpint(choice->chance > 0 && choice->chance < 1, ==,
                            choice->certainty == TOKERU_GOMOKU_ESTIMATED);
            if (choice->certainty != TOKERU_GOMOKU_ESTIMATED)
                check_has_proof(choice->certainty == TOKERU_GOMOKU_PROVED_WIN ? &position : &next);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(seen); i++)
        g_assert_cmpint(seen[i], >, 5);
}

static void test_nodes_repeat(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, 15, "j8i7l8i8i6");
    TokeruGomokuEstimate first, second;
    tokeru_gomoku_think(&position, (TokeruGomokuThinking){2, .nodes = 20000}, NULL, &first);
    tokeru_gomoku_think(&position, (TokeruGomokuThinking){2, .nodes = 20000}, NULL, &second);
    g_assert_cmpint(first.count, ==, 2);
    g_assert_cmpint(first.depth, ==, second.depth);
    for (int i = 0; i < first.count; i++) {
        g_assert_cmpfloat(first.choices[i].chance, ==, second.choices[i].chance);
        g_assert_cmpint(first.choices[i].line[0], ==, second.choices[i].line[0]);
    }
}

static void test_threads(void)
{
    TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_FREESTYLE, 15, "h8h7f8i8h10");
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_threads(progress, 2);
    TokeruGomokuEstimate estimate;
    tokeru_gomoku_think(&position, (TokeruGomokuThinking){4, 0.1}, progress, &estimate);
    g_assert_cmpint(estimate.count, ==, 4);
    for (int i = 0; i < estimate.count; i++)
        check_legal(position, &estimate.choices[i]);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/thinker/evaluation", test_evaluation_follows_moves);
    g_test_add_func("/gomoku/thinker/proofs", test_only_proofs_are_sure);
    g_test_add_func("/gomoku/thinker/nodes", test_nodes_repeat);
    g_test_add_func("/gomoku/thinker/threads", test_threads);
    return g_test_run();
}
