#include "formats/gomoku/notation.h"
#include "models/gomoku/exports.h"
#include "models/gomoku/model.h"
#include "support/puzzles.h"
#include "support/support.h"

typedef struct {
    TokeruModel *base;
    TokeruGomokuModel *model;
} Fixture;

static void set_up(Fixture *fixture, const void *data)
{
    fixture->base = tokeru_model_new(TOKERU_TYPE_GOMOKU_MODEL);
    fixture->model = TOKERU_GOMOKU_MODEL(fixture->base);
    tokeru_job_wait_for_all();
}

static void tear_down(Fixture *fixture, const void *data)
{
    tokeru_job_wait_for_all();
    g_assert_finalize_object(fixture->model);
}

static const TokeruGomokuState *state_of(Fixture *fixture)
{
    return tokeru_gomoku_model_get_state(fixture->model);
}

#define SET_OPTION(fixture, name, value) tokeru_model_set((fixture)->base, #name, value)

static void click(Fixture *fixture, char column, int row)
{
    int height = state_of(fixture)->record.game->start.rules.height;
    tokeru_gomoku_model_activate(fixture->model, tokeru_gomoku_point(column - 'a', height - row),
                                 false);
}

static void expect_board(Fixture *fixture, const char *expected)
{
    g_autofree char *board = tokeru_gomoku_copy_board(state_of(fixture));
    g_assert_cmpstr(board, ==, expected);
}

static void test_example(Fixture *fixture, const void *data)
{
    g_assert_true(tokeru_gomoku_model_get_results(fixture->model)->analysis->vcf.shortest);
    TokeruGomokuPosition position = tokeru_gomoku_model_get_position(fixture->model);
    g_autoptr(TokeruRows) fouls = tokeru_gomoku_fouls_rows(&position);
    g_assert_cmpuint(tokeru_rows_get_count(fouls), >, 0);
}

static void test_editing(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "a1a2b1b2c1c2d1d2e1e2");
    click(fixture, 'h', 8);
    expect_board(fixture, "a1a2b1b2c1c2d1d2e1");
    tokeru_gomoku_go_to(fixture->base, 1);
    click(fixture, 'a', 1);
    click(fixture, 'a', 2);
    g_assert_cmpuint(state_of(fixture)->record.game->moves->len, ==, 10);
    click(fixture, 'e', 5);
    g_assert_cmpuint(state_of(fixture)->record.game->moves->len, ==, 3);

    tokeru_gomoku_set_rules(fixture->base, (TokeruGomokuRules){5, 7, .run = 3});
    expect_board(fixture, "a1a2e5");
    SET_OPTION(fixture, setting_up, true);
    click(fixture, 'a', 1);
    click(fixture, 'a', 7);
    tokeru_gomoku_set_side(fixture->base, TOKERU_GOMOKU_BLACK);
    expect_board(fixture, "a7e5/a2/b");
    tokeru_gomoku_set_rules(fixture->base, (TokeruGomokuRules){5, 5, .run = 3});
    expect_board(fixture, "//b");

    puzzle_paste(fixture->model, "h8h8");
    expect_board(fixture, "//b");
    puzzle_paste(fixture->model, "h8");
    expect_board(fixture, "h8");
}

static void test_computer(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "b1c1d1/a1/b");
    SET_OPTION(fixture, computer, TOKERU_GOMOKU_WHITE);
    click(fixture, 'e', 1);
    click(fixture, 'h', 8);
    tokeru_job_wait_for_all();
    expect_board(fixture, "b1c1d1/a1/b/e1f1");
    tokeru_model_travel(fixture->base, -1);
    click(fixture, 'e', 1);
    tokeru_model_travel(fixture->base, -1);
    tokeru_job_wait_for_all();
    expect_board(fixture, "b1c1d1/a1/b");
}

static bool trial_is_won(Fixture *fixture)
{
    TokeruGomokuPosition position = tokeru_gomoku_model_get_position(fixture->model);
    TokeruGomokuWinner winner = tokeru_gomoku_judge_position(&position, NULL);
    g_assert_true(
        !winner ||
        (int)winner ==
            (int)tokeru_gomoku_model_get_results(fixture->model)->analysis->position.to_move);
    return winner;
}

