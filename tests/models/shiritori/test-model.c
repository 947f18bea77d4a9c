#include "models/shiritori/model.h"
#include "models/shiritori/words.h"
#include "support/puzzles.h"
#include "support/support.h"

#include <stdio.h>

#define PRECURE 0
#define FRUIT "# fruit\nりんご\nゴリラ\nらっぱ\n"

/* As docs/name-lists.md describes them. Later versions must go on reading these. */
#define LIST "7e0f5a0c-3b1d-4c6e-8f2a-9b8c7d6e5f40"
#define LIST_FILE "shiritori/" LIST ".csv"
#define SAVED_LIST                                                                                 \
    "kind,line,text,reading\nfile,0,a.csv,\nword,2,林檎,りんご\nword,3,らっぱ,\ntitle,1,Fruit,\nend,0,,\n"
#define SAVED_STATE                                                                                \
    "{\"format\": 1, \"state\": {\"list\": \"" LIST "\","                                          \
    "\"by\": \"chars\", \"dakuten\": \"ignore\", \"small\": \"large\", \"long\": \"drop\","        \
    "\"symbols\": \"keep\", \"duplicates\": \"name\", \"ignore-brackets\": false,"                 \
    "\"aim\": \"longest\", \"min-length\": 1, \"lists\": [{\"id\": \"" LIST "\","                  \
    "\"title\": \"Fruit\", \"prefixes\": \"\", \"suffixes\": \"\", \"read-as\": \"\","             \
    "\"first\": 0, \"last\": -1, \"edits\": [{\"entry\": 2, \"off\": false, \"name\": \"ゴリラ\"}]}]}}"

static void note_failure(TokeruModel *model, const char *message)
{
    g_object_set_data_full(G_OBJECT(model), "failure", g_strdup(message), g_free);
}

static TokeruModel *model_new(bool remembers)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    g_signal_connect(model, "failed", G_CALLBACK(note_failure), NULL);
    if (remembers)
        tokeru_model_remember(model);
    else
        tokeru_shiritori_choose_list(model, PRECURE);
    tokeru_job_wait_for_all();
    return model;
}

static const TokeruShiritoriResults *results(TokeruModel *model)
{
    tokeru_job_wait_for_all();
    return tokeru_shiritori_model_get_results(TOKERU_SHIRITORI_MODEL(model));
}

static void assert_chain(TokeruModel *model, const char *expected)
{
    g_autofree char *chain = tokeru_shiritori_answer_text(results(model)->answer);
    g_assert_cmpstr(chain, ==, expected);
}

/* Takes `export`. */
static char *contents_of(TokeruExport *export)
{
    char *text = tokeru_write_to_string(export->write, export->data);
    tokeru_export_free(export);
    return text;
}

static void test_answers_follow_the_state(void)
{
    TokeruModel *model = model_new(false);
    g_assert_cmpuint(results(model)->answer->chain->length, ==, 9);
    g_assert_null(results(model)->chains);

    tokeru_model_set(model, "dakuten", TOKERU_SHIRITORI_DAKUTEN_STRICT);
    g_assert_null(tokeru_shiritori_model_get_results(TOKERU_SHIRITORI_MODEL(model))->answer);
    g_assert_cmpuint(results(model)->answer->chain->length, ==, 6);

    tokeru_model_set(model, "aim", TOKERU_SHIRITORI_AIM_SHORTEST);
    g_assert_null(results(model)->answer);
    tokeru_model_travel(model, -1);
    tokeru_model_travel(model, -1);
    g_assert_cmpuint(results(model)->answer->chain->length, ==, 9);
    puzzle_close(model);
}

static void test_table_and_stream_give_the_same_chains(void)
{
    TokeruModel *model = model_new(false);
    tokeru_model_want(model, 1U << TOKERU_SHIRITORI_CHAINS | 1U << TOKERU_SHIRITORI_COUNT);
    g_assert_cmpuint(tokeru_rows_get_count(results(model)->chains), ==, 176);
    g_assert_cmpint(mpz_cmp_ui(results(model)->count->exact->total, 176), ==, 0);
    g_autofree char *table =
        contents_of(tokeru_export_new_for_rows("a.csv", tokeru_rows_ref(results(model)->chains)));
    g_autofree char *stream =
        contents_of(tokeru_shiritori_model_export_all_chains(TOKERU_SHIRITORI_MODEL(model)));
    g_assert_cmpstr(table, ==, stream);
    puzzle_close(model);
}

