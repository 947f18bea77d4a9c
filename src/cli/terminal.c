#include "cli/terminal.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define REDRAW_INTERVAL (500 * G_TIME_SPAN_MILLISECOND)
#define CLEAR_LINE "\r\033[K"

static _Atomic(TokeruProgress *) watched;

static struct {
    GThread *thread;
    GAsyncQueue *quit;
} progress_line;

static void on_interrupt(int number)
{
    TokeruProgress *progress = watched;
    if (progress)
        tokeru_progress_stop(progress);
}

static void draw_progress(const TokeruProgress *progress)
{
    g_autoptr(GString) line = g_string_new(_("Working; Ctrl+C stops."));
    double fraction = tokeru_progress_get_fraction(progress);
    if (fraction >= 0)
        g_string_append_printf(line, "  %.0f%%", fraction * 100);
    if (tokeru_progress_get_count(progress) > 0) {
        g_autofree char *count = tokeru_format_count(tokeru_progress_get_count(progress));
        g_string_append_printf(line, "  (%s)", count);
    }
    fprintf(stderr, CLEAR_LINE "%s", line->str);
}

static void *show_progress(void *progress)
{
    bool drawn = false;
    for (; !g_async_queue_timeout_pop(progress_line.quit, REDRAW_INTERVAL); drawn = true)
        draw_progress(progress);
    if (drawn)
        fputs(CLEAR_LINE, stderr);
    return NULL;
}

void tokeru_terminal_watch(TokeruProgress *progress, bool show)
{
    if (progress_line.thread) {
        g_async_queue_push(progress_line.quit, &progress_line);
        g_thread_join(g_steal_pointer(&progress_line.thread));
        g_clear_pointer(&progress_line.quit, g_async_queue_unref);
    }
    watched = progress;
    struct sigaction action = {
        .sa_handler = progress ? on_interrupt : SIG_DFL,
        .sa_flags = SA_RESETHAND | SA_RESTART,
    };
    sigaction(SIGINT, &action, NULL);
    if (progress && show && isatty(STDERR_FILENO)) {
        progress_line.quit = g_async_queue_new();
        progress_line.thread = g_thread_new("progress", show_progress, progress);
    }
}

void tokeru_cli_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* Not g_printerr(): in the C locale it turns every kana into a question mark. */
    fprintf(stderr, "%stokeru-cli: %s\n", progress_line.thread ? CLEAR_LINE : "", message);
}
