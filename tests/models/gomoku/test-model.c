#include "formats/gomoku/notation.h"
#include "models/gomoku/exports.h"
#include "models/gomoku/model.h"
#include "models/store.h"
#include "support/puzzles.h"
#include "support/support.h"

#define LOST                                                                                       \
    "(;RU[Renju];B[hh];W[hi];B[jh];W[ih];B[ef];W[jg];B[kf];W[ii];B[kg];W[ij];B[ik];W[ji];B[ki];W[fi];B[gi];W[if];B[kh];W[ig])"
#define ANSWERS                                                                                    \
    (1U << TOKERU_GOMOKU_WIN | 1U << TOKERU_GOMOKU_DEFENCE | 1U << TOKERU_GOMOKU_FIRST_MOVES)

typedef struct {
    TokeruModel *base;
    TokeruGomokuModel *model;
} Fixture;

static void set_up(Fixture *fixture, const void *data)
{
    fixture->base = tokeru_model_new(TOKERU_TYPE_GOMOKU_MODEL);
    fixture->model = TOKERU_GOMOKU_MODEL(fixture->base);
    tokeru_model_want(fixture->base, ANSWERS);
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

static const void *await(Fixture *fixture, int result)
{
    tokeru_model_want(fixture->base, ANSWERS | 1U << result);
    tokeru_job_wait_for_all();
    return tokeru_model_get_result(fixture->base, result)->value;
}

static TokeruGomokuPoint point_at(Fixture *fixture, char column, int row)
{
    return tokeru_gomoku_point(column - 'a', state_of(fixture)->study->tree.rules.height - row);
}

static void click(Fixture *fixture, char column, int row)
{
    tokeru_gomoku_model_activate(fixture->model, point_at(fixture, column, row));
}

static void expect_board(Fixture *fixture, const char *expected)
{
    g_autofree char *board = tokeru_gomoku_copy_board(state_of(fixture));
    g_assert_cmpstr(board, ==, expected);
}

/* Takes `export`. Leaves out the line breaks, and the header up to the rule. */
static void expect_export(TokeruExport *export, const char *expected)
{
    g_autoptr(TokeruExport) taken = export;
    g_autofree char *sgf = tokeru_write_to_string(export->write, export->data);
    g_autoptr(GRegex) header = g_regex_new("\\n|FF.*?RU\\[\\w+\\]", 0, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(header, sgf, -1, 0, "", 0, NULL);
    g_assert_cmpstr(rest, ==, expected);
}

static void expect_tree(Fixture *fixture, const char *expected)
{
    expect_export(tokeru_gomoku_export_game(state_of(fixture)), expected);
}

static void test_example(Fixture *fixture, const void *data)
{
    g_assert_true(tokeru_gomoku_model_get_trial(fixture->model)->win->vcf.shortest);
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
    g_assert_cmpuint(state_of(fixture)->study->game->moves->len, ==, 9);
    click(fixture, 'e', 5);
    g_assert_cmpuint(state_of(fixture)->study->game->moves->len, ==, 3);

    tokeru_gomoku_set_rules(fixture->base, (TokeruGomokuRules){5, 7, .run = 3});
    expect_board(fixture, "a1a2e5");
    tokeru_gomoku_place(fixture->base, point_at(fixture, 'a', 1), TOKERU_GOMOKU_BLACK);
    tokeru_gomoku_place(fixture->base, point_at(fixture, 'a', 7), TOKERU_GOMOKU_BLACK);
    tokeru_gomoku_set_side(fixture->base, TOKERU_GOMOKU_BLACK);
    expect_board(fixture, "a7e5/a2/b");
    tokeru_gomoku_go_to(fixture->base, 3);
    expect_board(fixture, "a1a2e5");
    tokeru_gomoku_set_rules(fixture->base, (TokeruGomokuRules){5, 5, .run = 3});
    expect_board(fixture, "//b");

    puzzle_paste(fixture->model, "h8h8");
    expect_board(fixture, "//b");
    puzzle_paste(fixture->model, "h8");
    expect_board(fixture, "h8");
}

static void test_variations(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "(;XY[z];B[aa];W[bb]C[old];B[cc])");
    tokeru_gomoku_go_to(fixture->base, 1);
    click(fixture, 'd', 12);
    tokeru_gomoku_set_comment(fixture->base, "new]");
    tokeru_model_set(fixture->base, "sign", TOKERU_GOMOKU_SIGN_LABEL);
    tokeru_gomoku_toggle_sign(fixture->base, point_at(fixture, 'e', 11), "");
    tokeru_gomoku_toggle_sign(fixture->base, point_at(fixture, 'f', 10), "");
    expect_tree(fixture, "(;XY[z];B[aa](;W[bb]C[old];B[cc])(;W[dd]C[new\\]]LB[ee:A][ff:B]))");
    tokeru_gomoku_switch_branch(fixture->base, 1);
    expect_board(fixture, "a15b14");
    tokeru_gomoku_switch_branch(fixture->base, -1);
    tokeru_gomoku_promote(fixture->base);
    tokeru_gomoku_reflect(fixture->base);
    expect_tree(fixture, "(;XY[z];B[oa](;W[ld]C[new\\]]LB[ke:A][jf:B])(;W[nb]C[old];B[mc]))");
    tokeru_gomoku_delete(fixture->base);
    tokeru_gomoku_rotate(fixture->base);
    expect_tree(fixture, "(;XY[z];B[oo];W[nn]C[old];B[mm])");
    tokeru_gomoku_play(fixture->base, TOKERU_GOMOKU_NO_POINT);
    tokeru_gomoku_resign(fixture->base);
    expect_tree(fixture, "(;XY[z]RE[W+R];B[oo](;W[])(;W[nn]C[old];B[mm]))");
}

static void test_stones_in_turn(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "g8a1h8a3i9a5i10a7i8a9");
    g_assert_true(tokeru_gomoku_state_is_open(state_of(fixture)));
    g_assert_cmpint(tokeru_gomoku_position_count_free(&state_of(fixture)->study->position), ==,
                    215);
    tokeru_gomoku_go_to(fixture->base, 9);
    g_assert_cmpint(state_of(fixture)->study->outcome.reason, ==, TOKERU_GOMOKU_REASON_FORBIDDEN);
}

