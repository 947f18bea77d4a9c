/* What a release has saved must open, whole, in every later one. The samples never change; a new
 * format adds a folder beside them. */
#include "models/store.h"
#include "support/puzzles.h"
#include "support/support.h"

static void test_format_1_opens_whole(const void *puzzle)
{
    const TokeruStateKind *kind = puzzle_state_kind(GPOINTER_TO_INT(puzzle));
    g_autofree char *path = g_strdup_printf("%s/tokeru/%s.json", g_get_user_data_dir(), kind->name);
    g_autofree char *sample = NULL;
    g_assert_true(g_file_get_contents(path, &sample, NULL, NULL));
    g_autoptr(GBytes) bytes = g_bytes_new_static(sample, strlen(sample));
    g_autoptr(GError) error = NULL;
    void *state = tokeru_store_parse_state(kind, bytes, &error);
    g_assert_no_error(error);

    /* Nothing is lost if it is written back the same, and it is not merely the example. */
    g_autofree char *saved = tokeru_store_format_state(state);
    g_assert_cmpstr(saved, ==, sample);
    TokeruModel *model = tokeru_model_new(puzzle_model_type(GPOINTER_TO_INT(puzzle)));
    g_autofree char *example = tokeru_store_format_state(tokeru_model_get_state(model));
    g_assert_cmpstr(example, !=, sample);
    tokeru_model_edit(model, state);
    tokeru_model_stop(model);
    tokeru_job_wait_for_all();
    g_assert_finalize_object(model);
}

int main(int argc, char **argv)
{
    g_setenv("XDG_DATA_HOME", SAVED_SAMPLES "/format-1", TRUE);
    support_init(&argc, &argv);
    for (int puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        g_autofree char *name = g_strconcat("/saved/", puzzle_state_kind(puzzle)->name, NULL);
        g_test_add_data_func(name, GINT_TO_POINTER(puzzle), test_format_1_opens_whole);
    }
    return g_test_run();
}
