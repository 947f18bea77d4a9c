/* What every model inherits, tried on the smallest: undo, opening, and saving. */
#include "models/halving/model.h"
#include "support/puzzles.h"
#include "support/support.h"

#include <glib/gstdio.h>

typedef struct {
    TokeruModel *model;
    GString *failures;
} Fixture;

static void start(Fixture *fixture, const void *unused)
{
    fixture->failures = g_string_new(NULL);
    fixture->model = tokeru_model_new(TOKERU_TYPE_HALVING_MODEL);
    g_signal_connect_swapped(fixture->model, "failed", G_CALLBACK(g_string_append),
                             fixture->failures);
    tokeru_model_remember(fixture->model);
}

static void finish(Fixture *fixture, const void *unused)
{
    tokeru_job_wait_for_all();
    g_assert_finalize_object(fixture->model);
    tokeru_job_wait_for_all();
    g_string_free(fixture->failures, TRUE);
}

static const char *best_moves(Fixture *fixture)
{
    tokeru_job_wait_for_all();
    return tokeru_halving_model_get_best(TOKERU_HALVING_MODEL(fixture->model))->moves;
}

static void test_undo(Fixture *fixture, const void *unused)
{
    TokeruHalvingModel *halving = TOKERU_HALVING_MODEL(fixture->model);
    puzzle_paste(fixture->model, "10 21");
    tokeru_halving_type_numbers(fixture->model, "1", NULL);
    tokeru_halving_type_numbers(fixture->model, "15", NULL);
    g_assert_null(tokeru_halving_model_get_best(halving));
    g_assert_cmpstr(best_moves(fixture), ==, "R");
    tokeru_model_travel(fixture->model, -1);
    g_assert_cmpstr(best_moves(fixture), ==, "HR");
    tokeru_model_travel(fixture->model, 1);
    g_assert_cmpstr(best_moves(fixture), ==, "R");
    g_assert_false(tokeru_model_can_travel(fixture->model, 1));
}

static void test_failed_open_changes_nothing(Fixture *fixture, const void *unused)
{
    puzzle_paste(fixture->model, "10 21");
    puzzle_paste(fixture->model, "10 x");
    g_assert_cmpstr(fixture->failures->str, ==, "Pasted text: line 1: “x” is not a number");
    g_assert_cmpstr(best_moves(fixture), ==, "HR");
}

static void test_remembers(Fixture *fixture, const void *unused)
{
    puzzle_paste(fixture->model, "10 21");
    finish(fixture, NULL);
    start(fixture, NULL);
    g_assert_cmpstr(best_moves(fixture), ==, "HR");
    g_assert_false(tokeru_model_can_travel(fixture->model, -1));
}

static void assert_set_aside(Fixture *fixture, const char *contents, int number, const char *cause)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "tokeru/halving.json", NULL);
    puzzle_paste(fixture->model, "5");
    finish(fixture, NULL);
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    start(fixture, NULL);
    puzzle_paste(fixture->model, "10 21");
    g_assert_nonnull(strstr(fixture->failures->str, cause));

    g_autofree char *aside =
        g_strdup_printf("%s/tokeru/halving.set-aside-%d.json", g_get_user_data_dir(), number);
    g_autofree char *kept = NULL;
    g_assert_nonnull(strstr(fixture->failures->str, aside));
    g_assert_true(g_file_get_contents(aside, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, contents);
}

static void test_bad_files_are_set_aside(Fixture *fixture, const void *unused)
{
    assert_set_aside(fixture, "{\"format\": 1, \"sta", 1, "could not be opened");
    assert_set_aside(fixture, "{\"format\": 2, \"state\": {}}", 2, "newer version");
    assert_set_aside(fixture, "{\"format\": 1, \"state\": {}}", 3, "“cases” is missing");
}

/* A folder in the place of the file makes every save fail, as a full disk does. */
static void test_failed_save_is_tried_again(Fixture *fixture, const void *unused)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "tokeru/halving.json", NULL);
    tokeru_job_wait_for_all();
    g_unlink(path);
    g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
    for (const char *const *text = (const char *[]){"7", "0 9 9", NULL}; *text; text++) {
        puzzle_paste(fixture->model, *text);
        tokeru_model_save_now(fixture->model);
        tokeru_job_wait_for_all();
        g_assert_nonnull(tokeru_model_get_save_trouble(fixture->model));
    }
    g_assert_cmpint(g_rmdir(path), ==, 0);
    tokeru_model_save_now(fixture->model);
    g_assert_true(tokeru_model_is_saving(fixture->model));
    tokeru_job_wait_for_all();
    g_assert_null(tokeru_model_get_save_trouble(fixture->model));
    finish(fixture, NULL);
    start(fixture, NULL);
    g_assert_cmpuint(strlen(best_moves(fixture)), ==, 5);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add("/model/undo", Fixture, NULL, start, test_undo, finish);
    g_test_add("/model/failed-open", Fixture, NULL, start, test_failed_open_changes_nothing,
               finish);
    g_test_add("/model/remember", Fixture, NULL, start, test_remembers, finish);
    g_test_add("/model/set-aside", Fixture, NULL, start, test_bad_files_are_set_aside, finish);
    g_test_add("/model/failed-save", Fixture, NULL, start, test_failed_save_is_tried_again, finish);
    return support_run_with_data_folder();
}
