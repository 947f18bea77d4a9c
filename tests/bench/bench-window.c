/* The launch, in a new process each time: from its start to its exit after the first frame that
 * shows a proved answer. */
#include "bench/bench.h"
#include "config.h"
#include "views/window.h"
#include "window/probe.h"

#include <unistd.h>

static void on_painted(GtkWidget *window)
{
    if (!TOKERU_IS_WINDOW(window) || read_proved_answer(find_page(window)))
        _exit(0);
}

static void on_activate(GtkApplication *application, const char *kind)
{
    GtkWidget *window = g_str_equal(kind, "tokeru")
                            ? GTK_WIDGET(tokeru_window_new(application))
                            : g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                           "default-width", 1000, "default-height", 700, NULL);
    gtk_window_present(GTK_WINDOW(window));
    g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "after-paint",
                             G_CALLBACK(on_painted), window);
}

static void launch(void *command)
{
    bench_command(command, NULL, NULL);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--show")) {
        g_autoptr(AdwApplication) application = adw_application_new(APPLICATION_ID, 0);
        g_signal_connect(application, "activate", G_CALLBACK(on_activate), argv[2]);
        return g_application_run(G_APPLICATION(application), 0, NULL);
    }
    if (bench_section(argc, argv, "launch")) {
        double empty = bench_time(launch, (char *[]){argv[0], "--show", "empty", NULL});
        double full = bench_time(launch, (char *[]){argv[0], "--show", "tokeru", NULL});
        bench_report(
            (BenchFigure){"launch to the first answer", full, 0.5, "an empty window", empty});
    }
    return 0;
}
