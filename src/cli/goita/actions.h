/* What runs each of Goita's actions. */
#pragma once

#include "cli/answer.h"
#include "solvers/goita/deck.h"

/* From --deck, --hand-size and --players. */
bool tokeru_goita_cli_get_deck(const TokeruCli *cli, TokeruGoitaDeck *deck, GError **error);

bool tokeru_goita_cli_count(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_check(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_list(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_index(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_deal(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_odds(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_holdings(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_solve(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_review(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_replay(TokeruCli *cli, GError **error);
