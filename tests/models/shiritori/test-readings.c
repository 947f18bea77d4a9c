#include "models/shiritori/model.h"
#include "models/shiritori/post.h"
#include "models/shiritori/words.h"
#include "models/store.h"
#include "support/puzzles.h"
#include "support/support.h"

/* 大和 is やまと or だいわ, 鿫 is in no dictionary, and the rest have one reading. */
#define PLACES "札幌\n六本木\n大和\n鿫\nりんご\n林檎\n"
#define YAMATO 2

static const TokeruShiritoriResults *results(TokeruModel *model)
{
    tokeru_job_wait_for_all();
    return tokeru_shiritori_model_get_results(TOKERU_SHIRITORI_MODEL(model));
}

static const TokeruShiritoriLexicon *lexicon_of(TokeruModel *model)
{
    return results(model)->words->lexicon;
}

static TokeruModel *model_with(const char *names)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    puzzle_paste(model, names);
    tokeru_shiritori_model_end_import(TOKERU_SHIRITORI_MODEL(model), true);
    return model;
}

static void finish(TokeruModel *model)
{
    tokeru_job_wait_for_all();
    g_assert_finalize_object(model);
}

/* Takes `rows`. */
static char *csv_of(TokeruRows *rows)
{
    g_autoptr(TokeruExport) export = tokeru_export_new_for_rows("a.csv", rows);
    return tokeru_write_to_string(export->write, export->data);
}

static void assert_list(TokeruModel *model, const char *expected)
{
    g_autofree char *csv = csv_of(tokeru_shiritori_list_rows(lexicon_of(model)));
    g_assert_cmpstr(g_strdelimit(g_strdelimit(csv, "\r", ';'), "\n", ' ') +
                        strlen("name,reading; "),
                    ==, expected);
}

static bool lacks_dictionary(void)
{
    const char *lack = tokeru_shiritori_dictionary_find_lack();
    if (lack)
        g_test_skip(lack);
    return lack;
}

static void test_guesses_are_marked_and_can_be_undone(void)
{
    if (lacks_dictionary())
        return;
    TokeruModel *model = model_with(PLACES);
    g_assert_cmpuint(lexicon_of(model)->unread, ==, 5);
    tokeru_shiritori_guess_readings(model, true);
    assert_list(
        model,
        "札幌,さっぽろ; 六本木,ろっぽんぎ; 大和,やまと?; 鿫,鿫; りんご,りんご; 林檎,りんご; ");
    g_autoptr(GString) sources = g_string_new(NULL);
    for (guint32 i = 0; i < lexicon_of(model)->entry_count; i++)
        g_string_append_printf(
            sources, "%s ",
            tokeru_shiritori_source_key(tokeru_shiritori_lexicon_source(lexicon_of(model), i)));
    g_assert_cmpstr(sources->str, ==, "dictionary dictionary guessed none given dictionary ");
    g_assert_cmpstr(tokeru_shiritori_answer_verdict(results(model)->answer), ==,
                    "Longest with these readings");

    tokeru_model_travel(model, -1);
    g_assert_null(lexicon_of(model)->guesses);
    g_assert_cmpstr(tokeru_shiritori_answer_verdict(results(model)->answer), ==, "Proved longest");
    finish(model);
}

static void test_the_chain_is_checked_first(void)
{
    if (lacks_dictionary())
        return;
    TokeruModel *model = model_with(PLACES "とびら\nらっこ\n");
    tokeru_shiritori_guess_readings(model, true);
    const TokeruShiritoriResults *found = results(model);
    g_autofree char *chain = tokeru_shiritori_answer_text(found->answer);
    g_assert_cmpstr(chain, ==, "大和(?) → とびら → らっこ");
    g_assert_cmpuint(found->answer->guessed, ==, 1);
    g_autoptr(TokeruRows) rows = tokeru_shiritori_unchecked_rows(
        found->words->lexicon, found->words->unchecked, found->answer->chain);
    g_assert_cmpuint(tokeru_rows_get_count(rows), ==, 5);
    g_assert_cmpuint(tokeru_shiritori_entry_of_row(rows, 0), ==, YAMATO);
    g_assert_cmpuint(tokeru_shiritori_entry_of_row(rows, 1), ==, 3);

    g_auto(GStrv) choices = tokeru_shiritori_list_readings("大和", &(TokeruShiritoriRules){0});
    g_assert_cmpstr(choices[0], ==, "やまと");
    g_assert_true(g_strv_contains((const char *const *)choices, "だいわ"));
    g_assert_cmpuint(g_strv_length(choices), <=, TOKERU_SHIRITORI_MOST_CHOICES);

    g_autoptr(TokeruShiritoriLexicon) before = tokeru_shiritori_lexicon_ref(lexicon_of(model));
    tokeru_shiritori_set_reading(model, YAMATO, "だいわ");
    tokeru_shiritori_confirm_readings(model, before, (guint32[]){0, 1, YAMATO, 3, 5}, 5);
    g_assert_cmpstr(tokeru_shiritori_lexicon_entry(lexicon_of(model), YAMATO).reading, ==,
                    "だいわ");
    g_assert_cmpuint(results(model)->words->unchecked->len, ==, 1);
    g_assert_cmpstr(tokeru_shiritori_answer_verdict(results(model)->answer), ==, "Proved longest");
    finish(model);
}

