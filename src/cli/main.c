#include "cli/answer.h"
#include "cli/help.h"
#include "cli/terminal.h"
#include "config.h"
#include "formats/error.h"
#include "models/language.h"
#include "models/output.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

enum {
    EXIT_ANSWERED,
    EXIT_STOPPED,
    EXIT_BAD_INPUT
};

#define DECLARE(name) extern const TokeruCliPuzzle tokeru_##name##_cli;
EACH_PUZZLE(DECLARE)
#define LIST(name) &tokeru_##name##_cli,
static const TokeruCliPuzzle *const puzzles[] = {EACH_PUZZLE(LIST) NULL};

static int report(const GError *error)
{
    if (g_error_matches(error, TOKERU_ERROR, TOKERU_ERROR_ENCODING))
        tokeru_cli_warn(_("%s; name the right one with --encoding"), error->message);
    else
        tokeru_cli_warn("%s", error->message);
    bool stopped = g_error_matches(error, TOKERU_ERROR, TOKERU_ERROR_STOPPED);
    return stopped ? EXIT_STOPPED : EXIT_BAD_INPUT;
}

static int print_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    if (!tokeru_output_write(NULL, NULL, tokeru_write_plain_text, text, NULL, &error))
        return report(error);
    return EXIT_ANSWERED;
}

static int print_version(void)
{
    return print_text("tokeru-cli " PACKAGE_VERSION "\n");
}

/* Answers a word that stands where a puzzle or an action should, and is none. */
static int handle_other_word(const char *word, const char *help, const char *choices)
{
    if (g_strcmp0(word, "--help") == 0 || g_strcmp0(word, "-h") == 0)
        return print_text(help);
    if (g_strcmp0(word, "--version") == 0)
        return print_version();
    g_autofree char *excerpt = tokeru_excerpt(word ? word : "", -1);
    if (word)
        tokeru_cli_warn(_("“%s” is not one of %s; --help explains them"), excerpt, choices);
    else
        tokeru_cli_warn(_("name one of %s; --help explains them"), choices);
    return EXIT_BAD_INPUT;
}

static int run_action(const TokeruCliPuzzle *puzzle, const TokeruCliAction *action, char **words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruCli) cli = tokeru_cli_new(action, words, &error);
    TokeruCliFormat format;
    /* A mistyped format should not cost a long search. */
    if (!cli || !tokeru_cli_get_format(cli, &format, &error))
        return report(error);
    if (tokeru_cli_has(cli, "version"))
        return print_version();
    if (tokeru_cli_has(cli, "help")) {
        g_autofree char *help = tokeru_help_for_action(puzzle, action);
        return print_text(help);
    }
    tokeru_terminal_watch(cli->progress, true);
    bool answered = action->run(cli, &error);
    tokeru_terminal_watch(NULL, false);
    if (!answered)
        return report(error);
    return cli->unfinished ? EXIT_STOPPED : EXIT_ANSWERED;
}

static void add_choice(GString *choices, const char *name)
{
    g_string_append_printf(choices, "%s%s", choices->len ? ", " : "", name);
}

static int run_puzzle(const TokeruCliPuzzle *puzzle, char **words)
{
    g_autoptr(GString) choices = g_string_new(NULL);
    for (const TokeruCliAction *action = puzzle->actions; action->name; action++) {
        if (g_strcmp0(words[0], action->name) == 0)
            return run_action(puzzle, action, words);
        add_choice(choices, action->name);
    }
    g_autofree char *help = tokeru_help_for_puzzle(puzzle);
    return handle_other_word(words[0], help, choices->str);
}

int main(int argc, char **argv)
{
    tokeru_language_init();
    /* A closed pipe and a file size limit become failed writes, with a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    const char *word = argc > 1 ? argv[1] : NULL;
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 0; puzzles[i]; i++) {
        if (g_strcmp0(word, puzzles[i]->name) == 0)
            return run_puzzle(puzzles[i], argv + 2);
        add_choice(choices, puzzles[i]->name);
    }
    g_autofree char *help = tokeru_help_for_program(puzzles);
    return handle_other_word(word, help, choices->str);
}
