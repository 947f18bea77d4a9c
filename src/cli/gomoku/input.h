/* The rules, positions and files that Gomoku's actions take. */
#pragma once

#include "cli/arguments.h"
#include "formats/gomoku/file.h"

/* From --rule, --size and --run. */
bool tokeru_gomoku_cli_get_rules(const TokeruCli *cli, TokeruGomokuRules *rules, GError **error);

bool tokeru_gomoku_cli_get_position(const TokeruCli *cli, TokeruGomokuPosition *position,
                                    GError **error);

/* Refuses diagrams where games are wanted, and the reverse. Warns of what it passes over. */
TokeruGomokuFile *tokeru_gomoku_cli_read_file(TokeruCli *cli, TokeruGomokuRules rules,
                                              bool wants_games, GError **error);
