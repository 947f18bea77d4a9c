/* What runs each of Goita's actions. */
#pragma once

#include "cli/answer.h"
#include "formats/goita/record.h"

/* From --deck, --hand-size and --players. */
bool tokeru_goita_cli_get_deck(const TokeruCli *cli, TokeruGoitaDeck *deck, GError **error);

/* From the input and --strict-king. */
bool tokeru_goita_cli_get_history(const TokeruCli *cli, TokeruGoitaRound *round, GError **error);
TokeruGoitaRecord *tokeru_goita_cli_get_record(const TokeruCli *cli, GError **error);

bool tokeru_goita_cli_advise(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_count(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_check(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_list(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_index(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_deal(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_odds(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_holdings(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_solve(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_review(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_summary(TokeruCli *cli, GError **error);
bool tokeru_goita_cli_replay(TokeruCli *cli, GError **error);
