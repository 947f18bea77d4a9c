/* Thousands of seeded random actions on a real window, with fatal warnings. It works the widgets
 * from inside the process, since each look through AT-SPI takes a good part of a second. The timing
 * of jobs varies, so two runs with one seed can part ways, and the log names each action. */
#include "config.h"
#include "support/support.h"
#include "views/window.h"
#include "window/stress/actions.h"

#include <malloc.h>

#define ROUNDS 4
#define ACTIONS_IN_A_ROUND 600
#define ACTIONS_BETWEEN_CHECKS 25
#define PATIENCE_SECONDS 0.3
/* The heap can step up by megabytes in one round, and caches of glyphs go on filling a little. A
 * leak in what the rounds repeat shows in every one of them. */
#define MOST_STEADY_GROWTH_BYTES (1536 * 1024)

static int answers_compared;

static void run_main_loop_once(void)
{
    for (int i = 0; i < 100 && g_main_context_pending(NULL); i++)
        g_main_context_iteration(NULL, FALSE);
}

/* False where the work had to be stopped. */
static bool settle(TokeruPage *page)
{
    TokeruModel *model = tokeru_page_get_model(page);
    bool finished = true;
    run_main_loop_once();
    for (TokeruJob *job; (job = tokeru_model_get_busy_job(model));) {
        if (!finished || tokeru_job_get_seconds(job) > PATIENCE_SECONDS) {
            tokeru_model_stop(model);
            finished = false;
        }
        g_main_context_iteration(NULL, TRUE);
    }
    return finished;
}

/* A page that has only ever seen the present state cannot be stale, and must say the same. */
static void check_against_fresh_page(TokeruPage *page)
{
    if (!settle(page) || !read_proved_answer(page))
        return;
    g_autofree char *answer = g_strdup(read_proved_answer(page));
    g_autoptr(TokeruPage) fresh = g_object_ref_sink(tokeru_page_new(tokeru_page_get_kind(page)));
    GtkStack *views = GTK_STACK(find_child(GTK_WIDGET(page), "views"));
    tokeru_model_amend(tokeru_page_get_model(fresh),
                       tokeru_state_ref(tokeru_model_get_state(tokeru_page_get_model(page))));
    tokeru_page_show_view(fresh, gtk_stack_get_visible_child_name(views));
    if (settle(fresh) && read_proved_answer(fresh)) {
        g_assert_cmpstr(answer, ==, read_proved_answer(fresh));
        answers_compared++;
    }
}

static void play_round(GtkApplication *application, GRand *random)
{
    User user = {GTK_WIDGET(tokeru_window_new(application)), random, g_get_home_dir()};
    gtk_window_present(GTK_WINDOW(user.window));
    for (int i = 1; i <= ACTIONS_IN_A_ROUND; i++) {
        g_test_message("%s: %s", tokeru_page_get_kind(find_page(user.window))->title,
                       user_act(&user));
        run_main_loop_once();
        user_dismiss_dialogs(&user);
        if (i % ACTIONS_BETWEEN_CHECKS == 0)
            check_against_fresh_page(find_page(user.window));
    }
    /* Jobs may still run: closing has to be clean then too. */
    g_object_add_weak_pointer(G_OBJECT(user.window), (void **)&user.window);
    gtk_window_close(GTK_WINDOW(user.window));
    tokeru_job_wait_for_all();
    run_main_loop_once();
    g_assert_null(user.window);
}

static gsize measure_heap(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void test_random_actions(void)
{
    g_autoptr(AdwApplication) application =
        adw_application_new(APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    /* GTK 4.8 warns when a cursor blinks just after its text has been selected. */
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
    const char *seed = g_getenv("TOKERU_SEED");
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ? g_str_hash(seed) : 12);

    gssize heap = 0, least_growth = G_MAXSSIZE;
    for (int round = 1; round <= ROUNDS; round++) {
        play_round(GTK_APPLICATION(application), random);
        gssize before = heap;
        heap = (gssize)measure_heap();
        least_growth = MIN(least_growth, heap - before);
        g_print("# round %d: %zd KB in use, %d answers compared\n", round, heap / 1024,
                answers_compared);
    }
    g_assert_cmpint(least_growth, <, MOST_STEADY_GROWTH_BYTES);
    g_assert_cmpint(answers_compared, >, ROUNDS);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/window/stress", test_random_actions);
    return g_test_run();
}
