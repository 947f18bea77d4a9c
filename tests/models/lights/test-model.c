#include "models/lights/model.h"
#include "models/lights/report.h"
#include "models/store.h"
#include "solvers/lights/referee.h"
#include "support/grids.h"
#include "support/puzzles.h"
#include "support/support.h"

#define RANDOM_ACTIONS 1500

static TokeruLightsModel *new_model(void)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_LIGHTS_MODEL);
    tokeru_model_want(model, TOKERU_LIGHTS_GAME);
    tokeru_job_wait_for_all();
    return TOKERU_LIGHTS_MODEL(model);
}

static void finish(TokeruLightsModel *model)
{
    tokeru_model_close(TOKERU_MODEL(model));
    tokeru_job_wait_for_all();
    g_assert_finalize_object(model);
}

static void assert_board(TokeruLightsModel *model, const char *expected)
{
    g_autofree char *text =
        tokeru_lights_board_write(tokeru_lights_model_get_state(model)->board, '/');
    g_assert_cmpstr(text, ==, expected);
}

/* Whatever is on show, finished or not, must be true of the present board. */
static void check_answer(TokeruLightsModel *model)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(model);
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(model);
    if (!answer) {
        g_assert_true(tokeru_lights_model_is_searching(model));
        return;
    }
    g_autoptr(TokeruLightsGrid) need =
        tokeru_lights_grid_new_need(state->board, state->goal, state->rules.states);
    referee_check(&state->rules, need, answer);
    g_autoptr(TokeruLightsAnswer) fresh = referee_solve(&state->rules, need);
    g_assert_cmpint(answer->bound, <=, fresh->count);
    if (!tokeru_lights_model_is_searching(model))
        g_assert_true(answer->count == fresh->count && answer->bound == answer->count);

    g_autoptr(TokeruLightsGrid) first =
        tokeru_lights_grid_new_need(state->start, state->goal, state->rules.states);
    g_autoptr(TokeruLightsAnswer) best = referee_solve(&state->rules, first);
    if (tokeru_lights_model_get_best_possible(model) >= 0)
        g_assert_cmpint(tokeru_lights_model_get_best_possible(model), ==, best->count);
}

static void check_saving(const TokeruLightsState *state)
{
    g_autofree char *saved = tokeru_store_format_state(state);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(saved, strlen(saved));
    g_autoptr(TokeruLightsState) loaded =
        tokeru_store_parse_state(&tokeru_lights_state_kind, bytes, &error);
    g_assert_no_error(error);
    assert_same_grid(loaded->board, state->board);
    assert_same_grid(loaded->start, state->start);
    assert_same_grid(loaded->goal, state->goal);
    g_autofree char *again = tokeru_store_format_state(loaded);
    g_assert_cmpstr(again, ==, saved);
}

static void edit_at_random(TokeruModel *model, GRand *random)
{
    const TokeruLightsState *state = tokeru_model_get_state(model);
    int cell = g_rand_int_range(random, 0, state->board->size);
    int kind = g_rand_int_range(random, 0, 10);
    if (kind == 0)
        tokeru_lights_draw_cell(model, cell, g_rand_boolean(random) ? TOKERU_LIGHTS_HOLE : 1);
    else if (kind == 1)
        tokeru_lights_set_size(model, g_rand_int_range(random, 1, 6),
                               g_rand_int_range(random, 1, 6));
    else if (kind == 2)
        tokeru_lights_set_pattern(model, cell % TOKERU_LIGHTS_PATTERN_COUNT);
    else if (kind == 3)
        tokeru_lights_set_goal(model, TOKERU_LIGHTS_PICTURE, state->board);
    else if (kind == 4)
        tokeru_lights_draw_wire(model, cell, 0, g_rand_boolean(random));
    else if (kind == 5)
        tokeru_lights_draw_goal(model, cell, 1);
    else if (kind == 6)
        tokeru_model_set(model, "states", g_rand_int_range(random, 2, 5));
    else if (kind == 7)
        tokeru_model_set(model, "torus", g_rand_boolean(random));
    else if (kind == 8)
        tokeru_model_set(model, "goal", g_rand_int_range(random, 0, 3));
    else
        tokeru_lights_set_board(model, state->goal);
}

static void test_random_actions(void)
{
    TokeruLightsModel *model = new_model();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < RANDOM_ACTIONS; i++) {
        const TokeruLightsState *state = tokeru_lights_model_get_state(model);
        int action = g_rand_int_range(random, 0, 10);
        if (action < 4)
            tokeru_lights_model_press(model, g_rand_int_range(random, 0, state->board->size));
        else if (action < 6)
            edit_at_random(TOKERU_MODEL(model), random);
        else if (action < 8)
            tokeru_model_travel(TOKERU_MODEL(model), action == 6 ? -1 : 1);
        else if (action == 8)
            tokeru_lights_model_follow_solution(model, 2);
        else
            tokeru_model_want(TOKERU_MODEL(model),
                              TOKERU_LIGHTS_GAME | 1 << (TOKERU_LIGHTS_ANALYSIS + i % 3));
        check_answer(model);
        if (g_rand_boolean(random))
            tokeru_job_wait_for_all();
        check_answer(model);
        check_saving(tokeru_lights_model_get_state(model));
    }
    finish(model);
}

