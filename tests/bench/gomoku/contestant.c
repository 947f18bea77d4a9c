#include "bench/gomoku/contestant.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE = 60 * 1000, /* milliseconds beyond its time */
    RETRY = 10,
    MEMORY = 350 << 20,
};

struct Contestant {
    char *command;
    Allowance allowance;
    GPid process;
    int input, output;
    GString *unread;
    bool knows_game;
};

static void give_up(const Contestant *contestant, const char *reason)
{
    fprintf(stderr, "%s: %s\n", contestant->command, reason);
    exit(EXIT_FAILURE);
}

Contestant *contestant_new(const char *command, Allowance allowance)
{
    Contestant *contestant = g_new(Contestant, 1);
    *contestant = (Contestant){g_strdup(command), allowance, .unread = g_string_new(NULL)};
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, &error))
        give_up(contestant, error->message);
    g_autofree char *named = words[0];
    words[0] = g_canonicalize_filename(named, NULL);
    g_autofree char *folder = g_path_get_dirname(words[0]);
    signal(SIGPIPE, SIG_IGN);
    if (!g_spawn_async_with_pipes(folder, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                  &contestant->process, &contestant->input, &contestant->output,
                                  NULL, &error))
        give_up(contestant, error->message);
    return contestant;
}

/* NULL if no whole line comes in time. */
static char *read_line(Contestant *contestant, int milliseconds)
{
    GString *unread = contestant->unread;
    while (!memchr(unread->str, '\n', unread->len)) {
        char bytes[BUFSIZ];
        if (poll(&(struct pollfd){contestant->output, POLLIN}, 1, milliseconds) <= 0)
            return NULL;
        ssize_t count = read(contestant->output, bytes, sizeof bytes);
        if (count <= 0)
            give_up(contestant, "it has ended");
        g_string_append_len(unread, bytes, count);
    }
    gssize length = (char *)memchr(unread->str, '\n', unread->len) - unread->str;
    char *line = g_strndup(unread->str, length);
    g_string_erase(unread, 0, length + 1);
    if (g_str_has_prefix(line, "ERROR"))
        give_up(contestant, line);
    return line;
}

/* Passes over messages, up to a line that matches. */
static char *wait_for(Contestant *contestant, const char *pattern)
{
    for (;;) {
        g_autofree char *line =
            read_line(contestant, PATIENCE + (int)(contestant->allowance.seconds * 1000));
        if (!line)
            give_up(contestant, "it does not answer");
        if (g_regex_match_simple(pattern, line, G_REGEX_RAW, 0))
            return g_steal_pointer(&line);
    }
}

/* Some engines ignore commands for a moment after a move. */
static void wait_until_ready(Contestant *contestant)
{
    for (int waited = 0; waited < PATIENCE; waited += RETRY) {
        dprintf(contestant->input, "ABOUT\n");
        g_autofree char *line = read_line(contestant, RETRY);
        if (line && !g_str_has_prefix(line, "MESSAGE") && !g_str_has_prefix(line, "DEBUG"))
            return;
    }
    give_up(contestant, "it does not answer");
}

void contestant_free(Contestant *contestant)
{
    wait_until_ready(contestant);
    dprintf(contestant->input, "END\n");
    close(contestant->input);
    close(contestant->output);
    waitpid(contestant->process, NULL, 0);
    g_string_free(contestant->unread, TRUE);
    g_free(contestant->command);
    g_free(contestant);
}

void contestant_start(Contestant *contestant, const TokeruGomokuRules *rules)
{
    static const int RULE_NUMBERS[] = {[TOKERU_GOMOKU_STANDARD] = 1, [TOKERU_GOMOKU_RENJU] = 4};
    Allowance allowance = contestant->allowance;
    wait_until_ready(contestant);
    dprintf(contestant->input, "START %d\n", rules->width);
    g_free(wait_for(contestant, "^OK"));
    dprintf(contestant->input,
            "INFO rule %d\nINFO timeout_turn %d\nINFO timeout_match 0\nINFO time_left %d\n"
            "INFO max_memory %d\nINFO thread_num 1\nINFO max_node %d\n",
            RULE_NUMBERS[rules->rule], allowance.nodes ? PATIENCE : (int)(allowance.seconds * 1000),
            G_MAXINT, MEMORY, allowance.nodes);
    contestant->knows_game = false;
}

TokeruGomokuPoint contestant_move(Contestant *contestant, const TokeruGomokuGame *game,
                                  double *seconds)
{
    int count = (int)game->moves->len;
    g_autoptr(GString) text = g_string_new(contestant->knows_game ? "TURN " : "BOARD\n");
    for (int i = contestant->knows_game ? count - 1 : 0; i < count; i++) {
        TokeruGomokuPoint point = g_array_index(game->moves, TokeruGomokuMove, i).point;
        g_string_append_printf(text, "%d,%d", tokeru_gomoku_column(point),
                               tokeru_gomoku_row(point));
        if (!contestant->knows_game)
            g_string_append_printf(text, ",%d\n", 1 + (count - i) % 2);
    }
    wait_until_ready(contestant);
    gint64 start = g_get_monotonic_time();
    dprintf(contestant->input, "%s%s\n", text->str, contestant->knows_game ? "" : "DONE");
    g_autofree char *line = wait_for(contestant, "^\\d{1,3},\\d{1,3}\\s*$");
    *seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    contestant->knows_game = true;
    int column = (int)g_ascii_strtoll(line, NULL, 10),
        row = (int)g_ascii_strtoll(strchr(line, ',') + 1, NULL, 10);
    return tokeru_gomoku_rules_contain(&game->start.rules, column, row)
               ? tokeru_gomoku_point(column, row)
               : TOKERU_GOMOKU_NO_POINT;
}
