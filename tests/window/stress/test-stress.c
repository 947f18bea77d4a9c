/* Thousands of seeded random actions on a real window, with fatal warnings. It works the widgets
 * from inside the process, since each look through AT-SPI takes a good part of a second. The timing
 * of jobs varies, so two runs with one seed can part ways, and the log names each action. */
#include "config.h"
#include "support/support.h"
#include "views/window.h"
#include "window/stress/actions.h"
#include "window/stress/memory.h"

#define WATCHED_ROUNDS 3
#define ACTIONS_IN_A_ROUND 600
#define ACTIONS_BETWEEN_CHECKS 25
#define PATIENCE_SECONDS 0.3
/* Over all the watched rounds. The caches of fonts and glyphs go on filling, by 1 to 2 MB a
 * round at first, since zooming and pictures bring ever new sizes. Each window also leaves its tab
 * buttons behind; see tokeru_prepare_to_close(). */
#define MOST_GROWTH_BYTES (10 * 1024 * 1024)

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

/* GTK 4.8 never frees a widget that is hidden twice between two frames while it has the focus, so a
 * watched round lets the focus go after each action. */
static void watch(User *user)
{
    gtk_window_set_focus(GTK_WINDOW(user->window), NULL);
    TokeruPage *page = find_page(user->window);
    memory_watch_widgets(GTK_WIDGET(page));
    memory_watch_object(tokeru_page_get_model(page));
}

static void play_round(GtkApplication *application, GRand *random, bool watched)
{
    User user = {GTK_WIDGET(tokeru_window_new(application)), random, g_get_home_dir()};
    gtk_window_present(GTK_WINDOW(user.window));
    for (int i = 1; i <= ACTIONS_IN_A_ROUND; i++) {
        const char *title = tokeru_page_get_kind(find_page(user.window))->title;
        g_test_message("%s: %s", title, user_act(&user));
        if (watched)
            watch(&user);
        run_main_loop_once();
        user_dismiss_dialogs(&user);
        if (watched)
            watch(&user);
        if (i % ACTIONS_BETWEEN_CHECKS == 0)
            check_against_fresh_page(find_page(user.window));
    }
    /* A copied picture is megabytes that are rightly kept. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(user.window), "");
    /* Jobs may still run: closing has to be clean then too. */
    g_object_add_weak_pointer(G_OBJECT(user.window), (void **)&user.window);
    tokeru_window_quit(TOKERU_WINDOW(user.window));
    tokeru_job_wait_for_all();
    run_main_loop_once();
    g_assert_null(user.window);
    g_assert_false(memory_has_lost_blocks());
    g_assert_cmpuint(memory_count_watched(), ==, 0);
    g_print("# %zd KB in use, %d answers compared\n", memory_measure_heap() / 1024,
            answers_compared);
}

static void test_random_actions(void)
{
    g_autoptr(AdwApplication) application =
        adw_application_new(APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
    memory_start_application(G_APPLICATION(application));
    /* GTK 4.8 warns when a cursor blinks just after its text has been selected. */
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
    const char *seed = g_getenv("TOKERU_SEED");
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ? g_str_hash(seed) : 12);

    /* The first round fills most of the toolkit's caches. */
    play_round(GTK_APPLICATION(application), random, false);
    gssize heap = memory_measure_heap();
    for (int round = 0; round < WATCHED_ROUNDS; round++)
        play_round(GTK_APPLICATION(application), random, true);
    g_assert_cmpint(memory_measure_heap() - heap, <, MOST_GROWTH_BYTES);
    g_assert_cmpint(answers_compared, >, WATCHED_ROUNDS);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/window/stress", test_random_actions);
    return g_test_run();
}
