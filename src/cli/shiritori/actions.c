#include "cli/shiritori/count.h"
#include "cli/shiritori/input.h"
#include "cli/shiritori/printers.h"
#include "cli/shiritori/winner.h"
#include "models/shiritori/answer.h"
#include "models/shiritori/state.h"

#include <glib/gi18n-lib.h>

static bool answer_and_print(TokeruCli *cli, bool shortest, const TokeruCliPrinter *printer,
                             GError **error)
{
    TokeruShiritoriState state = {0};
    if (!tokeru_cli_get_settings(cli, tokeru_shiritori_settings, &state, error))
        return false;
    TokeruShiritoriGoal goal = {.by = state.by, .loop = !shortest && tokeru_cli_has(cli, "loop")};
    g_autoptr(TokeruShiritoriLexicon) lexicon = tokeru_shiritori_cli_read(cli, error);
    if (!lexicon ||
        !tokeru_shiritori_cli_get_word(cli, lexicon->list, "first", &goal.first, error) ||
        !tokeru_shiritori_cli_get_word(cli, lexicon->list, "last", &goal.last, error) ||
        (!shortest && !tokeru_shiritori_cli_get_included(cli, lexicon->list, &goal, error)))
        return false;

    g_autoptr(TokeruShiritoriAnswer) answer = tokeru_shiritori_answer_find(
        lexicon, (TokeruShiritoriQuestion){goal, shortest}, cli->progress);
    if (answer->chain->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET)
        tokeru_cli_mark_unfinished(cli,
                                   _("the search reached its limit, so the answer is not proved"));
    else if (!tokeru_shiritori_answer_is_proved(answer))
        tokeru_cli_mark_unfinished(cli, NULL);
    return tokeru_cli_print(cli, printer, answer, error);
}

static bool run_longest(TokeruCli *cli, GError **error)
{
    return answer_and_print(cli, false, &tokeru_shiritori_chain_printer, error);
}

static bool run_shortest(TokeruCli *cli, GError **error)
{
    return tokeru_cli_require(cli, "first", error) && tokeru_cli_require(cli, "last", error) &&
           answer_and_print(cli, true, &tokeru_shiritori_chain_printer, error);
}

static bool run_unused(TokeruCli *cli, GError **error)
{
    return answer_and_print(cli, false, &tokeru_shiritori_unused_printer, error);
}

static bool run_letters(TokeruCli *cli, GError **error)
{
    return answer_and_print(cli, false, &tokeru_shiritori_letters_printer, error);
}

static bool run_chains(TokeruCli *cli, GError **error)
{
    TokeruShiritoriQuery query = TOKERU_SHIRITORI_ALL_CHAINS;
    int min_length = 0;
    if (!tokeru_cli_get_int(cli, "min-length", 0, G_MAXINT, &min_length, error) ||
        !tokeru_cli_get_count(cli, "limit", 1, G_MAXUINT64, &query.limit, error))
        return false;
    query.min_length = min_length;
    g_autoptr(TokeruShiritoriLexicon) lexicon = tokeru_shiritori_cli_read(cli, error);
    if (!lexicon ||
        !tokeru_shiritori_cli_get_word(cli, lexicon->list, "first", &query.first, error))
        return false;

    bool stopped = false;
    TokeruShiritoriPrintedListing listing = {lexicon, query, &stopped};
    if (!tokeru_cli_print(cli, &tokeru_shiritori_chains_printer, &listing, error))
        return false;
    if (stopped)
        tokeru_cli_mark_unfinished(
            cli, _("stopped early: these are the longest chains, and there may be more"));
    return true;
}

static bool read_and_print(TokeruCli *cli, const TokeruCliPrinter *printer, GError **error)
{
    g_autoptr(TokeruShiritoriLexicon) lexicon = tokeru_shiritori_cli_read(cli, error);
    return lexicon && tokeru_cli_print(cli, printer, lexicon, error);
}

static bool run_words(TokeruCli *cli, GError **error)
{
    return read_and_print(cli, &tokeru_shiritori_words_printer, error);
}

static bool run_remarks(TokeruCli *cli, GError **error)
{
    return read_and_print(cli, &tokeru_shiritori_remarks_printer, error);
}

static const TokeruCliOption first_option[] = {
    {"first", "NAME", N_("The word to begin with, by its name or its reading")},
    {NULL},
};

static const TokeruCliOption longest_options[] = {
    {"last", "NAME", N_("The word to end with")},
    {.settings = tokeru_shiritori_settings, .groups = TOKERU_SHIRITORI_GOAL},
    {"include", "NAME", N_("A word that the chain must hold; repeat it for several")},
    {"loop", NULL, N_("The last word leads back to the first")},
    {NULL},
};

static const TokeruCliOption shortest_options[] = {
    {"last", "NAME", N_("The word to end with")},
    {.settings = tokeru_shiritori_settings, .groups = TOKERU_SHIRITORI_GOAL},
    {NULL},
};

static const TokeruCliOption chains_options[] = {
    {"min-length", "N", N_("Only chains of at least N words")},
    {"limit", "N", N_("Only the N longest chains")},
    {NULL},
};

#define LIST_AND_RULES tokeru_shiritori_list_options, tokeru_shiritori_rule_options

static const TokeruCliAction actions[] = {
    {"longest",
     "[FILE...]",
     N_("Find the longest chain, and prove it"),
     "--list precure",
     {first_option, longest_options, LIST_AND_RULES},
     run_longest},
    {"shortest",
     "[FILE...]",
     N_("Find the shortest chain from one word to another"),
     "--list countries --first イタリア --last 韓国",
     {first_option, shortest_options, LIST_AND_RULES},
     run_shortest},
    {"chains",
     "[FILE...]",
     N_("List the chains that cannot be continued, longest first"),
     "--list precure --min-length 9",
     {first_option, chains_options, LIST_AND_RULES},
     run_chains},
    {"count",
     "[FILE...]",
     N_("Count those chains by length, without listing them"),
     "--list precure",
     {first_option, tokeru_shiritori_count_options, LIST_AND_RULES},
     tokeru_shiritori_cli_count},
    {"winner",
     "[FILE...]",
     N_("Decide which words win the game for two"),
     "--list prefectures --played 東京都",
     {tokeru_shiritori_winner_options, LIST_AND_RULES},
     tokeru_shiritori_cli_winner},
    {"words",
     "[FILE...]",
     N_("Show each word’s reading, first letter and last letter"),
     "--list prefectures",
     {LIST_AND_RULES},
     run_words},
    {"remarks",
     "[FILE...]",
     N_("Show skipped lines, merged duplicates and words that need a reading"),
     "--list elements --duplicates reading",
     {LIST_AND_RULES},
     run_remarks},
    {"unused",
     "[FILE...]",
     N_("Show the words that the longest chain leaves out"),
     "--list precure",
     {first_option, longest_options, LIST_AND_RULES},
     run_unused},
    {"letters",
     "[FILE...]",
     N_("Show, letter by letter, why the chain cannot be longer"),
     "--list countries",
     {first_option, longest_options, LIST_AND_RULES},
     run_letters},
    {NULL},
};

const TokeruCliPuzzle tokeru_shiritori_cli = {"shiritori", N_("Word chains from a list of names"),
                                              actions};
