/* What runs each of Gomoku's actions. */
#pragma once

#include "cli/action.h"

bool tokeru_gomoku_cli_judge(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_replay(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_review(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_problems(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_convert(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_forbidden(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_vcf(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_vct(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_defend(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_move(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_analyse(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_solve(TokeruCli *cli, GError **error);
bool tokeru_gomoku_cli_engine(TokeruCli *cli, GError **error);
