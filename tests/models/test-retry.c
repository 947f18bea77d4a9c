/* Every puzzle starts a search that was stopped again. */
#include "models/goita/model.h"
#include "models/gomoku/model.h"
#include "models/lights/model.h"
#include "support/puzzles.h"
#include "support/support.h"

/* A result arrives through the main loop, so work that has just begun is always still running. */
static void stop_at_once(TokeruModel *model)
{
    g_assert_nonnull(tokeru_model_get_busy_job(model));
    tokeru_model_stop(model);
    g_assert_false(tokeru_model_can_retry(model));
    tokeru_job_wait_for_all();
    g_assert_true(tokeru_model_can_retry(model));
}

static TokeruModel *new_stopped_model(GType type)
{
    TokeruModel *model = tokeru_model_new(type);
    if (TOKERU_IS_GOITA_MODEL(model))
        tokeru_model_want(model, 1 << TOKERU_GOITA_MOVES);
    if (TOKERU_IS_GOMOKU_MODEL(model))
        tokeru_model_want(model, 1U << TOKERU_GOMOKU_WIN | 1U << TOKERU_GOMOKU_REVIEW);
    if (TOKERU_IS_LIGHTS_MODEL(model))
        tokeru_model_want(model, TOKERU_LIGHTS_GAME);
    /* Shiritori's search begins once it has its words. */
    if (g_str_equal(TOKERU_MODEL_GET_CLASS(model)->state_kind->name, "shiritori")) {
        const char *first = tokeru_job_get_label(tokeru_model_get_busy_job(model));
        while (tokeru_job_get_label(tokeru_model_get_busy_job(model)) == first)
            g_main_context_iteration(NULL, TRUE);
    }
    stop_at_once(model);
    return model;
}

static void test_retry(const void *puzzle)
{
    TokeruModel *model = new_stopped_model(puzzle_model_type(GPOINTER_TO_INT(puzzle)));
    tokeru_model_retry(model);
    stop_at_once(model);
    tokeru_model_retry(model);
    tokeru_job_wait_for_all();
    g_assert_false(tokeru_model_can_retry(model));
    g_assert_finalize_object(model);
}

static void test_other_views_offer_no_retry(void)
{
    TokeruModel *model = new_stopped_model(TOKERU_TYPE_LIGHTS_MODEL);
    tokeru_model_want(model, 1 << TOKERU_LIGHTS_QUIET_PATTERN);
    tokeru_job_wait_for_all();
    g_assert_false(tokeru_model_can_retry(model));
    tokeru_model_want(model, TOKERU_LIGHTS_GAME);
    g_assert_true(tokeru_model_can_retry(model));
    g_assert_finalize_object(model);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (int puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        g_autofree char *name = g_strconcat("/retry/", puzzle_state_kind(puzzle)->name, NULL);
        g_test_add_data_func(name, GINT_TO_POINTER(puzzle), test_retry);
    }
    g_test_add_func("/retry/other-views", test_other_views_offer_no_retry);
    return g_test_run();
}