static void test_a_checked_list_is_saved_and_imports_as_it_was(void)
{
    if (lacks_dictionary())
        return;
    TokeruModel *model = model_with(PLACES);
    tokeru_shiritori_guess_readings(model, true);
    tokeru_shiritori_set_name(model, 0, "函館");
    tokeru_shiritori_add_word(model, "上手", "");
    g_autofree char *exported = csv_of(tokeru_shiritori_list_rows(lexicon_of(model)));
    g_assert_nonnull(strstr(exported, "函館,はこだて\r"));
    g_assert_cmpuint(lexicon_of(model)->guessed, ==, 2);

    TokeruStore *store = tokeru_store_new(&tokeru_shiritori_state_kind);
    g_assert_true(tokeru_store_save(store, tokeru_model_get_state(model), NULL));
    TokeruModel *restored = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    tokeru_model_edit(restored, tokeru_store_load(store));
    tokeru_store_free(store);
    TokeruModel *copies[] = {restored, model_with(exported)};
    for (guint i = 0; i < G_N_ELEMENTS(copies); i++) {
        g_autofree char *again = csv_of(tokeru_shiritori_list_rows(lexicon_of(copies[i])));
        g_assert_cmpstr(again, ==, exported);
        g_assert_cmpuint(lexicon_of(copies[i])->guessed, ==, 2);
        finish(copies[i]);
    }
    finish(model);
}

static void test_affixes_and_brackets_are_dropped_first(void)
{
    if (lacks_dictionary())
        return;
    TokeruModel *model = model_with("札幌(北海道)駅\n函館駅\n青森（東北）\n八戸市\n豊橋市\n");
    tokeru_shiritori_type_text(model, TOKERU_SHIRITORI_SUFFIXES, "駅 市 し");
    tokeru_shiritori_guess_readings(model, true);
    assert_list(
        model,
        "札幌(北海道)駅,さっぽろ; 函館駅,はこだて; 青森（東北）,あおもり; 八戸市,はちのへ?; 豊橋市,とよはしし; ");
    finish(model);
}

static void test_a_reading_that_keeps_the_suffix_is_pointed_out(void)
{
    TokeruModel *model =
        model_with("name,reading\n青森県,あおもりけん\n明石市,あかし\n呉市,くれ\n");
    tokeru_shiritori_type_text(model, TOKERU_SHIRITORI_SUFFIXES, "県 市");
    g_assert_cmpstr(results(model)->words->kept[TOKERU_SHIRITORI_SUFFIXES], ==, "けん");
    tokeru_shiritori_accept_affix(model, TOKERU_SHIRITORI_SUFFIXES, "ケン");
    g_assert_null(results(model)->words->kept[TOKERU_SHIRITORI_SUFFIXES]);
    const TokeruShiritoriList *list = lexicon_of(model)->list;
    g_assert_cmpstr(list->letters[list->words[0].tail], ==, "リ");
    finish(model);
}

static void test_a_post_names_the_list_and_the_rules_that_matter(void)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    const TokeruShiritoriAnswer *answer = results(model)->answer;
    g_autofree char *english = tokeru_shiritori_post_text(tokeru_model_get_state(model), answer);
    g_assert_true(g_str_has_prefix(english, "Shiritori with US States: "));
    g_assert_null(strstr(english, "ガ"));

    tokeru_shiritori_choose_list(model, 0);
    answer = results(model)->answer;
    g_autofree char *japanese = tokeru_shiritori_post_text(tokeru_model_get_state(model), answer);
    g_assert_true(g_str_has_prefix(japanese, "Shiritori with Precure: 9 words\n\nキュア"));
    g_assert_nonnull(strstr(japanese, "Ignore prefix: キュア · Voicing marks: Ignore (ガ = カ)"));
    finish(model);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/readings/marked", test_guesses_are_marked_and_can_be_undone);
    g_test_add_func("/readings/checking", test_the_chain_is_checked_first);
    g_test_add_func("/readings/round-trip", test_a_checked_list_is_saved_and_imports_as_it_was);
    g_test_add_func("/readings/stem", test_affixes_and_brackets_are_dropped_first);
    g_test_add_func("/readings/kept-suffix", test_a_reading_that_keeps_the_suffix_is_pointed_out);
    g_test_add_func("/readings/post", test_a_post_names_the_list_and_the_rules_that_matter);
    return support_run_with_data_folder();
}
