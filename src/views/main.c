#include "config.h"
#include "models/job.h"
#include "models/language.h"
#include "views/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

static TokeruWindow *find_window(GApplication *application)
{
    for (GList *window = gtk_application_get_windows(GTK_APPLICATION(application)); window;
         window = window->next)
        if (TOKERU_IS_WINDOW(window->data))
            return window->data;
    return NULL;
}

static void on_activate(GApplication *application)
{
    TokeruWindow *window = find_window(application);
    if (!window)
        window = tokeru_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
}

static void on_open(GApplication *application, GFile **files, int count)
{
    on_activate(application);
    g_autoptr(GListStore) list = g_list_store_new(G_TYPE_FILE);
    g_list_store_splice(list, 0, 0, (void **)files, count);
    tokeru_window_open(find_window(application), G_LIST_MODEL(list));
}

/* Ctrl+C and the end of a desktop session close the window in good order, so work is saved. */
static gboolean on_end_signal(void *application)
{
    TokeruWindow *window = find_window(application);
    if (window)
        tokeru_window_quit(window);
    return G_SOURCE_REMOVE;
}

static void on_startup(GApplication *application)
{
    gtk_window_set_default_icon_name(APPLICATION_ID);
    g_unix_signal_add(SIGINT, on_end_signal, application);
    g_unix_signal_add(SIGTERM, on_end_signal, application);
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("tokeru %s\n", PACKAGE_VERSION);
    return 0;
}

int main(int argc, char **argv)
{
    tokeru_language_init();
    gtk_disable_setlocale();
    signal(SIGXFSZ, SIG_IGN);
    g_set_application_name("Tokeru");

    g_autoptr(AdwApplication) owned =
        adw_application_new(APPLICATION_ID, G_APPLICATION_HANDLES_OPEN);
    GApplication *application = G_APPLICATION(owned);
    g_application_set_option_context_parameter_string(application, "[FILE...]");
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_object_connect(application, "signal::handle-local-options", on_local_options, NULL,
                     "signal::startup", on_startup, NULL, "signal::activate", on_activate, NULL,
                     "signal::open", on_open, NULL, "signal::shutdown", tokeru_job_wait_for_all,
                     NULL, NULL);
    return g_application_run(application, argc, argv);
}