static void test_a_long_chain_has_its_characters(void)
{
    TokeruModel *model = model_new(false);
    g_autoptr(GString) names = g_string_new(NULL);
    for (gunichar letter = 0xAC00; letter < 0xAC00 + 600; letter++) {
        g_string_append_unichar(g_string_append_unichar(names, letter), letter + 1);
        g_string_append_c(names, '\n');
    }
    puzzle_paste(model, names->str);
    tokeru_model_set(model, "min-length", 599);
    tokeru_model_want(model, 1U << TOKERU_SHIRITORI_CHAINS);
    const TokeruRows *rows = results(model)->chains;
    g_assert_cmpuint(tokeru_rows_get_count(rows), ==, 2);
    g_autofree char *characters =
        tokeru_rows_format_cell(rows, 1, tokeru_rows_find_column(rows, "characters"));
    g_assert_cmpstr(characters, ==, "1,198");
    puzzle_close(model);
}

static void test_words_can_be_edited(void)
{
    TokeruModel *model = model_new(false);
    puzzle_paste(model, FRUIT);
    assert_chain(model, "りんご → ゴリラ → らっぱ");

    tokeru_shiritori_switch_words(model, &(guint32){0}, 1, false);
    guint32 added = tokeru_shiritori_name_list_count_entries(
        tokeru_shiritori_state_list(tokeru_model_get_state(model)));
    tokeru_shiritori_add_word(model, " 麺麭 ", "");
    assert_chain(model, "ゴリラ → らっぱ");
    g_assert_cmpuint(results(model)->words->lexicon->odd, ==, 1);
    g_assert_cmpuint(results(model)->words->lexicon->skipped, ==, 1);

    tokeru_shiritori_set_reading(model, added, "ぱん");
    assert_chain(model, "ゴリラ → らっぱ → 麺麭");
    g_autofree char *words = contents_of(
        tokeru_export_new_for_rows("a.csv", tokeru_rows_ref(results(model)->words->rows)));
    g_assert_cmpstr(words, ==,
                    "name,reading,head,tail,note\r\nりんご,りんご,,,off\r\nゴリラ,ゴリラ,コ,ラ,\r\n"
                    "らっぱ,らっぱ,ラ,ハ,\r\n麺麭,ぱん,ハ,ン,\r\n");
    puzzle_close(model);
}

static void test_an_import_waits_for_its_choices(void)
{
    TokeruModel *model = model_new(false);
    puzzle_paste(model, "name,kana,english\n林檎,りんご,apple\n卵,たまご,egg\n");
    g_assert_cmpint(results(model)->draft->import->preview->fields.reading, ==, 1);
    g_assert_cmpuint(results(model)->answer->chain->length, ==, 9);

    TokeruShiritoriModel *own = TOKERU_SHIRITORI_MODEL(model);
    tokeru_shiritori_model_revise_import(own, &(TokeruShiritoriChoices){.name = "french"});
    g_assert_nonnull(results(model)->draft->error);
    tokeru_shiritori_model_revise_import(own, &(TokeruShiritoriChoices){.name = "english"});
    g_assert_no_error(results(model)->draft->error);
    tokeru_shiritori_model_end_import(own, true);
    assert_chain(model, "apple → egg");

    puzzle_paste(model, "[\"broken\"");
    g_assert_nonnull(strstr(g_object_get_data(G_OBJECT(model), "failure"), "ends too early"));
    g_assert_null(results(model)->draft);
    assert_chain(model, "apple → egg");
    puzzle_close(model);
}

static void test_stopped_work_can_be_retried(void)
{
    TokeruModel *model = model_new(false);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < 72; i++)
        g_string_append_printf(names, "%c%d%c\n", 'a' + i % 6, i, 'a' + i / 6 % 6);
    puzzle_paste(model, names->str);
    tokeru_model_want(model, 1U << TOKERU_SHIRITORI_CHAINS);
    tokeru_model_stop(model);
    g_autofree char *status = tokeru_shiritori_chain_rows_describe(results(model)->chains);
    g_assert_true(g_str_has_prefix(status, "Stopped"));
    tokeru_model_want(model, 0);
    g_assert_false(tokeru_model_can_retry(model));
    tokeru_model_want(model, 1U << TOKERU_SHIRITORI_CHAINS);
    tokeru_model_retry(model);
    g_assert_cmpstr(tokeru_job_get_label(tokeru_model_get_busy_job(model)), ==, "Listing chains");
    puzzle_close(model);
}

static char *path_of(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "tokeru", name, NULL);
}

static void store(const char *name, const char *text)
{
    g_autofree char *folder = path_of("shiritori");
    g_autofree char *path = path_of(name);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void forget_everything(void)
{
    g_autofree char *index = path_of("shiritori.json");
    g_autofree char *path = path_of("shiritori");
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    remove(index);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        remove(file);
    }
}

