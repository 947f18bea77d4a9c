/* The list, the rules and the fixed words that a command line names. */
#pragma once

#include "cli/arguments.h"
#include "models/shiritori/lexicon.h"
#include "solvers/shiritori/chain.h"

extern const TokeruCliOption tokeru_shiritori_list_options[];
extern const TokeruCliOption tokeru_shiritori_rule_options[];

/* Warns of doubtful guesses and of what was left out. */
TokeruShiritoriLexicon *tokeru_shiritori_cli_read(const TokeruCli *cli, GError **error);

/* The word that `option` names, or TOKERU_SHIRITORI_NO_WORD where it is absent. */
bool tokeru_shiritori_cli_get_word(const TokeruCli *cli, const TokeruShiritoriList *list,
                                   const char *option, guint32 *word, GError **error);

/* Adds the words of --include to the goal. */
bool tokeru_shiritori_cli_get_included(const TokeruCli *cli, const TokeruShiritoriList *list,
                                       TokeruShiritoriGoal *goal, GError **error);