static void test_a_stroke_is_one_step(void)
{
    TokeruModel *model = TOKERU_MODEL(new_model());
    for (int cell = 0; cell < 5; cell++) {
        if (cell == 3)
            tokeru_model_end_activity(model);
        tokeru_lights_draw_cell(model, cell, TOKERU_LIGHTS_HOLE);
    }
    g_assert_true(tokeru_model_can_travel(model, -2));
    g_assert_false(tokeru_model_can_travel(model, -3));
    finish(TOKERU_LIGHTS_MODEL(model));
}

static void test_new_puzzle_and_playback(void)
{
    TokeruLightsModel *model = new_model();
    tokeru_model_set(TOKERU_MODEL(model), "new_presses", 15);
    tokeru_model_run(TOKERU_MODEL(model), TOKERU_LIGHTS_NEW_BOARD);
    tokeru_job_wait_for_all();
    for (int i = 0; i < 20; i++)
        tokeru_lights_model_follow_solution(model, 1);
    assert_board(model, "00000/00000/00000/00000/00000");
    g_assert_cmpint(tokeru_lights_model_get_state(model)->presses_made, ==, 15);
    g_assert_cmpint(tokeru_lights_model_get_best_possible(model), ==, 15);
    tokeru_model_travel(TOKERU_MODEL(model), -1);
    g_assert_cmpint(tokeru_lights_model_get_state(model)->presses_made, ==, 0);
    finish(model);
}

static void test_opening(void)
{
    TokeruLightsModel *model = new_model();
    puzzle_paste(model, "3x1:cc8,2");
    g_assert_nonnull(tokeru_lights_model_get_state(model)->rules.wiring);
    puzzle_paste(model, "11\n1");
    assert_board(model, "001");
    puzzle_paste(model, "11\n1_");
    assert_board(model, "11/1_");
    g_assert_null(tokeru_lights_model_get_state(model)->rules.wiring);
    g_assert_cmpint(tokeru_lights_state_kind.recognise("a.txt", "3x1:cc8,2"), ==,
                    TOKERU_FIT_CERTAIN);
    g_assert_cmpint(tokeru_lights_state_kind.recognise("a.txt", "■□\n□■\n■"), ==,
                    TOKERU_FIT_LIKELY);
    g_assert_cmpint(tokeru_lights_state_kind.recognise("a.txt", "りんご\nごりら\n"), ==,
                    TOKERU_FIT_NONE);
    finish(model);
}

static void test_algebra_keeps_what_still_holds(void)
{
    TokeruLightsModel *model = new_model();
    const TokeruResult *results[TOKERU_LIGHTS_RESULT_COUNT];
    puzzle_paste(model, "1111/1111/1111/1111");
    for (int index = TOKERU_LIGHTS_ANALYSIS; index <= TOKERU_LIGHTS_ALL_BOARDS; index++) {
        results[index] = tokeru_model_get_result(TOKERU_MODEL(model), index);
        tokeru_model_want(TOKERU_MODEL(model), 1 << index);
        tokeru_job_wait_for_all();
    }
    const TokeruLightsAnalysis *analysis = results[TOKERU_LIGHTS_ANALYSIS]->value;
    g_assert_cmpint(analysis->shown, ==, 15);
    g_assert_cmpint(tokeru_rows_get_count(results[TOKERU_LIGHTS_SOLUTIONS]->value), ==, 16);
    tokeru_lights_model_press(model, 0);
    g_assert_null(results[TOKERU_LIGHTS_SOLUTIONS]->value);
    g_assert_cmpint(tokeru_rows_get_count(results[TOKERU_LIGHTS_ALL_BOARDS]->value), ==, 8);
    tokeru_lights_set_size(TOKERU_MODEL(model), 9, 9);
    for (int index = TOKERU_LIGHTS_ANALYSIS; index <= TOKERU_LIGHTS_ALL_BOARDS; index++)
        g_assert_null(results[index]->value);
    tokeru_job_wait_for_all();
    g_assert_nonnull(strstr(results[TOKERU_LIGHTS_ALL_BOARDS]->problem, "too many boards"));
    finish(model);
}

static void test_large_counts(void)
{
    g_autofree char *small = tokeru_lights_format_large("1024");
    g_autofree char *large = tokeru_lights_format_large("55340232221128654848");
    g_assert_cmpstr(small, ==, "1,024");
    g_assert_cmpstr(large, ==, "2⁶⁴×3");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lights/model/random-actions", test_random_actions);
    g_test_add_func("/lights/model/stroke", test_a_stroke_is_one_step);
    g_test_add_func("/lights/model/new-puzzle-and-playback", test_new_puzzle_and_playback);
    g_test_add_func("/lights/model/opening", test_opening);
    g_test_add_func("/lights/model/algebra", test_algebra_keeps_what_still_holds);
    g_test_add_func("/lights/model/large-counts", test_large_counts);
    return g_test_run();
}