static bool is_stored(const char *name)
{
    g_autofree char *path = path_of(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void test_lists_are_remembered(void)
{
    store("shiritori.json", SAVED_STATE);
    store(LIST_FILE, SAVED_LIST);
    TokeruModel *model = model_new(true);
    assert_chain(model, "林檎 → ゴリラ → らっぱ");
    g_assert_cmpint(results(model)->answer->chain->score, ==, 9);
    tokeru_shiritori_remove_list(model);
    puzzle_paste(model, FRUIT);
    puzzle_paste(model, FRUIT);
    tokeru_shiritori_rename_list(model, "<b>Mine</b>");
    tokeru_shiritori_switch_words(model, &(guint32){2}, 1, false);
    puzzle_close(model);
    g_assert_false(is_stored(LIST_FILE));

    model = model_new(true);
    const TokeruShiritoriState *loaded = tokeru_model_get_state(model);
    g_assert_cmpuint(loaded->lists->len, ==, 7);
    g_assert_cmpstr(tokeru_shiritori_state_list(loaded)->title, ==, "<b>Mine</b>");
    assert_chain(model, "りんご → ゴリラ");
    g_assert_cmpuint(results(model)->words->lexicon->skipped, ==, 1);
    puzzle_close(model);
}

static void assert_titles(TokeruModel *model, const char *expected)
{
    const TokeruShiritoriState *state = tokeru_model_get_state(model);
    g_autoptr(GString) titles = g_string_new(NULL);
    for (guint i = 0; i < state->lists->len; i++) {
        const TokeruShiritoriNameList *list =
            &g_array_index(state->lists, TokeruShiritoriNameList, i);
        if (!list->builtin)
            g_string_append_printf(titles, "[%s]", list->title);
    }
    g_assert_cmpstr(titles->str, ==, expected);
}

static void import_as(TokeruModel *model, const char *names, const char *title)
{
    puzzle_paste(model, names);
    tokeru_shiritori_rename_list(model, title);
}

static void test_a_bad_file_costs_only_its_list(const void *damaged)
{
    forget_everything();
    store("shiritori.json", SAVED_STATE);
    store(LIST_FILE, SAVED_LIST);
    TokeruModel *model = model_new(true);
    import_as(model, FRUIT, "Other");
    puzzle_close(model);
    g_autofree char *path = path_of(LIST_FILE);
    remove(path);
    if (damaged)
        store(LIST_FILE, damaged);

    model = model_new(true);
    g_assert_nonnull(strstr(g_object_get_data(G_OBJECT(model), "failure"), "“Fruit”"));
    assert_titles(model, "[Other]");
    g_assert_cmpint(results(model)->answer->question.goal.by, ==, TOKERU_SHIRITORI_BY_CHARACTERS);
    tokeru_model_set(model, "min-length", 2);
    puzzle_close(model);
    g_assert_cmpint(is_stored("shiritori/" LIST ".set-aside-1.csv"), ==, damaged != NULL);

    store(LIST_FILE, SAVED_LIST);
    model = model_new(true);
    assert_titles(model, "[Other][a.csv]");
    puzzle_close(model);
}

static void test_lists_outlast_their_index(void)
{
    forget_everything();
    store(LIST_FILE, SAVED_LIST);
    TokeruModel *model = model_new(true);
    import_as(model, FRUIT, "Other");
    assert_titles(model, "[a.csv][Other]");
    puzzle_close(model);
    g_assert_true(is_stored(LIST_FILE));
}

static void test_two_instances_keep_each_others_lists(void)
{
    forget_everything();
    TokeruModel *one = model_new(true);
    TokeruModel *other = model_new(true);
    import_as(one, FRUIT, "One");
    puzzle_close(one);
    import_as(other, "apple\negg\n", "Other");
    puzzle_close(other);
    TokeruModel *model = model_new(true);
    assert_titles(model, "[Other][One]");
    puzzle_close(model);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/shiritori/follows-the-state", test_answers_follow_the_state);
    g_test_add_func("/shiritori/table-and-stream", test_table_and_stream_give_the_same_chains);
    g_test_add_func("/shiritori/long-chain", test_a_long_chain_has_its_characters);
    g_test_add_func("/shiritori/edits", test_words_can_be_edited);
    g_test_add_func("/shiritori/import", test_an_import_waits_for_its_choices);
    g_test_add_func("/shiritori/retry", test_stopped_work_can_be_retried);
    g_test_add_func("/shiritori/remembers", test_lists_are_remembered);
    g_test_add_data_func("/shiritori/damaged-list",
                         "kind,line,text,reading\nfile,0,a.csv,\nword,2,cut short,\n",
                         test_a_bad_file_costs_only_its_list);
    g_test_add_data_func("/shiritori/missing-list", NULL, test_a_bad_file_costs_only_its_list);
    g_test_add_func("/shiritori/missing-index", test_lists_outlast_their_index);
    g_test_add_func("/shiritori/two-instances", test_two_instances_keep_each_others_lists);
    return support_run_with_data_folder();
}
