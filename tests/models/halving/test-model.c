#include "models/halving/model.h"
#include "models/store.h"
#include "support/puzzles.h"
#include "support/support.h"

static TokeruHalvingModel *new_model_with(const char *text)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_HALVING_MODEL);
    puzzle_paste(model, text);
    return TOKERU_HALVING_MODEL(model);
}

static void test_selecting_keeps_the_answers_of_the_file(void)
{
    TokeruHalvingModel *model = new_model_with("2\n2\n10 21\n1\n15\n");
    const TokeruHalvingResults *results = tokeru_halving_model_get_results(model);
    g_assert_cmpuint(results->count, ==, 2);
    tokeru_halving_select(TOKERU_MODEL(model), 1);
    g_assert_null(tokeru_halving_model_get_best(model));
    g_assert_true(tokeru_halving_model_get_results(model) == results);
    tokeru_job_wait_for_all();
    g_assert_cmpstr(tokeru_halving_model_get_best(model)->moves, ==, "R");

    tokeru_model_set(TOKERU_MODEL(model), "modulus", 7);
    g_assert_null(tokeru_halving_model_get_results(model));
    tokeru_job_wait_for_all();
    g_assert_cmpstr(tokeru_halving_model_get_best(model)->moves, ==, "HR");
    g_assert_finalize_object(model);
}

static void test_attempt_is_judged_from_where_it_stands(void)
{
    TokeruHalvingModel *model = new_model_with("10 21");
    tokeru_halving_try_move(TOKERU_MODEL(model), TOKERU_REMOVE);
    tokeru_job_wait_for_all();
    const TokeruHalvingPlay *attempt = tokeru_halving_model_get_attempt(model);
    g_assert_cmpuint(attempt->left[1], ==, 1);
    g_assert_cmpint(attempt->answer.moves, ==, 2);

    tokeru_halving_keep_moves(TOKERU_MODEL(model), 0);
    g_assert_null(tokeru_halving_model_get_attempt(model));
    g_assert_cmpstr(tokeru_halving_model_get_best(model)->moves, ==, "HR");
    g_assert_finalize_object(model);
}

static void test_changed_case_is_saved_and_put_back(void)
{
    TokeruHalvingModel *model = new_model_with("5");
    g_autoptr(TokeruSource) source = tokeru_source_new_for_path("/any/quiz.in");
    char text[] = "2\n2\n10 21\n1\n15\n";
    tokeru_model_edit(TOKERU_MODEL(model),
                      tokeru_halving_state_kind.parse(tokeru_halving_model_get_state(model),
                                                      &(TokeruText){text, strlen(text)}, source,
                                                      NULL, NULL));
    tokeru_halving_select(TOKERU_MODEL(model), 1);
    g_assert_true(tokeru_halving_type_numbers(TOKERU_MODEL(model), "7 8", NULL));

    char *saved = tokeru_store_format_state(tokeru_halving_model_get_state(model));
    g_autoptr(GBytes) bytes = g_bytes_new_take(saved, strlen(saved));
    tokeru_model_amend(TOKERU_MODEL(model),
                       tokeru_store_parse_state(&tokeru_halving_state_kind, bytes, NULL));
    g_assert_cmpstr(tokeru_halving_model_get_state(model)->file_name, ==, "quiz.in");
    g_assert_cmpuint(tokeru_halving_state_count_changes(tokeru_halving_model_get_state(model)), ==,
                     1);

    tokeru_halving_put_back(TOKERU_MODEL(model));
    tokeru_job_wait_for_all();
    g_assert_cmpuint(tokeru_halving_state_count_changes(tokeru_halving_model_get_state(model)), ==,
                     0);
    g_assert_cmpstr(tokeru_halving_model_get_best(model)->moves, ==, "R");
    g_assert_finalize_object(model);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/halving/model/select", test_selecting_keeps_the_answers_of_the_file);
    g_test_add_func("/halving/model/attempt", test_attempt_is_judged_from_where_it_stands);
    g_test_add_func("/halving/model/put-back", test_changed_case_is_saved_and_put_back);
    return g_test_run();
}
