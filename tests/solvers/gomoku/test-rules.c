#include "solvers/gomoku/game.h"
#include "solvers/gomoku/naive.h"
#include "support/support.h"

#include <string.h>

#define FREESTYLE TOKERU_GOMOKU_FREESTYLE
#define STANDARD TOKERU_GOMOKU_STANDARD
#define RENJU TOKERU_GOMOKU_RENJU

static TokeruGomokuWinner judge_text(const char *text, TokeruGomokuRule rule, GArray *rows)
{
    g_auto(GStrv) lines = g_strsplit(text, " ", -1);
    g_autoptr(TokeruGomokuDiagram) diagram =
        tokeru_gomoku_diagram_new(strlen(lines[0]), g_strv_length(lines));
    for (int i = 0; i < diagram->width * diagram->height; i++)
        diagram->stones[i] =
            strcspn(".XO", (char[]){lines[i / diagram->width][i % diagram->width], 0});
    return tokeru_gomoku_judge_diagram(diagram, rule, 5, rows);
}

static void test_verdicts(void)
{
    static const struct {
        const char *diagram;
        TokeruGomokuRule rule;
        TokeruGomokuWinner winner;
    } CASES[] = {
        {"XXOXO OXOXX OOOOO OXOX. XOXXO", FREESTYLE, TOKERU_GOMOKU_WHITE_WINS},
        {"XO.X. XOXXO OOOOX XOXX. OOXOO", FREESTYLE, TOKERU_GOMOKU_WHITE_WINS},
        {"O..XX OOXXO OOXXX XX.OO XOOXO", FREESTYLE, TOKERU_GOMOKU_BLACK_WINS},
        {"...XXX XX.... ......", FREESTYLE, TOKERU_GOMOKU_NO_WINNER},
        {"XXXXXX", FREESTYLE, TOKERU_GOMOKU_BLACK_WINS},
        {"XXXXXX", STANDARD, TOKERU_GOMOKU_NO_WINNER},
        {"XXXXXX OOOOOO", RENJU, TOKERU_GOMOKU_WHITE_WINS},
        {"XXXXX OOOOO", RENJU, TOKERU_GOMOKU_BOTH_WIN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        g_assert_cmpint(judge_text(CASES[i].diagram, CASES[i].rule, NULL), ==, CASES[i].winner);
}

static void test_winning_rows(void)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuWinningRow));
    judge_text("....X. ...X.. ..X... .X.... X..... OOOOOO", FREESTYLE, rows);
    TokeruGomokuWinningRow expected[] = {{TOKERU_GOMOKU_BLACK, 4, 0, 0, 4},
                                         {TOKERU_GOMOKU_WHITE, 0, 5, 5, 5}};
    g_assert_cmpmem(rows->data, rows->len * sizeof *expected, expected, sizeof expected);
}

static void test_judge_against_naive(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int seen[TOKERU_GOMOKU_BOTH_WIN + 1] = {0};
    for (int i = 0; i < 4000; i++) {
        int width = g_rand_int_range(random, 1, 13), run = g_rand_int_range(random, 1, 8);
        g_autoptr(TokeruGomokuDiagram) diagram =
            tokeru_gomoku_diagram_new(width, g_rand_int_range(random, 1, 13));
        for (int j = 0; j < diagram->width * diagram->height; j++)
            diagram->stones[j] = (g_rand_int_range(random, 0, 5) + 1) / 2;
        TokeruGomokuWinner winner = tokeru_gomoku_judge_diagram(diagram, i % 3, run, NULL);
        g_assert_cmpint(winner, ==, naive_judge(diagram, i % 3, run));
        seen[winner]++;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(seen); i++)
        g_assert_cmpint(seen[i], >, 100);
}

static void test_largest_diagram(void)
{
    const int size = TOKERU_GOMOKU_MAX_DIAGRAM_SIZE;
    g_autoptr(TokeruGomokuDiagram) diagram = tokeru_gomoku_diagram_new(size, size);
    for (int i = 1; i <= 5; i++)
        diagram->stones[(size - i) * size + size - i] = TOKERU_GOMOKU_WHITE;
    g_assert_cmpint(tokeru_gomoku_judge_diagram(diagram, STANDARD, 5, NULL), ==,
                    TOKERU_GOMOKU_WHITE_WINS);
}

