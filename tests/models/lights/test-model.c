#include "models/lights/ladder.h"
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

/* Opened in a new tab, the puzzle file is the same game. */
static void check_puzzle_file(const TokeruLightsState *state)
{
    g_autofree char *file = tokeru_write_to_string(tokeru_lights_state_write_puzzle, state);
    g_autoptr(TokeruLightsState) fresh = tokeru_lights_state_kind.create();
    g_autoptr(TokeruSource) source = tokeru_source_new_for_text(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruLightsState) opened = tokeru_lights_state_kind.parse(
        fresh, &(TokeruText){file, strlen(file)}, source, NULL, &error);
    g_assert_no_error(error);
    assert_same_grid(opened->board, state->start);
    assert_same_grid(opened->goal, state->goal);
    g_assert_cmpint(opened->rules.states, ==, state->rules.states);
    g_assert_cmpint(opened->rules.all_alike, ==, state->rules.all_alike);
    int size = state->board->size;
    for (int i = 0; i < size * size; i++)
        g_assert_cmpint(referee_reaches(&opened->rules, opened->board, i / size, i % size), ==,
                        referee_reaches(&state->rules, state->board, i / size, i % size));
}

static void edit_at_random(TokeruModel *model, GRand *random)
{
    const TokeruLightsState *state = tokeru_model_get_state(model);
    int cell = g_rand_int_range(random, 0, state->board->size);
    int kind = g_rand_int_range(random, 0, 13);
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
        tokeru_model_set(model, "goal", g_rand_int_range(random, 0, 4));
    else if (kind == 9)
        tokeru_lights_set_shape(model, g_rand_int_range(random, 0, TOKERU_LIGHTS_SHAPE_COUNT), 3);
    else if (kind == 10)
        tokeru_model_set(model, "goal_state", g_rand_int_range(random, 1, 4));
    else if (kind == 11)
        tokeru_lights_start_level(model, g_rand_int_range(random, 0, 13));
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
            tokeru_lights_model_press(model, g_rand_int_range(random, 0, state->board->size),
                                      false);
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
        if (i % 4 == 0)
            check_puzzle_file(tokeru_lights_model_get_state(model));
    }
    puzzle_close(model);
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
    puzzle_close(TOKERU_LIGHTS_MODEL(model));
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
    puzzle_close(model);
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
    puzzle_close(model);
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
    tokeru_lights_model_press(model, 0, false);
    g_assert_null(results[TOKERU_LIGHTS_SOLUTIONS]->value);
    g_assert_cmpint(tokeru_rows_get_count(results[TOKERU_LIGHTS_ALL_BOARDS]->value), ==, 8);
    tokeru_lights_set_size(TOKERU_MODEL(model), 9, 9);
    for (int index = TOKERU_LIGHTS_ANALYSIS; index <= TOKERU_LIGHTS_ALL_BOARDS; index++)
        g_assert_null(results[index]->value);
    tokeru_job_wait_for_all();
    g_assert_nonnull(strstr(results[TOKERU_LIGHTS_ALL_BOARDS]->problem, "too many boards"));
    puzzle_close(model);
}

static void test_pasted_text_that_is_no_plain_board(void)
{
    TokeruLightsModel *model = new_model();
    puzzle_paste(model, "120/201/012");
    const TokeruLightsState *state = tokeru_lights_model_get_state(model);
    g_assert_cmpint(state->rules.states, ==, 3);
    g_assert_nonnull(strstr(state->doubt, "3 states"));
    puzzle_paste(model, "001");
    g_assert_null(tokeru_lights_model_get_state(model)->doubt);
    puzzle_paste(model, "0,1;1,2;2");
    assert_board(model, "001");
    tokeru_lights_model_press(model, 0, false);
    assert_board(model, "111");
    puzzle_paste(model, TOKERU_LIGHTS_WIRING_MARK "0;1");
    assert_board(model, "111");
    puzzle_close(model);
}

