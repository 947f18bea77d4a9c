/* The actions that take a file. */
#pragma once

#include "cli/action.h"

bool tokeru_gomoku_cli_judge(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_replay(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_review(TokeruCli *cli, GError **error);
