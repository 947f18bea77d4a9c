/* The action that says who wins the game for two. */
#pragma once

#include "cli/action.h"

extern const TokeruCliOption tokeru_shiritori_winner_options[];

bool tokeru_shiritori_cli_winner(TokeruCli *cli, GError **error);
