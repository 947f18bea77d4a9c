/* The limits that only the window has, each from both sides. */
#include "models/halving/model.h"
#include "models/lights/model.h"
#include "models/shiritori/model.h"
#include "models/store.h"
#include "support/grids.h"
#include "support/puzzles.h"
#include "support/support.h"

static void test_kept_lists(void)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    g_autoptr(GString) failures = g_string_new(NULL);
    g_signal_connect_swapped(model, "failed", G_CALLBACK(g_string_append), failures);
    const TokeruShiritoriState *state = tokeru_model_get_state(model);
    for (guint lists = state->lists->len; lists <= TOKERU_SHIRITORI_LIST_LIMIT; lists++) {
        g_assert_cmpstr(failures->str, ==, "");
        g_autofree char *names = g_strdup_printf("りんご\nゴ%uラ\n", lists);
        puzzle_paste(model, names);
    }
    state = tokeru_model_get_state(model);
    g_assert_cmpuint(state->lists->len, ==, 200);
    g_assert_cmpstr(failures->str, ==, "There are already 200 lists. Delete one to make room.");
    g_assert_finalize_object(model);
}

static TokeruModel *new_board(int width, int height, GString *failures)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_LIGHTS_MODEL);
    g_signal_connect_swapped(model, "failed", G_CALLBACK(g_string_append), failures);
    tokeru_lights_set_size(model, width, height);
    return model;
}

/* A state that is allowed must also fit into a saved file. */
static void assert_saved_whole(const TokeruLightsState *state)
{
    g_autofree char *text = tokeru_store_format_state(state);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruLightsState) read =
        tokeru_store_parse_state(&tokeru_lights_state_kind, bytes, &error);
    g_assert_no_error(error);
    assert_same_grid(read->board, state->board);
    g_assert_cmpint(read->goal_kind, ==, state->goal_kind);
}

static void test_drawn_goal(void)
{
    g_autoptr(GString) failures = g_string_new(NULL);
    TokeruModel *model = new_board(2049, 2048, failures);
    g_assert_false(tokeru_lights_set_goal(model, TOKERU_LIGHTS_PICTURE, NULL));
    g_assert_nonnull(strstr(failures->str, "at most 4,194,304 cells"));

    tokeru_lights_set_size(model, 2048, 2048);
    g_assert_true(tokeru_lights_set_goal(model, TOKERU_LIGHTS_PICTURE, NULL));
    tokeru_lights_model_press(TOKERU_LIGHTS_MODEL(model), 0, false);
    assert_saved_whole(tokeru_model_get_state(model));
    puzzle_close(model);
}

static void test_drawn_wiring(void)
{
    g_autoptr(GString) failures = g_string_new(NULL);
    TokeruModel *model = new_board(65, 64, failures);
    g_assert_false(tokeru_lights_draw_wire(model, 0, 9, true));
    g_assert_nonnull(strstr(failures->str, "at most 4,096 cells"));

    tokeru_lights_set_size(model, 64, 64);
    g_assert_true(tokeru_lights_draw_wire(model, 0, 9, true));
    assert_saved_whole(tokeru_model_get_state(model));
    puzzle_close(model);
}

static void test_undo(void)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_HALVING_MODEL);
    for (int step = 0; step < 1100; step++)
        tokeru_model_edit(model, tokeru_model_copy_state(model));
    g_assert_true(tokeru_model_can_travel(model, -1000));
    g_assert_false(tokeru_model_can_travel(model, -1001));
    tokeru_job_wait_for_all();
    g_assert_finalize_object(model);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/limits/kept-lists", test_kept_lists);
    g_test_add_func("/limits/drawn-goal", test_drawn_goal);
    g_test_add_func("/limits/drawn-wiring", test_drawn_wiring);
    g_test_add_func("/limits/undo", test_undo);
    return g_test_run();
}