static void test_whole_file(Fixture *fixture, const void *data)
{
    static const char *const changed = "(;;B[aa]C[one])(;GM[3])(;;B[bb](;W[cc])(;W[dd]))";
    puzzle_paste(fixture->model, "(;B[aa])(;GM[3])(;B[bb];W[cc])");
    tokeru_gomoku_set_comment(fixture->base, "one");
    tokeru_gomoku_select(fixture->base, 1);
    tokeru_gomoku_go_to(fixture->base, 1);
    click(fixture, 'd', 12);
    expect_export(tokeru_gomoku_export_file(state_of(fixture)), changed);

    TokeruStore *store = tokeru_store_new(&tokeru_gomoku_state_kind);
    g_assert_true(tokeru_store_save(store, state_of(fixture), NULL));
    tokeru_model_edit(fixture->base, tokeru_store_load(store));
    tokeru_store_free(store);
    expect_board(fixture, "b14d12");
    g_assert_cmpint(state_of(fixture)->study->tree.rules.rule, ==, TOKERU_GOMOKU_RENJU);
    tokeru_gomoku_start_game(fixture->base);
    expect_export(tokeru_gomoku_export_file(state_of(fixture)), changed);
}

static void test_computer(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "b1c1d1/a1/b");
    tokeru_model_set(fixture->base, "computer", TOKERU_GOMOKU_WHITE);
    click(fixture, 'e', 1);
    click(fixture, 'h', 8);
    tokeru_job_wait_for_all();
    expect_board(fixture, "b1c1d1/a1/b/e1f1");
    tokeru_model_travel(fixture->base, -1);
    click(fixture, 'e', 1);
    tokeru_model_travel(fixture->base, -1);
    tokeru_job_wait_for_all();
    expect_board(fixture, "b1c1d1/a1/b");

    click(fixture, 'e', 1);
    tokeru_job_wait_for_all();
    tokeru_gomoku_go_to(fixture->base, 0);
    click(fixture, 'e', 1);
    tokeru_job_wait_for_all();
    expect_board(fixture, "b1c1d1/a1/b/e1f1");
}