static void test_shapes(void)
{
    static const int lights[][3] = {{TOKERU_LIGHTS_GRID, 4, 16},    {TOKERU_LIGHTS_ROW, 6, 6},
                                    {TOKERU_LIGHTS_LOOP, 8, 8},     {TOKERU_LIGHTS_HEXAGON, 2, 7},
                                    {TOKERU_LIGHTS_HEXAGON, 3, 19}, {TOKERU_LIGHTS_HEXAGON, 4, 37}};
    for (gsize i = 0; i < G_N_ELEMENTS(lights); i++) {
        TokeruLightsRules rules = TOKERU_LIGHTS_CLASSIC_RULES;
        g_autoptr(TokeruLightsGrid) board =
            tokeru_lights_shape_new_board(lights[i][0], lights[i][1], &rules);
        g_assert_cmpint(tokeru_lights_shape_of(&rules, board), ==, lights[i][0]);
        g_assert_cmpint(tokeru_lights_grid_count_lights(board), ==, lights[i][2]);
        int corners = 0;
        for (int button = 0; button < board->size; button++) {
            int reached = 0;
            for (int light = 0; light < board->size; light++)
                reached += referee_reaches(&rules, board, button, light);
            corners += reached == 4;
        }
        if (lights[i][0] == TOKERU_LIGHTS_HEXAGON)
            g_assert_cmpint(corners, ==, 6);
    }
}

static void test_ladder(void)
{
    TokeruLightsModel *model = new_model();
    for (int level = 1, before = 1; level <= TOKERU_LIGHTS_LEVELS; level++) {
        tokeru_lights_start_level(TOKERU_MODEL(model), level);
        tokeru_job_wait_for_all();
        int fewest = tokeru_lights_model_get_best_possible(model);
        g_assert_cmpint(fewest, >=, before);
        before = fewest;
        tokeru_lights_model_follow_solution(model, fewest);
        g_assert_cmpint(*tokeru_lights_model_get_state(model)->levels_passed, ==, level - 1);
        tokeru_lights_start_again(TOKERU_MODEL(model));
        tokeru_job_wait_for_all();
        for (int i = 0; i < fewest; i++)
            tokeru_lights_model_press(model, tokeru_lights_model_get_hint(model), false);
        tokeru_model_travel(TOKERU_MODEL(model), -1);
        g_assert_cmpint(*tokeru_lights_model_get_state(model)->levels_passed, ==, level);
        check_saving(tokeru_lights_model_get_state(model));
    }
    puzzle_close(model);
}

static void test_worksheet(void)
{
    TokeruLightsModel *model = new_model();
    const TokeruResult *result =
        tokeru_model_get_result(TOKERU_MODEL(model), TOKERU_LIGHTS_WORKSHEET);
    tokeru_model_want(TOKERU_MODEL(model), 1 << TOKERU_LIGHTS_WORKSHEET);
    tokeru_model_set(TOKERU_MODEL(model), "sheet_rises", true);
    tokeru_job_wait_for_all();
    const TokeruLightsBatch *batch = result->value;
    g_assert_cmpuint(batch->boards->len, ==, 12);
    for (int i = 0; i < 12; i++)
        referee_check(
            &batch->rules, batch->boards->pdata[i],
            &(TokeruLightsAnswer){.grid = batch->solutions->pdata[i], .count = 3 + i / 2});
    tokeru_lights_draw_cell(TOKERU_MODEL(model), 0, 1);
    g_assert_true(result->value == batch);
    tokeru_lights_set_size(TOKERU_MODEL(model), 51, 50);
    tokeru_job_wait_for_all();
    g_assert_nonnull(strstr(result->problem, "at most 2,500 cells"));
    puzzle_close(model);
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
    g_test_add_func("/lights/model/pasting", test_pasted_text_that_is_no_plain_board);
    g_test_add_func("/lights/model/shapes", test_shapes);
    g_test_add_func("/lights/model/ladder", test_ladder);
    g_test_add_func("/lights/model/worksheet", test_worksheet);
    return g_test_run();
}