/* Mixes the main line's defences with clicks anywhere near, legal or not. */
static void test_any_defence_loses(Fixture *fixture, const void *position)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    puzzle_paste(fixture->model, position);
    g_autofree char *board = tokeru_gomoku_copy_board(state_of(fixture));
    SET_OPTION(fixture, question, TOKERU_GOMOKU_ASK_WIN);
    tokeru_job_wait_for_all();
    g_assert_true(tokeru_gomoku_model_get_results(fixture->model)->has_trial);
    for (int game = 0; game < 100; game++) {
        tokeru_gomoku_model_step(fixture->model, 1);
        tokeru_gomoku_model_step(fixture->model, -TOKERU_GOMOKU_MOST_MOVES);
        tokeru_gomoku_model_step(fixture->model, 1 + game % 7);
        for (int clicks = 0; !trial_is_won(fixture); clicks++) {
            g_assert_cmpint(clicks, <, 500);
            click(fixture, 'd' + g_rand_int_range(random, 0, 9), g_rand_int_range(random, 3, 13));
        }
    }
    expect_board(fixture, board);
}

static void test_no_stale_answer(Fixture *fixture, const void *data)
{
    SET_OPTION(fixture, question, TOKERU_GOMOKU_ASK_DEFENCE);
    g_assert_null(tokeru_gomoku_model_get_results(fixture->model)->analysis);
    tokeru_model_want(TOKERU_MODEL(fixture->model), 1U << TOKERU_GOMOKU_REVIEW);
    tokeru_gomoku_start_game(fixture->base);
    tokeru_job_wait_for_all();
    g_assert_null(tokeru_gomoku_model_get_results(fixture->model)->analysis);
    g_assert_cmpuint(tokeru_gomoku_model_get_results(fixture->model)->review->rows->len, ==, 0);
}

static void test_diagrams(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "XXXXXX\n\nNext\nX....\n.....\n.....\n.....\n.....");
    expect_board(fixture, "XXXXXX\n");
    g_assert_false(tokeru_gomoku_model_get_exhibit_verdict(fixture->model)->winner);
    tokeru_gomoku_set_rules(fixture->base, TOKERU_GOMOKU_USUAL_RULES);
    tokeru_job_wait_for_all();
    g_assert_cmpint(tokeru_gomoku_model_get_exhibit_verdict(fixture->model)->winner, ==,
                    TOKERU_GOMOKU_BLACK_WINS);
    tokeru_gomoku_select(fixture->base, 1);
    expect_board(fixture, "a5//w");
}

static void test_recognition(void)
{
    TokeruFit (*recognise)(const char *, const char *) = tokeru_gomoku_state_kind.recognise;
    g_assert_cmpint(recognise("a.txt", "Piskvorky 15x15\n"), ==, TOKERU_FIT_CERTAIN);
    g_assert_cmpint(recognise("a.txt", "XO.\nOX.\n"), ==, TOKERU_FIT_LIKELY);
    g_assert_cmpint(recognise("a.txt", "h8i9\n"), ==, TOKERU_FIT_LIKELY);
    g_assert_cmpint(recognise("a.txt", "ox\nfox\nbox\n"), ==, TOKERU_FIT_NONE);
    g_assert_cmpint(recognise("a.txt", "010\n111\n"), ==, TOKERU_FIT_NONE);
    g_assert_cmpint(recognise("a.txt", ""), ==, TOKERU_FIT_NONE);
}

static void add(const char *name, void (*test)(Fixture *, const void *), const void *data)
{
    g_autofree char *path = g_strconcat("/gomoku/model/", name, NULL);
    g_test_add(path, Fixture, data, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    add("editing", test_editing, NULL);
    add("computer", test_computer, NULL);
    add("trial-of-fours", test_any_defence_loses, "h8i9j8i8i7j6h6k9h7h9j9j7k6k8i6j5i5g7");
    add("trial-of-threats", test_any_defence_loses, "g8h8i9i10//b");
    add("trial-with-no-legal-block", test_any_defence_loses, "g8h8i9i10e12/f11g10h9/w");
    add("no-stale-answer", test_no_stale_answer, NULL);
    add("diagrams", test_diagrams, NULL);
    add("example", test_example, NULL);
    g_test_add_func("/gomoku/model/recognition", test_recognition);
    return g_test_run();
}