static bool trial_is_won(Fixture *fixture)
{
    TokeruGomokuPosition position = tokeru_gomoku_model_get_position(fixture->model);
    TokeruGomokuWinner winner = tokeru_gomoku_judge_position(&position, NULL);
    g_assert_true(!winner || (int)winner == (int)state_of(fixture)->study->position.to_move);
    return winner;
}

/* Mixes the main line's defences with clicks anywhere near, legal or not. */
static void test_any_defence_loses(Fixture *fixture, const void *position)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    puzzle_paste(fixture->model, position);
    g_autofree char *board = tokeru_gomoku_copy_board(state_of(fixture));
    TokeruGomokuStone attacker = state_of(fixture)->study->position.to_move;
    tokeru_gomoku_ask(fixture->base, TOKERU_GOMOKU_ASK_WIN);
    tokeru_job_wait_for_all();
    for (int game = 0; game <= 100; game++) {
        tokeru_gomoku_model_go_to(fixture->model, 0);
        tokeru_gomoku_model_go_to(fixture->model, 1 + game % 7);
        for (int clicks = 0; game < 100 && !trial_is_won(fixture); clicks++) {
            g_assert_cmpint(clicks, <, 500);
            click(fixture, 'd' + g_rand_int_range(random, 0, 9), g_rand_int_range(random, 3, 13));
        }
    }
    expect_board(fixture, board);
    tokeru_gomoku_model_go_to(fixture->model, 0);
    tokeru_gomoku_model_go_to(fixture->model, 1);
    click(fixture, 'j', 8);
    tokeru_gomoku_model_keep_trial(fixture->model);
    g_assert_cmpint(state_of(fixture)->study->outcome.result, ==, (int)attacker);
}

static void test_no_stale_answer(Fixture *fixture, const void *data)
{
    tokeru_gomoku_ask(fixture->base, TOKERU_GOMOKU_ASK_DEFENCE);
    g_assert_null(tokeru_gomoku_model_get_answer(fixture->model)->value);
    g_assert_null(tokeru_gomoku_model_get_trial(fixture->model));
    tokeru_model_want(fixture->base, ANSWERS | 1U << TOKERU_GOMOKU_REVIEW);
    tokeru_gomoku_start_game(fixture->base);
    const TokeruGomokuReview *review = await(fixture, TOKERU_GOMOKU_REVIEW);
    g_assert_null(tokeru_gomoku_model_get_answer(fixture->model));
    g_assert_cmpuint(review->rows->len, ==, 0);
}

static void test_review_and_defence(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, LOST);
    const TokeruGomokuReview *review = await(fixture, TOKERU_GOMOKU_REVIEW);
    g_assert_cmpint(review->course->losing_ply, ==, 9);
    g_assert_cmpint(review->rescues.rounds, >, 0);

    tokeru_gomoku_go_to(fixture->base, 10);
    tokeru_gomoku_ask(fixture->base, TOKERU_GOMOKU_ASK_DEFENCE);
    const TokeruGomokuAnalysis *defence = await(fixture, TOKERU_GOMOKU_DEFENCE);
    g_assert_cmpint(defence->answer, ==, TOKERU_GOMOKU_NONE);
    click(fixture, 'i', 9);
    g_assert_nonnull(await(fixture, TOKERU_GOMOKU_WIN));
    g_assert_cmpint(state_of(fixture)->study->ply, ==, 10);
    tokeru_gomoku_model_keep_trial(fixture->model);
    g_assert_false(state_of(fixture)->study->on_main_line);
    g_assert_cmpint(state_of(fixture)->study->outcome.result, ==, TOKERU_GOMOKU_RESULT_WHITE);
}

static TokeruGomokuAttemptStage attack(Fixture *fixture, char column, int row)
{
    tokeru_gomoku_try_attack(fixture->base, point_at(fixture, column, row));
    await(fixture, TOKERU_GOMOKU_ATTEMPT);
    return state_of(fixture)->focus.attempt.stage;
}

