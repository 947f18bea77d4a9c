/* The limits that only the window has, each from both sides. */
#include "formats/error.h"
#include "models/halving/model.h"
#include "models/lights/edits.h"
#include "models/shiritori/model.h"
#include "models/store.h"
#include "support/puzzles.h"
#include "support/support.h"

static void test_kept_lists(void)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    g_autoptr(GString) failures = g_string_new(NULL);
    g_signal_connect_swapped(model, "failed", G_CALLBACK(g_string_append), failures);
    const TokeruShiritoriState *state = tokeru_model_get_state(model);
    for (guint lists = state->books->len; lists <= TOKERU_SHIRITORI_LIST_LIMIT; lists++) {
        g_assert_cmpstr(failures->str, ==, "");
        g_autofree char *names = g_strdup_printf("りんご\nゴ%uラ\n", lists);
        puzzle_paste(model, names);
    }
    state = tokeru_model_get_state(model);
    g_assert_cmpuint(state->books->len, ==, 200);
    g_assert_cmpstr(failures->str, ==, "There are already 200 lists. Delete one to make room.");
    g_assert_finalize_object(model);
}

static TokeruLightsState *new_board(int width, int height)
{
    g_autoptr(TokeruLightsState) example = tokeru_lights_state_kind.create();
    return tokeru_lights_edit_size(example, width, height);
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
    g_assert_true(tokeru_lights_grid_equal(read->board, state->board));
    g_assert_cmpint(read->goal_kind, ==, state->goal_kind);
}

static void test_drawn_goal(void)
{
    g_autoptr(TokeruLightsState) largest = new_board(2048, 2048);
    g_autoptr(TokeruLightsState) drawn =
        tokeru_lights_edit_goal(largest, TOKERU_LIGHTS_PICTURE, NULL, NULL);
    g_autoptr(TokeruLightsState) played = tokeru_lights_edit_press(drawn, &(int){0}, 1);
    assert_saved_whole(played);

    g_autoptr(TokeruLightsState) larger = new_board(2049, 2048);
    g_autoptr(GError) error = NULL;
    g_assert_null(tokeru_lights_edit_goal(larger, TOKERU_LIGHTS_PICTURE, NULL, &error));
    g_assert_error(error, TOKERU_ERROR, TOKERU_ERROR_LIMIT);
}

static void test_drawn_wiring(void)
{
    g_autoptr(TokeruLightsState) largest = new_board(64, 64);
    g_autoptr(TokeruLightsState) wired = tokeru_lights_edit_wire(largest, 0, 9, true, NULL);
    assert_saved_whole(wired);

    g_autoptr(TokeruLightsState) larger = new_board(65, 64);
    g_autoptr(GError) error = NULL;
    g_assert_null(tokeru_lights_edit_wire(larger, 0, 9, true, &error));
    g_assert_error(error, TOKERU_ERROR, TOKERU_ERROR_LIMIT);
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
