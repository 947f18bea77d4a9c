/* The action that counts the maximal chains, or estimates how many there are. */
#pragma once

#include "cli/action.h"

extern const TokeruCliOption tokeru_shiritori_count_options[];

bool tokeru_shiritori_cli_count(TokeruCli *cli, GError **error);