static void take_back(Fixture *fixture)
{
    TokeruGomokuFocus focus = state_of(fixture)->focus;
    tokeru_gomoku_attempt_take_back(&focus.attempt);
    tokeru_gomoku_set_focus(fixture->base, &focus);
}

static void test_problems(Fixture *fixture, const void *data)
{
    puzzle_paste(fixture->model, "(;AB[fh][gh][hh][ig][if]AW[eh];B[ih])(;AB[gh][hh][ig][if]RU[0])");
    expect_board(fixture, "f8g8h8i9i10/e8/b");
    g_assert_cmpint(attack(fixture, 'a', 1), ==, TOKERU_GOMOKU_ATTEMPT_QUIET);
    take_back(fixture);
    g_assert_cmpint(attack(fixture, 'j', 8), ==, TOKERU_GOMOKU_ATTEMPT_REFUTED);
    take_back(fixture);
    g_assert_cmpint(attack(fixture, 'i', 8), ==, TOKERU_GOMOKU_ATTEMPT_OPEN);
    g_assert_cmpint(state_of(fixture)->focus.attempt.line.points[1], ==, point_at(fixture, 'j', 8));
    g_assert_cmpint(attack(fixture, 'i', 7), ==, TOKERU_GOMOKU_ATTEMPT_OPEN);
    attack(fixture, 'i', 6);
    g_assert_cmpint(attack(fixture, 'i', 11), ==, TOKERU_GOMOKU_ATTEMPT_SOLVED);

    tokeru_gomoku_ask(fixture->base, TOKERU_GOMOKU_ASK_WIN);
    tokeru_gomoku_select(fixture->base, 1);
    g_assert_null(tokeru_gomoku_model_get_answer(fixture->model));
    g_assert_cmpint(attack(fixture, 'i', 8), ==, TOKERU_GOMOKU_ATTEMPT_OPEN);
    tokeru_gomoku_set_solving_all(fixture->base, true);
    g_assert_cmpuint(
        tokeru_gomoku_solutions_count(await(fixture, TOKERU_GOMOKU_SOLUTIONS), TOKERU_GOMOKU_FOUND),
        ==, 2);
}

static void test_small_board(Fixture *fixture, const void *data)
{
    tokeru_gomoku_set_rules(fixture->base, (TokeruGomokuRules){3, 3, .run = 3});
    click(fixture, 'a', 1);
    const TokeruGomokuPerfectPlay *play = await(fixture, TOKERU_GOMOKU_PERFECT_PLAY);
    g_assert_cmpint(play->result, ==, TOKERU_GOMOKU_RESULT_DRAW);
    g_assert_cmpint(play->results[point_at(fixture, 'c', 3)], ==, TOKERU_GOMOKU_RESULT_BLACK);
    g_assert_null(await(fixture, TOKERU_GOMOKU_ESTIMATE));
    tokeru_model_set(fixture->base, "computer", TOKERU_GOMOKU_WHITE);
    tokeru_job_wait_for_all();
    expect_board(fixture, "a1b2");

    puzzle_paste(fixture->model, "h8i9");
    g_assert_cmpint(state_of(fixture)->study->tree.rules.run, ==, TOKERU_GOMOKU_DEFAULT_RUN);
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
    add("variations", test_variations, NULL);
    add("stones-in-turn", test_stones_in_turn, NULL);
    add("whole-file", test_whole_file, NULL);
    add("review-and-defence", test_review_and_defence, NULL);
    add("problems", test_problems, NULL);
    add("computer", test_computer, NULL);
    add("trial-of-fours", test_any_defence_loses, "h8i9j8i8i7j6h6k9h7h9j9j7k6k8i6j5i5g7");
    add("trial-of-threats", test_any_defence_loses, "g8h8i9i10//b");
    add("trial-with-no-legal-block", test_any_defence_loses, "g8h8i9i10e12/f11g10h9/w");
    add("no-stale-answer", test_no_stale_answer, NULL);
    add("small-board", test_small_board, NULL);
    add("diagrams", test_diagrams, NULL);
    add("example", test_example, NULL);
    g_test_add_func("/gomoku/model/recognition", test_recognition);
    return g_test_run();
}
