#include "formats/error.h"
#include "models/job.h"
#include "support/support.h"

/* Publishes its input once, and gives it back when it is stopped. */
static void *work_until_stopped(void *input, TokeruProgress *progress, GError **error)
{
    if (g_str_equal(input, "bad")) {
        tokeru_fail(error, TOKERU_ERROR_INVALID, "it failed");
        return NULL;
    }
    tokeru_progress_set_fraction(progress, 0.5);
    tokeru_progress_publish(progress, g_strdup(input));
    while (!tokeru_progress_should_stop(progress))
        g_usleep(1000);
    return g_strdup(input);
}

static void note_delivery(void *log, void *result, bool finished)
{
    g_string_append_printf(log, "%s %s;", finished ? "result" : "snapshot", (char *)result);
    g_free(result);
}

static void note_failure(GString *log, const GError *error)
{
    g_string_append(log, error->message);
}

static const TokeruJobKind kind = {"Waiting", work_until_stopped, NULL, g_free, note_delivery};

static void test_stop_keeps_the_result(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    TokeruJob *job = tokeru_job_new(log);
    tokeru_job_start(job, &kind, "a");
    while (log->len == 0)
        g_main_context_iteration(NULL, TRUE);
    gboolean running = FALSE;
    double progress = 0;
    g_object_get(job, "running", &running, "progress", &progress, NULL);
    g_assert_true(running);
    g_assert_cmpfloat(progress, ==, 0.5);

    tokeru_job_stop(job);
    tokeru_job_wait_for_all();
    g_assert_cmpstr(log->str, ==, "snapshot a;result a;");
    g_assert_false(tokeru_job_is_running(job));
    g_assert_finalize_object(job);
}

static void test_newer_work_supersedes(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    TokeruJob *job = tokeru_job_new(log);
    tokeru_job_start(job, &kind, "old");
    tokeru_job_start(job, &kind, "new");
    tokeru_job_stop(job);
    tokeru_job_wait_for_all();
    g_assert_null(strstr(log->str, "old"));
    g_assert_true(g_str_has_suffix(log->str, "result new;"));
    g_assert_finalize_object(job);
}

static void test_work_outlives_its_job(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    TokeruJob *job = tokeru_job_new(log);
    tokeru_job_start(job, &kind, "a");
    g_assert_finalize_object(job);
    tokeru_job_wait_for_all();
    g_assert_cmpstr(log->str, ==, "");
}

static void test_failure(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    TokeruJob *job = tokeru_job_new(log);
    g_signal_connect_swapped(job, "failed", G_CALLBACK(note_failure), log);
    tokeru_job_start(job, &kind, "bad");
    tokeru_job_wait_for_all();
    g_assert_cmpstr(log->str, ==, "it failed");
    g_assert_finalize_object(job);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/job/stop", test_stop_keeps_the_result);
    g_test_add_func("/job/supersede", test_newer_work_supersedes);
    g_test_add_func("/job/dispose", test_work_outlives_its_job);
    g_test_add_func("/job/failure", test_failure);
    return g_test_run();
}
