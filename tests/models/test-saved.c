/* What a release has saved must open, whole, in every later one. The samples never change; a new
 * format, or new members of one, add a folder beside them. */
#include "models/store.h"
#include "support/puzzles.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <unistd.h>

static const char *const samples[] = {"format-1", "format-1-extended"};

static void unlink_sample(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tokeru", NULL);
    g_unlink(folder);
}

/* The sample's folder becomes the user's, since a state also reads the files beside it. */
static JsonNode *read_sample(const char *name, const TokeruStateKind *kind)
{
    g_autofree char *kept = g_build_filename(SAVED_SAMPLES, name, "tokeru", NULL);
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tokeru", NULL);
    unlink_sample();
    g_assert_no_errno(symlink(kept, folder));
    g_autofree char *path = g_strdup_printf("%s/%s.json", folder, kind->name);
    g_autofree char *sample = NULL;
    g_assert_true(g_file_get_contents(path, &sample, NULL, NULL));
    return json_from_string(sample, NULL);
}

static JsonObject *members_of(JsonNode *saved)
{
    return json_object_get_object_member(json_node_get_object(saved), "state");
}

static void *parse(const TokeruStateKind *kind, JsonNode *saved, GError **error)
{
    g_autofree char *text = json_to_string(saved, FALSE);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return tokeru_store_parse_state(kind, bytes, error);
}

/* Whether every value of `old` is in `saved`, which may have gained members and list items. */
static bool holds(JsonNode *saved, JsonNode *old)
{
    if (!saved || JSON_NODE_TYPE(saved) != JSON_NODE_TYPE(old))
        return false;
    if (JSON_NODE_HOLDS_OBJECT(old)) {
        JsonObjectIter members;
        const char *key;
        json_object_iter_init(&members, json_node_get_object(old));
        for (JsonNode *value; json_object_iter_next(&members, &key, &value);)
            if (!holds(json_object_get_member(json_node_get_object(saved), key), value))
                return false;
        return true;
    }
    if (!JSON_NODE_HOLDS_ARRAY(old))
        return json_node_equal(saved, old);
    JsonArray *items = json_node_get_array(saved), *old_items = json_node_get_array(old);
    guint found = 0, count = json_array_get_length(old_items);
    for (guint i = 0; i < json_array_get_length(items) && found < count; i++)
        found += holds(json_array_get_element(items, i), json_array_get_element(old_items, found));
    return found == count;
}

static bool is_saved_with(const void *state, JsonNode *values)
{
    g_autofree char *text = tokeru_store_format_state(state);
    g_autoptr(JsonNode) saved = json_from_string(text, NULL);
    return holds(saved, values);
}

static void check_opens_whole(const char *name, int puzzle)
{
    const TokeruStateKind *kind = puzzle_state_kind(puzzle);
    g_autoptr(JsonNode) sample = read_sample(name, kind);
    g_autoptr(GError) error = NULL;
    void *state = parse(kind, sample, &error);
    g_assert_no_error(error);

    /* Nothing is lost if its values are written back, and it is not merely the example. */
    g_assert_true(is_saved_with(state, sample));
    TokeruModel *model = tokeru_model_new(puzzle_model_type(puzzle));
    g_assert_false(is_saved_with(tokeru_model_get_state(model), sample));
    tokeru_model_edit(model, state);
    tokeru_model_stop(model);
    tokeru_job_wait_for_all();
    g_assert_finalize_object(model);
}

static void test_samples_open_whole(const void *puzzle)
{
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
        check_opens_whole(samples[i], GPOINTER_TO_INT(puzzle));
}

static void test_missing_option_takes_its_default(const void *puzzle)
{
    const TokeruStateKind *kind = puzzle_state_kind(GPOINTER_TO_INT(puzzle));
    TOKERU_EACH_SETTING (setting, kind->settings) {
        g_autoptr(JsonNode) sample = read_sample(samples[0], kind);
        g_autoptr(GError) error = NULL;
        json_object_remove_member(members_of(sample), setting->key);
        void *state = parse(kind, sample, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(tokeru_setting_get(setting, state), ==, setting->initial);
        g_assert_true(is_saved_with(state, sample));
        tokeru_state_unref(state);

        json_object_set_string_member(members_of(sample), setting->key, "wrong");
        g_assert_null(parse(kind, sample, &error));
        g_assert_nonnull(strstr(error->message, setting->key));
    }
}

int main(int argc, char **argv)
{
    g_autofree char *home = g_dir_make_tmp("tokeru-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    support_init(&argc, &argv);
    for (int puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        g_autofree char *name = g_strconcat("/saved/", puzzle_state_kind(puzzle)->name, NULL);
        g_test_add_data_func(name, GINT_TO_POINTER(puzzle), test_samples_open_whole);
        g_autofree char *missing = g_strconcat("/missing-option", name, NULL);
        g_test_add_data_func(missing, GINT_TO_POINTER(puzzle),
                             test_missing_option_takes_its_default);
    }
    int status = g_test_run();
    unlink_sample();
    g_rmdir(home);
    return status;
}
