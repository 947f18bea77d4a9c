#include "cli/help.h"

#include "cli/arguments.h"

#include <glib/gi18n-lib.h>

#define NAME_WIDTH 12
#define OPTION_WIDTH 26

static GString *begin_help(const char *usage, const char *summary)
{
    GString *help = g_string_new(NULL);
    g_string_append_printf(help, _("Usage: tokeru-cli %s [OPTION...]"), usage);
    g_string_append_printf(help, "\n\n%s\n", summary);
    return help;
}

static void add_heading(GString *help, const char *heading)
{
    g_string_append_printf(help, "\n%s\n", heading);
}

static void add_entry(GString *help, int width, const char *name, const char *text)
{
    if ((int)strlen(name) > width)
        g_string_append_printf(help, "  %s\n  %*s  %s\n", name, width, "", text);
    else
        g_string_append_printf(help, "  %-*s  %s\n", width, name, text);
}

static void add_options(GString *help, const TokeruCliOption *options)
{
    for (const TokeruCliOption *option = options; option && option->name; option++) {
        g_autofree char *name = g_strconcat("--", option->name, " ", option->value, NULL);
        add_entry(help, OPTION_WIDTH, g_strchomp(name), _(option->help));
    }
}

static char *end_help(GString *help, const TokeruCliPuzzle *puzzle, const TokeruCliAction *example)
{
    add_heading(help, _("Options of every action:"));
    add_options(help, tokeru_cli_common_options);
    add_heading(help, _("Example:"));
    g_string_append_printf(help, "  tokeru-cli %s %s %s\n", puzzle->name, example->name,
                           example->example);
    add_heading(help, _("Exit status: 0 answered, 1 stopped before the end, 2 bad input or a "
                        "failed write."));
    return g_string_free(help, FALSE);
}

char *tokeru_help_for_program(const TokeruCliPuzzle *const *puzzles)
{
    const TokeruCliPuzzle *example = puzzles[0];
    g_assert(example);
    GString *help = begin_help("PUZZLE ACTION [INPUT...]", _("Exact answers to five puzzles."));
    add_heading(help, _("Puzzles:"));
    for (int i = 0; puzzles[i]; i++)
        add_entry(help, NAME_WIDTH, puzzles[i]->name, _(puzzles[i]->summary));
    add_heading(help, _("--help after a puzzle lists its actions. A FILE of - is standard input."));
    return end_help(help, example, example->actions);
}

char *tokeru_help_for_puzzle(const TokeruCliPuzzle *puzzle)
{
    g_autofree char *usage = g_strconcat(puzzle->name, " ACTION [INPUT...]", NULL);
    GString *help = begin_help(usage, _(puzzle->summary));
    add_heading(help, _("Actions:"));
    for (const TokeruCliAction *action = puzzle->actions; action->name; action++)
        add_entry(help, NAME_WIDTH, action->name, _(action->summary));
    add_heading(help, _("--help after an action lists its options."));
    return end_help(help, puzzle, puzzle->actions);
}

char *tokeru_help_for_action(const TokeruCliPuzzle *puzzle, const TokeruCliAction *action)
{
    g_autofree char *usage = g_strjoin(" ", puzzle->name, action->name, action->inputs, NULL);
    GString *help = begin_help(usage, _(action->summary));
    g_autoptr(GArray) options = tokeru_cli_list_options(action);
    if (options->len)
        add_heading(help, _("Options:"));
    add_options(help, (TokeruCliOption *)options->data);
    return end_help(help, puzzle, action);
}