/* `moves` are separated by spaces, and `-` passes. */
static TokeruGomokuOutcome replay(TokeruGomokuPosition start, const char *moves)
{
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    g_auto(GStrv) names = g_strsplit(moves, " ", -1);
    for (int i = 0; names[i]; i++)
        tokeru_gomoku_game_add(game,
                               *names[i] == '-' ? TOKERU_GOMOKU_NO_POINT
                                                : naive_point(start.rules.height, names[i]),
                               i % 2 ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK);
    return tokeru_gomoku_game_replay(game);
}

#define assert_outcome(outcome, expected_result, expected_reason, expected_ply)                    \
    G_STMT_START                                                                                   \
    {                                                                                              \
        TokeruGomokuOutcome actual = (outcome);                                                    \
        g_assert_cmpint(actual.result, ==, TOKERU_GOMOKU_RESULT_##expected_result);                \
        g_assert_cmpint(actual.reason, ==, TOKERU_GOMOKU_REASON_##expected_reason);                \
        g_assert_cmpint(actual.ply, ==, expected_ply);                                             \
    }                                                                                              \
    G_STMT_END

static void test_replay(void)
{
    const char *six = "b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 q5 f9";
    assert_outcome(replay(naive_position(FREESTYLE, 20, ""), six), BLACK, FIVE, 13);
    assert_outcome(replay(naive_position(STANDARD, 20, ""), six), UNFINISHED, NONE, 13);
    assert_outcome(replay(naive_position(RENJU, 20, ""), six), WHITE, FORBIDDEN, 13);

    TokeruGomokuPosition empty = naive_position(FREESTYLE, 15, "");
    assert_outcome(replay(empty, "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2"), BLACK, FIVE, 9);
    assert_outcome(replay(empty, "a1 a2 b1 b2 c1 c2 d1 d2 - e2"), WHITE, FIVE, 10);
    assert_outcome(replay(empty, "a1 a2 a1 b2"), UNFINISHED, NONE, 2);
    g_assert_true(replay(empty, "a1 a2 a1 b2").bad_move);
    empty.rules.run = 3;
    assert_outcome(replay(empty, "a1 a2 b1 b2 c1 c2"), BLACK, FIVE, 5);

    assert_outcome(replay(naive_position(RENJU, 15, "/a1a2a3a4a5/b"), "h8"), WHITE, FIVE, 0);
    const char *nearly_full = "a1b1e1c2d2a3b3e3c4d4a5b5/c1d1a2b2e2c3d3a4b4e4c5d5/b";
    assert_outcome(replay(naive_position(FREESTYLE, 5, nearly_full), "e5"), DRAW, FULL, 1);
}

static void test_game_position(void)
{
    TokeruGomokuPosition position = naive_position(RENJU, 15, "a1//b");
    g_autoptr(TokeruGomokuGame) original = tokeru_gomoku_game_new(&position);
    tokeru_gomoku_game_add(original, naive_point(15, "h8"), TOKERU_GOMOKU_WHITE);
    tokeru_gomoku_game_add(original, naive_point(15, "h9"), TOKERU_GOMOKU_WHITE);
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_copy(original);
    const char *expected[] = {"a1//w", "a1/h8/w", "a1/h8h9/b", "a1/h8h9/b"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        TokeruGomokuPosition right = naive_position(RENJU, 15, expected[i]);
        tokeru_gomoku_game_position(game, i, &position);
        g_assert_cmpint(position.to_move, ==, right.to_move);
        g_assert_cmpmem(position.stones, sizeof position.stones, right.stones, sizeof right.stones);
    }
}

static void test_known_fouls(void)
{
    static const struct {
        const char *position, *point;
        TokeruGomokuFoul foul;
    } CASES[] = {
        {"e8g8i8k8//b", "h8", TOKERU_GOMOKU_DOUBLE_FOUR},
        {"e8f8i8k8l8//b", "h8", TOKERU_GOMOKU_DOUBLE_FOUR},
        {"d8e8f8j8k8l8//b", "h8", TOKERU_GOMOKU_DOUBLE_FOUR},
        {"e8f8g8//b", "h8", TOKERU_GOMOKU_NO_FOUL},
        {"e8f8g8i8j8//b", "h8", TOKERU_GOMOKU_OVERLINE},
        {"e8f8g8i8j8h4h5h6h7//b", "h8", TOKERU_GOMOKU_NO_FOUL},
        {"f8g8h6h7//b", "h8", TOKERU_GOMOKU_DOUBLE_THREE},
        {"e10f9h9f8i8g7h7g6g5g4//b", "h8", TOKERU_GOMOKU_NO_FOUL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        TokeruGomokuPosition position = naive_position(RENJU, 15, CASES[i].position);
        TokeruGomokuPoint point = naive_point(15, CASES[i].point);
        g_assert_cmpint(tokeru_gomoku_foul_at(&position, point), ==, CASES[i].foul);
        g_assert_cmpint(tokeru_gomoku_is_legal(&position, point), ==, !CASES[i].foul);
        position.rules.run = 6;
        g_assert_true(tokeru_gomoku_is_legal(&position, point));
    }
}

/* On a board that holds the shape's stones alone, its completions must do what they claim. */
static void check_shape(TokeruGomokuPosition position, TokeruGomokuPoint point,
                        TokeruGomokuFoul foul, const TokeruGomokuShape *shape)
{
    TokeruGomokuPosition alone = {position.rules};
    for (int i = 0; i < shape->stone_count; i++) {
        g_assert_true(shape->stones[i] == point ||
                      position.stones[shape->stones[i]] == TOKERU_GOMOKU_BLACK);
        alone.stones[shape->stones[i]] = TOKERU_GOMOKU_BLACK;
    }
    g_assert_cmpint(alone.stones[point], ==, TOKERU_GOMOKU_BLACK);
    if (foul == TOKERU_GOMOKU_OVERLINE) {
        g_assert_cmpint(shape->stone_count, >, 5);
        return;
    }
    bool three = foul == TOKERU_GOMOKU_DOUBLE_THREE;
    g_assert_cmpint(shape->stone_count, ==, three ? 3 : 4);
    g_assert_cmpint(shape->completion_count, >, 0);
    position.stones[point] = TOKERU_GOMOKU_BLACK;
    for (int i = 0; i < shape->completion_count; i++) {
        TokeruGomokuPoint completion = shape->completions[i];
        g_assert_true(naive_is_legal(&position, completion, TOKERU_GOMOKU_BLACK));
        g_assert_cmpint(naive_makes_five(&alone, completion, TOKERU_GOMOKU_BLACK), ==, !three);
        TokeruGomokuPoints fives;
        alone.stones[completion] = TOKERU_GOMOKU_BLACK;
        naive_five_points_near(&alone, completion, &fives);
        alone.stones[completion] = TOKERU_GOMOKU_EMPTY;
        g_assert_cmpint(fives.count, ==, three ? 2 : 0);
    }
}

static void test_fouls_against_naive(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int seen[TOKERU_GOMOKU_OVERLINE + 1] = {0};
    for (int i = 0; i < 150; i++) {
        TokeruGomokuRules rules = {5 + i % 22, 5 + i * 7 % 22, RENJU, 5};
        TokeruGomokuPosition position =
            naive_random_position(random, rules, rules.width * rules.height * 2 / 3);
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++) {
            TokeruGomokuExplanation why;
            tokeru_gomoku_explain_foul(&position, point, &why);
            g_assert_cmpint(why.foul, ==, naive_foul(&position, point));
            int fewest = why.foul == TOKERU_GOMOKU_OVERLINE ? 1 : why.foul ? 2 : 0;
            g_assert_cmpint(why.shape_count, >=, fewest);
            for (int j = 0; j < why.shape_count; j++)
                check_shape(position, point, why.foul, &why.shapes[j]);
            seen[why.foul]++;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(seen); i++)
        g_assert_cmpint(seen[i], >, 5);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/judge/verdicts", test_verdicts);
    g_test_add_func("/gomoku/judge/winning-rows", test_winning_rows);
    g_test_add_func("/gomoku/judge/against-naive", test_judge_against_naive);
    g_test_add_func("/gomoku/judge/largest", test_largest_diagram);
    g_test_add_func("/gomoku/game/replay", test_replay);
    g_test_add_func("/gomoku/game/position", test_game_position);
    g_test_add_func("/gomoku/forbidden/known", test_known_fouls);
    g_test_add_func("/gomoku/forbidden/against-naive", test_fouls_against_naive);
    return g_test_run();
}
